"""Shows a move: pieces slide along its hops, and then others appear, vanish or turn over."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from gui_tk.board.view import BoardView, Changing
from gui_tk.widgets.watch import Timer
from pybridge.play.board import Piece
from pybridge.play.values import CellId, Hop

FRAME_MS = 14

Pieces = dict[CellId, Piece]


class Change(NamedTuple):
    """What stands on each cell before and after. With `falls`, a new piece drops from the top."""

    cells: dict[CellId, tuple[Piece | None, Piece | None]]
    falls: bool


Step = Hop | Change


def after(pieces: Pieces, step: Step) -> Pieces:
    left = dict(pieces)
    if isinstance(step, Change):
        kept = {cell: piece for cell, piece in left.items() if cell not in step.cells}
        return kept | {cell: new for cell, (_old, new) in step.cells.items() if new}
    for start, end in ((step.victim, step.lands), (step.start, step.end)):
        if start in left and (piece := left.pop(start)) and end is not None:
            left[end] = piece._replace(cell=end)
    return left


class Animation:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._steps: deque[Step] = deque()
        self._then: Callable[[], object] | None = None
        self._timer = Timer(view)
        self._began = 0.0
        self._seconds = 0.0

    @property
    def running(self) -> bool:
        return bool(self._steps)

    @property
    def ends_at(self) -> float:
        """By `time.monotonic`."""
        return self._began + self._seconds * len(self._steps)

    def add(
        self,
        hops: Iterable[Hop],
        seconds: float,
        then: Callable[[], object],
        ending: Iterable[Piece] | None = None,
    ) -> None:
        """Shows each hop for `seconds`, after those that are under way, and then calls `then`.

        `ending` are the pieces that are to stand at last, whatever the hops leave.
        """
        hops = list(hops)
        if not self._steps:
            self._began = time.monotonic()
        self._steps.extend(hop for hop in hops if hop.start is not None)
        if ending is not None:
            falls = any(hop.kind == "drop" for hop in hops)
            self._add_change({piece.cell: piece for piece in ending}, falls)
        self._then, self._seconds = then, seconds
        if self._steps and seconds > 0:
            self._frame()
        else:
            self.finish()

    def finish(self) -> None:
        """Jumps to the end."""
        self._timer.cancel()
        while self._steps:
            self._land(self._steps.popleft())
        then, self._then = self._then, None
        if then is not None:
            then()

    def _add_change(self, new: Pieces, falls: bool) -> None:
        def plain(piece: Piece | None) -> object:
            return piece and (piece.owner, piece.kind)

        old = reduce(after, self._steps, self._view.pieces)
        pairs = {cell: (old.get(cell), new.get(cell)) for cell in old | new}
        if cells := {c: pair for c, pair in pairs.items() if plain(pair[0]) != plain(pair[1])}:
            self._steps.append(Change(cells, falls))

    def _frame(self) -> None:
        part, step = (time.monotonic() - self._began) / self._seconds, self._steps[0]
        if part >= 1:
            self._land(self._steps.popleft())
            self._began = time.monotonic()
        elif isinstance(step, Change):
            view = self._view
            view.pieces = {c: piece for c, piece in view.pieces.items() if c not in step.cells}
            view.draw_pieces()
            view.draw_changing(self._changing(step, part))
        else:
            self._slide(step.victim, step.lands, part, rise=0)
            self._slide(step.start, step.end, part, 0 if step.kind in ("step", "push") else 0.35)
        if self._steps:
            self._timer.start(FRAME_MS, self._frame)
        else:
            self.finish()

    def _changing(self, change: Change, part: float) -> Iterator[Changing]:
        layout = self._view.layout
        for cell, (old, new) in change.cells.items():
            y = layout.centres[cell][1]
            if old and new:
                yield Changing(old if part < 0.5 else new, abs(math.cos(math.pi * part)), 1, y)
            elif old:
                yield Changing(old, 1 - part, 1 - part, y)
            elif new and change.falls:
                top = layout.rectangle(0.5)[1]
                yield Changing(new, 1, 1, top + (y - top) * part * part)
            elif new:
                yield Changing(new, math.sqrt(part), math.sqrt(part), y)

    def _slide(self, start: CellId | None, end: CellId | None, part: float, rise: float) -> None:
        if start is None or end is None:
            return
        layout = self._view.layout
        (x1, y1), (x2, y2) = layout.centres[start], layout.centres[end]
        eased = part * part * (3 - 2 * part)
        lift = rise * layout.unit * math.sin(math.pi * eased)
        self._view.carry(start, x1 + (x2 - x1) * eased, y1 + (y2 - y1) * eased - lift)

    def _land(self, step: Step) -> None:
        view = self._view
        if isinstance(step, Change):
            view.draw_changing(())
        else:
            for cell in (step.start, step.victim):
                if cell is not None:
                    view.put_down(cell)
        view.pieces = after(view.pieces, step)
        view.draw_pieces()
