"""Searching to the very end: the way through a puzzle, or the value of a game for two."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pybridge.engine.prolog_client import Json
from pybridge.message import Message
from pybridge.play.search import StateJob, given
from pybridge.play.state import State


class _Result(NamedTuple):
    result: str
    plies: int | None


class Value(_Result):
    """What a move is worth to its maker: "won", "lost", "drawn", "odds" or "unknown", in `plies`.

    It unpacks as those two. `value` is the chance of winning, with a draw counting half.
    """

    value: float | None = None


@dataclass(frozen=True)
class Solution:
    """`result` is "solved" or "no way" for a puzzle; "won", "lost" or "drawn" for the mover of
    two players; "odds" with dice; or "limit", and then `limit` says which: "positions", "seconds"
    or "memory".

    `moves` is the way, or best play. `value` is as in a `Value`, and `choices` has one of those
    for each legal move. At a roll they are the first player's.
    """

    result: str
    algorithm: str
    expanded: int
    moves: tuple[str, ...] = ()
    cost: float | None = None
    plies: int | None = None
    choices: Mapping[str, Value] = field(default_factory=dict, hash=False)
    positions: int | None = None
    limit: str | None = None
    reason: Message | None = field(default=None, compare=False, repr=False)
    value: float | None = None

    @classmethod
    def from_json(cls, data: Json) -> Solution:
        choices = {}
        for move, result, plies, value in data.get("choices", ()):
            choices[move] = Value(result, plies)
            choices[move].value = value
        reason = Message.from_json(data["reason"]) if "reason" in data else None
        moves = tuple(data.get("moves", ()))
        fields: Json = data | {"moves": moves, "choices": choices, "reason": reason}
        return cls(**fields)


def is_puzzle(state: State) -> bool:
    """One player, and no dice: so there is a way to look for."""
    return len(state.players) == 1 and "roll" not in state.rules.can


def amount(cost: float) -> str:
    """A cost, without the dust that adding fractions leaves."""
    return f"{cost:,}" if isinstance(cost, int) else f"{cost:,.10g}"


def move_cost(state: State) -> float:
    """What the move into a puzzle's `state` has cost."""
    if state.parent is None or state.move is None:
        return 0
    cost: float = state.parent.ask("solve.cost", move=str(state.move))["cost"]
    return cost


class Solving(StateJob[Solution]):
    """Starts at once. The `options` are those of `Game.solve`, and None is Prolog's default."""

    def __init__(self, state: State, **options: object) -> None:
        options = given(**options)
        history = [before.position for before in state.backward()][1:]
        past = {"clock": state.clock, "history": history, "repeated": []}  # for the draw rules
        super().__init__(state, "solve.solve", Solution.from_json, options=options, **past)
