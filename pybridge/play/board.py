"""What a view needs to know in order to draw a board and explain a click."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from pybridge.engine import door
from pybridge.message import Message
from pybridge.play.state import State


class Cell(NamedTuple):
    number: int
    x: float
    y: float
    zone: str


class Piece(NamedTuple):
    cell: int
    owner: str
    kind: str
    flags: tuple[str, ...] = ()


class Scene(NamedTuple):
    """The pieces of a position, and whatever else its game wants shown."""

    pieces: tuple[Piece, ...]
    extras: door.Json


@cache
def cells(game: str) -> tuple[Cell, ...]:
    return tuple(Cell(*row) for row in door.ask("board.cells", game=game)["cells"])


@lru_cache(maxsize=64)
def scene(game: str, position: str) -> Scene:
    reply = door.ask("board.scene", game=game, position=position)
    pieces = (
        Piece(cell, owner, kind, tuple(flags)) for cell, owner, kind, flags in reply["pieces"]
    )
    return Scene(tuple(pieces), reply["extras"])


def refusal(state: State, clicked: Sequence[int]) -> Message | None:
    """The rule that forbids a move along the `clicked` cells, if there is one."""
    reason = state.ask("board.refusal", cells=list(clicked))["reason"]
    return None if reason is None else Message.from_json(reason)


def compose(game: str, turn: str, pieces: Iterable[Piece]) -> str:
    """The position text for these pieces, which may be an impossible position."""
    return str(door.ask("board.compose", game=game, turn=turn, pieces=list(pieces))["position"])
