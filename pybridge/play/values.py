"""Moves and outcomes, as Prolog describes them."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pybridge.engine.prolog_client import Json
from pybridge.message import Message

CellId = int | str
"""A cell's number, or else its text."""

WIN = 32000
"""A win in N plies scores this less N."""


class Hop(NamedTuple):
    """One click of a move. A piece on `victim` goes to `lands`, or off the board.

    With no `start`, no piece is carried: the click is the whole move.
    """

    kind: str
    start: CellId | None
    end: CellId
    victim: CellId | None
    lands: CellId | None


@dataclass(frozen=True)
class Move:
    """A legal move. `str(move)` is its notation."""

    text: str
    hops: tuple[Hop, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def from_json(cls, data: Json) -> Move:
        return cls(data["text"], tuple(Hop(*row) for row in data["hops"]))

    @cached_property
    def clicks(self) -> tuple[tuple[CellId, Hop | None], ...]:
        """Each cell that is clicked, with the hop that it makes, or None if it picks a piece up."""
        clicks: list[tuple[CellId, Hop | None]] = []
        for hop in self.hops:
            if hop.start is not None and (not clicks or clicks[-1][0] != hop.start):
                clicks.append((hop.start, None))
            clicks.append((hop.end, hop))
        return tuple(clicks)

    @cached_property
    def path(self) -> tuple[CellId, ...]:
        """The cells that are clicked: each that a piece leaves, and each that it lands on."""
        return tuple(cell for cell, _hop in self.clicks)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is None for a draw."""

    winner: str | None
    reason: str
    message: Message = field(compare=False, repr=False)

    @classmethod
    def from_json(cls, data: Json) -> Outcome:
        message = Message.from_json(data["reason"])
        return cls(data["winner"], str(message), message)

    def __str__(self) -> str:
        return f"{self.winner} wins: {self.reason}" if self.winner else f"draw: {self.reason}"


class Scale(NamedTuple):
    """How a game's scores are shown: `lead` is a clear lead, and so many `points` are a `unit`."""

    lead: float = 1
    points: int = 1
    unit: str = ""

    def height(self, score: float) -> float:
        """Where a graph or a bar puts a score, from -1 to 1."""
        return math.tanh(score / (2 * self.lead))

    def text(self, score: float, decimals: int = 2) -> str:
        """In the game's unit, or as the plies to the end of a game that is decided."""
        if (plies := plies_to_end(score)) is not None:
            return f"{'+' if score > 0 else '-'}#{plies}"
        text = f"{score / self.points:+.{decimals}f}" if self.unit else f"{score:+g}"
        return text if score else text[1:]


def plies_to_end(score: float) -> int | None:
    """In how many plies the game is won or lost, if the score says so. A mean never does."""
    return WIN - abs(score) if isinstance(score, int) and abs(score) >= WIN - 1000 else None
