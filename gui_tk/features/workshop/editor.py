"""A text of Prolog that can be edited, with colours and numbered lines."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.widgets.source_view import COLOURS, TOKENS
from gui_tk.widgets.watch import Timer

PAUSE_MS = 200


class Editor(ttk.Frame):
    """`changed` is called when the typing pauses."""

    def __init__(self, parent: tk.Misc, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self._changed, self._timer = changed, Timer(self)
        self.text = text = tk.Text(self, width=1, wrap="none", undo=True, background=theme.FIELD)
        self._numbers = tk.Text(self, width=4, takefocus=False, background=theme.FIELD)
        for each, colour in ((text, theme.INK), (self._numbers, COLOURS["number"])):
            each.configure(height=4, font=code_font(self), foreground=theme.tone(colour))
            each.configure(relief="flat", highlightthickness=0)
        self._numbers.bindtags((str(self._numbers),))
        # The window's keys, such as the one that takes back a move, mean other things here.
        text.bindtags((str(text), "Text"))
        self._down = ttk.Scrollbar(self, command=text.yview)
        across = ttk.Scrollbar(self, command=text.xview, orient="horizontal")
        text.configure(yscrollcommand=self._scrolled, xscrollcommand=across.set)
        self._numbers.grid(row=0, column=0, sticky="ns")
        text.grid(row=0, column=1, sticky="nsew")
        self._down.grid(row=0, column=2, sticky="ns")
        across.grid(row=1, column=0, columnspan=2, sticky="ew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(1, weight=1)
        for tag, colour in COLOURS.items():
            text.tag_configure(tag, foreground=theme.tone(colour))
        text.tag_configure("wrong", background=theme.tone("#ffc9c4"))
        text.tag_raise("sel")
        text.bind("<<Modified>>", lambda _event: self._modified())
        text.bind("<Tab>", lambda _event: self._indent())

    def get(self) -> str:
        return self.text.get("1.0", "end-1c")

    def set(self, source: str) -> None:
        """Replaces the text, as one step that can be undone."""
        top = self.text.index("@0,0")
        self.text.configure(autoseparators=False)
        self.text.edit_separator()
        self.text.replace("1.0", "end", source)
        self.text.edit_separator()
        self.text.configure(autoseparators=True)
        self.text.mark_set("insert", top)
        self.text.yview(top)
        self._colour()

    def mark(self, line: int | None) -> None:
        """Marks the line that has a mistake."""
        self.text.tag_remove("wrong", "1.0", "end")
        if line is not None:
            self.text.tag_add("wrong", f"{line}.0", f"{line + 1}.0")
            self.text.see(f"{line}.0")

    def destroy(self) -> None:
        self._timer.cancel()
        super().destroy()

    def _indent(self) -> str:
        self.text.insert("insert", "    ")
        return "break"

    def _modified(self) -> None:
        if self.text.edit_modified():
            self.text.edit_modified(False)
            self._timer.start(PAUSE_MS, self._paused)

    def _paused(self) -> None:
        self._colour()
        self._changed()

    def _colour(self) -> None:
        source = self.get()
        spans: dict[str, list[str]] = {tag: [] for tag in COLOURS}
        line, done = 1, 0
        for token in TOKENS.finditer(source):
            for offset in token.span():
                line, done = line + source.count("\n", done, offset), offset
                column = offset - source.rfind("\n", 0, offset) - 1
                spans[str(token.lastgroup)].append(f"{line}.{column}")
        for tag, indices in spans.items():
            self.text.tag_remove(tag, "1.0", "end")
            if indices:
                self.text.tag_add(tag, *indices)
        numbers = (f"{number:3}" for number in range(1, source.count("\n") + 2))
        self._numbers.replace("1.0", "end", "\n".join(numbers))
        self._numbers.yview_moveto(self.text.yview()[0])

    def _scrolled(self, first: float, last: float) -> None:
        self._down.set(first, last)
        self._numbers.yview_moveto(first)
