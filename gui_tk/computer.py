"""Plays the computer's seats, and rolls the dice."""

import tkinter as tk
from collections.abc import Callable

from gui_tk.board.play import PlayBoard
from gui_tk.session import Session
from gui_tk.widgets.watch import Timer, Watch
from pybridge import ClauseboardError, Search, SearchResult
from pybridge.engine.job import Work
from pybridge.play.players import DICE, Player
from pybridge.play.state import State


class Computer:
    """Any change of position or seat cancels its search, so a stale answer is never played."""

    def __init__(
        self,
        root: tk.Misc,
        session: Session,
        board: PlayBoard,
        failed: Callable[[ClauseboardError], object],
    ) -> None:
        self._session, self._board, self._failed = session, board, failed
        self._task: tuple[State, Player] | None = None
        self._search: Work[SearchResult] | None = None
        self._watch, self._timer = Watch(root), Timer(root)
        self.found: SearchResult | None = None
        """The latest result, final or not."""
        session.events.on("game", self.cancel)
        session.events.on("position seats", self._reconsider)

    @property
    def thinking(self) -> bool:
        return self._watch.running

    def move_now(self) -> None:
        if isinstance(self._search, Search):
            self._search.move_now()

    def cancel(self) -> None:
        self._task = self._search = None
        self._timer.cancel()
        self._watch.cancel()

    def _reconsider(self) -> None:
        session = self._session
        player = session.mover if session.state.outcome is None else None
        if player is not None and self._task == (session.state, player):
            return
        self.cancel()
        if player is None:
            return
        self._task = session.state, player
        if player is DICE:
            self._timer.start(self._board.rest_left(), session.roll)
        else:
            self._search = session.table.think(session.state, player)
            self._watch.start(self._search, self._done, self._failed, self._progress)

    def _progress(self) -> None:
        if isinstance(self._search, Search) and (found := self._search.progress) is not None:
            self._show(found)

    def _show(self, found: SearchResult) -> None:
        if found != self.found:
            self.found = found
            self._session.events.emit("analysis")

    def _done(self, found: SearchResult) -> None:
        self._show(found)
        self._timer.start(self._board.rest_left(), lambda: self._session.play(found.move))
