"""A move as a person clicks it, one hop at a time.

The clicks are only matched against the legal moves that Prolog has listed.
"""

from __future__ import annotations

from gui_tk.shell.i18n import _
from gui_tk.shell.session import Session
from pybridge import Move
from pybridge.play.values import Hop


class Entry:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.path: tuple[int, ...] = ()
        """The cell of the piece in hand, and each one that it has landed on."""

    def fitting(self, path: tuple[int, ...]) -> list[Move]:
        """The legal moves that begin with `path`."""
        if not self._session.persons_turn:
            return []
        return [move for move in self._session.state.legal_moves if move.path[: len(path)] == path]

    def next_hops(self) -> dict[int, Hop]:
        """Where the piece in hand can go next."""
        done = len(self.path) - 1
        moves = self.fitting(self.path) if self.path else []
        return {move.hops[done].end: move.hops[done] for move in moves if len(move.hops) > done}

    def whole_move(self) -> Move | None:
        """The move that the clicks so far make, if the turn may end here. A pass needs none."""
        return next((move for move in self.fitting(self.path) if move.path == self.path), None)

    def must_capture(self) -> set[int]:
        moves = [move for move in self.fitting(()) if move.hops]
        return {move.hops[0].start for move in moves if move.hops[0].kind == "capture"}

    def prompt(self) -> str:
        """What the person should know about this turn, if anything."""
        if self.whole_move() is not None:
            if not self.path:
                return _("{player} has no action, and must pass.")
            return _("Trio! This piece may act again. Click it, or End turn, to decline.")
        if len(self.path) > 1:
            return _("Jump again with the same piece.")
        return _("Your turn, {player}. You must capture.") if self.must_capture() else ""
