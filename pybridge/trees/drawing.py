"""Any tree as three kinds of shape, which the window's canvas and the SVG both show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from pybridge import svg

ROW, GAP, MARGIN = 86, 7, 14
SMALL, LARGE = 10, 14
"""The heights of the two usual fonts."""

INK, FAINT, CUT, BEST, PAPER = "#1c2133", "#5f677d", "#c62828", "#2a3fd1", "#ffffff"
COLOURS = {
    # fill, outline
    **dict.fromkeys(("max", "expanded"), ("#e3e9ff", "#4358e8")),
    **dict.fromkeys(("min", "frontier"), ("#ffeed6", "#c96f00")),
    **dict.fromkeys(("pruned", "beyond"), ("#fdf1f1", "#e7b4b4")),
    "chance": ("#f3e6fa", "#8a3fa8"),
    "player": ("#e1f4ea", "#23855a"),
    "leaf": (PAPER, "#8b93a9"),
    "waiting": ("#fafbfd", "#d5d9e5"),
    "goal": ("#c9efd9", "#23855a"),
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
SIGNED = ("max", "min", "chance")
"""The textbook's triangle points up for MAX and down for MIN, and chance has a circle."""
_RANKS = {edge: rank for rank, edge in enumerate(EDGES)}
_FADED = {"waiting": "#9aa1b5", "pruned": "#a85a5a"}

Point = tuple[float, float]


class Rect(NamedTuple):
    """`x`, `y` is its middle."""

    x: float
    y: float
    width: float
    height: float
    fill: str
    outline: str | None = None
    radius: float = 6

    def as_svg(self) -> str:
        x, y, width, height, fill, outline, radius = self
        look = {"rx": radius, "fill": fill, "stroke": outline, "stroke_width": 1.2}
        place = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}
        return svg.element("rect", "", **look, **place)


class Line(NamedTuple):
    """One with no `width` is a filled polygon."""

    points: list[Point]
    colour: str
    width: float = 0
    dashed: bool = False

    def as_svg(self) -> str:
        line = {"fill": "none", "stroke": self.colour, "stroke_width": self.width}
        look = line if self.width else {"fill": self.colour}
        corners, dashes = svg.points(self.points), "4 3" if self.dashed else None
        return svg.element("polyline", "", points=corners, stroke_dasharray=dashes, **look)


class Text(NamedTuple):
    """`x`, `y` is its middle. From LARGE up, it is bold."""

    x: float
    y: float
    words: str
    size: int
    colour: str

    def as_svg(self) -> str:
        return svg.text(*self, font_weight="bold" if self.size >= LARGE else None)


Shape = Rect | Line | Text


