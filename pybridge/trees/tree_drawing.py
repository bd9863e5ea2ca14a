"""A tree as cards and edges, at any step of its search. The window and the SVG both draw this."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from pybridge.message import Message
from pybridge.trees.tree import TEXTBOOK, Tree, TreeNode
from pybridge.trees.tree_words import figure, value_text, window_text

ROW = 86
GAP = 7
MARGIN = 14
SMALL, LARGE = 10, 14
"""The heights of the two fonts."""
WHOLE_LEAVES, WHOLE_TYPED_LEAVES = 24, 128
"""A tree that is no wider than this is shown whole. Whoever types a tree wants to see it all."""

INK, FAINT, CUT, BEST = "#1c2133", "#5f677d", "#c62828", "#2a3fd1"
COLOURS = {
    # fill, outline
    "max": ("#e3e9ff", "#4358e8"),
    "min": ("#ffeed6", "#c96f00"),
    "player": ("#e1f4ea", "#23855a"),
    "leaf": ("#ffffff", "#8b93a9"),
    "waiting": ("#fafbfd", "#d5d9e5"),
    "pruned": ("#fdf1f1", "#e7b4b4"),
    "expanded": ("#e3e9ff", "#4358e8"),
    "frontier": ("#ffeed6", "#c96f00"),
    "goal": ("#c9efd9", "#23855a"),
    "beyond": ("#fdf1f1", "#e7b4b4"),
    "replaced": ("#f1f2f6", "#c9cedd"),
}
EDGES = {
    # colour, width, dashed; later ones are drawn over earlier ones
    "waiting": ("#d5d9e5", 1, False),
    "pruned": ("#d98080", 1, True),
    "searched": ("#9aa1b5", 1, False),
    "chosen": ("#4a5270", 2, False),
    "line": (BEST, 3, False),
}


@dataclass(eq=False)
class Card:
    """`kind` is a key of COLOURS, and `edge`, for the edge into it, one of EDGES."""

    node: TreeNode
    kind: str
    value: str = ""
    note: str = ""
    edge: str = "waiting"
    hidden: int = 0
    """The nodes below a card that is closed."""
    cut: bool = False
    """The first of the pruned children."""
    x: float = 0
    y: float = 0
    children: list[Card] = field(default_factory=list)

    @cached_property
    def width(self) -> int:
        node = self.node
        sign = 15 if node.side in ("max", "min") else 0
        value = max(_span(self.value), _span(value_text(node)))
        note = max(len(self.note), len(window_text(node.window)) if node.searched else 0)
        return round(max(len(node.move) * 6.2, value + sign, note * 5.6, 22) + 12)

    @cached_property
    def height(self) -> int:
        node = self.node
        noted = node.side not in ("leaf", "pruned", "max", "min") or (node.window and node.searched)
        return (52 if noted else 38) - self.lack

    @property
    def lack(self) -> int:
        """How much shorter the card is for having no move into it."""
        return 12 if self.node.parent is None else 0

    def lines(self) -> list[tuple[float, float, str, int, str]]:
        """Each text's middle, and its font height and colour."""
        top = self.y - self.lack
        faded = {"waiting": "#9aa1b5", "pruned": "#a85a5a"}.get(self.kind)
        middle = self.y + self.height / 2 if faded else top + 10
        lines = [
            (self.x, middle, self.node.move, SMALL, faded or FAINT),
            (self.x + (7 if self.sign() else 0), top + 26, self.value, LARGE, INK),
            (self.x, top + 42, self.note, SMALL, FAINT),
        ]
        return [line for line in lines if line[2]]

    def sign(self) -> list[tuple[float, float]]:
        """The textbook's triangle, which points up for MAX and down for MIN."""
        if self.kind not in ("max", "min"):
            return []
        x = self.x - _span(self.value) / 2 - 3
        y = self.y + (14 if self.node.parent is None else 26)
        tip = -4.5 if self.kind == "max" else 4.5
        return [(x - 5, y - tip), (x + 5, y - tip), (x, y + tip)]


@dataclass
class Drawing:
    cards: dict[TreeNode, Card]
    width: float
    height: float


@lru_cache(maxsize=4096)
def _span(value: str) -> float:
    """About how wide a value is in the large font."""
    return sum(5 if char in " ,.()" else 12 if char in "≤≥−%" else 9 for char in value)


