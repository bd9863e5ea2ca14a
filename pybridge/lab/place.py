"""A place in the Prolog source."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pybridge.engine import prolog_client


class Place(NamedTuple):
    """A `line` of the clause that runs from line `first` to line `last`.

    A user's file may change, so `digest` says which text of it is meant. Ours have none.
    """

    file: str
    digest: str
    first: int
    last: int
    line: int

    @property
    def name(self) -> str:
        return Path(self.file).name if self.digest else short_name(self.file)

    def lines(self) -> list[str]:
        """The whole file."""
        return _lines(self.file, self.digest)

    def clause(self) -> list[str]:
        return self.lines()[self.first - 1 : self.last]

    def __str__(self) -> str:
        return f"{self.name}:{self.line}"


def short_name(file: str) -> str:
    """One of our files as the project names it, like prolog/core/game.pl; or the user's."""
    path, ours = Path(file), prolog_client.PROLOG_DIR.resolve()
    if path.is_absolute() and path.resolve().is_relative_to(ours):
        return "prolog/" + path.resolve().relative_to(ours).as_posix()
    return path.name


@lru_cache(maxsize=16)
def _lines(file: str, digest: str) -> list[str]:
    text: str = prolog_client.ask("why.source", file=file, digest=digest)["text"]
    return text.removesuffix("\n").split("\n")
