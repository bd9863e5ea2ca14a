"""A PDN file that games are written to."""

import contextlib
import itertools
import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

import platformdirs

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.rules import is_file
from pybridge.records.encoding import decoded, encoding_of
from pybridge.records.files import FilePath, read_bytes, read_text, stamp
from pybridge.records.output import Output, anything, cannot_save, nothing
from pybridge.records.pdn import syntax
from pybridge.records.pdn.collection import Collection
from pybridge.records.pdn.splice import GameChanged, encoded, must_fit, spliced
from pybridge.records.pdn.writer import game_text
from pybridge.records.record import Record, Source

_TAIL = 4096
_TRIES = 5


def is_pdn(path: Path) -> bool:
    """Notes may have "1-2" in them too. So the name, a tag or a legal game must say so as well."""
    try:
        text = read_text(path, syntax.MAX_BYTES)
        if not text.strip():
            return True
        games = Collection(text[:200_000])
        if path.suffix.lower() == ".pdn" or (text.lstrip()[0] == "[" and len(games.tags(1)) > 1):
            return True
        return not is_file(path.name) and not games.ending(1).notes
    except ClauseboardError:
        return False


class GamesFile(Output):
    """Games are added in the file's own encoding and line ends, and its bytes stay as they are."""

    def __init__(self, path: FilePath, inputs: Iterable[FilePath] = ()) -> None:
        super().__init__(path, is_pdn, inputs)

    def replace(self, records: Iterable[Record]) -> None:
        self.write("\n".join(map(game_text, records)).encode())

    def add(self, record: Record) -> bytes:
        """Returns the game as it now stands at the end of the file."""
        game, gap = self.encoded(game_text(record)), ""
        if self.path.is_file() and (size := self.path.stat().st_size):
            must_fit((size + len(game)) * 1.01, self.path)
            with self._saving(), self.path.open("rb") as file:
                file.seek(max(0, size - _TAIL))
                end = file.read().decode(self._style[0], "ignore")
            # Tags with nothing after them would be taken for the new game's.
            gap = "\n*\n\n" if end.rstrip().endswith("]") else "\n" if end[-1:] == "\n" else "\n\n"
        with _locked():
            self.append(self.encoded(gap) + game)
        return game

    def source_of(self, record: Record) -> Source | None:
        """Where `record` is, now that it has been written. None if that cannot be read back."""
        with contextlib.suppress(ClauseboardError):
            if self.path.is_file():
                games, text = Collection.read(self.path), game_text(record).strip()
                same = (n for n in range(len(games), 0, -1) if games.text(n) == text)
                return next(map(games.source_of, same), None)
        return None

    def encoded(self, text: str) -> bytes:
        """`text` as it would be added. NeedsUtf8 says that it cannot be."""
        encoding, line_end = self._style
        text = text.replace("\n", line_end)
        if text.isascii() or encoding.startswith("utf"):
            return text.encode(encoding, "replace")
        return encoded(text, encoding, self.path, self.read())

    def read(self) -> bytes:
        return read_bytes(self.path, syntax.MAX_BYTES) if self.path.is_file() else b""

    @cached_property
    def _style(self) -> tuple[str, str]:
        encoding = encoding_of(data := self.read())
        return encoding, "\r\n" if "\r\n".encode(encoding) in data else "\n"


def utf8_copy(path: Path) -> Path:
    """Makes a new file beside this one, which stays as it is in case its encoding was mistaken."""
    names = (f"{path.stem[:100]}-utf8{f'-{n}' if n > 1 else ''}.pdn" for n in itertools.count(1))
    copy = next(each for each in map(path.with_name, names) if not os.path.lexists(each))
    Output(copy, nothing).write(decoded(read_bytes(path, syntax.MAX_BYTES)).encode())
    return copy


def save_back(record: Record, copy: Path | None = None) -> None:
    """Puts a game back in its file, or in a `copy`. GameChanged: somebody else has changed it."""
    assert record.source is not None
    source = record.source._replace(path=copy or record.source.path)
    for _try in range(_TRIES):
        if not source.path.is_file():
            raise GameChanged(source)
        old = read_bytes(source.path, syntax.MAX_BYTES)
        new, saved = spliced(old, record, source)
        with _locked():
            if read_bytes(source.path, syntax.MAX_BYTES) == old:
                Output(source.path, anything).write(new)
                record.source = saved._replace(stamp=stamp(source.path))
                return
    raise cannot_save(source.path, Message("another program keeps changing it"))


@contextlib.contextmanager
def _locked() -> Iterator[None]:
    """Keeps the user's other windows and commands from writing games at this moment."""
    from filelock import FileLock  # Slow to import, and not needed at the start.

    with contextlib.ExitStack() as held:
        # Where there are no locks, or one is never let go, the game must still be saved.
        with contextlib.suppress(OSError, NotImplementedError):
            folder = platformdirs.user_cache_path("clauseboard", False, ensure_exists=True)
            held.enter_context(FileLock(folder / "games.lock", timeout=10))
        yield