def usual_opening(tree: Tree) -> set[TreeNode]:
    """Every node of a small tree, and the best line of a larger one."""
    return set(tree.inner_nodes() if is_small(tree) else tree.best_line())


def is_small(tree: Tree) -> bool:
    most = WHOLE_TYPED_LEAVES if tree.state.game == TEXTBOOK else WHOLE_LEAVES
    if tree.nodes > 3 * most:
        return False
    ends = (not child.searched for node in tree.inner_nodes() for child in tree.children(node))
    return sum(ends) <= most


def draw(
    tree: Tree,
    opened: Container[TreeNode],
    step: int | None = None,
    translate: Callable[[str], str] = str,
) -> Drawing:
    """The tree after `step`, or at the end, with the children of the `opened` nodes."""
    now = tree.length - 1 if step is None else step
    ended = now >= tree.length - 1
    line = set(tree.best_line() if ended else tree.step(now).node.path())

    def build(node: TreeNode) -> Card:
        card, choice = _card(tree, node, max(now, 0), translate)
        if node in opened:
            card.children = [build(child) for child in tree.children(node)]
        elif card.kind != "waiting":
            card.hidden = max(0, node.size - 1)
        for child in card.children:
            if child.node in line:
                child.edge = "line"
            elif child.node.index == choice:
                child.edge = "chosen"
        return card

    return laid_out(build(tree.root))


def laid_out(root: Card) -> Drawing:
    """Gives `root` and each card below it a place."""
    cards: dict[TreeNode, Card] = {}
    waiting = [root]
    while waiting:
        card = waiting.pop()
        cards[card.node] = card
        waiting += reversed(card.children)
    left, right = _arrange(root)
    _place(root, MARGIN - min(left), MARGIN)
    bottom = max(card.y + card.height + 16 * bool(card.hidden) for card in cards.values())
    return Drawing(cards, max(right) - min(left) + 2 * MARGIN, bottom + MARGIN)


def _card(
    tree: Tree, node: TreeNode, now: int, translate: Callable[[str], str]
) -> tuple[Card, int | None]:
    """How `node` looks after step `now`, and its best child by then."""
    if node.id is None:
        assert node.parent is not None
        # A cut-off is the last step at a node but for its return.
        if now < node.parent.last - 1:
            return Card(node, "waiting"), None
        return Card(node, "pruned", edge="pruned", cut=node.index == node.parent.searched), None
    if now < node.first:
        return Card(node, "waiting"), None
    value, window, choice = value_text(node), node.window, node.choice
    if now < node.last - bool(node.pruned):
        steps = [step for step in tree.steps(node) if step.number <= now]
        value, window = figure(steps[-1].best), steps[-1].window
        choice = max((step.tried - 1 for step in steps if step.kind == "best"), default=None)
    if node.visits is not None:
        kind = "player" if node.searched else "leaf"
        note = Message("visits: {count}", {"count": node.visits}).translated(translate)
    elif node.side in ("max", "min", "leaf"):
        kind, note = node.side, window_text(window) if node.searched else ""
    elif node.side == "chance":
        kind, note = "player", Message("chance").translated(translate)
    else:
        kind, note = "player", translate(node.side)
    return Card(node, kind, value, note, "searched"), choice


def _arrange(card: Card) -> tuple[list[float], list[float]]:
    """Sets each child's x from its parent's, packing subtrees as close as their outlines allow.

    Returns how far the subtree reaches to the left and to the right, at each level.
    """
    left: list[float] = []
    right: list[float] = []
    for child in card.children:
        child_left, child_right = _arrange(child)
        apart = (edge - own for edge, own in zip(right, child_left, strict=False))
        child.x = max((d + (GAP if i == 0 else 3 * GAP) for i, d in enumerate(apart)), default=0)
        left += [child.x + edge for edge in child_left[len(left) :]]
        right[: len(child_right)] = [child.x + edge for edge in child_right]
    middle = card.children[-1].x / 2 if card.children else 0
    for child in card.children:
        child.x -= middle
    half = card.width / 2
    return [-half, *(x - middle for x in left)], [half, *(x - middle for x in right)]


def _place(card: Card, x: float, y: float) -> None:
    card.x, card.y = round(x), y
    for child in card.children:
        _place(child, x + child.x, y + ROW - card.lack)
