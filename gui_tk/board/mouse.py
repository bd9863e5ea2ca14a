"""Tells clicks, drags, pans and zooms apart."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable

from gui_tk.board.view import BoardView
from gui_tk.look import theme
from pybridge.play.values import CellId

DRAG_PIXELS = 5
ZOOM_STEP = 1.25


class Mouse:
    """Calls `choose(cell, dragged)` for a click on a cell, or for a piece dropped on it.

    A press on a piece counts at once, so that it can be dragged. Any other counts on release,
    as it may become a drag of the piece in hand, or a pan of a zoomed board.
    """

    def __init__(
        self,
        view: BoardView,
        pressed: Callable[[], object],
        choose: Callable[[CellId, bool], object],
        hover: Callable[[CellId | None], object],
    ) -> None:
        self._view, self._pressed, self._choose, self._hover = view, pressed, choose, hover
        self._from = self._to = (0, 0)
        self._grip: CellId | None = None
        self._pending: CellId | None = None
        self._dragging = self._pan_due = False
        view.bind("<Button-1>", self._press)
        view.bind("<B1-Motion>", self._drag)
        view.bind("<ButtonRelease-1>", self._release)
        view.bind("<Motion>", lambda event: hover(view.layout.cell_at(event.x, event.y)))
        view.bind("<Leave>", lambda _event: hover(None))
        view.bind("<MouseWheel>", lambda event: self._wheel(event, event.delta > 0))
        view.bind("<Button-4>", lambda event: self._wheel(event, True))
        view.bind("<Button-5>", lambda event: self._wheel(event, False))

    def _press(self, event: tk.Event[tk.Misc]) -> None:
        view = self._view
        view.focus_set()
        self._pressed()
        self._from, self._dragging = (event.x, event.y), False
        cell = self._pending = view.layout.cell_at(event.x, event.y)
        if cell in view.pieces and cell != view.selected:
            self._pending = None
            self._choose(cell, False)
        self._grip = cell if cell == view.selected else None

    def _drag(self, event: tk.Event[tk.Misc]) -> None:
        view = self._view
        self._to = event.x, event.y
        far = math.dist(self._from, self._to) > theme.dense(DRAG_PIXELS)
        self._dragging = self._dragging or far
        if not self._dragging:
            return
        if self._grip is not None and self._grip == view.selected:
            self._pending = None
            self._hover(view.layout.cell_at(*self._to))
            view.carry(self._grip, *self._to)
        elif view.zoom > 1 and not self._pan_due:
            self._pending, self._pan_due = None, True
            view.after_idle(self._pan)

    def _release(self, event: tk.Event[tk.Misc]) -> None:
        view = self._view
        cell = view.layout.cell_at(event.x, event.y)
        grip, pending = self._grip, self._pending
        self._grip = self._pending = None
        if grip is not None and grip == view.selected:
            view.put_down(grip)
            if cell is not None and cell != grip:
                self._choose(cell, True)
        if cell is not None and cell == pending:
            self._choose(cell, False)

    def _pan(self) -> None:
        self._view.pan_by(self._to[0] - self._from[0], self._to[1] - self._from[1])
        self._from, self._pan_due = self._to, False

    def _wheel(self, event: tk.Event[tk.Misc], closer: bool) -> None:
        if self._view.style.crowded:
            self._view.zoom_by(ZOOM_STEP if closer else 1 / ZOOM_STEP, event.x, event.y)
