"""Asking Prolog what it thinks of a position: its best lines, or whether to take a draw."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pybridge.engine.job import Job
from pybridge.engine.prolog_client import Json
from pybridge.message import Message
from pybridge.play.search import SearchResult, search_request
from pybridge.play.state import State
from pybridge.play.values import Outcome, Scale

_SAMPLE = 40


class Ranking(NamedTuple):
    """The best `lines`, best first. With no `depth` they are exact, and every move has one."""

    lines: list[SearchResult]
    depth: int | None
    scale: Scale


class Analysis:
    """Runs in the background for at most so many `seconds`, and gives the `most` best lines."""

    def __init__(self, state: State, seconds: float, most: int) -> None:
        self._state = state
        self._job = _job("analysis.lines", state, seconds=seconds, most=most)

    def poll(self) -> Ranking | None:
        reply = self._job.poll()
        return None if reply is None else _ranking(reply)

    @property
    def progress(self) -> Ranking | None:
        return _ranking(self._job.progress) if self._job.progress else None

    def cancel(self) -> None:
        self._job.cancel()


class Answer(NamedTuple):
    """The draw is accepted unless there is a `refusal`."""

    refusal: Message | None


class DrawOffer:
    """`player` offers a draw. Prolog answers for each rival who is not among the `people`."""

    def __init__(self, state: State, player: str, people: Sequence[str] = ()) -> None:
        self._state = state
        self._job = _job(
            "analysis.draw", state, player=player, people=list(people), plies=state.ply
        )

    def poll(self) -> Answer | None:
        reply = self._job.poll()
        if reply is None:
            return None
        return Answer(reply["refusal"] and Message.from_json(reply["refusal"]))

    def cancel(self) -> None:
        self._job.cancel()


def settled(state: State) -> Outcome | None:
    """How the game must end with best play, if its rules know that."""
    reply = state.ask("analysis.settled", clock=state.clock)
    return None if reply["reason"] is None else Outcome.from_json(reply)


def _job(op: str, state: State, **arguments: object) -> Job:
    state.must_go_on()
    sample = [before.position for before in islice(state.backward(), 1, _SAMPLE)]
    return state.job(op, **search_request(state, {}), sample=sample, **arguments)


def _ranking(data: Json) -> Ranking:
    lines = [SearchResult.from_json(line) for line in data["lines"]]
    return Ranking(lines, data["depth"], Scale(data["lead"], *data["unit"] or ()))
