"""A game in progress."""

import os
import threading
from collections.abc import Sequence
from typing import Any

from pybridge.errors import ClauseboardError
from pybridge.play.examples import bot_file
from pybridge.play.judging import DrawOffer
from pybridge.play.players import Table
from pybridge.play.rules import rules_of
from pybridge.play.search import Search, SearchResult
from pybridge.play.solving import Solution, Solving
from pybridge.play.state import State
from pybridge.play.values import Move, Outcome

PERFT_LIMIT = 64


class Game:
    """Games are independent of each other, and may be used from any thread."""

    def __init__(
        self,
        name: str | os.PathLike[str] | None = None,
        position: str | None = None,
        players: Sequence[str] | None = None,
        *,
        trust: bool = False,
        seed: int | None = None,
    ) -> None:
        """With `trust`, a game file runs outside the sandbox. A `seed` makes the rolls repeat."""
        self._state = State.start(rules_of(name, trust), position, players)
        self._table = Table({}, seed)
        self._lock = threading.Lock()

    @property
    def name(self) -> str:
        return self._state.game

    @property
    def position(self) -> str:
        return self._state.position

    @property
    def players(self) -> list[str]:
        return list(self._state.players)

    @property
    def to_move(self) -> str:
        return self._state.turn

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def moves(self) -> list[Move]:
        """The moves played so far."""
        return [state.move for state in self._state.line() if state.move]

    def legal_moves(self) -> list[Move]:
        """Empty once the game is over."""
        return list(self._state.legal_moves)

    def play(self, move: Move | str) -> Move:
        """Plays a move, and returns it in full. IllegalMove names the rule that forbids it."""
        with self._lock:
            self._state = self._state.play(move)
            assert self._state.move is not None
            return self._state.move

    def odds(self) -> dict[str, float]:
        """The probability of each roll, by its text. Empty unless the dice are to move."""
        return self._state.odds()

    def roll(self) -> Move:
        """Rolls the dice, when they are to move, and returns what they show."""
        with self._lock:
            self._state = self._state.rolled(self._table.dice)
            assert self._state.move is not None
            return self._state.move

    def undo(self) -> Move:
        """Takes the last move back, and returns it."""
        with self._lock:
            move, parent = self._state.move, self._state.parent
            if move is None or parent is None:
                raise ClauseboardError("there is no move to undo")
            self._state = parent
            return move

    def resign(self, player: str | None = None) -> None:
        """Ends the game. By default the player who is to move resigns."""
        with self._lock:
            self._state = self._state.resigned(player or self._state.side)

    def offer_draw(self, player: str | None = None) -> bool:
        """The computer answers for each rival of `player`. If all accept, the game is drawn."""
        with self._lock:
            state = self._state
            if DrawOffer(state, player or state.side).wait().refusal is not None:
                return False
            self._state = state.agreed()
            return True

    def agree_draw(self) -> None:
        """Ends the game as a draw, without asking the computer."""
        with self._lock:
            self._state = self._state.agreed()

    def search(self, algorithm: str | None = None, **options: Any) -> SearchResult:
        """The computer's choice, which is not played. The `options` are as for `start_search`."""
        return self.start_search(algorithm, **options).wait()

    def start_search(
        self,
        algorithm: str | None = None,
        *,
        depth: int | None = None,
        seconds: float | None = None,
        level: str | None = None,
        seed: int | None = None,
        without: Sequence[str] = (),
        playouts: int | None = None,
        bot: str | os.PathLike[str] | None = None,
    ) -> Search:
        """Like `search`, but returns at once. The default is the medium level.

        `without` names techniques of the expert to switch off, `playouts` is a budget for
        mcts, and `bot` is the file of a bot, or the name of an example, to ask instead.
        """
        state = self._state
        if state.roller and isinstance(seed, int):
            seed += state.ply << 32  # A loop that gives one seed must not get one roll for ever.
        return Search(
            state,
            algorithm=algorithm,
            depth=depth,
            seconds=seconds,
            level=level,
            seed=seed,
            without=list(without) or None,
            playouts=playouts,
            bot=None if bot is None else bot_file(bot),
            sandbox=None if bot is None else self._table.sandbox(state.turn).id,
        )

    def solve(
        self,
        algorithm: str | None = None,
        *,
        limit: int | None = None,
        seconds: float | None = None,
    ) -> Solution:
        """The way through a puzzle, or the value of a game for two. Nothing is played.

        It gives up after `limit` expanded positions or so many `seconds`: 500,000 and 60.
        """
        return Solving(self._state, algorithm=algorithm, limit=limit, seconds=seconds).wait()

    def perft(self, depth: int, *, classic: bool = False) -> int:
        """How many ways there are to play `depth` plies. `classic` uses the referee's clauses."""
        if not 0 <= depth <= PERFT_LIMIT:
            raise ClauseboardError(f"the depth must be from 0 to {PERFT_LIMIT}, not {depth}")
        return int(self._state.job("think.perft", depth=depth, classic=classic).wait()["count"])

    def __str__(self) -> str:
        return self._state.diagram()

    def __repr__(self) -> str:
        return f"Game({self.name!r}, position={self.position!r})"
