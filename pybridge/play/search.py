"""Asking the computer for a move."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

from pybridge.engine import door
from pybridge.engine.job import Job
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.play.values import Move


@dataclass(frozen=True)
class SearchResult:
    """`score` is from the mover's view, and `line` is the best play found, from `move` on."""

    move: Move
    score: float
    depth: int
    nodes: int
    line: tuple[Move, ...]

    @classmethod
    def from_json(cls, data: door.Json) -> SearchResult:
        line = tuple(Move.from_json(move) for move in data["line"])
        return cls(Move.from_json(data["move"]), data["score"], data["depth"], data["nodes"], line)


class Abilities(NamedTuple):
    """A game's levels (weakest first) and algorithms, and how much history those want."""

    levels: list[str]
    algorithms: list[str]
    recall: int


@cache
def abilities(game: str) -> Abilities:
    return Abilities(**door.ask("think.about", game=game))


def search_request(state: State, options: dict[str, object]) -> dict[str, object]:
    """The arguments of a request that searches from `state`. Options that are None are unset."""
    earlier = islice(state.backward(), 1, abilities(state.game).recall + 1)
    return {
        "game": state.game,
        "position": state.position,
        "clock": state.clock,
        "history": [before.position for before in earlier],
        "options": {name: value for name, value in options.items() if value is not None},
    }


class Search:
    """A search that runs in the background. `Game.start_search` makes one."""

    def __init__(self, state: State, **options: object) -> None:
        if state.outcome is not None:
            reason = state.outcome.message
            raise ClauseboardError(Message("the game is over: {reason}", {"reason": reason}))
        self._job = Job("think.best", **search_request(state, options))

    def poll(self) -> SearchResult | None:
        """The result, or None while the search runs."""
        reply = self._job.poll()
        return None if reply is None else SearchResult.from_json(reply)

    def wait(self) -> SearchResult:
        return SearchResult.from_json(self._job.wait())

    @property
    def progress(self) -> SearchResult | None:
        """The best result so far, as of the last poll, if the algorithm reports one."""
        return SearchResult.from_json(self._job.progress) if self._job.progress else None

    def move_now(self) -> None:
        """Makes the search end with its best move so far."""
        self._job.hurry()

    def cancel(self) -> None:
        self._job.cancel()
