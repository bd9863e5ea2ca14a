"""The recorded search of a puzzle as text, JSON, DOT or a picture."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator

from pybridge.engine.prolog_client import Json
from pybridge.play.solving import amount
from pybridge.tables import aligned
from pybridge.trees import path_drawing
from pybridge.trees.path import PathNode, PathTree
from pybridge.trees.path_words import STANDINGS, figures, some, step_words, summary
from pybridge.trees.picture import KINDS
from pybridge.trees.tree_export import dot
from pybridge.trees.tree_svg import svg

SCREEN_STEPS, FRONTIER_SHOWN = 100, 6


def export(
    tree: PathTree,
    form: str,
    plies: int | None = None,
    *,
    brief: bool = False,
    step: int | None = None,
    translate: Callable[[str], str] = str,
) -> str:
    """The tree goes down to `plies`. A picture can show a `step` before the end.

    A `brief` text has only the first steps of a long search.
    """
    if form == "json":
        return json.dumps(_whole(tree))
    caption = summary(tree).translated(translate)
    if form == "text":
        return "\n".join([*_table(tree, brief), "", *_outline(tree, plies), "", caption])
    now = tree.end if step is None else step
    if now < tree.end:
        caption = " ".join(words.translated(translate) for words in step_words(tree, now))
    drawing = path_drawing.draw(tree, now, tree.steps[now].node, plies)
    if form in KINDS:
        return svg(drawing, caption, translate)
    return "\n".join(dot(list(drawing.cards.values()), caption))


def _table(tree: PathTree, brief: bool) -> Iterator[str]:
    shown = tree.steps[:SCREEN_STEPS] if brief else tree.steps
    rows = [["", "expanded", "g", "h" * tree.informed, "f", "frontier after it, each with its f"]]
    for step, frontier in zip(shown, tree.frontiers(), strict=False):
        if step.kind == "goal":
            rows.append(["goal", tree.name(step.node), *figures(tree, step.node), ""])
        elif step.kind == "expand":
            names = [f"{tree.name(n)} {figures(tree, n)[2]}" for n in frontier[:FRONTIER_SHOWN]]
            waiting = some(names + [""] * (len(frontier) - len(names)), FRONTIER_SHOWN)
            rows.append([str(step.count), tree.name(step.node), *figures(tree, step.node), waiting])
        elif step.round.bound is not None:
            rows.append(["", f"(bound {amount(step.round.bound)})", "", "", "", ""])
    rows.insert(1, ["─" * len(heading) for heading in rows[0]])
    yield aligned(rows, left=(1, 5))
    if len(shown) < len(tree.steps):
        yield f"These are {len(shown)} of {len(tree.steps):,} steps; -o tree.txt writes them all."


def _outline(tree: PathTree, plies: int | None) -> Iterator[str]:
    """The tree of the last round. A star marks the way that was found."""
    last = tree.steps[-1]
    opened = path_drawing.opening(tree, tree.end, last.node, plies)
    way = set(last.node.path() if last.kind == "goal" else ())
    top = min(opened, key=lambda node: node.id, default=last.round.nodes[0])
    waiting = [(top, "… " if top.parent else "", "")]
    while waiting:
        node, lead, below = waiting.pop()
        g, h, f = figures(tree, node)
        turn, standing = tree.turn(node, tree.end), STANDINGS[tree.standing(node, tree.end)]
        parts = [tree.name(node) + "*" * (node in way), f"g {g}", h and f"h {h}", f"f {f}"]
        parts.append(str(standing) if turn is None else f"#{turn}")
        yield lead + "  ".join(filter(None, parts))
        for child in reversed(node.children if node in opened else []):
            branch, stem = ("└─ ", "   ") if child is node.children[-1] else ("├─ ", "│  ")
            waiting.append((child, below + branch, below + stem))


def _whole(tree: PathTree) -> Json:
    def data(node: PathNode) -> Json:
        return {
            "id": node.id,
            "parent": node.parent and node.parent.id,
            "move": node.move or None,
            "position": node.position,
            "g": node.g,
            "h": node.h if tree.informed else None,
            "f": node.f,
            "standing": tree.standing(node, tree.end),
        }

    found = tree.solution
    steps = (
        {
            "kind": step.kind,
            "node": step.node.id,
            "bound": step.round.bound,
            "added": [c.id for c in step.node.children if step.kind == "expand" and not c.beyond],
            "replaced": [old.id for old in step.replaces],
        }
        for step in tree.steps
    )
    return {
        "game": tree.state.game,
        "position": tree.state.position,
        "algorithm": tree.algorithm,
        "complete": tree.complete,
        "moves": None if found.cost is None else found.moves,
        "cost": found.cost,
        "expanded": tree.steps[-1].count,
        "steps": list(steps),
        "nodes": [data(node) for node in tree.nodes],
    }
