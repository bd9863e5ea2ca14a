"""Tables for a spreadsheet, in which a student's text stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

# A spreadsheet would run "=...", and would make a number or a date of "007" or "1-2".
_NOT_TEXT = re.compile(r"\s*[=+\-@\t\r].*|[\d\s.,:/%eE+-]*\d[\d\s.,:/%+-]*|true|false", re.I | re.S)


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Excel takes a file for UTF-8 only if it has a byte order mark, so one is added if needed."""
    out = io.StringIO()
    csv.writer(out).writerows([_cell(value) for value in row] for row in rows)
    text = out.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # Where ";" parts the columns, what follows one begins a cell.
    value = re.sub(r"([;\t]\s*\"*)(?=[=+\-@])", r"\1'", value)
    return f"'{value}" if _NOT_TEXT.fullmatch(value) else value


def heading(path: Path) -> list[str]:
    """The names of a file's columns, also after a spreadsheet has saved it."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return re.split("[,;\t]", file.readline(10_000).strip().replace('"', ""))
