"""A recorded search as text, JSON, DOT or a picture."""

from __future__ import annotations

import json
from collections.abc import Callable, Container, Iterator
from pathlib import Path

from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.records.output import Kind, Output, is_svg, showing
from pybridge.trees.picture import KINDS, PictureOutput
from pybridge.trees.tree import OwnTree, Tree, TreeNode
from pybridge.trees.tree_drawing import COLOURS, EDGES, Card, draw, usual_opening
from pybridge.trees.tree_svg import svg
from pybridge.trees.tree_words import ends, step_words, summary, value_text, window_text

FORMATS: dict[str, Kind] = {
    "text": showing("─ ".encode()),
    "json": showing(b'{"game": ', b'"position": '),
    "dot": showing(b"digraph search {"),
    "svg": is_svg,
}
"""Each with the test for an earlier tree in that format."""
SCREEN_NODES, TOP_LINES = 1000, 100
_PARTS = "◀ they part here"


def format_of(path: Path) -> str:
    """The format that a file's name asks for."""
    ending = path.suffix.lower().removeprefix(".")
    form = {"txt": "text", "gv": "dot"}.get(ending, ending)
    if form not in FORMATS and form not in KINDS:
        raise ClauseboardError(Message("a tree is saved as .svg, .png, .pdf, .dot, .json or .txt"))
    return form


def output(path: Path, form: str, state: State) -> Output:
    """The file for the text that `export` or `written` gives, which for any picture is an SVG."""
    if form in KINDS:
        return PictureOutput(path, form, state.rules.files)
    return Output(path, FORMATS[form], state.rules.files)


def top_plies(tree: Tree) -> int | None:
    """How many plies to show in a terminal, if the whole tree would flood it."""
    if tree.nodes <= SCREEN_NODES:
        return None
    plies, lines, level = 0, 1, [tree.root]
    while level := [child for node in level for child in tree.children(node)[: node.searched]]:
        lines += len(level)
        if plies and lines > TOP_LINES:
            break
        plies += 1
    return plies


def export(tree: Tree, form: str, plies: int | None = None) -> str:
    """The tree down to `plies`. Without that, all of it; but a picture shows what fits a slide."""
    opened = (
        usual_opening(tree) if form in KINDS and plies is None else set(tree.inner_nodes(plies))
    )
    if isinstance(tree, OwnTree):
        opened |= {*tree.parted.path(), *tree.our_parted.path(), *tree.ours.inner_nodes(plies)}
    return written(tree, form, opened)


def written(
    tree: Tree,
    form: str,
    opened: Container[TreeNode],
    step: int | None = None,
    translate: Callable[[str], str] = str,
) -> str:
    """The `opened` part of the tree. A picture can show it at a `step` before the end."""
    caption = summary(tree).translated(translate)
    if form == "json":
        return json.dumps(_whole(tree, opened))
    if form != "text":
        if step is not None and step < tree.length - 1:
            caption = step_words(tree, tree.step(step)).translated(translate)
        drawing = draw(tree, opened, step, translate)
        if form in KINDS:
            return svg(drawing, caption, translate)
        return "\n".join(dot(list(drawing.cards.values()), caption))
    lines = list(_lines(tree, tree.root, opened, "", ""))
    if isinstance(tree, OwnTree):
        ours = _lines(tree.ours, tree.ours.root, opened, "", "")
        lines = [f"{tree.file}:", *lines, "", "ours:", *ours]
    return "\n".join([*lines, "", caption])


def _lines(
    tree: Tree, node: TreeNode, opened: Container[TreeNode], lead: str, below: str
) -> Iterator[str]:
    best = node.parent is not None and node.parent.choice == node.index
    parts = [node.move + ("*" if best else "")]
    if node.visits is not None:
        parts.append(f"won {value_text(node)} of {node.visits}")
    elif node.side == "leaf":
        parts.append(value_text(node))
    else:
        side = node.side.upper() if node.side in ("max", "min") else node.side
        parts += [f"{side} {value_text(node)}", window_text(node.window)]
    if node.searched and node not in opened:
        parts.append(str(Message("(+{count} nodes)", {"count": f"{node.size - 1:,}"})))
    if node.parts:
        parts.append(_PARTS)
    yield lead + "  ".join(filter(None, parts))
    children = tree.children(node) if node in opened else []
    for child in children[: node.searched]:
        last = child is children[-1]
        branch, stem = ("└─ ", "   ") if last else ("├─ ", "│  ")
        yield from _lines(tree, child, opened, below + branch, below + stem)
    if pruned := children[node.searched :]:
        moves = " ".join(child.move for child in pruned)
        moves += f"  {_PARTS}" if any(child.parts for child in pruned) else ""
        if isinstance(tree, OwnTree):
            yield f"{below}└─ not visited: {moves}"
        else:
            yield "{}└─ pruned, as α = {} ≥ β = {}: {}".format(below, *ends(node.window), moves)


def _whole(tree: Tree, opened: Container[TreeNode]) -> Json:
    def data(node: TreeNode) -> Json:
        found: Json = {"move": node.move or None, "side": node.side}
        if node.visits is not None:
            found |= {"visits": node.visits, "win_rate": node.value}
        else:
            found |= {"value": node.value, "bound": node.bound}
        if node.window:
            found |= {"alpha": node.window[0], "beta": node.window[1]}
        found["nodes"] = node.size
        if children := tree.children(node) if node in opened else []:
            found["best"] = None if node.choice is None else children[node.choice].move
            found["children"] = [data(child) for child in children[: node.searched]]
            found["pruned"] = [child.move for child in children[node.searched :]]
        return found

    whole: Json = {
        "game": tree.state.game,
        "position": tree.state.position,
        "algorithm": tree.algorithm,
        "depth": tree.depth,
        "complete": tree.complete,
        "nodes": tree.nodes,
        "cut_offs": tree.cuts,
        "root": data(tree.root),
    }
    if isinstance(tree, OwnTree):
        way = [node.move for node in tree.parted.path()[1:]]
        whole |= {
            "file": tree.file,
            "parting": tree.parting and {"moves": way, "text": str(tree.parting)},
            "fault": tree.fault and str(tree.fault),
            "ours": _whole(tree.ours, opened),
        }
    return whole


def dot(cards: list[Card], caption: str) -> Iterator[str]:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    numbers = {card: number for number, card in enumerate(cards)}
    yield "digraph search {"
    yield f"  graph [label={quoted(caption)}, ordering=out, fontname=Helvetica];"
    yield '  node [shape=box, style="filled,rounded", fontname=Helvetica];'
    yield "  edge [arrowhead=none, fontname=Helvetica, fontsize=10];"
    for card, number in numbers.items():
        fill, outline = COLOURS[card.kind]
        sign = {"max": "MAX ", "min": "MIN ", "pruned": "pruned"}.get(card.kind, "")
        more = f"+{card.hidden:,}" if card.hidden else ""
        label = quoted("\n".join(filter(None, (sign + card.value, card.note, more))))
        yield f'  n{number} [label={label}, fillcolor="{fill}", color="{outline}"];'
        for child in card.children:
            colour, width, dashed = EDGES[child.edge]
            yield (
                f"  n{number} -> n{numbers[child]} [label={quoted(child.node.move)}, "
                f'color="{colour}", penwidth={width}, style={"dashed" if dashed else "solid"}];'
            )
    yield "}"
