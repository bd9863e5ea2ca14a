"""Reading a text file under a limit, and naming a file in a message."""

import errno
import os
import re
from pathlib import Path

from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.records.encoding import decoded

FilePath = str | os.PathLike[str]

_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf", b"\xfd7zXZ")
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAMPLE = 4096


def read_text(path: FilePath, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with "\\n" for every kind of line end."""
    return text_of(read_bytes(path, limit), shown(path))


def read_bytes(path: FilePath, limit: int) -> bytes:
    name = shown(path)
    try:
        with open(path, "rb") as file:
            too_big = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_big else file.read(limit + 1)
    except (OSError, ValueError) as error:
        values = {"name": name, "reason": cause(error)}
        raise ClauseboardError(Message("cannot read {name}: {reason}", values)) from None
    if too_big or len(data) > limit:
        size = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} kB"
        values = {"name": name, "size": size}
        raise ClauseboardError(Message("{name} is larger than the limit of {size}", values))
    return data


def text_of(data: bytes, name: str) -> str:
    if data.startswith(_ARCHIVES):
        raise ClauseboardError(
            Message("{name} is a compressed binary file: unpack it first", {"name": name})
        )
    if data.startswith(_DOCUMENTS):
        raise ClauseboardError(
            Message("{name} is a formatted document: save it as plain text", {"name": name})
        )
    text = decoded(data).rstrip("\x1a")  # DOS ended a file with Ctrl-Z.
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) > len(sample) // 20 + 1:
        raise ClauseboardError(Message("{name} is a binary file, not text", {"name": name}))
    return plain(text)


def plain(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined end to end have byte order marks in the middle too.
    return text.replace("\ufeff", "")


def stamp(path: FilePath) -> str:
    """A text that changes when the file does. It is empty if there is no file."""
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{status.st_ino}:{status.st_size}:{status.st_mtime_ns}"


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        values = {"name": shown(folder), "reason": cause(error)}
        raise ClauseboardError(Message("cannot make the folder {name}: {reason}", values)) from None


def shown(path: FilePath) -> str:
    """A path as it is quoted in a message."""
    return excerpt(os.fspath(path), 300)


def cause(error: Exception) -> Message:
    """Why the system refused, in words that can be translated where it is a common reason."""
    known = {
        errno.ENOENT: Message("there is no such file or folder"),
        errno.EISDIR: Message("it is a folder"),
        errno.ENOSPC: Message("the disk is full"),
        errno.EDQUOT: Message("the disk is full"),
        errno.EROFS: Message("the disk is read-only"),
        errno.EACCES: Message("permission is denied"),
    }
    if isinstance(error, OSError) and error.errno in known:
        return known[error.errno]
    return Message("{text}", {"text": getattr(error, "strerror", None) or str(error)})
