"""Hunting has the original's blue board and faces. English checkers has wood, and plain discs."""

from gui_tk.art.shapes import Disc, Figure, Poly, crown, moved
from gui_tk.art.style import GOLD, GREEN, Numbering, Style
from gui_tk.games.checkers import faces
from pybridge.play.board import Piece
from pybridge.play.rules import Cell

DARK_SQUARE = "#000064"
LIGHT_SQUARE = "#1414c8"
WALNUT = "#b07d52"
MAPLE = "#f0dcb8"


class CheckersStyle(Style):
    numbering = Numbering(-0.37, -0.39, 0.17)
    has_axes = True

    def lifted(self, figure: Figure) -> Figure:
        glow = Disc(0, 0, 0.465, GREEN + "88", GREEN, 0.035)
        return (glow, *moved(figure, 0, -0.01, 1.04))


class FaceStyle(CheckersStyle):
    def backdrop(self) -> tuple[tuple[float, str], ...]:
        return (0.55, "#5b6cf0"), (0.5, LIGHT_SQUARE)

    def tile(self, cell: Cell) -> Figure:
        return (Poly(self.outline, DARK_SQUARE),)

    def number_colour(self, cell: Cell) -> str:
        return "#b8c2ff"

    def colour(self, player: str) -> str:
        return "#ffd84a" if player == "white" else "#4b5568"

    def draw_piece(self, piece: Piece, selected: bool) -> Figure:
        white = piece.owner == "white"
        if piece.kind == "king":
            figure = faces.angry(faces.SUNNY if white else faces.SLATE)
        else:
            figure = faces.love_struck() if white else faces.cool()
        return self.lifted(figure) if selected else figure


class DiscStyle(CheckersStyle):
    margin = 0.72
    shows_names = True

    def backdrop(self) -> tuple[tuple[float, str], ...]:
        return (0.66, "#5a3820"), (0.52, "#2e1b0e"), (0.5, MAPLE)

    def tile(self, cell: Cell) -> Figure:
        return (Poly(self.outline, WALNUT),)

    def number_colour(self, cell: Cell) -> str:
        return "#2e1b0e"

    def colour(self, player: str) -> str:
        return "#fbf6e9" if player == "white" else "#26262b"

    def draw_piece(self, piece: Piece, selected: bool) -> Figure:
        """A king is two discs high, and wears a crown."""
        white, king = piece.owner == "white", piece.kind == "king"
        side, edge, groove = (
            ("#d5c9ac", "#5c4a30", "#c2b595") if white else ("#111114", "#000000", "#66666f")
        )
        top = -0.04 if king else -0.015
        figure: Figure = (Disc(0.01, 0.06, 0.385, "#00000048"),)
        for y in (0.06, 0.01) if king else (0.035,):
            figure += (Disc(0, y, 0.37, side, edge if white or not king else groove, 0.014),)
        figure += (
            Disc(0, top, 0.37, self.colour(piece.owner), edge if white else groove, 0.014),
            Disc(0, top, 0.29, None, groove, 0.014),
        )
        if king:
            figure += moved(crown("#d92b2b" if white else GOLD), 0, top + 0.125, 0.85)
        else:
            figure += (Disc(0, top, 0.19, None, groove, 0.014),)
        return self.lifted(figure) if selected else figure

    def mark(self, kind: str) -> Figure:
        marks: dict[str, Figure] = {
            "last": (Poly(self.outline, "#e9e04a73"),),
            "must": moved([Poly(self.outline, "#e0242466", "#d40f0f", 0.06)], 0, 0, 0.93),
            "step": (Disc(0, 0, 0.15, "#12703a", "#ffffff", 0.025),),
            "capture": (Disc(0, 0, 0.26, None, "#ffffff", 0.05), Disc(0, 0, 0.14, "#d40f0f")),
        }
        return marks.get(kind) or super().mark(kind)


LOOKS = {"faces": FaceStyle, "discs": DiscStyle}