@dataclass(eq=False)
class DrawnNode:
    """A rectangle with a `title`, a `value` and a `note`, each above the next."""

    node: Any
    kind: str
    """A key of COLOURS."""
    title: str = ""
    value: str = ""
    note: str = ""
    edge: str = "searched"
    """The key of EDGES for the edge into it, which follows the `route`."""
    label: str = ""
    """What is written on that edge."""
    hidden: int = 0
    """The nodes below it, while it is closed."""
    choice: int | None = None
    """The index of its best child so far."""
    framed: bool = False
    badge: tuple[str, str] | None = None
    """A sign for its corner, and the colour behind that."""
    size: int = LARGE
    width: float = 0
    height: float = 0
    x: float = 0
    y: float = 0
    """The middle of its top."""
    route: list[Point] = field(default_factory=list)
    children: list[DrawnNode] = field(default_factory=list)

    def fitting(self, value: str = "", note: str = "", signed: bool = False) -> DrawnNode:
        """Makes it large enough for this `value` and `note` too, which it will show later."""
        wide = max(_span(self.value), _span(value)) * self.size / LARGE + (self.size + 1) * signed
        letters = max(len(self.note), len(note))
        self.width = round(
            max(len(self.title) * 6.2, len(self.label) * 6.2, wide, letters * 5.6, 22) + 12
        )
        self.height = 12 + self.size + 12 * bool(self.title) + 14 * bool(letters)
        return self

    def shapes(self) -> Iterator[Shape]:
        x, y, width, height = self.x, self.y, self.width, self.height
        middle, faded = y + height / 2, _FADED.get(self.kind)
        if self.framed:
            west, east, north, south = x - width / 2 - 4, x + width / 2 + 4, y - 4, y + height + 4
            frame = [(west, north), (east, north), (east, south), (west, south), (west, north)]
            yield Line(frame, CUT, 2.5)
        yield Rect(x, middle, width, height, *COLOURS[self.kind])
        level = y + 7 + self.size / 2 + 12 * bool(self.title)
        signed = self.kind in SIGNED
        if self.kind == "chance":
            yield Rect(x - width / 2 + 11, level, 10, 10, COLOURS["chance"][1], None, 5)
        elif signed:
            left, tip = x - width / 2 + 6, 4.5 if self.kind == "min" else -4.5
            corners = [(left, level - tip), (left + 10, level - tip), (left + 5, level + tip)]
            yield Line(corners, COLOURS[self.kind][1])
        top = middle if faded and not self.value else y + 10
        lines = (
            Text(x, top, self.title, SMALL, faded or FAINT),
            Text(x + 7 * signed, level, self.value, self.size, faded or INK),
            Text(x, level + 16, self.note, SMALL, FAINT),
        )
        yield from (line for line in lines if line.words)
        if self.hidden:
            count = f"+{self.hidden:,}"
            yield Rect(x, y + height + 11, 6 * len(count) + 4, 12, PAPER)
            yield Text(x, y + height + 11, count, SMALL, BEST)
        if self.badge:
            corner = x + width / 2 - 2, y + (2 if self.children else height + 2)
            yield Rect(*corner, 18, 18, self.badge[1], PAPER, 9)
            yield Text(*corner, self.badge[0], LARGE, PAPER)

    def edges(self) -> Iterator[Shape]:
        """Those to its children. A dashed one is crossed out."""
        for child in sorted(self.children, key=lambda child: _RANKS[child.edge]):
            yield (line := Line(child.route, *EDGES[child.edge]))
            if line.dashed:
                (x, y), arm = child.on_edge(), self.size / 4
                stroke = [(x - arm, y - arm), (x + arm, y + arm), (x, y)]
                yield Line([*stroke, (x - arm, y + arm), (x + arm, y - arm)], CUT, arm / 2)
        for child in self.children:
            if child.label:
                x, y = child.on_edge()
                y, (fill, colour) = min(y, child.y - 8), COLOURS["chance"]
                yield Rect(x, y, 5.6 * len(child.label) + 5, 12, fill)
                yield Text(x, y, child.label, SMALL, colour)

    def on_edge(self) -> Point:
        """Where the cross goes on the edge into it."""
        (x, y), (end_x, end_y) = self.route[-2:]
        return x + (end_x - x) * 0.65, y + (end_y - y) * 0.65

    def descendants(self) -> Iterator[DrawnNode]:
        """Itself and all below it, each before its children."""
        waiting = [self]
        while waiting:
            yield (drawn := waiting.pop())
            waiting += reversed(drawn.children)


class Drawing:
    """The nodes from a `root` down, once they have their places."""

    def __init__(self, root: DrawnNode) -> None:
        self.nodes = {drawn.node: drawn for drawn in root.descendants()}
        nodes = self.nodes.values()
        self.width = max(each.x + each.width / 2 for each in nodes) + MARGIN
        self.height = max(each.y + each.height + 16 * bool(each.hidden) for each in nodes) + MARGIN


@lru_cache(maxsize=4096)
def _span(value: str) -> float:
    """About how wide a value is in the large font."""
    return sum(5 if char in " ,.()" else 12 if char in "≤≥−%" else 9 for char in value)


def top_down(root: DrawnNode, straight: bool, row: float = ROW) -> Drawing:
    """Puts each level a `row` below the last. The edges are `straight`, or fork from a bar."""
    root.x, root.y = round(MARGIN - min(_arrange(root)[0])), MARGIN
    for parent in root.descendants():
        start = parent.x, parent.y + parent.height
        before = parent.x
        for child in parent.children:
            child.x, child.y = round(parent.x + child.x), parent.y + row - 12 * (not parent.title)
            fork = child.y - 14
            # Dashes that were drawn over each other would make a solid line.
            stem = [(before, fork)] if child.edge == "pruned" else [start, (parent.x, fork)]
            child.route = [*([start] if straight else [*stem, (child.x, fork)]), (child.x, child.y)]
            before = child.x
    return Drawing(root)


def _arrange(drawn: DrawnNode) -> tuple[list[float], list[float]]:
    """Sets each child's x from its parent's, packing subtrees as close as their outlines allow.

    Returns how far the subtree reaches to the left and to the right, at each level.
    """
    left: list[float] = []
    right: list[float] = []
    for child in drawn.children:
        child_left, child_right = _arrange(child)
        apart = (edge - own for edge, own in zip(right, child_left, strict=False))
        child.x = max((d + (GAP if i == 0 else 3 * GAP) for i, d in enumerate(apart)), default=0)
        left += [child.x + edge for edge in child_left[len(left) :]]
        right[: len(child_right)] = [child.x + edge for edge in child_right]
    middle = drawn.children[-1].x / 2 if drawn.children else 0
    for child in drawn.children:
        child.x -= middle
    half = drawn.width / 2
    return [-half, *(x - middle for x in left)], [half, *(x - middle for x in right)]
