"""A move as a person clicks it, one hop at a time.

The clicks are only matched against the legal moves that Prolog has listed.
"""

from gui_tk.i18n import _
from gui_tk.session import Session
from gui_tk.session.status_text import StatusText
from pybridge import Move
from pybridge.play.board import compulsory
from pybridge.play.values import CellId, Hop


class Entry:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.path: tuple[CellId, ...] = ()
        """The cell of the piece in hand, and each one that it has landed on."""
        self.in_doubt: list[Move] = []
        """The moves that all end on the cell last clicked, of which the person must choose one."""

    def fitting(self, path: tuple[CellId, ...]) -> list[Move]:
        """The legal moves that begin with `path`."""
        moves = self._session.state.legal_moves if self._session.persons_turn else []
        return [move for move in moves if move.path[: len(path)] == path]

    def next_hops(self) -> dict[CellId, Hop]:
        """Where the piece in hand can go next; with none in hand, the moves of a single click."""
        return {cell: hop for cell, hop in self._next_clicks() if hop is not None}

    def next_pieces(self) -> set[CellId]:
        """The other pieces that can go on with a move that is begun."""
        return {cell for cell, hop in self._next_clicks() if hop is None and self.path}

    def has_just_picked(self) -> bool:
        """The last click picked up a piece."""
        moves = self.fitting(self.path)[:1] if self.path else []
        return any(move.clicks[len(self.path) - 1][1] is None for move in moves)

    def _next_clicks(self) -> list[tuple[CellId, Hop | None]]:
        done = len(self.path)
        return [move.clicks[done] for move in self.fitting(self.path) if len(move.path) > done]

    def aimed_at(self, cell: CellId | None) -> Hop | None:
        """The hop that a click on `cell` makes. A piece is dropped by any cell of its column."""
        hops, cells = self.next_hops(), self._session.rules.cells
        if cell is None or cell in hops:
            return None if cell is None else hops[cell]
        drops = (hop for hop in hops.values() if hop.kind == "drop")
        return next((hop for hop in drops if cells[hop.end].x == cells[cell].x), None)

    def routes_to(self, cell: CellId) -> list[Move]:
        """The moves that take the piece in hand on to `cell`, and end there."""
        done = len(self.path)
        return [
            move
            for move in self.fitting(self.path)
            if move.path[done:][-1:] == (cell,) and all(hop for _, hop in move.clicks[done:])
        ]

    def whole_moves(self) -> list[Move]:
        """The moves that the clicks so far make. Those that need no click are whole at once."""
        return [move for move in self.fitting(self.path) if move.path == self.path]

    def whole_move(self) -> Move | None:
        """The move that ends the turn here, if there is just one and the game has a board.

        With dice, a move with no clicks keeps its button, which is pressed again and again.
        """
        moves, rules = self.whole_moves(), self._session.rules
        on_board = rules.cells and (self.path or "roll" not in rules.can)
        return moves[0] if len(moves) == 1 and on_board else None

    def compulsory(self) -> list[CellId]:
        state = self._session.state
        return compulsory(state.rules, state.position) if self._session.persons_turn else []

    def prompt(self) -> str:
        """What the person should know about this turn, if anything."""
        words, whole = self._session.rules.prompts, self.whole_moves()
        if self.in_doubt or (self.path and len(whole) > 1):
            return _("More than one move fits. Choose below.")
        if self.path and whole:
            return _(words.get("may_go_on", "")) or _("Go on, or end the turn here.")
        if len(self.path) > 1 and not self.has_just_picked():
            return _(words.get("must_go_on", "")) or _("Go on with the same piece.")
        if self.whole_move() and len(self.fitting(())) == 1:
            only = _("{player} has only one move: {move}.").replace("{move}", str(whole[0]))
            return _(words.get("must_pass", "")) or only
        must = words.get("must_move") if self.compulsory() else None
        return f"{StatusText(self._session).turn()} {_(must)}" if must else ""
