"""Values that JSON or Prolog cannot take as they are.

Bytes that Python could not decode, in an argument or a file's name, reach it as lone surrogates.
"""

from __future__ import annotations

import math
import os
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

UNDECODED = re.compile(r"[\ud800-\udfff]")


def readable(text: str) -> str:
    """Such bytes are UTF-8, or else Windows-1252."""
    data = re.sub(r"[\ud800-\udc7f\udd00-\udfff]", "\ufffd", text).encode(errors="surrogateescape")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return re.sub(r"[\udc80-\udcff]", _windows_1252, data.decode(errors="surrogateescape"))


def _windows_1252(match: re.Match[str]) -> str:
    return bytes([ord(match[0]) - 0xDC00]).decode("cp1252", "replace")


def for_prolog(value: object) -> object:
    """`nan` goes as a word, which whoever wants a number will refuse by name."""
    if isinstance(value, dict):
        return {name: for_prolog(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [for_prolog(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if isinstance(value, str) and UNDECODED.search(value):
        return readable(_reachable(os.path.abspath(value)) if os.path.exists(value) else value)
    return value


@cache
def _reachable(path: str) -> str:
    """Prolog names files in UTF-8. It reaches one with another name through a link."""
    place = Path()
    for part in Path(path).parts:
        place /= part
        if (name := readable(part).encode()) != os.fsencode(part):
            link = Path(_links().name, os.urandom(8).hex(), os.fsdecode(name))
            link.parent.mkdir()
            link.symlink_to(place)
            place = link
    return str(place)


@cache
def _links() -> TemporaryDirectory[str]:
    from tempfile import TemporaryDirectory  # Slow to import.

    return TemporaryDirectory(prefix="clauseboard-")
