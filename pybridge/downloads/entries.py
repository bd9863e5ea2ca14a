"""The files of a folder or a zip, listed alike, and read into memory under limits.

No name from an archive is ever used as a path.
"""

import io
import os
import re
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from pybridge.errors import ClauseboardError
from pybridge.message import excerpt
from pybridge.records.encoding import DOS, decoded, encoding_of
from pybridge.records.files import cause, shown

FILES_LIMIT = 100_000
_LITTER = re.compile(r"\..*|__MACOSX|Thumbs\.db|desktop\.ini|.*~|#.*#", re.IGNORECASE | re.DOTALL)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, struct.error)
_UTF8_FLAG, _ENCRYPTED_FLAG, _UNICODE_PATH = 0x800, 0x1, 0x7075


class Unreadable(Exception):
    """One file cannot be used. The text says why."""


@dataclass(frozen=True)
class Entry:
    """`parts` is its path. `read(n)` gives at most n bytes. A folder has `read` None."""

    parts: tuple[str, ...]
    read: Callable[[int], bytes] | None = None
    upload: int = 0
    """Of two files of one student, the later has the higher number, where the name tells."""
    late: bool = False

    @property
    def name(self) -> str:
        return self.parts[-1]

    def data(self, limit: int) -> bytes:
        assert self.read is not None
        name = excerpt(self.name)
        try:
            data = self.read(limit + 1)
        except Unreadable as error:
            raise Unreadable(f"{name} {error}") from None
        except OSError as error:
            raise Unreadable(f"{name} cannot be read: {cause(error)}") from None
        except _ZIP_ERRORS:
            raise Unreadable(f"{name} is damaged in its zip") from None
        if len(data) > limit:
            size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} kB"
            raise Unreadable(f"{name} is larger than the limit of {size}")
        return data


def folder_entries(top: Path) -> list[Entry]:
    entries: list[Entry] = []
    folders: list[tuple[Path, tuple[str, ...]]] = [(top, ())]
    while folders:
        folder, above = folders.pop()
        try:
            found = sorted(os.scandir(folder), key=lambda item: item.name)
        except OSError as error:
            if not above:
                raise ClauseboardError(f"cannot read {shown(top)}: {cause(error)}") from None
            entries.append(Entry((*above, "the folder"), partial(_refuse, "cannot be opened")))
            continue
        for item in found:
            name = unicodedata.normalize("NFC", decoded(os.fsencode(item.name)))
            parts, path = (*above, name), Path(item.path)
            if _LITTER.fullmatch(item.name):
                continue
            if item.is_dir(follow_symlinks=False):
                entries.append(Entry(parts))
                folders.append((path, parts))
            elif item.is_file(follow_symlinks=False):
                entries.append(Entry(parts, partial(_read_file, path)))
            else:  # A link could lead to the reference answer, or to another's work.
                entries.append(Entry(parts, partial(_refuse, "is a link, and not a file")))
        if len(entries) > FILES_LIMIT:
            raise ClauseboardError(f"{shown(top)} has more than {FILES_LIMIT:,} files")
    return entries


def zip_entries(source: BinaryIO | bytes) -> Iterator[Entry]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (*_ZIP_ERRORS, OSError):
        raise Unreadable("is not a zip, or is damaged") from None
    members = {info: _member_name(info) for info in archive.infolist()}
    unknown = b"\n".join(name for name in members.values() if isinstance(name, bytes))
    encoding = encoding_of(unknown.replace(b"/", b" "), DOS)
    for info, name in members.items():
        text = name if isinstance(name, str) else name.decode(encoding, "replace")
        path = unicodedata.normalize("NFC", text).replace("\\", "/")
        parts = tuple(part for part in path.split("/") if part not in ("", ".", ".."))
        if parts and not any(map(_LITTER.fullmatch, parts)):
            yield Entry(parts, None if path.endswith("/") else partial(_read_member, archive, info))


def _member_name(info: zipfile.ZipInfo) -> str | bytes:
    """Bytes, if the zip does not say which encoding the name is in."""
    if info.flag_bits & _UTF8_FLAG:
        return info.filename
    extra = info.extra
    while len(extra) >= 4:
        kind, size = struct.unpack("<HH", extra[:4])
        if kind == _UNICODE_PATH and size > 5:
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return info.orig_filename.encode("cp437", "replace")


def _read_file(path: Path, count: int) -> bytes:
    with path.open("rb") as file:
        return file.read(count)


def _read_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, count: int) -> bytes:
    if info.flag_bits & _ENCRYPTED_FLAG:
        raise Unreadable("is locked with a password")
    # Python unpacks the other methods with no bound on what one block becomes.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("is packed by an unusual method")
    with archive.open(info) as file:
        return file.read(count)


def _refuse(reason: str, _count: int) -> bytes:
    raise Unreadable(reason)
