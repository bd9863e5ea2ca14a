"""Anima Trio's star board.

An element is a shape. An owner is a colour and, for those who cannot tell the colours apart,
also a pattern: the three axes are plain, dotted and barred. Each piece has a dark and a light
edge, so that it stands out on every cell.
"""

import math

from gui_tk.art.shapes import Disc, Figure, Poly, line, moved, regular
from gui_tk.art.style import GOLD, GREEN, NIGHT, Link, Numbering, Style
from pybridge.engine.prolog_client import Json
from pybridge.play.board import Piece
from pybridge.play.rules import Cell
from pybridge.play.values import CellId

WHITE = "#ffffff"
RADIUS = 1 / math.sqrt(3)

WARZONE = {"fire": "#f9c9dc", "earth": "#d2b552", "air": "#b4e0f8"}
HOUSES = {
    "red": "#ea7070",
    "cyan": "#55d6dc",
    "green": "#62b872",
    "purple": "#b184de",
    "blue": "#7793f2",
    "yellow": "#f6ea7e",
}
DOT = (Disc(0, 0, 0.095, NIGHT),)
OWNERS: dict[str, tuple[str, Figure]] = {
    "red": ("#c8102e", ()),
    "purple": ("#5f1a9e", ()),
    "green": ("#5fe577", DOT),
    "yellow": ("#ffe800", DOT),
    "blue": ("#1746e0", (line([(-0.11, 0), (0.11, 0)], WHITE, 0.11),)),
    "cyan": ("#008ca3", (line([(-0.11, 0), (0.11, 0)], WHITE, 0.11),)),
}


def element(kind: str, fill: str | None, stroke: str, width: float) -> Figure:
    if kind == "fire":
        return moved([Poly(regular(0.43, corners=3), fill, stroke, width)], 0, 0.05)
    if kind == "earth":
        return (Poly(regular(0.38, corners=4, start=45), fill, stroke, width),)
    return (Disc(0, 0, 0.32, fill, stroke, width),)


class StarStyle(Style):
    outline = regular(RADIUS, corners=6)
    row_height = math.sqrt(3) / 2
    numbering = Numbering(0, 0, 0.38)
    crowded = True
    numbers_setting = "star_numbers"
    trails = True

    def emblem(self, player: str) -> Piece:
        axis = next(index for index, houses in enumerate(self.seats) if player in houses)
        return Piece(0, player, self.rules.kinds[axis])

    def tile(self, cell: Cell) -> Figure:
        hexagon = regular(RADIUS * 0.955, corners=6)
        region, _, kind = cell.zone.partition("_")
        if region == "warzone":
            return (Poly(hexagon, WARZONE[kind]),)
        if region in HOUSES:
            return (Poly(hexagon, HOUSES[region]),)
        black = Poly(hexagon, "#000000", "#3a4058", 0.03)
        if region == "core":
            return (black,)
        return (black, *moved(element(kind, None, WARZONE[kind], 0.1), 0, 0, 0.55))

    def number_colour(self, cell: Cell) -> str:
        return "" if cell.zone.startswith(("core", "corner")) else NIGHT

    def colour(self, player: str) -> str:
        return OWNERS[player][0]

    def draw_piece(self, piece: Piece, selected: bool) -> Figure:
        colour, pattern = OWNERS[piece.owner]
        figure: Figure = ()
        if selected:
            figure += (Poly(regular(0.54, corners=6), NIGHT, GREEN, 0.09),)
        body = element(piece.kind, None, WHITE, 0.12) + element(piece.kind, colour, NIGHT, 0.055)
        body += moved(pattern, 0, 0.06, 0.85) if piece.kind == "fire" else pattern
        figure += moved(body, 0, 0, 0.95)
        if "empowered" in piece.flags:
            star = Poly(regular(0.21, 0.1, corners=10), GOLD, NIGHT, 0.03)
            figure += moved([star], -0.25, -0.24)
        if "resting" in piece.flags:
            zed = line([(-0.09, -0.1), (0.09, -0.1), (-0.09, 0.1), (0.09, 0.1)], WHITE, 0.06)
            figure += moved([Disc(0, 0, 0.22, NIGHT, WHITE, 0.03), zed], 0.25, -0.24, 0.85)
        return figure

    def links(self, extras: Json) -> list[Link]:
        return [
            Link(trio["corner"], cell, self.colour(trio["player"]))
            for trio in extras.get("trios", ())
            for cell in trio["cells"]
        ]

    def home(self, extras: Json, player: str) -> list[CellId]:
        house = extras.get("goals", {}).get(player)
        return [cell.id for cell in self.cells.values() if cell.zone == house]

    def mark(self, kind: str) -> Figure:
        if kind.startswith("home "):
            paints = (WHITE, 0.1), (self.colour(kind.removeprefix("home ")), 0.055)
            return tuple(Poly(regular(0.3, corners=6), None, *paint) for paint in paints)
        edge = regular(RADIUS * 0.9, corners=6)
        cross = [line([(-0.17, y), (0.17, -y)], "#d81b00", 0.12) for y in (-0.17, 0.17)]
        flag = Poly(((-0.14, -0.36), (0.32, -0.18), (-0.14, 0.0)), WHITE, NIGHT, 0.06)
        marks: dict[str, Figure] = {
            "step": (Disc(0, 0, 0.15, "#067a3c", WHITE, 0.05),),
            "push": (Poly(edge, None, WHITE, 0.14), Poly(edge, None, "#d81b00", 0.09)),
            "jump": (
                Poly(regular(0.28, corners=4), "#5b21d6", WHITE, 0.05),
                Disc(0, 0, 0.07, WHITE),
            ),
            "lands": (Disc(0, 0, 0.36, WHITE, "#d81b00", 0.06), *cross),
            "route": (Disc(0, 0, 0.12, NIGHT, WHITE, 0.05),),
            "goal": (line([(-0.14, -0.36), (-0.14, 0.36)], NIGHT, 0.09), flag),
        }
        return marks.get(kind) or super().mark(kind)


LOOKS = {"star": StarStyle}
