"""A read-only text that grows at its end, for the query panel and the bots' panel."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from gui_tk.look import theme

MAX_LINES = 500
MAX_WIDTH = 2100
"""Tk is slow to wrap a very long line."""


class Log(ttk.Frame):
    """The styles are "code", "query", "faint" and "alarm". Old lines make room for new ones."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.text = text = tk.Text(
            self,
            width=1,
            height=1,
            wrap="word",
            state="disabled",
            font="TkDefaultFont",
            background=theme.FIELD,
            foreground=theme.INK,
            borderwidth=0,
            highlightthickness=1,
            highlightbackground=theme.LINE,
            highlightcolor=theme.LINE,
            cursor="arrow",
            padx=6,
            pady=4,
        )
        bar = ttk.Scrollbar(self, command=text.yview)
        text.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        text.pack(fill="both", expand=True)
        text.tag_configure("code", font="TkFixedFont", lmargin2=14)
        text.tag_configure("query", font="TkFixedFont", foreground=theme.FAINT, spacing1=8)
        text.tag_configure("faint", foreground=theme.FAINT)
        text.tag_configure("alarm", foreground=theme.ALARM)
        text.tag_configure("link", foreground=theme.ACCENT)
        text.tag_bind("link", "<Enter>", partial(self._point, "hand2"))
        text.tag_bind("link", "<Leave>", partial(self._point, "arrow"))
        text.bind("<Button-1>", self._clicked)
        self._actions: dict[str, Callable[[], object]] = {}
        self._links = 0

    def add(self, line: str, style: str = "", action: Callable[[], object] | None = None) -> None:
        """Adds a line, which is a link if it has an `action`."""
        line = re.sub(f"(?m)^(.{{{MAX_WIDTH}}}).+", r"\1…", line)
        tags = [style]
        if action is not None:
            self._links += 1
            tags += ["link", f"link{self._links}"]
            self._actions[tags[-1]] = action
        self.text.configure(state="normal")
        self.text.insert("end", line.rstrip("\n"), tuple(tags), "\n", (style,))
        self.text.delete("1.0", f"end - {MAX_LINES} lines")
        self.text.configure(state="disabled")
        self.text.see("end")
        while len(self._actions) > MAX_LINES:
            self._forget(next(iter(self._actions)))

    def clear(self) -> None:
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        self.text.configure(state="disabled")
        for tag in list(self._actions):
            self._forget(tag)

    def _forget(self, tag: str) -> None:
        del self._actions[tag]
        self.text.tag_delete(tag)

    def _point(self, cursor: str, _event: object) -> None:
        self.text.configure(cursor=cursor)

    def _clicked(self, event: tk.Event[tk.Text]) -> None:
        self.text.focus_set()
        for tag in self.text.tag_names(f"@{event.x},{event.y}"):
            if tag in self._actions:
                self._actions[tag]()
