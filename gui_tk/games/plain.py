"""The looks for any game file: squares, hexagons, columns to drop into, or just its diagram.

A zone or a player whose name is a colour gets that colour. The kinds `cross`, `ring` and `king`
are drawn as such, `disc` and `man` as a bare disc, and any other is written on a disc.
"""

import math
from functools import cached_property

from PIL import ImageColor

from gui_tk.art.shapes import Disc, Figure, Label, Poly, crown, line, moved, regular
from gui_tk.art.style import GOLD, GREEN, NIGHT, ORANGE, Numbering, Style
from gui_tk.look.theme import TABLE
from pybridge.play.board import Piece, scene
from pybridge.play.rules import Cell, Rules
from pybridge.play.state import State

ZONES = {
    "light": "#f0dfbd",
    "dark": "#a9784f",
    "green": "#23804f",
    "blue": "#2456d6",
    "red": "#d9776c",
    "yellow": "#ecd26a",
    "grey": "#aab1c4",
    "white": "#f4f5f9",
    "black": "#2b303d",
}
OWNERS = {
    "red": "#e23b3b",
    "blue": "#2563eb",
    "yellow": "#ffd23f",
    "green": "#2fb866",
    "purple": "#9149d6",
    "orange": "#ff8a2a",
    "black": "#23262f",
    "white": "#f7f5ee",
}


def colours(names: list[str], palette: dict[str, str]) -> dict[str, str]:
    """A name that is no colour gets one of the `palette` that nobody else has."""
    spare = [colour for name, colour in palette.items() if name not in names] or [GOLD]
    chosen: dict[str, str] = {}
    for name in names:
        if name in palette:
            chosen[name] = palette[name]
        elif name in ImageColor.colormap:
            chosen[name] = mixed(name, name, 0)
        else:
            chosen[name] = spare[0]
            spare.append(spare.pop(0))
    return chosen


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def ink(colour: str) -> str:
    """What can be read on `colour`."""
    red, green, blue, *_ = ImageColor.getrgb(colour)
    return NIGHT if 3 * red + 6 * green + blue > 1400 else "#ffffff"


class SquareStyle(Style):
    numbering = Numbering(-0.36, -0.38, 0.15)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.crowded = len(self.cells) > 150
        self.numbers_setting = "star_numbers" if self.crowded else "numbers"
        self._start = State.start(rules)
        self._zones = colours(list(dict.fromkeys(c.zone for c in self.cells.values())), ZONES)
        self._owners = colours(list(self._start.players), OWNERS)
        xs, ys = ({cell[axis] for cell in self.cells.values()} for axis in (1, 2))
        self._is_full = len(xs) * len(ys) == len(self.cells)

    def backdrop(self) -> tuple[tuple[float, str], ...]:
        frame = mixed(next(iter(self._zones.values()), TABLE), "#000000", 0.55)
        return ((0.58, frame),) if self._is_full and self.cells else ()

    def tile(self, cell: Cell) -> Figure:
        return moved([Poly(self.outline, self._zones[cell.zone])], 0, 0, 0.965)

    def number_colour(self, cell: Cell) -> str:
        if len(str(cell.id)) > 3:
            return ""
        return mixed(self._zones[cell.zone], ink(self._zones[cell.zone]), 0.55)

    def colour(self, player: str) -> str:
        return self._owners.get(player) or colours([player], {"": "#9aa1b5"})[player]

    def emblem(self, player: str) -> Piece:
        return Piece(0, player, self._own_kinds.get(player, "disc"))

    @cached_property
    def _own_kinds(self) -> dict[str, str]:
        """Who plays crosses or rings is seen in the first round."""
        state = self._start
        for _ in state.players:
            state = state.play(state.legal_moves[0]) if state.legal_moves else state
        pieces = scene(self.rules, state.position).pieces
        return {piece.owner: piece.kind for piece in pieces if piece.kind in ("cross", "ring")}

    def draw_piece(self, piece: Piece, selected: bool) -> Figure:
        colour = self.colour(piece.owner)
        edge = mixed(colour, "#000000", 0.35)
        figure: Figure = (Disc(0, 0, 0.46, GREEN + "88", GREEN, 0.035),) if selected else ()
        if piece.kind == "cross":
            strokes = [[(-0.25, y), (0.25, -y)] for y in (-0.25, 0.25)]
            paints = ((edge, 0.15), (colour, 0.12))
            return figure + tuple(line(ends, *paint) for paint in paints for ends in strokes)
        if piece.kind == "ring":
            return (
                *figure,
                Disc(0, 0, 0.27, None, edge, 0.15),
                Disc(0, 0, 0.27, None, colour, 0.12),
            )
        figure += (
            Disc(0.01, 0.035, 0.39, "#00000055"),
            Disc(0, 0, 0.385, colour, edge, 0.02),
            Disc(0, 0, 0.29, None, mixed(colour, ink(colour), 0.16), 0.018),
        )
        if piece.kind == "king":
            figure += moved(crown(GOLD), 0, 0.12, 0.85)
        elif piece.kind not in ("disc", "man"):
            letters = piece.kind if piece.kind.isdigit() else piece.kind[:2].capitalize()
            figure += (Label(0, 0, 0.22, letters, ink(colour)),)
        return figure

    def mark(self, kind: str) -> Figure:
        if kind in ("place", "touch", "drop"):
            return (Disc(0, 0, 0.07, "#ffffff66", "#00000055", 0.015),)
        if kind == "capture":  # Wide enough to show round a piece that stands there.
            return (Disc(0, 0, 0.43, None, ORANGE, 0.08),)
        if kind == "last":
            return moved([Poly(self.outline, GOLD + "55")], 0, 0, 0.965)
        return super().mark(kind)


class HexagonStyle(SquareStyle):
    outline = regular(1 / math.sqrt(3), corners=6)
    row_height = math.sqrt(3) / 2
    numbering = Numbering(0, 0.36, 0.16)

    def backdrop(self) -> tuple[tuple[float, str], ...]:
        return ()


class ColumnStyle(SquareStyle):
    upright = True

    def backdrop(self) -> tuple[tuple[float, str], ...]:
        return (*super().backdrop(), (0.54, next(iter(self._zones.values()))))

    def tile(self, cell: Cell) -> Figure:
        colour = self._zones[cell.zone]
        hole = Disc(0, 0, 0.4, TABLE, mixed(colour, "#000000", 0.3), 0.04)
        return Poly(self.outline, colour), hole

    def number_colour(self, cell: Cell) -> str:
        return ""

    def mark(self, kind: str) -> Figure:
        return (Disc(0, 0, 0.43, None, "#ffffff", 0.05),) if kind == "last" else super().mark(kind)


LOOKS = {
    "squares": SquareStyle,
    "hexagons": HexagonStyle,
    "columns": ColumnStyle,
    "diagram": SquareStyle,
}
