"""The stepper's board."""

import tkinter as tk

from gui_tk.board.view import BoardView
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from pybridge import Move
from pybridge.play.rules import Rules
from pybridge.play.values import CellId

_RINGS = {"exit": "#35d07f", "solution": "#35d07f", "fail": "#ff5a4f", "exception": "#ff5a4f"}


class StepBoard(BoardView):
    """A board on which variables are drawn: a move as an arrow, and a cell as a named ring."""

    def __init__(self, parent: tk.Misc, rules: Rules) -> None:
        super().__init__(parent, rules)
        self.named: dict[CellId, str] = {}
        self._ring = ""

    def show_marks(self, marks: dict[str, CellId | Move], port: str) -> None:
        self.highlight(mark for mark in marks.values() if isinstance(mark, Move))
        self.named, self._ring = {}, _RINGS.get(port, "#ffd24a")
        for name, mark in marks.items():
            if not isinstance(mark, Move):
                self.named[mark] = f"{self.named[mark]} {name}" if mark in self.named else name
        self._draw_named()

    def redraw(self, focus: tuple[float, float] | None = None) -> None:
        super().redraw(focus)
        self._draw_named()

    def _draw_named(self) -> None:
        self.delete("named")
        reach = max(8, 0.46 * self.layout.unit)
        top = min(self.named, key=lambda cell: self.layout.centres[cell][1], default=None)
        for cell, name in self.named.items():
            x, y = self.layout.centres[cell]
            square = x - reach, y - reach, x + reach, y + reach
            self.create_oval(square, outline=self._ring, width=3, tags="named")
            y += round(reach + 7) * (-1 if cell == top else 1)  # Away from the other rings.
            label = self.create_text(
                x, y, text=name, font=code_font(self, 0.8), fill=theme.INK, tags="named"
            )
            paper = self.create_rectangle(
                self.bbox(label), fill=theme.FIELD, outline=self._ring, tags="named"
            )
            self.tag_lower(paper, label)
