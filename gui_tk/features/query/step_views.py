"""The small views of the stepper: lists of lines, and the board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable
from tkinter import ttk
from typing import NamedTuple

from gui_tk.board.view import BoardView
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from pybridge import Move
from pybridge.play.rules import Rules
from pybridge.play.values import CellId

INKS = {
    "call": theme.ACCENT,
    "exit": theme.GOOD,
    "solution": theme.GOOD,
    "redo": "#9a5b00",
    "cut": "#9a5b00",
    "fail": theme.ALARM,
    "exception": theme.ALARM,
    "mismatch": theme.FAINT,
}
_RINGS = {"exit": "#35d07f", "solution": "#35d07f", "fail": "#ff5a4f", "exception": "#ff5a4f"}


class Row(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()
    action: Callable[[], object] | None = None


class Listing(ttk.Frame):
    """Lines under a heading. A line may do something when it is clicked."""

    def __init__(self, parent: tk.Misc, heading: str) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.text = text = tk.Text(
            self,
            width=1,
            height=1,
            wrap="none",
            font=code_font(self),
            state="disabled",
            cursor="arrow",
            takefocus=False,
            background=theme.FIELD,
            foreground=theme.INK,
            relief="flat",
            highlightthickness=1,
            highlightbackground=theme.LINE,
            padx=4,
        )
        down = ttk.Scrollbar(self, command=text.yview)
        across = ttk.Scrollbar(self, command=text.xview, orient="horizontal")
        text.configure(yscrollcommand=down.set, xscrollcommand=across.set)
        ttk.Label(self, text=heading, style="Bold.TLabel").grid(row=0, column=0, sticky="w")
        text.grid(row=1, column=0, sticky="nsew")
        down.grid(row=1, column=1, sticky="ns")
        across.grid(row=2, column=0, sticky="ew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        for port, ink in INKS.items():
            text.tag_configure(port, foreground=theme.tone(ink))
        text.tag_configure("faint", foreground=theme.FAINT)
        text.tag_configure("now", background=theme.tone("#ffe58f"))
        text.tag_configure("made", background=theme.tone("#d5f3df"))
        text.tag_configure("undone", background=theme.tone("#fde0dd"))
        text.bind("<Button-1>", self._clicked)

    def show(self, rows: Iterable[Row], see: int = 0) -> None:
        """Replaces the lines, and scrolls to the one numbered `see`."""
        self.rows = list(rows)
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        for row in self.rows:
            self.text.insert("end", row.text + "\n", row.tags)
        self.text.configure(state="disabled")
        lines = (self.text.winfo_height() - 6) // self._line_height()
        self.text.yview(max(0, see + 1 - max(1, lines)))

    def _line_height(self) -> int:
        return int(self.tk.call("font", "metrics", self.text["font"], "-linespace"))

    def _clicked(self, event: tk.Event[tk.Text]) -> None:
        index = int(self.text.index(f"@{event.x},{event.y}").split(".")[0]) - 1
        if index < len(self.rows) and (action := self.rows[index].action):
            action()


class StepBoard(BoardView):
    """A board on which variables are drawn: a move as an arrow, and a cell as a named ring."""

    def __init__(self, parent: tk.Misc, rules: Rules, size: int) -> None:
        super().__init__(parent, rules, size)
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
            box = x - reach, y - reach, x + reach, y + reach
            self.create_oval(box, outline=self._ring, width=3, tags="named")
            y += round(reach + 7) * (-1 if cell == top else 1)  # Away from the other rings.
            label = self.create_text(
                x, y, text=name, font=code_font(self, 0.8), fill=theme.INK, tags="named"
            )
            paper = self.create_rectangle(
                self.bbox(label), fill=theme.FIELD, outline=self._ring, tags="named"
            )
            self.tag_lower(paper, label)
