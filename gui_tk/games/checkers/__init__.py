"""The original's blue board, with faces for Hunting and plain discs for English checkers."""

from __future__ import annotations

from gui_tk.art.shapes import Disc, Figure, Poly, crown, moved
from gui_tk.art.style import GREEN, Numbering, Style
from gui_tk.games.checkers import faces
from pybridge.play.board import Piece
from pybridge.play.rules import Cell

DARK_SQUARE = "#000064"
LIGHT_SQUARE = "#1414c8"


class CheckersStyle(Style):
    numbering = Numbering(-0.37, -0.39, 0.17)

    def backdrop(self) -> tuple[tuple[float, str], ...]:
        return (0.55, "#5b6cf0"), (0.5, LIGHT_SQUARE)

    def tile(self, cell: Cell) -> Figure:
        return (Poly(self.outline, DARK_SQUARE),)

    def number_colour(self, cell: Cell) -> str:
        return "#b8c2ff"

    def colour(self, player: str) -> str:
        return "#ffd84a" if player == "white" else "#4b5568"

    def lifted(self, figure: Figure) -> Figure:
        glow = Disc(0, 0, 0.465, GREEN + "88", GREEN, 0.035)
        return (glow, *moved(figure, 0, -0.01, 1.04))


class FaceStyle(CheckersStyle):
    def draw_piece(self, piece: Piece, selected: bool) -> Figure:
        white = piece.owner == "white"
        if piece.kind == "king":
            figure = faces.angry(faces.SUNNY if white else faces.SLATE)
        else:
            figure = faces.love_struck() if white else faces.cool()
        return self.lifted(figure) if selected else figure


class DiscStyle(CheckersStyle):
    def draw_piece(self, piece: Piece, selected: bool) -> Figure:
        white = piece.owner == "white"
        top, side, rim = (
            ("#fbf6e9", "#c9bfa5", "#b3a788") if white else ("#2b303d", "#14171f", "#a9b3c9")
        )
        figure: Figure = (
            Disc(0, 0.035, 0.38, side, rim, 0.018),
            Disc(0, -0.015, 0.38, top, rim, 0.018),
            Disc(0, -0.015, 0.29, None, rim, 0.012),
        )
        if piece.kind == "king":
            figure += moved(crown("#e23b3b" if white else "#ffd23f"), 0, 0.11, 0.85)
        else:
            figure += (Disc(0, -0.015, 0.19, None, rim, 0.012),)
        return self.lifted(figure) if selected else figure


LOOKS = {"faces": FaceStyle, "discs": DiscStyle}
