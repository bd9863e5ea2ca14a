"""Asking the computer for a move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from pybridge.engine.job import Work
from pybridge.engine.prolog_client import Json
from pybridge.message import Message
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.play.values import Move

T = TypeVar("T")


@dataclass(frozen=True)
class SearchResult:
    """`score` is from the mover's view, and `line` is the best play found, from `move` on."""

    move: Move
    score: float
    depth: int
    nodes: int
    line: tuple[Move, ...]

    @classmethod
    def from_json(cls, data: Json) -> SearchResult:
        line = tuple(Move.from_json(move) for move in data["line"])
        return cls(Move.from_json(data["move"]), data["score"], data["depth"], data["nodes"], line)


def given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


def search_request(state: State, options: dict[str, object]) -> dict[str, object]:
    """The arguments of a job that searches from `state`. Options that are None are unset."""
    earlier = islice(state.backward(), 1, state.rules.recall + 1)
    stood = Counter(each.position for each in state.backward())
    return {
        "clock": state.clock,
        "repeated": [[position, times] for position, times in stood.items() if times > 1],
        "history": [before.position for before in earlier],
        "options": given(**options),
    }


def flaws(rules: Rules, *, thorough: bool = False) -> list[Message]:
    """The game's files that were found missing or damaged. `thorough` reads them all first."""
    reply = rules.ask("think.flaws", look="thorough" if thorough else "so_far")
    return [Message.from_json(flaw) for flaw in reply["flaws"]]


class StateJob(Work[T]):
    """A job about a state, whose replies are `read`. It holds the state, and so its rules."""

    def __init__(self, state: State, op: str, read: Callable[[Json], T], **more: object) -> None:
        self._state, self._read, self._job = state, read, state.job(op, **more)
        self._result: T | None = None

    def poll(self) -> T | None:
        """The result, or None while the job runs."""
        reply = self._job.poll()
        if reply is not None and self._result is None:
            self._result = self._read(reply)
        return self._result

    @property
    def progress(self) -> T | None:
        """The best result so far, as of the last poll, if the job reports one."""
        return self._read(self._job.progress) if self._job.progress else None

    def count(self, name: str) -> int:
        """For a job that reports only how much it has done: that, as of the last poll."""
        return int((self._job.progress or {}).get(name, 0))

    def cancel(self) -> None:
        self._job.cancel()


class Search(StateJob[SearchResult]):
    """A search that runs in the background. `Game.start_search` makes one."""

    def __init__(self, state: State, **options: object) -> None:
        state.must_go_on()
        request = search_request(state, options)
        super().__init__(state, "think.best", SearchResult.from_json, **request)

    def move_now(self) -> None:
        """Makes the search end with its best move so far."""
        self._job.hurry()
