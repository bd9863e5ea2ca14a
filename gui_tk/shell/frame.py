"""The main window's parts and its size: a board on the left, a side column and a footer."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from gui_tk.look import theme
from gui_tk.look.theme import px
from gui_tk.widgets.text import Note

SIDE_WIDTH = 370
PANELS_ROW = 9
_LEAST_BOARD = 260
_LEAST_PANEL = 230


class Frame:
    """Rows 1 to 8 of `side` are for features: `widget.grid(row=..., sticky="ew")`."""

    def __init__(self, root: tk.Tk, saved: object) -> None:
        """`saved` is what `size` gave last time, or anything else."""
        self._root = root
        width, height, side_width = self._first_size = _starting_size(root, saved)
        root.geometry(f"{width}x{height}")

        self._footer = footer = ttk.Frame(root, padding=(10, 0, 6, 0))
        footer.pack(side="bottom", fill="x")
        footer.rowconfigure(0, minsize=px(36))
        footer.columnconfigure(0, weight=1)
        self.status = Note(footer)
        self.status.grid(row=0, column=0, sticky="ew")
        self.prompts = ttk.Frame(footer)
        self.prompts.grid(row=0, column=1)
        ttk.Frame(self.prompts).grid(row=0, column=99)  # An empty frame does not shrink.

        self.halves = ttk.PanedWindow(root, orient="horizontal")
        self.halves.pack(fill="both", expand=True)
        self.side = ttk.Frame(self.halves, padding=(4, 8, 8, 0), width=side_width)
        self.side.grid_propagate(False)
        self.side.columnconfigure(0, weight=1)
        self.side.rowconfigure(PANELS_ROW, weight=1)
        self.toolbar = ttk.Frame(self.side)
        self.toolbar.grid(row=0, sticky="ew")

    def fill(self, board: tk.Widget, panels: tk.Widget) -> None:
        self.halves.add(board, weight=1)
        self.halves.add(self.side, weight=0)
        panels.grid(row=PANELS_ROW, sticky="nsew", pady=(6, 0))
        panels.bind("<Configure>", lambda _event: self._set_least_size(), add="+")
        panels.bind("<Unmap>", lambda _event: self._set_least_size(), add="+")

    @property
    def size(self) -> list[int] | None:
        """The width, the height and the side's width, if they have changed since the start."""
        root = self._root
        now = root.winfo_width(), root.winfo_height(), self.side.winfo_width()
        if min(now) <= 1 or now == self._first_size:
            return None
        return [now[0], now[1], round(now[2] / theme.scale)]

    def fit_side(self, width: int) -> None:
        """Gives the side column this width, from the screen or else from the board."""
        root = self._root
        self._footer.rowconfigure(0, minsize=px(36))
        if more := width - self.side.winfo_width():
            rest = root.winfo_width() - int(root.tk.call(self.halves, "sashpos", 0)) + more
            widest = max(root.winfo_width(), root.winfo_screenwidth())
            root.geometry(f"{min(root.winfo_width() + more, widest)}x{root.winfo_height()}")
            root.update_idletasks()
            root.tk.call(self.halves, "sashpos", 0, max(_LEAST_BOARD, root.winfo_width() - rest))

    def _set_least_size(self) -> None:
        """The smallest window still has space for the panels, whatever stands above them."""
        root = self._root
        rows = (each for row in range(PANELS_ROW) for each in self.side.grid_slaves(row=row))
        height = sum(each.winfo_reqheight() + 6 for each in rows) + px(_LEAST_PANEL + 50)
        root.minsize(
            min(px(SIDE_WIDTH + 360), root.winfo_screenwidth() - 20),
            min(height, root.winfo_screenheight() - 70),
        )


def _starting_size(root: tk.Tk, saved: object) -> tuple[int, int, int]:
    widest, tallest = root.winfo_screenwidth(), root.winfo_screenheight()
    match saved:
        case [int(width), int(height), int(side)] if min(width, height, side) >= 200:
            width = min(width, widest)
            side = px(min(side, widest))
            return width, min(height, tallest - 60), min(side, width * 2 // 3)
    height = min(px(900), tallest - theme.dense(100))
    return min(height + px(SIDE_WIDTH) - 30, widest - 20), height, px(SIDE_WIDTH)
