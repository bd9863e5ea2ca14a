"""A view of a Prolog file, with one clause and one goal lit."""

from __future__ import annotations

import re
import tkinter as tk
from tkinter import font, ttk

from gui_tk.shell import theme
from pybridge.lab.place import Place

_TOKENS = re.compile(
    r"(?P<comment>/\*.*?\*/|%[^\n]*)|(?P<head>^[a-z]\w*)|(?P<variable>\b[A-Z_]\w*)",
    re.DOTALL | re.MULTILINE,
)
_GUTTER = 4


def code_font(widget: tk.Misc, grow: float = 0.9) -> tuple[str, int]:
    fixed = font.nametofont("TkFixedFont", widget).actual()
    return fixed["family"], round(fixed["size"] * grow)


class SourceView(ttk.Frame):
    def __init__(self, parent: tk.Misc, lines: int = 8) -> None:
        super().__init__(parent)
        self._file: tuple[str, ...] = ()
        self.where = ttk.Label(self, style="Faint.TLabel", width=1)
        self.text = text = tk.Text(
            self,
            width=1,
            height=lines,
            wrap="none",
            font=code_font(self),
            state="disabled",
            background=theme.FIELD,
            foreground=theme.INK,
            relief="flat",
            highlightthickness=1,
            highlightbackground=theme.LINE,
        )
        down = ttk.Scrollbar(self, command=text.yview)
        across = ttk.Scrollbar(self, command=text.xview, orient="horizontal")
        text.configure(yscrollcommand=down.set, xscrollcommand=across.set)
        self.where.grid(row=0, column=0, columnspan=2, sticky="ew")
        text.grid(row=1, column=0, sticky="nsew")
        down.grid(row=1, column=1, sticky="ns")
        across.grid(row=2, column=0, sticky="ew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        text.tag_configure("variable", foreground="#8a3fa8")
        text.tag_configure("head", foreground=theme.ACCENT)
        text.tag_configure("comment", foreground="#4f7f62")
        text.tag_configure("number", foreground="#9aa1b5")
        text.tag_configure("clause", background="#eef1ff")
        text.tag_configure("goal", background="#ffe58f")
        text.tag_raise("sel")
        text.bind("<Configure>", lambda _event: self._reveal())
        self.place_shown: Place | None = None

    def show(self, place: Place | None) -> None:
        self.place_shown = place
        self.where.configure(text=str(place or ""))
        if (file := (place.file, place.digest) if place else ()) != self._file:
            self._file = file
            self._load(place.lines() if place else [])
        for tag in ("clause", "goal"):
            self.text.tag_remove(tag, "1.0", "end")
        if place is not None:
            self.text.tag_add("clause", f"{place.first}.0", f"{place.last + 1}.0")
            self.text.tag_add("goal", f"{place.line}.0", f"{place.line + 1}.0")
            self._reveal()

    def _reveal(self) -> None:
        """Scrolls so that the clause is in the middle, or as much of it as shows the goal."""
        if (place := self.place_shown) is not None:
            height = int(self.tk.call("font", "metrics", self.text["font"], "-linespace"))
            rows = max(1, self.text.winfo_height() // height)
            spare = max(0, rows - (place.last - place.first + 1))
            top = max(1, place.first - spare // 2, place.line - rows + 2)
            self.text.yview(f"{min(top, place.line)}.0")

    def _load(self, lines: list[str]) -> None:
        source = "\n".join(lines)
        text = self.text
        text.configure(state="normal")
        text.delete("1.0", "end")
        parts: list[str] = []
        done = 0
        for token in _TOKENS.finditer(source):
            parts += [source[done : token.start()], "", token[0], str(token.lastgroup)]
            done = token.end()
        text.insert("end", *parts, source[done:])
        for number in range(1, len(lines) + 1):
            text.insert(f"{number}.0", f"{number:{_GUTTER - 1}} ", "number")
        text.configure(state="disabled")
