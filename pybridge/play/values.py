"""Moves and outcomes, as Prolog describes them."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pybridge.engine.door import Json
from pybridge.message import Message


class Hop(NamedTuple):
    """One click of a move. A piece on `victim` goes to `lands`, or off the board."""

    kind: str
    start: int
    end: int
    victim: int | None
    lands: int | None


@dataclass(frozen=True)
class Move:
    """A legal move. `str(move)` is its notation."""

    text: str
    hops: tuple[Hop, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def from_json(cls, data: Json) -> Move:
        return cls(data["text"], tuple(Hop(*row) for row in data["hops"]))

    @cached_property
    def path(self) -> tuple[int, ...]:
        """The cell that the piece leaves, and each one that it lands on."""
        return (self.hops[0].start, *(hop.end for hop in self.hops)) if self.hops else ()

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is None for a draw."""

    winner: str | None
    reason: str
    message: Message = field(compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.winner} wins: {self.reason}" if self.winner else f"draw: {self.reason}"
