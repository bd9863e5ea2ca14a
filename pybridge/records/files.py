"""Reading text as people save it."""

from __future__ import annotations

import codecs
import errno
import os
import re
from collections.abc import Sequence
from pathlib import Path

from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt

FilePath = str | os.PathLike[str]

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf", b"\xfd7zXZ")
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAMPLE = 4096
# What the bytes that are not UTF-8 mean, by the code that "surrogateescape" gives them.
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte)
    for byte in range(0x80, 0x100)
}
_AS_BYTES = {ord(char): code for code, char in _WINDOWS_1252.items()}
_LINE_END = re.compile(r"\r{0,3}\n|\r")
_SHORTENED = re.compile(r"\r{1,3}\n|\ufeff")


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
    text = _decoded(data).rstrip("\x1a")  # DOS ended a file with Ctrl-Z.
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) > len(sample) // 20 + 1:
        raise ClauseboardError(Message("{name} is a binary file, not text", {"name": name}))
    return plain(text)


def plain(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined end to end have byte order marks in the middle too.
    return text.replace("\ufeff", "")


def edited(data: bytes, edits: Sequence[tuple[int, int, str]]) -> bytes:
    """`data` with other text from each start to each end, which are offsets in `text_of(data)`.

    The edits are in order. They take on the encoding and the line ends that are there.
    """
    wide = wide_encoding(data)
    raw = data.decode(wide, "replace") if wide else data.decode("utf-8", "surrogateescape")
    for start, end, text in reversed(edits):
        start, end = _raw_offset(raw, start), _raw_offset(raw, end - 1) + 1
        line_end = _LINE_END.search(raw, start) or _LINE_END.search(raw)
        text = text.replace("\n", line_end[0] if line_end else "\n")
        new = text.encode(wide) if wide else _narrow(text, raw[start:end], raw)
        start, end = (
            len(raw[:at].encode(wide or "utf-8", "surrogateescape")) for at in (start, end)
        )
        data = b"".join((data[:start], new, data[end:]))
    return data


def _raw_offset(raw: str, offset: int) -> int:
    """Where the character at `offset` of `plain(raw)` is in `raw`."""
    for match in _SHORTENED.finditer(raw):
        if match.start() > offset:
            break
        offset += len(match[0]) - match[0].endswith("\n")
    return offset


def _narrow(text: str, old: str, whole: str) -> bytes:
    """Windows-1252 where that was used, with UTF-8 for what it lacks: both are read."""
    if re.search("[\udc80-\udcff]", whole if old.isascii() else old):
        data = text.translate(_AS_BYTES).encode("utf-8", "surrogateescape")
        if _decoded(data) == text:  # Some pairs of its letters would be read as UTF-8.
            return data
    return text.encode()


def _decoded(data: bytes) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Byte by byte, since one collection may hold games in both encodings.
        return data.decode("utf-8", "surrogateescape").translate(_WINDOWS_1252)


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    for zeros, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) // 2:
            return encoding
    return None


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
