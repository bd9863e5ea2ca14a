"""The tabs beside the board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TypeVar, cast

from gui_tk.i18n import _

P = TypeVar("P", bound=tk.Widget)


class Panels(ttk.Notebook):
    """A panel is made when it is first shown, and made again when the language changes.

    So a panel that listens to events names itself as their `owner`.
    """

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._known: dict[str, tuple[str, Callable[[tk.Misc], tk.Widget]]] = {}
        self.open: dict[str, tk.Widget] = {}
        self.enable_traversal()

    def offer(self, name: str, title: str, factory: Callable[[tk.Misc], P]) -> Callable[[], P]:
        """Gives a function that shows the panel. `title` is English, marked with N_."""
        self._known[name] = title, factory
        return lambda: cast(P, self.show(name))

    def show(self, name: str) -> tk.Widget:
        if name not in self.open:
            title, factory = self._known[name]
            self.open[name] = factory(self)
            self.add(self.open[name], text=_(title))
        self.tk.call(self, "select", self.open[name])
        return self.open[name]

    def close(self, name: str) -> None:
        if name in self.open:
            self.open.pop(name).destroy()

    def relabel(self) -> None:
        selected = str(self.tk.call(self, "select"))
        old, self.open = self.open, {}
        for name, panel in old.items():
            panel.destroy()
            self.show(name)
        for name, panel in old.items():
            if str(panel) == selected:
                self.show(name)
