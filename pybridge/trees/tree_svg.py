"""A tree as a picture for a slide."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator

from pybridge.message import Message
from pybridge.svg import document, element, plain, points, text
from pybridge.trees.path_words import STANDINGS
from pybridge.trees.tree_drawing import (
    COLOURS,
    CUT,
    EDGES,
    FAINT,
    LARGE,
    MARGIN,
    SMALL,
    Card,
    Drawing,
)

_KEY = {
    "max": Message("MAX chooses"),
    "min": Message("MIN chooses"),
    "pruned": Message("pruned"),
    **STANDINGS,
}


def svg(drawing: Drawing, caption: str, translate: Callable[[str], str] = str) -> str:
    width = round(max(drawing.width, 560))
    lines = textwrap.wrap(caption, int((width - 2 * MARGIN) / 6))
    foot = drawing.height + 6 + 16 * len(lines)
    height = round(foot + 24)
    cards = drawing.cards.values()
    edges = [(parent, child) for parent in cards for child in parent.children]
    edges.sort(key=lambda edge: list(EDGES).index(edge[1].edge))
    shapes = [part for edge in edges for part in _edge(*edge)]
    shapes += [part for card in cards for part in _card(card)]
    shift = round((width - drawing.width) / 2)
    parts = [
        element("title", plain(caption)),
        element("rect", width=width, height=height, fill="#fff"),
        element("g", "\n".join(shapes), transform=f"translate({shift} 0)"),
        *(
            text(width / 2, drawing.height + 6 + 16 * index, line, 12, FAINT)
            for index, line in enumerate(lines)
        ),
        *_key({card.kind for card in cards}, width / 2, foot + 5, translate),
    ]
    return document(width, height, parts)


def _edge(parent: Card, child: Card) -> Iterator[str]:
    colour, width, dashed = EDGES[child.edge]
    x, top = parent.x, parent.y + parent.height
    way, dashes = f"M{x:g} {top:g}L{child.x:g} {child.y:g}", "4 3" if dashed else None
    yield element("path", d=way, stroke=colour, stroke_width=width, stroke_dasharray=dashes)
    if dashed:
        x, y = x + (child.x - x) * 0.8, top + (child.y - top) * 0.8 - 1
        cross = f"M{x - 3.5:g} {y - 3.5:g}l7 7m0 -7l-7 7"
        yield element("path", d=cross, fill="none", stroke=CUT, stroke_width=1.8)


def _card(card: Card) -> Iterator[str]:
    yield _box(card.x - card.width / 2, card.y, card.width, card.height, *COLOURS[card.kind])
    if corners := card.sign():
        yield element("polygon", points=points(corners), fill=COLOURS[card.kind][1])
    for line in card.lines():
        yield text(*line, font_weight="bold" if line[3] >= LARGE else None)
    if card.hidden:
        count, y = f"+{card.hidden:,}", card.y + card.height + 8
        yield _box(card.x - 3 * len(count) - 2, y - 6, 6 * len(count) + 4, 12, "#fff", "none")
        yield text(card.x, y, count, SMALL, FAINT)


def _key(kinds: set[str], x: float, y: float, translate: Callable[[str], str]) -> Iterator[str]:
    shown = [kind for kind in _KEY if kind in kinds]
    for index, kind in enumerate(shown):
        left = x + (index - len(shown) / 2) * 110 + 10
        yield _box(left, y - 6, 12, 12, *COLOURS[kind])
        yield text(left + 17, y, _KEY[kind].translated(translate), 11, FAINT, text_anchor="start")


def _box(x: float, y: float, width: int, height: int, fill: str, outline: str) -> str:
    paint = {"fill": fill, "stroke": outline, "stroke_width": 1.2}
    return element("rect", "", x=x, y=y, width=width, height=height, rx=min(6, width / 4), **paint)
