"""Playing on a board with the keyboard."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from gui_tk.board.view import BoardView
from pybridge.play.values import CellId

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Cursor:
    """The arrow keys move it from cell to cell, and the `keys` click there."""

    def __init__(
        self,
        view: BoardView,
        click: Callable[[CellId], object],
        moved: Callable[[CellId], object] | None = None,
        keys: tuple[str, ...] = ("Return", "KP_Enter", "space"),
    ) -> None:
        self._view, self._click, self._moved = view, click, moved
        self.cell: CellId | None = None
        self._column = 0.0  # Rows are staggered, so up and down aim for the column last chosen.
        view.configure(takefocus=True)
        for key, (dx, dy) in _ARROWS.items():
            view.bind(f"<{key}>", partial(self._arrow, dx, dy))
        for key in keys:
            view.bind(f"<{key}>", self._press)
        view.bind("<Button-1>", lambda _event: self.hide(), add="+")

    def hide(self) -> None:
        self.cell = None
        self._view.set_marks("cursor", [])

    def place(self, cell: CellId, *, keep_column: bool = False) -> None:
        view, layout = self._view, self._view.layout
        self.cell = cell
        if not keep_column:
            self._column = view.style.cells[cell].x
        x, y = layout.centres[cell]
        edge = layout.unit / 2
        if not (edge <= x <= layout.width - edge and edge <= y <= layout.height - edge):
            view.pan_by(layout.width / 2 - x, layout.height / 2 - y)
        view.set_marks("cursor", [(cell, "cursor")])
        if self._moved is not None:
            self._moved(cell)

    def _appear(self) -> None:
        view = self._view
        near = sorted(view.pieces or view.style.cells, key=lambda c: view.layout.centres[c][::-1])
        if near:
            self.place(near[len(near) * 5 // 6] if view.selected is None else view.selected)

    def _arrow(self, dx: int, dy: int, _event: tk.Event[tk.Misc]) -> str:
        cells = self._view.style.cells
        if self.cell not in cells:
            self._appear()
            return "break"
        here, turn = cells[self.cell], -1 if self._view.flipped else 1
        if dy:
            ahead = [cell for cell in cells.values() if (cell.y - here.y) * dy * turn > 0]
            ahead.sort(key=lambda cell: (abs(cell.y - here.y), abs(cell.x - self._column)))
        else:
            ahead = [c for c in cells.values() if c.y == here.y and (c.x - here.x) * dx * turn > 0]
            ahead.sort(key=lambda cell: abs(cell.x - here.x))
        if ahead:
            self.place(ahead[0].id, keep_column=bool(dy))
        return "break"

    def _press(self, _event: tk.Event[tk.Misc]) -> str:
        if self.cell in self._view.style.cells:
            self._click(self.cell)
        else:
            self._appear()
        return "break"
