"""The search of a puzzle as the cards of `tree_drawing`, at any of its steps."""

from __future__ import annotations

from pybridge.trees.path import PathNode, PathTree
from pybridge.trees.path_words import figures
from pybridge.trees.tree import TreeNode
from pybridge.trees.tree_drawing import Card, Drawing, laid_out

WHOLE = 60
"""A round with no more nodes than this is shown whole."""
LEVELS, MOST_LEVELS = 40, 200
"""Of a deeper way only the end is drawn, unless more plies are asked for."""


def opening(tree: PathTree, now: int, focus: PathNode, plies: int | None = None) -> set[PathNode]:
    """The nodes whose children are shown: down to `plies`, or all of few, or the way to `focus`."""
    seen = tree.seen(now)
    if plies is not None:
        return {node for node in seen if node.depth < min(plies, MOST_LEVELS)}
    return set(seen if len(tree.steps[now].round.nodes) <= WHOLE else focus.path()[-LEVELS:])


def draw(tree: PathTree, now: int, focus: PathNode, plies: int | None = None) -> Drawing:
    """The round after step `now`, with the way to `focus` lit. A card's node has its `id`."""
    seen, opened, line = tree.seen(now), opening(tree, now, focus, plies), set(focus.path())
    below = dict.fromkeys(seen, 0)
    for node in reversed(seen):
        if node.parent is not None:
            below[node.parent] += below[node] + 1

    def build(node: PathNode, parent: TreeNode | None, index: int) -> Card:
        g, h, f = figures(tree, node)
        turn = tree.turn(node, now)
        title = tree.name(node) if turn is None else f"#{turn} {tree.name(node)}"
        # A card has room for a title if its node has a parent.
        shown = TreeNode(node.id, title, "path", parent=parent or TreeNode(None, ""), index=index)
        note = f"g {g}  h {h}" if h else f"g {g}"
        edge = "line" if node in line else "searched"
        card = Card(shown, tree.standing(node, now), f"f {f}", note, edge)
        if node in opened:
            born = [child for child in node.children if child.born <= now]
            card.children = [build(child, shown, place) for place, child in enumerate(born)]
        else:
            card.hidden = below[node]
        return card

    return laid_out(build(min(opened, key=lambda node: node.id, default=seen[0]), None, 0))
