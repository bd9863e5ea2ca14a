"""Asking Prolog what it thinks of a position: its best lines, or whether to take a draw."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from pybridge.engine.prolog_client import Json
from pybridge.message import Message
from pybridge.play.search import SearchResult, StateJob, search_request
from pybridge.play.state import State
from pybridge.play.values import Outcome, Scale

_SAMPLE = 40


class Ranking(NamedTuple):
    """The best `lines`, best first. With no `depth` they are exact, and every move has one."""

    lines: list[SearchResult]
    depth: int | None
    scale: Scale


class Analysis(StateJob[Ranking]):
    """Runs in the background for at most so many `seconds`, and gives the `most` best lines."""

    def __init__(self, state: State, seconds: float, most: int) -> None:
        request = _request(state) | {"seconds": seconds, "most": most}
        super().__init__(state, "review.analysis", _ranking, **request)


class Answer(NamedTuple):
    """The draw is accepted unless there is a `refusal`."""

    refusal: Message | None


class DrawOffer(StateJob[Answer]):
    """`player` offers a draw. Prolog answers for each rival who is not among the `people`."""

    def __init__(self, state: State, player: str, people: Sequence[str] = ()) -> None:
        offer = {"player": player, "people": list(people), "plies": state.ply}
        super().__init__(state, "review.draw", _answer, **_request(state), **offer)


def settled(state: State) -> Outcome | None:
    """How the game must end with best play, if its rules know that."""
    reply = state.ask("review.settled", clock=state.clock)
    return None if reply["reason"] is None else Outcome.from_json(reply)


def _request(state: State) -> dict[str, object]:
    state.must_go_on()
    sample = [before.position for before in islice(state.backward(), 1, _SAMPLE)]
    return search_request(state, {}) | {"sample": sample}


def _answer(data: Json) -> Answer:
    return Answer(data["refusal"] and Message.from_json(data["refusal"]))


def _ranking(data: Json) -> Ranking:
    lines = [SearchResult.from_json(line) for line in data["lines"]]
    return Ranking(lines, data["depth"], Scale(data["lead"], *data["unit"] or ()))
