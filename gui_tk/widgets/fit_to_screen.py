"""Layouts that adapt to little space, as with large text on a small screen."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from gui_tk.look import theme
from gui_tk.widgets.watch import Timer

_GAP = 12
"""At least a part's padding. With less, a part could come and go for ever."""


def wrap(label: ttk.Label, margin: int = 0) -> None:
    """Breaks a label's lines at its edge. `margin` is its padding, left and right together."""
    lost = margin + 4  # Its border takes some too.
    label.bind("<Configure>", lambda event: label.configure(wraplength=event.width - lost))


def grid_if(wanted: object, widget: tk.Widget, **options: Any) -> None:
    if wanted:
        widget.grid(**options)
    else:
        widget.grid_remove()


def flow(group: ttk.Frame) -> None:
    """Packs a group into what is left of its bar, or on a line of its own if that is too little."""
    bar = group.master

    def place(event: tk.Event[tk.Misc]) -> None:
        others = [each for each in bar.pack_slaves() if each is not group]
        needed = sum(each.winfo_reqwidth() + 6 for each in others) + group.winfo_reqwidth()
        if needed + 30 <= event.width:
            group.pack(after=others[-1], side="left", fill="x", expand=True, padx=12, pady=0)
        else:
            group.pack(before=others[0], side="bottom", fill="x", expand=False, padx=0, pady=(4, 0))

    bar.bind("<Configure>", place)


class HideWhenShort:
    """Hides the gridded `parts`, first to last, while `main` would be lower than `least`."""

    def __init__(self, main: tk.Widget, least: int, *parts: tk.Widget) -> None:
        self._main, self._least, self.parts = main, least, parts
        timer = Timer(main)
        for event in ("<Configure>", "<Map>", "<Unmap>"):
            main.bind(event, lambda _event: timer.start(1, self._fit), add="+")

    def _fit(self) -> None:
        main = self._main
        main.update_idletasks()
        if not main.master.winfo_viewable():
            return
        hidden = [part for part in self.parts if not part.winfo_manager()]
        spare = main.winfo_height() * main.winfo_ismapped() - theme.px(self._least)
        if spare < 0 and len(hidden) < len(self.parts):
            self.parts[len(hidden)].grid_remove()
            self._fit()
        elif hidden and spare > hidden[-1].winfo_reqheight() + theme.px(_GAP):
            hidden[-1].grid()
