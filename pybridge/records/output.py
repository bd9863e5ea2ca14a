"""The one way to write a file: whole or not at all, and never over what is not ours to replace."""

import contextlib
import errno
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.records.files import FilePath, cause, shown

Kind = Callable[[Path], bool]
"""Says whether a file that is there is of the kind that is to be written."""


def anything(_path: Path) -> bool:
    """For Clauseboard's own files, in its own folders."""
    return True


def nothing(_path: Path) -> bool:
    """For a file that the user goes on to fill."""
    return False


def showing(*signs: bytes) -> Kind:
    """The kind of file whose first 2,000 bytes have all of these `signs`."""
    return lambda path: all(sign in _head(path) for sign in signs)


def is_svg(path: Path) -> bool:
    head = _head(path).removeprefix(b"\xef\xbb\xbf").lstrip()
    return head.startswith((b"<svg", b"<?xml", b"<!--", b"<!DOCTYPE svg")) and b"<svg" in head


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(2000)


def cannot_save(path: FilePath, reason: Message) -> ClauseboardError:
    values = {"name": shown(path), "reason": reason}
    return ClauseboardError(Message("cannot save {name}: {reason}", values))


class Output:
    """A file that is to be written. Making one checks the place, so that a command fails early.

    It is refused if it is one of the `inputs`, or if a file of another `kind` is there.
    Every error is a ClauseboardError that names the file.
    """

    def __init__(self, path: FilePath, kind: Kind, inputs: Iterable[FilePath] = ()) -> None:
        self.path, self._kind, self._inputs = Path(path), kind, list(inputs)
        self.check()

    def check(self) -> None:
        path = self.path
        with self._saving():
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder")
            if not path.resolve().parent.is_dir():
                raise FileNotFoundError(errno.ENOENT, "no folder")
            if not os.access(path if path.exists() else path.resolve().parent, os.W_OK):
                raise PermissionError(errno.EACCES, "read-only")
            if not path.is_file():  # Nothing is there, or a pipe or a device with no past to keep.
                return
            if any(os.path.exists(each) and path.samefile(each) for each in self._inputs):
                raise cannot_save(self.path, Message("this command reads it"))
            if (path.stat().st_size or self._kind is nothing) and not self._kind(path):
                raise cannot_save(self.path, Message("a file of another kind is there already"))

    def write(self, data: bytes) -> None:
        """Even after a kill or a power cut, the file has its old bytes or all of `data`."""
        self.check()
        with self._saving():
            _replace(self.path, data)

    def append(self, data: bytes) -> None:
        """Adds to the file without copying it. If that fails, the file is as it was."""
        if not self.path.is_file():
            return self.write(data)
        with self._saving(), open(self.path, "ab", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            try:
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except BaseException:
                file.truncate(size)
                raise

    @contextlib.contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError, RuntimeError) as error:  # A loop of links is the last.
            raise cannot_save(self.path, cause(error)) from None


def _replace(path: FilePath, data: bytes) -> None:
    mode = os.stat(path).st_mode if os.path.exists(path) else None
    if mode is not None and not stat.S_ISREG(mode):
        Path(path).write_bytes(data)
        return
    target = Path(os.path.realpath(path))  # A link stays a link.
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if mode is not None:
                with contextlib.suppress(OSError):  # A memory stick may have no permissions.
                    os.chmod(draft, stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    with contextlib.suppress(OSError):  # Windows cannot open a folder, and does not need to.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
