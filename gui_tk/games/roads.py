"""The look `map`: each cell is a named place, and the game's links are roads between them."""

import math
from functools import cached_property

from gui_tk.art.shapes import Disc, Figure, Label, line, moved, regular
from gui_tk.art.style import GOLD, GREEN, NIGHT
from gui_tk.games.plain import SquareStyle
from gui_tk.look.theme import CHALK, TABLE
from pybridge.play.board import Piece
from pybridge.play.rules import Cell
from pybridge.play.values import CellId

ROAD = "#66708f"
LONGEST = 16


def _lettering(x: float, y: float, text: str, height: float, colour: str) -> Label:
    text = text[:LONGEST]
    return Label(x, y, height * max(2, len(text)) / 3, text, colour)


def _name(name: str, roads: list[float]) -> Figure:
    """A place's name, on the side that is clearest of its `roads`, which leave at these angles."""

    def clearance(side: tuple[int, int]) -> float:
        own = math.atan2(side[1], side[0])
        gaps = (abs(math.remainder(road - own, math.tau)) for road in roads)
        return min(1.1, *gaps, math.pi)

    dx, dy = max([(0, -1), (0, 1), (1, 0), (-1, 0)], key=clearance)
    text = name.replace("_", " ")[:LONGEST]
    half = 0.07 * len(text)
    x, y = dx * (0.48 + half), dy * 0.6
    return line([(x - half, y), (x + half, y)], TABLE, 0.28), _lettering(x, y, text, 0.3, CHALK)


class MapStyle(SquareStyle):
    outline = regular(0.5, corners=24)
    margin = 1.6
    upright = True

    def backdrop(self) -> tuple[tuple[float, str], ...]:
        return ()

    @cached_property
    def _roads(self) -> list[tuple[CellId, CellId, float, float, str]]:
        """The ends of each, how far it goes across and down, and its label."""
        cells, links = self.cells, self.rules.ask("board.links")["links"]
        return [
            (a, b, cells[b].x - cells[a].x, cells[b].y - cells[a].y, say) for a, b, say in links
        ]

    def ground(self) -> list[tuple[CellId, Figure]]:
        placed: list[tuple[CellId, Figure]] = [
            (cell, (line([(0, 0), (dx, dy)], ROAD, 0.08),)) for cell, _, dx, dy, _ in self._roads
        ]
        for cell, _, dx, dy, label in self._roads:
            if label:
                patch = Disc(dx / 2, dy / 2, 0.23, TABLE)
                placed.append((cell, (patch, _lettering(dx / 2, dy / 2, label, 0.26, GOLD))))
        ways: dict[CellId, list[float]] = {cell: [] for cell in self.cells}
        for start, end, dx, dy, _label in self._roads:
            ways[start].append(math.atan2(dy, dx))
            ways[end].append(math.atan2(-dy, -dx))
        return placed + [(cell, _name(str(cell), own)) for cell, own in ways.items()]

    def tile(self, cell: Cell) -> Figure:
        return (Disc(0, 0, 0.28, self._zones[cell.zone], NIGHT, 0.04),)

    def number_colour(self, cell: Cell) -> str:
        return ""

    def draw_piece(self, piece: Piece, selected: bool) -> Figure:
        return moved(super().draw_piece(piece, selected), 0, 0, 0.8)

    def mark(self, kind: str) -> Figure:
        if kind == "cursor":
            return super().mark(kind)
        return (Disc(0, 0, 0.34, None, GOLD if kind == "last" else GREEN, 0.08),)


LOOKS = {"map": MapStyle}
