"""Going through a game with the arrow keys and the wheel."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from gui_tk.app import App
from gui_tk.session import Session
from pybridge.records.pdn.writer import result

ARROWS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
FAR = 10**9

_TAG = "Stepping"
_CONTROL = 0x4


def walk(session: Session, plies: int) -> None:
    line = session.line()
    node = line[max(0, min(len(line) - 1, line.index(session.node) + plies))]
    if node is not session.node:
        session.go(node)


class Stepping:
    """On the board, these move the cursor and zoom, unless the game is being looked through."""

    def __init__(self, app: App) -> None:
        self._session, self._board = app.session, app.board
        board = app.board
        board.bindtags((_TAG, *board.bindtags()))
        for key, plies in ARROWS.items():
            board.bind_class(_TAG, f"<{key}>", partial(self._arrow, plies))
        board.bind_class(_TAG, "<Escape>", self._escape)
        board.bind_class(_TAG, "<Button-4>", partial(self._wheel, -1))
        board.bind_class(_TAG, "<Button-5>", partial(self._wheel, 1))
        board.bind_class(_TAG, "<MouseWheel>", lambda e: self._wheel(-1 if e.delta > 0 else 1, e))
        app.events.on("game", board.cursor.hide)
        app.events.on("position", self._moved)

    def _looking(self) -> bool:
        session, record = self._session, self._session.record
        studied = record.source is not None and len(session.people) == len(session.seats)
        over = session.state.outcome is not None or result(record) != "*"
        return not self._board.entry.path and (session.paused or studied or over)

    def _moved(self) -> None:
        session = self._session
        at_rest = not session.just_played or session.state.outcome is not None
        if self._board.cursor.cell is not None and at_rest and self._looking():
            self._board.cursor.hide()

    def _escape(self, _event: tk.Event[tk.Misc]) -> None:
        """With a piece in hand, Escape only puts that down."""
        if not self._board.entry.path:
            self._board.cursor.hide()

    def _arrow(self, plies: int, _event: tk.Event[tk.Misc]) -> str | None:
        if self._board.cursor.cell is not None or not self._looking():
            return None
        walk(self._session, plies)
        return "break"

    def _wheel(self, plies: int, event: tk.Event[tk.Misc]) -> str | None:
        if int(event.state) & _CONTROL or not self._looking():
            return None
        walk(self._session, plies)
        return "break"
