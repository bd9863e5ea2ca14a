"""A tree as a picture for a slide."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator
from xml.sax.saxutils import escape

from pybridge.lab.tree_drawing import (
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
from pybridge.message import Message

_KEY = {
    "max": Message("MAX chooses"),
    "min": Message("MIN chooses"),
    "pruned": Message("pruned"),
}


def svg(drawing: Drawing, caption: str, translate: Callable[[str], str] = str) -> str:
    width = round(max(drawing.width, 560))
    lines = textwrap.wrap(caption, int((width - 2 * MARGIN) / 6))
    foot = drawing.height + 6 + 16 * len(lines)
    height = round(foot + 24)
    cards = drawing.cards.values()
    edges = [(parent, child) for parent in cards for child in parent.children]
    edges.sort(key=lambda edge: list(EDGES).index(edge[1].edge))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" font-family="Helvetica, Arial, sans-serif">',
        f"<title>{escape(caption)}</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        f'<g transform="translate({round((width - drawing.width) / 2)} 0)">',
        *(part for edge in edges for part in _edge(*edge)),
        *(part for card in cards for part in _card(card)),
        "</g>",
        *(
            _text(width / 2, drawing.height + 6 + 16 * index, line, 12, FAINT)
            for index, line in enumerate(lines)
        ),
        *_key({card.kind for card in cards}, width / 2, foot + 5, translate),
        "</svg>",
    ]
    return "\n".join(parts)


def _edge(parent: Card, child: Card) -> Iterator[str]:
    colour, width, dashed = EDGES[child.edge]
    x, top = parent.x, parent.y + parent.height
    dashes = ' stroke-dasharray="4 3"' if dashed else ""
    yield (
        f'<path d="M{x:g} {top:g}L{child.x:g} {child.y:g}" fill="none" stroke="{colour}" '
        f'stroke-width="{width}" stroke-linecap="round"{dashes}/>'
    )
    if dashed:
        x, y = x + (child.x - x) * 0.8, top + (child.y - top) * 0.8 - 1
        yield (
            f'<path d="M{x - 3.5:g} {y - 3.5:g}l7 7m0 -7l-7 7" fill="none" stroke="{CUT}" '
            'stroke-width="1.8" stroke-linecap="round"/>'
        )


def _card(card: Card) -> Iterator[str]:
    fill, outline = COLOURS[card.kind]
    yield (
        f'<rect x="{card.x - card.width / 2:g}" y="{card.y:g}" width="{card.width}" '
        f'height="{card.height}" rx="6" fill="{fill}" stroke="{outline}" stroke-width="1.2"/>'
    )
    if corners := card.sign():
        points = " ".join(f"{x:g},{y:g}" for x, y in corners)
        yield f'<polygon points="{points}" fill="{outline}"/>'
    for line in card.lines():
        yield _text(*line)
    if card.hidden:
        count, y = f"+{card.hidden:,}", card.y + card.height + 8
        yield (
            f'<rect x="{card.x - 3 * len(count) - 2:g}" y="{y - 6:g}" width="{6 * len(count) + 4}" '
            'height="12" rx="6" fill="#fff"/>'
        )
        yield _text(card.x, y, count, SMALL, FAINT)


def _key(kinds: set[str], x: float, y: float, translate: Callable[[str], str]) -> Iterator[str]:
    shown = [kind for kind in _KEY if kind in kinds]
    for index, kind in enumerate(shown):
        fill, outline = COLOURS[kind]
        left = x + (index - len(shown) / 2) * 110 + 10
        yield (
            f'<rect x="{left:g}" y="{y - 6:g}" width="12" height="12" rx="3" fill="{fill}" '
            f'stroke="{outline}"/>'
        )
        yield _text(left + 17, y, _KEY[kind].translated(translate), 11, FAINT, "start")


def _text(x: float, y: float, text: str, size: int, colour: str, anchor: str = "middle") -> str:
    weight = ' font-weight="bold"' if size == LARGE else ""
    shown = escape("".join(char if char.isprintable() else " " for char in text))
    return (
        f'<text x="{x:g}" y="{y + size * 0.36:g}" font-size="{size}" fill="{colour}" '
        f'text-anchor="{anchor}"{weight}>{shown.replace("  ", chr(0xA0) * 2)}</text>'
    )
