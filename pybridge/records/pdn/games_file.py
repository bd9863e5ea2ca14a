"""A PDN file that games are written to."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import platformdirs

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.rules import is_file
from pybridge.records.files import FilePath, read_bytes, read_text, shown, stamp, wide_encoding
from pybridge.records.output import Output, anything
from pybridge.records.pdn import syntax
from pybridge.records.pdn.collection import Collection
from pybridge.records.pdn.splice import GameChanged, spliced
from pybridge.records.pdn.writer import game_text
from pybridge.records.record import Record, Source

_SAMPLE = 4096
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
        size, head, tail = self._ends()
        text, game = tail.decode(wide_encoding(head) or "utf-8", "ignore"), game_text(record)
        if size + len(game) > syntax.MAX_BYTES * 0.99:
            values = {"name": shown(self.path)}
            raise ClauseboardError(Message("{name} has no room for another game", values))
        # Tags with nothing after them would be taken for the new game's.
        gap = "\n*\n\n" if text.rstrip().endswith("]") else "\n" if text[-1:] == "\n" else "\n\n"
        with _alone():
            self.append(self.encoded(gap + game if size else game))
        return self.encoded(game)

    def ends_with(self, data: bytes) -> bool:
        if not self.path.is_file():
            return False
        with self._saving(), self.path.open("rb") as file:
            file.seek(max(0, file.seek(0, 2) - len(data)))
            return file.read() == data

    def source_of(self, record: Record) -> Source | None:
        """Where `record` is, now that it has been written. None if that cannot be read back."""
        with contextlib.suppress(ClauseboardError):
            if self.path.is_file():
                games, text = Collection.read(self.path), game_text(record).strip()
                same = (n for n in range(len(games), 0, -1) if games.text(n) == text)
                return next(map(games.source_of, same), None)
        return None

    def encoded(self, text: str) -> bytes:
        _size, head, _tail = self._ends()
        encoding = wide_encoding(head) or "utf-8"
        returns = "\r\n".encode(encoding) in head
        return (text.replace("\n", "\r\n") if returns else text).encode(encoding)

    def _ends(self) -> tuple[int, bytes, bytes]:
        if not self.path.is_file():
            return 0, b"", b""
        with self._saving(), self.path.open("rb") as file:
            head, size = file.read(_SAMPLE), file.seek(0, 2)
            file.seek(max(0, size - _SAMPLE))
            return size, head, file.read()


def save_back(record: Record) -> None:
    """Puts a game back in its file. GameChanged says that somebody else has changed it."""
    source = record.source
    assert source is not None
    for _try in range(_TRIES):
        if not source.path.is_file():
            raise GameChanged(source)
        old = read_bytes(source.path, syntax.MAX_BYTES)
        new, saved = spliced(old, record, source)
        with _alone():
            if read_bytes(source.path, syntax.MAX_BYTES) == old:
                Output(source.path, anything).write(new)
                record.source = saved._replace(stamp=stamp(source.path))
                return
    values = {"name": shown(source.path), "reason": Message("another program keeps changing it")}
    raise ClauseboardError(Message("cannot save {name}: {reason}", values))


@contextlib.contextmanager
def _alone() -> Iterator[None]:
    """Keeps the user's other windows and commands from writing games at this moment."""
    from filelock import FileLock  # Slow to import, and not needed at the start.

    with contextlib.ExitStack() as held:
        # Where there are no locks, or one is never let go, the game must still be saved.
        with contextlib.suppress(OSError, NotImplementedError):
            folder = platformdirs.user_cache_path("clauseboard", False, ensure_exists=True)
            held.enter_context(FileLock(folder / "games.lock", timeout=10))
        yield
