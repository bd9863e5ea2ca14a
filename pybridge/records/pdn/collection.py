"""A file of games. Listing them is quick, and each is replayed only when it is asked for."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, TypeVar

from pybridge.engine.job import stop_if_cancelled
from pybridge.engine.spelling import readable
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.examples import example_game
from pybridge.play.rules import file_of, is_file, rules_of
from pybridge.play.state import State
from pybridge.records.files import FilePath, read_text, shown, stamp
from pybridge.records.pdn import syntax, tags
from pybridge.records.pdn.reader import Reader
from pybridge.records.pdn.split import Span, split
from pybridge.records.pdn.syntax import Fault
from pybridge.records.record import Record, Source

_T = TypeVar("_T")


class Ending(NamedTuple):
    game: str
    position: str
    notes: list[Message]


class RulesNeeded(ClauseboardError):
    """A game names a `file` of rules, which is a program that the user has not named."""

    def __init__(self, file: Path, number: int) -> None:
        super().__init__(
            Message(
                "game {number} was played by the rules in {file}, a program that is loaded only "
                "if you name it with --game",
                {"number": number, "file": shown(file)},
            )
        )
        self.file = file


class Collection:
    """Games are numbered from 1. `game` is what a game with no game tag is taken for.

    No game file is ever loaded but an example, `game`, and those in `agreed`: for the file that
    a record names, the one that the user has chosen.
    """

    def __init__(self, text: str, game: str | None = None, name: str = "PDN") -> None:
        """An error calls the text `name`."""
        self._text, self._game = text, game
        self._spans = _listed(text, name, game)
        self._place = (0, 1)  # An offset and its line, to count on from.
        self.source: Source | None = None
        self.agreed: Mapping[Path, str] = {}

    @classmethod
    def read(cls, path: FilePath, game: str | None = None) -> Collection:
        stamped = stamp(path)
        games = cls(read_text(path, syntax.MAX_BYTES), game, shown(path))
        games.source = Source(Path(path).absolute(), len(games), stamped, free=_is_free(game))
        return games

    def __len__(self) -> int:
        return len(self._spans)

    def tags(self, number: int) -> dict[str, str]:
        span = self._spans[number - 1]
        return {"Result": span.result} | span.named()

    def moves_text(self, number: int) -> str:
        """The moves and comments as they are written."""
        span = self._spans[number - 1]
        return self._text[span.body : span.end]

    def text(self, number: int) -> str:
        """The game as it is written, from its tags to its result."""
        span = self._spans[number - 1]
        return self._text[span.start : span.end] + span.result

    def is_closed(self, number: int) -> bool:
        """The game ends with a result or a star, so it has not been cut short."""
        return bool(self._spans[number - 1].result)

    def record(self, number: int) -> Record:
        record, reader, notes = self._read(number, Reader.record)
        record.notes, record.source = notes, self.source_of(number, whole=reader.whole)
        return record

    def source_of(self, number: int, *, whole: bool = True) -> Source | None:
        digest = self._spans[number - 1].digest(self._text)
        offset = self._spans[number - 2].start if number > 1 else 0
        return self.source and self.source._replace(
            number=number, digest=digest, whole=whole, offset=offset
        )

    def start(self, number: int) -> State:
        """The game's first position."""
        return self._read(number, lambda reader: reader.start)[0]

    def ending(self, number: int) -> Ending:
        position, reader, notes = self._read(number, Reader.final_position)
        return Ending(reader.rules.name, position, notes)

    def _read(self, number: int, part: Callable[[Reader], _T]) -> tuple[_T, Reader, list[Message]]:
        if not 1 <= number <= len(self):
            values = {"number": number, "count": len(self)}
            raise ClauseboardError(
                Message("there is no game {number}: the last is game {count}", values)
            )
        try:
            span = self._spans[number - 1]
            reader = Reader(self._text, span, lambda named: rules_of(self._game_for(named, number)))
            result = reader.read(part)
        except Fault as fault:
            raise ClauseboardError(self._placed(number, fault.offset, fault.message)) from None
        notes = sorted(reader.notes, key=lambda note: note[0])
        return result, reader, [self._placed(number, *note) for note in notes]

    def _game_for(self, named: str | None, number: int) -> str:
        if named is None:
            return self._game or tags.untagged_game()
        if file_of(named) is None:
            return named
        given = self._game
        is_namesake = _path(given or "").stem == _path(named).stem
        if given and file_of(given) and (is_namesake or self._files == {named}):
            return given
        if not is_file(named):
            return named
        file = self._located(named)
        if game := self.agreed.get(file) or _example_at(named, file):
            return game
        raise RulesNeeded(file, number)

    @cached_property
    def _files(self) -> set[str]:
        named = (value for span in self._spans for name, value, _ in span.tags if name == "Variant")
        return set(filter(file_of, set(named)))

    def _located(self, named: str) -> Path:
        """Where the file most likely is now: it may have travelled with the games."""
        folder = self.source.path.parent if self.source else Path.cwd()
        # Even looking for a file on another machine would tell that machine about us.
        near = [] if named.startswith(("//", "\\\\")) else [folder / named, Path(named)]
        places = [Path(os.path.abspath(place)) for place in (*near, folder / _path(named).name)]
        return next(filter(os.path.isfile, places), places[0])

    def _placed(self, number: int, offset: int, reason: Message) -> Message:
        known, line = self._place
        line += self._text.count("\n", known, offset) - self._text.count("\n", offset, known)
        self._place = (offset, line)
        values = {"number": number, "line": line, "reason": reason}
        return Message("game {number}, line {line}: {reason}", values, rule=reason.rule)


def _path(named: str) -> PureWindowsPath:
    return PureWindowsPath(readable(named))  # It knows both kinds of slash.


def _example_at(named: str, file: Path) -> str | None:
    """Earlier versions saved an example's path. `file` is where that leads on this machine."""
    example = example_game(_path(named).stem)
    if example is None:
        return None
    folders = ("examples", "variants") if example.kind == "variant" else ("examples",)
    if _path(named).parent.parts[-len(folders) :] != folders:
        return None
    # The user may have a folder of that name too. Ours has the folder prolog/ beside it.
    is_ours = any(os.path.isdir(above / "prolog" / "core") for above in list(file.parents)[:3])
    return example.name if is_ours or not os.path.isfile(file) else None


def _is_free(game: str | None) -> bool:
    # An unknown game is refused once, and not for every record.
    usual = None if game is None else rules_of(game)
    return usual is not None and usual.file is not None and not usual.pdn.draughts


def _listed(text: str, name: str, game: str | None) -> list[Span]:
    spans: list[Span] = []
    try:
        for span in split(text, _is_free(game)):
            if len(spans) == syntax.MAX_GAMES:
                values = {"name": name, "limit": syntax.MAX_GAMES}
                raise ClauseboardError(Message("{name} has more than {limit} games", values))
            spans.append(span)
            stop_if_cancelled()
    except Fault as fault:
        line = text.count("\n", 0, fault.offset) + 1
        values = {"name": name, "line": line, "reason": fault.message}
        raise ClauseboardError(Message("{name}, line {line}: {reason}", values)) from None
    if not spans:
        raise ClauseboardError(Message("there is no game in {name}", {"name": name}))
    return spans


def read_game(path: FilePath, number: int = 1, game: str | None = None) -> Record:
    """One game of a file. `game` is what it is taken for if it has no game tag."""
    return Collection.read(path, game).record(number)
