"""The games, variants, bots and exercises that come with Clauseboard, by name."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pybridge.engine import prolog_client


class Example(NamedTuple):
    """`kind` is "game", "variant", "bot" or "exercise"."""

    kind: str
    name: str
    path: Path


@cache
def examples() -> dict[str, Example]:
    rows = prolog_client.ask("game.examples")["examples"]
    return {name: Example(kind, name, Path(os.path.abspath(path))) for kind, name, path in rows}


def example_game(name: str) -> Example | None:
    found = examples().get(name)
    return found if found and found.kind in ("game", "variant") else None


def bot_file(bot: str | os.PathLike[str]) -> str:
    """The file of the example bot that has this name. Anything else is a path already."""
    found = examples().get(os.fspath(bot))
    return os.fspath(found.path if found and found.kind == "bot" else bot)
