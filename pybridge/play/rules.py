"""A loaded game, and all that it says about itself. Python knows nothing else of any game."""

import hashlib
import os
import sys
import weakref
from collections import deque
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pybridge.engine import prolog_client
from pybridge.engine.finalizers import when_gone
from pybridge.engine.job import Job
from pybridge.message import Message
from pybridge.play.examples import example_game
from pybridge.play.values import CellId


class Pdn(NamedTuple):
    """How a game is recorded. prolog/api/game.pl says what the fields mean."""

    names: tuple[str, ...] = ()
    game_type: int | None = None
    untagged: bool = False
    draughts: bool = False


class BuiltIn(NamedTuple):
    """What is known of a built-in game before it is loaded."""

    name: str
    title: str
    pdn: Pdn


class Cell(NamedTuple):
    id: CellId
    x: float
    y: float
    zone: str


class Picture(NamedTuple):
    """Real `moves` in a real position, cut so that the cells `around` are in view."""

    game: str
    position: str
    moves: list[str]
    around: list[CellId]


class Section(NamedTuple):
    """A part of a game's help. `page` is the title of the page that begins with it, if one does."""

    heading: str
    sentences: list[str]
    page: str | None = None
    picture: Picture | None = None


@dataclass(frozen=True, eq=False)
class Rules:
    """One version of a game. prolog/core/hooks.pl has the hooks that these fields come from.

    `id` names it to Prolog, and `name` to the user. A game from a file has `files`: its own and
    those that it builds on, each with the digest of the bytes that were loaded.
    """

    id: str
    name: str
    title: str
    levels: list[str]
    algorithms: list[str]
    about_algorithms: dict[str, str]
    """A line for each that says what it is."""
    recall: int
    look: str
    can: list[str]
    seats: list[list[str]] | None
    kinds: list[str]
    settable: list[list[str]]
    prompts: dict[str, str]
    called: dict[str, str]
    timed: dict[str, float]
    """The levels that think by the clock, with their seconds."""
    pdn: Pdn
    files: dict[Path, str] = field(default_factory=dict)
    trusted: bool = False
    """It runs outside the sandbox."""
    notes: list[Message] = field(default_factory=list)
    """The mistakes and warnings that did not keep it from loading."""

    @property
    def file(self) -> Path | None:
        return next(iter(self.files), None)

    @property
    def example(self) -> str | None:
        """The name of the example that this is, whether it was asked for by name or by path."""
        found = self.file and example_game(self.file.stem)
        return found.name if found and self.file == found.path else None

    @property
    def digest(self) -> str:
        """Changes with the text of any of the `files`."""
        return _digest(" ".join(self.files.values()).encode())

    @property
    def is_current(self) -> bool:
        """No file has changed since it was loaded."""
        return all(_file_digest(path) == digest for path, digest in self.files.items())

    @cached_property
    def cells(self) -> dict[CellId, Cell]:
        return {row[0]: Cell(*row) for row in self.ask("board.cells")["cells"]}

    def help(self) -> list[Section]:
        return [
            Section(**row | {"picture": row["picture"] and Picture(**row["picture"])})
            for row in self.ask("game.help")["sections"]
        ]

    def queries(self) -> dict[str, str]:
        """Example queries, by what they ask."""
        return dict(self.ask("game.queries")["examples"])

    def ask(self, op: str, **arguments: object) -> prolog_client.Json:
        return prolog_client.ask(op, game=self.id, **arguments)


_built_in: dict[str, Rules] = {}
_trusted: set[Path] = set()
_from_files = weakref.WeakValueDictionary[tuple[str, Path, bool], Rules]()
_recent: deque[Rules] = deque(maxlen=4)  # So that a loop over Game(path) loads the file once.


@cache
def built_ins() -> list[BuiltIn]:
    """The built-in games. The first is the usual one."""
    rows = prolog_client.ask("game.list")["games"]
    return [BuiltIn(row["name"], row["title"], Pdn(**row["pdn"])) for row in rows]


def is_file(game: str) -> bool:
    return game.lower().endswith(".pl")


def file_of(game: str) -> Path | None:
    """The file of a game that is not built in: an example's, or the user's own."""
    if is_file(game):
        return Path(os.path.abspath(game))
    example = None if any(each.name == game for each in built_ins()) else example_game(game)
    return example.path if example else None


def trust_file(game: str) -> None:
    """Until this process ends, the file of `game` runs outside the sandbox wherever it is named."""
    if path := file_of(game):
        _trusted.add(path)
        prolog_client.ask("game.trust", path=str(path))


def rules_of(game: str | os.PathLike[str] | Rules | None = None, trust: bool = False) -> Rules:
    """A built-in game, by default the usual one, or an example or a game file as it is now."""
    if isinstance(game, Rules):
        return game
    name = built_ins()[0].name if game is None else os.fspath(game)
    if path := file_of(name):
        return _loaded(name, path, trust or path in _trusted)
    if name not in _built_in:
        Job("game.about", game=name).wait()  # The game is compiled, while other requests go on.
        _built_in.setdefault(name, _described(name, name))  # A task may have been first.
    return _built_in[name]


def _loaded(name: str, path: Path, trust: bool) -> Rules:
    rules = _from_files.get((name, path, trust))
    if rules is None or not rules.is_current:
        before = _file_digest(path)
        called = name if is_file(name) else path.name
        loaded = Job("game.load", name=called, path=str(path), trust=trust).wait()
        files = {path: before} | {Path(file): _file_digest(Path(file)) for file in loaded["more"]}
        notes = [Message.from_json(note) for note in loaded["notes"]]
        rules = _described(loaded["id"], name, files=files, trusted=trust, notes=notes)
        when_gone(rules, "game.release", game=rules.id)
        _from_files[name, path, trust] = rules
        _recent.append(rules)
        for note in notes:
            print(note, file=sys.stderr)
    return rules


def _described(id: str, name: str, **more: Any) -> Rules:
    about = prolog_client.ask("game.about", game=id)
    title = about["title"] or Path(name).stem.replace("_", " ").capitalize()
    about |= {"title": title, "pdn": Pdn(**about["pdn"])}
    about |= {pairs: dict(about[pairs]) for pairs in ("called", "timed", "about_algorithms")}
    return Rules(id, name, **about, **more)


def _file_digest(path: Path) -> str:
    """The same for every kind of line end, which a copy on another system may have."""
    try:
        with path.open("rb") as file:
            return _digest(file.read(20_000_000).replace(b"\r\n", b"\n"))
    except (OSError, ValueError):
        return ""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
