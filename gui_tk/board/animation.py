"""Slides pieces along the hops of a move."""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable, Iterable

from gui_tk.board.view import BoardView
from gui_tk.shell.watch import Timer
from pybridge.play.values import Hop

FRAME_MS = 14


class Animation:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._hops: deque[Hop] = deque()
        self._then: Callable[[], object] | None = None
        self._timer = Timer(view)
        self._began = 0.0
        self._seconds = 0.0

    @property
    def running(self) -> bool:
        return bool(self._hops)

    def start(self, hops: Iterable[Hop], seconds: float, then: Callable[[], object]) -> None:
        """Shows each hop for `seconds`, changing the view's pieces as it goes."""
        self.finish()
        self._hops.extend(hops)
        self._then, self._seconds, self._began = then, seconds, time.monotonic()
        if self._hops and seconds > 0:
            self._frame()
        else:
            self.finish()

    def afterwards(self, then: Callable[[], object]) -> None:
        """Calls `then` at the end in place of what `start` was given, or now if that is past."""
        self._then = then
        if not self._hops:
            self.finish()

    def finish(self) -> None:
        """Jumps to the end."""
        self._timer.cancel()
        while self._hops:
            self._land(self._hops.popleft())
        then, self._then = self._then, None
        if then is not None:
            then()

    def _frame(self) -> None:
        part = (time.monotonic() - self._began) / self._seconds
        if part >= 1:
            self._land(self._hops.popleft())
            self._began = time.monotonic()
        else:
            hop = self._hops[0]
            if hop.victim is not None and hop.lands is not None:
                self._slide(hop.victim, hop.lands, part, rise=0)
            self._slide(hop.start, hop.end, part, rise=0 if hop.kind in ("step", "push") else 0.35)
        if self._hops:
            self._timer.start(FRAME_MS, self._frame)
        else:
            self.finish()

    def _slide(self, start: int, end: int, part: float, rise: float) -> None:
        layout = self._view.layout
        (x1, y1), (x2, y2) = layout.centres[start], layout.centres[end]
        eased = part * part * (3 - 2 * part)
        lift = rise * layout.unit * math.sin(math.pi * eased)
        self._view.carry(start, x1 + (x2 - x1) * eased, y1 + (y2 - y1) * eased - lift)

    def _land(self, hop: Hop) -> None:
        view = self._view
        view.put_down(hop.start)
        if hop.victim is not None:
            view.put_down(hop.victim)
            victim = view.pieces.pop(hop.victim)
            if hop.lands is not None:
                view.pieces[hop.lands] = victim._replace(cell=hop.lands)
        view.pieces[hop.end] = view.pieces.pop(hop.start)._replace(cell=hop.end)
        view.draw_pieces()
