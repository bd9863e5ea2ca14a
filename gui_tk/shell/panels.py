"""The tabs beside the board."""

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

    def __init__(self, parent: tk.Misc, reveal: Callable[[list[str]], object]) -> None:
        """`reveal` brings the tabs into sight, in one of the modes that it is given."""
        super().__init__(parent)
        self._known: dict[str, tuple[str, Callable[[tk.Misc], tk.Widget], list[str]]] = {}
        self._reveal, self._mode = reveal, "play"
        self.open: dict[str, tk.Widget] = {}
        self.enable_traversal()

    def offer(
        self, name: str, title: str, factory: Callable[[tk.Misc], P], modes: str = "play lab"
    ) -> Callable[[], P]:
        """Gives a function that brings the panel into sight. `title` is English, marked with N_."""

        def reveal() -> P:
            self._reveal(modes.split())
            return cast(P, self.show(name))

        self._known[name] = title, factory, modes.split()
        return reveal

    def show(self, name: str) -> tk.Widget:
        """Selects a panel, if it belongs to the present mode."""
        title, factory, modes = self._known[name]
        if name not in self.open:
            self.open[name] = factory(self)
            self.add(self.open[name], text=_(title))
            self.set_mode(self._mode)
        if self._mode in modes:
            self.tk.call(self, "select", self.open[name])
        return self.open[name]

    def close(self, name: str) -> None:
        if name in self.open:
            self.open.pop(name).destroy()

    def set_mode(self, mode: str) -> None:
        """Hides the tabs of the other modes."""
        self._mode = mode
        for name, panel in self.open.items():
            self.add(panel) if mode in self._known[name][2] else self.hide(panel)
        mine = [panel for name, panel in self.open.items() if mode in self._known[name][2]]
        if mine and not str(self.tk.call(self, "select")):
            self.tk.call(self, "select", mine[0])

    def relabel(self) -> None:
        selected = str(self.tk.call(self, "select"))
        old, self.open = self.open, {}
        for name, panel in old.items():
            panel.destroy()
            self.show(name)
        for name, panel in old.items():
            if str(panel) == selected:
                self.show(name)
