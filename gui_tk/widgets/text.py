"""Widgets for text: a label that wraps, a text with scrollbars, and a list of lines to click."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from tkinter import ttk
from typing import Any, NamedTuple

from gui_tk.i18n import say
from gui_tk.look import theme
from gui_tk.look.fonts import line_height
from pybridge import ClauseboardError

MAX_LINES = 500
MAX_WIDTH = 2100
"""Tk is slow to wrap a very long line."""


class Note(ttk.Label):
    """A label that is as wide as it is made, and breaks its lines there."""

    def __init__(self, parent: tk.Misc, **options: Any) -> None:
        super().__init__(parent, width=1, **options)
        lost = 2 * options.get("padding", (2,))[0] + 4  # Its border takes some too.
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width - lost))

    def tell(self, text: str, *, alarm: bool = False) -> None:
        self.configure(text=text, style="Alarm.TLabel" if alarm else "TLabel")

    def complain(self, error: ClauseboardError) -> None:
        self.tell(say(error.message), alarm=True)


@contextmanager
def unlocked(text: tk.Text) -> Iterator[None]:
    """Lets the program change a text that the user cannot."""
    state = text["state"]
    text.configure(state="normal")
    yield
    text.configure(state=state)


class TextBox(ttk.Frame):
    """A `text` under a `heading`, with scrollbars. It is read-only unless the options say not."""

    def __init__(self, parent: tk.Misc, heading: str = "", **options: Any) -> None:
        super().__init__(parent)
        self.heading = ttk.Label(self, text=heading, style="Bold.TLabel", width=1)
        if heading:
            self.heading.grid(row=0, columnspan=3, sticky="ew")
        self.text = text = tk.Text(self, {"state": "disabled", **options})
        self.down = ttk.Scrollbar(self, command=text.yview)
        self.across = ttk.Scrollbar(self, command=text.xview, orient="horizontal")
        text.configure(yscrollcommand=self.down.set, xscrollcommand=self.across.set)
        text.grid(row=1, column=1, sticky="nsew")
        self.down.grid(row=1, column=2, sticky="ns")
        if text["wrap"] == "none":
            self.across.grid(row=2, columnspan=2, sticky="ew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(1, weight=1)

    @property
    def lines_in_view(self) -> int:
        return max(1, (self.text.winfo_height() - 6) // line_height(self, self.text["font"]))

    def line_at(self, event: tk.Event[Any]) -> int | None:
        """The number of the line under the pointer, from 1."""
        index = self.text.index(f"@{event.x},{event.y}")
        _x, top, _width, height, _baseline = self.text.dlineinfo(index) or (0,) * 5
        return int(index.split(".")[0]) if event.y <= top + height else None


class Row(NamedTuple):
    """One line. Its `lead` is a text and a further tag, for a first part that stands out."""

    text: str
    tags: tuple[str, ...] = ()
    action: Callable[[], object] | None = None
    lead: tuple[str, str] = "", ""


class Listing(TextBox):
    """Rows, each of which may do something when it is clicked. The tags below are for any."""

    def __init__(self, parent: tk.Misc, heading: str = "", **options: Any) -> None:
        super().__init__(parent, heading, cursor="arrow", **options)
        self.rows: list[Row] = []
        self.text.tag_configure("code", font="TkFixedFont", lmargin2=14)
        self.text.tag_configure("bold", font=theme.BOLD)
        self.text.tag_configure("faint", foreground=theme.FAINT)
        self.text.tag_configure("good", foreground=theme.GOOD)
        self.text.tag_configure("alarm", foreground=theme.ALARM)
        self.text.tag_configure("link", foreground=theme.ACCENT)
        self.text.bind("<Button-1>", self._clicked)
        self.text.bind("<Motion>", self._pointed)

    def show(self, rows: Iterable[Row], see: int = 0) -> None:
        """Replaces the rows, and scrolls as far as it takes to show the one numbered `see`."""
        self._drop(len(self.rows))
        self._append(list(rows))
        self.text.yview(max(0, see + 1 - self.lines_in_view))

    def add(self, text: str, *tags: str, action: Callable[[], object] | None = None) -> None:
        """Adds lines at the end, as to a log. The oldest go when there are too many."""
        lines = text.rstrip("\n").split("\n")[-MAX_LINES:]
        cut = (line[:MAX_WIDTH] + "…" * (len(line) > MAX_WIDTH) for line in lines)
        self._append([Row(line, (*tags, "link") if action else tags, action) for line in cut])
        self._drop(max(0, len(self.rows) - MAX_LINES))
        self.text.see("end")

    def row_at(self, event: tk.Event[Any]) -> int | None:
        line = self.line_at(event)
        return line - 1 if line and line <= len(self.rows) else None

    def _append(self, rows: list[Row]) -> None:
        with unlocked(self.text):
            for row in rows:
                lead, look = row.lead
                parts = "\n" if self.rows else "", (), lead, (*row.tags, look), row.text, row.tags
                self.text.insert("end", *parts)
                self.rows.append(row)

    def _drop(self, count: int) -> None:
        del self.rows[:count]
        with unlocked(self.text):
            self.text.delete("1.0", f"{count + 1}.0")

    def _action_at(self, event: tk.Event[Any]) -> Callable[[], object] | None:
        return None if (row := self.row_at(event)) is None else self.rows[row].action

    def _pointed(self, event: tk.Event[Any]) -> None:
        self.text.configure(cursor="hand2" if self._action_at(event) else "arrow")

    def _clicked(self, event: tk.Event[Any]) -> str | None:
        if (action := self._action_at(event)) is None:
            return None
        self.text.focus_set()
        action()
        return "break"
