"""What the window asks about Anima Trio alone."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from pybridge.engine import door
from pybridge.message import Message
from pybridge.play.state import State


class March(NamedTuple):
    """The next `move` towards a far cell and the `path` still to go, or why the march stops."""

    move: str | None
    path: list[int]
    stop: Message | None


@cache
def axes() -> list[tuple[str, ...]]:
    """The pairs of opposite houses: fire's, earth's and air's."""
    return [tuple(houses) for houses in door.ask("anima.axes")["axes"]]


def march(state: State, start: int, goal: int, *, first: bool) -> March:
    """An enemy next to the piece stops any step but the `first`, which was just ordered."""
    reply = state.ask("anima.march", start=start, goal=goal, first=first)
    return March(reply["move"], reply["path"], reply["stop"] and Message.from_json(reply["stop"]))
