"""The main window's parts and their sizes: a bar, the board with columns beside it, a footer."""

import tkinter as tk
from tkinter import ttk

from gui_tk.look import theme
from gui_tk.look.theme import px
from gui_tk.widgets.fit_to_screen import grid_if
from gui_tk.widgets.text import Note

SIDE_WIDTH = 370
WIDE = 1500
"""The window grows to this, if the screen allows, while it has the editor or a view."""
BOARD_SHARE = 0.27
"""Of a wide window."""
_LEAST_PANEL = 230


class Frame:
    """Rows 1 to 8 of `controls` are for features: `widget.grid(row=..., sticky="ew")`."""

    def __init__(self, root: tk.Tk, saved: object) -> None:
        """`saved` is what `size` gave last time, or anything else."""
        self._root = root
        width, height, side_width = _starting_size(root, saved)
        root.geometry(f"{width}x{height}")
        self._first_size = [width, height, round(side_width / theme.scale)]
        self._narrow = width, side_width / theme.scale
        """The widths of the window and of the side, when last it had only that and the board."""

        self.bar = ttk.Frame(root, padding=(4, 2))
        self.bar.pack(fill="x")
        self._footer = footer = ttk.Frame(root, padding=(10, 0, 6, 0))
        footer.pack(side="bottom", fill="x")
        footer.rowconfigure(0, minsize=px(36))
        footer.columnconfigure(0, weight=1)
        self.status = Note(footer)
        self.status.grid(row=0, column=0, sticky="ew")
        self.prompts = ttk.Frame(footer)
        self.prompts.grid(row=0, column=1)
        ttk.Frame(self.prompts).grid(row=0, column=99)  # An empty frame does not shrink.

        self._columns = columns = ttk.PanedWindow(root, orient="horizontal")
        columns.pack(fill="both", expand=True)
        self.board = ttk.Frame(columns)
        self.side = ttk.Frame(columns, padding=(4, 2, 8, 0), width=side_width)
        self.editor, self.view = ttk.Frame(columns), ttk.Frame(columns)
        self.view.pack_propagate(False)
        self.side.grid_propagate(False)
        self.side.columnconfigure(0, weight=1)
        self.side.rowconfigure(1, weight=1)
        self.controls = ttk.Frame(self.side)
        self.controls.columnconfigure(0, weight=1)
        self.controls.bind("<Configure>", lambda _event: self._set_least_size())
        self.toolbar = ttk.Frame(self.controls)
        self.toolbar.grid(row=0, sticky="ew")
        self._shown, self._board_share = [self.board, self.side], 0.0
        columns.add(self.board, weight=1)
        columns.add(self.side, weight=0)

    @property
    def size(self) -> list[int] | None:
        """The width, the height and the side's width, if they have changed since the start."""
        self._measure()
        now = [self._narrow[0], self._root.winfo_height(), round(self._narrow[1])]
        return None if min(now) <= 1 or now == self._first_size else now

    def show_controls(self, wanted: bool) -> None:
        grid_if(wanted, self.controls, row=0, sticky="ew", pady=(0, 6))

    def show(self, columns: list[ttk.Frame], board_share: float = 0) -> None:
        """Shows these of the four columns. With a share for the board, the window is wide."""
        if (columns, board_share) == (self._shown, self._board_share):
            return
        self._measure()
        for column in self._shown:
            if column not in columns:
                self._columns.forget(column)
        kept = len(set(columns) & set(self._shown))
        for place, column in enumerate(columns):
            if column not in self._shown:
                self._columns.insert(place if place < kept else "end", column)
                kept += 1
            weight = int(board_share > 0 or column is self.board)
            self._root.tk.call(self._columns, "pane", column, "-weight", weight)
        resize = bool(board_share) != bool(self._board_share)
        self._shown, self._board_share = columns, board_share
        if resize:
            self._set_width()
        self._share_soon()

    def rescale(self, before: float) -> None:
        """After a change of the text's size: the side grows, from the screen or from the board."""
        self._footer.rowconfigure(0, minsize=px(36))
        if before != theme.scale:
            self._measure(before)
            width, side = self._narrow
            self._narrow = width + px(side) - round(side * before), side
            self._set_width()
            self._share_soon()

    def _measure(self, scale: float = 0) -> None:
        if self._shown == [self.board, self.side] and self.side.winfo_width() > 1:
            self._narrow = (
                self._root.winfo_width(),
                self.side.winfo_width() / (scale or theme.scale),
            )

    def _set_width(self) -> None:
        root, screen = self._root, self._root.winfo_screenwidth()
        if root.state() == "normal" and root.winfo_width() != screen:  # Else it is maximised.
            width = min(max(px(WIDE) * bool(self._board_share), self._narrow[0]), screen - 20)
            sticks_out = root.winfo_x() < screen < root.winfo_x() + width
            place = f"+{screen - width - 10}+{root.winfo_y()}" if sticks_out else ""
            height = root.winfo_height() if root.winfo_ismapped() else self._first_size[1]
            root.geometry(f"{width}x{height}{place}")
            # A window manager answers later.
            self._columns.bind("<Configure>", lambda _event: self._share_soon(resized=True))

    def _share_soon(self, resized: bool = False) -> None:
        """After Tk has laid the columns out. To wait for that here would stop the event loop."""
        if resized:
            self._columns.unbind("<Configure>")
        self._root.after_idle(self._root.after_idle, self._share)

    def _share(self) -> None:
        """Divides the width among the columns."""
        width, side = self._columns.winfo_width(), px(self._narrow[1])
        if not (board := round(width * self._board_share)):
            edges = [max(width // 3, width - side - px(6))]
        else:
            edges = [board, board + min(max(side, width * 3 // 10), (width - board) * 2 // 5)]
            if self.side in self._shown:  # The board yields what the buttons need.
                edges[0] = min(board, edges[1] - self.toolbar.winfo_reqwidth() - px(16))
        for index, edge in enumerate(edges[: len(self._shown) - 1]):
            self._root.tk.call(self._columns, "sashpos", index, edge)

    def _set_least_size(self) -> None:
        """The smallest window still has space for the panels, whatever stands above them."""
        root, height = self._root, self.controls.winfo_reqheight() + px(_LEAST_PANEL + 80)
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
    return min(height + px(SIDE_WIDTH) - 50, widest - 20), height, px(SIDE_WIDTH)
