"""What a view needs to know in order to draw a board and explain a click."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from pybridge.engine.prolog_client import Json
from pybridge.message import Message
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.play.values import CellId

_CELL_HOLES = ("cell", "cells", "square", "squares", "start", "end")
_NUMBERED = re.compile(r"\b(?:cell|square) (\d+)", re.IGNORECASE)


class Piece(NamedTuple):
    cell: CellId
    owner: str
    kind: str
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene:
    """A position as it is shown. A game with no board has a `diagram` instead."""

    pieces: tuple[Piece, ...] = ()
    progress: dict[str, float] = field(default_factory=dict)
    extras: Json = field(default_factory=dict)
    diagram: str = ""


class March(NamedTuple):
    """The next `move` towards a far cell and the `path` still to go, or why the march stops."""

    move: str | None
    path: list[CellId]
    stop: Message | None


@lru_cache(maxsize=64)
def scene(rules: Rules, position: str) -> Scene:
    reply = rules.ask("board.scene", position=position)
    pieces = [Piece(cell, side, kind, tuple(flags)) for cell, side, kind, flags in reply["pieces"]]
    diagram = "" if rules.cells else rules.ask("play.diagram", position=position)["text"]
    return Scene(tuple(pieces), reply["progress"], reply["extras"], diagram)


@lru_cache(maxsize=4)
def compulsory(rules: Rules, position: str) -> list[CellId]:
    """One of the pieces on these cells must move, if there are any."""
    if "compel" not in rules.can:
        return []
    return list(rules.ask("board.compulsory", position=position)["cells"])


def refusal(state: State, clicked: Sequence[CellId]) -> Message | None:
    """The rule that forbids a move along the `clicked` cells, if the game can name it at once."""
    reason = state.ask("board.refusal", cells=list(clicked))["reason"]
    return None if reason is None else Message.from_json(reason)


@lru_cache(maxsize=64)
def pointed(rules: Rules, position: str, cell: CellId) -> tuple[Message, ...]:
    """What the game says of a cell and its piece. The first sentence names it."""
    if "point" not in rules.can:
        return ()
    reply = rules.ask("board.pointed", position=position, cell=cell)
    return tuple(map(Message.from_json, reply["reasons"]))


def named_cells(rules: Rules, message: Message) -> list[CellId]:
    """The cells that a message names.

    A number could be anything, so it counts only in one of `_CELL_HOLES`, or after "cell" or
    "square". Any other name of a cell counts wherever it stands.
    """
    known = {str(cell): cell for cell in rules.cells}
    found: list[CellId] = []
    for hole, value in message.values.items():
        if isinstance(value, Message):
            found += named_cells(rules, value)
            continue
        text = str(value)
        numbers = _NUMBERED.findall(text)
        for name in re.findall(r"\w+\([^()]*\)|\w+", text) + text.split():
            if name in known and (hole in _CELL_HOLES or name in numbers or not name.isdigit()):
                found.append(known[name])
    return list(dict.fromkeys(found))


def compose(rules: Rules, turn: str, pieces: Iterable[Piece]) -> str:
    """The position text for these pieces, which may be an impossible position."""
    return str(rules.ask("board.compose", turn=turn, pieces=list(pieces))["position"])


def march(state: State, start: CellId, goal: CellId, *, first: bool) -> March | None:
    """None if the `first` step is ordered, and the goal is so near that this is just a move."""
    stage = "first" if first else "later"
    reply = state.ask("board.march", start=start, goal=goal, stage=stage)["march"]
    if reply is None:
        return None
    return March(reply["move"], reply["path"], reply["stop"] and Message.from_json(reply["stop"]))
