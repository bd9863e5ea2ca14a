"""Layouts that adapt to little space, as with large text on a small screen."""

import tkinter as tk
from tkinter import ttk
from typing import Any, TypeVar

from gui_tk.look import theme
from gui_tk.widgets.watch import Timer

W = TypeVar("W", bound=tk.Widget)

_GAP = 12
"""At least a part's padding. With less, a part could come and go for ever."""


def grid_if(wanted: object, widget: tk.Widget, **options: Any) -> None:
    if wanted:
        widget.grid(**options)
    else:
        widget.grid_remove()


class Flow(ttk.Frame):
    """A row of widgets that goes on in the next line when it is full, as words do."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, height=1)
        self._stretches: dict[tk.Widget, bool] = {}
        self.bind("<Configure>", self._arrange)

    def add(self, widget: W, *, stretch: bool = False) -> W:
        """With `stretch`, it takes what is left of its line."""
        self._stretches[widget] = stretch
        widget.bind("<Configure>", self._arrange, add="+")
        widget.bind("<Destroy>", lambda _event: self._stretches.pop(widget, None), add="+")
        self._arrange()
        return widget

    def _arrange(self, _event: object = None) -> None:
        gap, lines = theme.px(4), [list[tk.Widget]()]
        spare = [full := self.winfo_width() + gap]
        for widget in self._stretches:
            needed = widget.winfo_reqwidth() + gap
            if needed > spare[-1] and lines[-1] and self.winfo_width() > 1:
                lines.append([])
                spare.append(full)
            lines[-1].append(widget)
            spare[-1] -= needed
        top = 0
        for line, more in zip(lines, spare, strict=True):
            left, height = 0, max((each.winfo_reqheight() + gap for each in line), default=0)
            for widget in line:
                width = widget.winfo_reqwidth() + max(0, more) * self._stretches[widget]
                widget.place(x=left, y=top + height // 2, anchor="w")
                if self._stretches[widget]:
                    widget.place(width=width)
                left += width + gap
            top += height
        self.configure(height=max(1, top))


class HideWhenShort:
    """Hides the gridded `parts`, first to last, while `main` would be lower than `least`."""

    def __init__(self, main: tk.Widget, least: int, *parts: tk.Widget) -> None:
        self._main, self._least, self.parts = main, least, parts
        timer = Timer(main)
        for event in ("<Configure>", "<Map>", "<Unmap>"):
            main.bind(event, lambda _event: timer.start(1, self._fit), add="+")

    def _fit(self) -> None:
        main = self._main
        if not main.master.winfo_viewable():
            return
        main.update_idletasks()
        hidden = [part for part in self.parts if not part.winfo_manager()]
        spare = main.winfo_height() * main.winfo_ismapped() - theme.px(self._least)
        if spare < 0 and len(hidden) < len(self.parts):
            self.parts[len(hidden)].grid_remove()
            self._fit()
        elif hidden and spare > hidden[-1].winfo_reqheight() + theme.px(_GAP):
            hidden[-1].grid()
