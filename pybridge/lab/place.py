"""A place in the Prolog source."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pybridge.engine.door import PROLOG_DIR


class Place(NamedTuple):
    """A `line` of the clause that runs from line `first` to line `last`."""

    file: str
    first: int
    last: int
    line: int

    @property
    def name(self) -> str:
        """The file as the project names it, like prolog/games/checkers/rules.pl."""
        return "prolog/" + Path(self.file).resolve().relative_to(PROLOG_DIR.resolve()).as_posix()

    def clause(self) -> tuple[str, ...]:
        return source_lines(self.file)[self.first - 1 : self.last]

    def __str__(self) -> str:
        return f"{self.name}:{self.line}"


@lru_cache(maxsize=16)
def source_lines(file: str) -> tuple[str, ...]:
    return tuple(Path(file).read_text(encoding="utf-8").splitlines())
