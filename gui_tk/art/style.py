"""What a game must say about its looks in order to be played in the window."""

from abc import ABC, abstractmethod
from functools import cache, cached_property
from typing import NamedTuple

from gui_tk.art.shapes import Disc, Figure, Point, Poly
from pybridge.engine.prolog_client import Json
from pybridge.play.board import Piece
from pybridge.play.rules import Cell, Rules
from pybridge.play.state import State
from pybridge.play.values import CellId

GOLD = "#ffd23f"
ORANGE = "#ff7a1a"
GREEN = "#3ddc84"
PINK = "#ff3df0"
NIGHT = "#10131f"


class Link(NamedTuple):
    """A bond between two cells, or a way from one to the other, drawn under the pieces."""

    start: CellId
    end: CellId
    colour: str


class Numbering(NamedTuple):
    """Where a cell's number goes, and how high it is, in cell widths."""

    x: float
    y: float
    height: float


class Style(ABC):
    outline: tuple[Point, ...] = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    """The edge of a cell."""
    row_height: float = 1.0
    margin: float = 0.7
    """From the middle of the outermost cells to the edge of the picture."""
    numbering: Numbering
    crowded = False
    """The cells are many and small: they have no numbers unless asked, and the wheel zooms."""
    numbers_setting = "numbers"
    has_axes = False
    """The game's clauses call a cell by the x and y that it is drawn at."""
    upright = False
    """The board has a top, and is never turned round."""
    trails = False
    """A move that was played leaves a line in its player's colour, and does not tint its cells."""
    shows_names = False
    """The players' names and the result are written above and below the board."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.cells = rules, rules.cells
        self._pieces = cache(self.draw_piece)

    @abstractmethod
    def tile(self, cell: Cell) -> Figure: ...

    @abstractmethod
    def draw_piece(self, piece: Piece, selected: bool) -> Figure: ...

    def piece(self, piece: Piece, *, selected: bool = False) -> Figure:
        return self._pieces(piece._replace(cell=0), selected)

    @abstractmethod
    def number_colour(self, cell: Cell) -> str: ...

    @abstractmethod
    def colour(self, player: str) -> str: ...

    @cached_property
    def seats(self) -> list[list[str]]:
        """For each seat at the table, the sides that may be played from it."""
        return self.rules.seats or [[player] for player in State.start(self.rules).players]

    def emblem(self, player: str) -> Piece:
        """The piece that stands for a player."""
        return Piece(0, player, self.rules.kinds[0])

    def backdrop(self) -> tuple[tuple[float, str], ...]:
        """Rectangles behind the cells: how far each reaches past their middles, and its colour."""
        return ()

    def ground(self) -> list[tuple[CellId, Figure]]:
        """Figures that lie under the tiles, each with the cell that it is drawn on."""
        return []

    def links(self, extras: Json) -> list[Link]:
        return []

    def home(self, extras: Json, player: str) -> list[CellId]:
        """The cells that a player is making for."""
        return []

    def mark(self, kind: str) -> Figure:
        """The sign on a cell for a kind of hop, or for "last", "must", "cursor", "lands", "named",
        a march's "route" and "goal", or "home" and a player, with a space between.
        """
        edge = tuple((x * 0.93, y * 0.93) for x, y in self.outline)
        marks: dict[str, Figure] = {
            "last": (Poly(self.outline, "#7fb2ff59"),),
            "must": (Poly(edge, ORANGE + "66", ORANGE, 0.06),),
            "cursor": (Poly(edge, None, NIGHT, 0.13), Poly(edge, None, "#ffffff", 0.07)),
            "named": (Poly(edge, None, NIGHT, 0.14), Poly(edge, None, PINK, 0.09)),
            "capture": (Disc(0, 0, 0.26, None, ORANGE, 0.07), Disc(0, 0, 0.12, ORANGE)),
        }
        return marks.get(kind, (Disc(0, 0, 0.15, GREEN),))
