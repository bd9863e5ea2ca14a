"""Tables for a spreadsheet, in which a student's text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from pybridge.errors import ClauseboardError

# A spreadsheet would run "=...", and would make a number or a date of "007" or "1-2".
_NOT_TEXT = re.compile(r"\s*[=+\-@\t\r].*|[\d\s.,:/%eE+-]*\d[\d\s.,:/%+-]*|true|false", re.I | re.S)


class Typed(str):
    """A cell that is written as it is, such as one that the teacher has typed."""


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Excel takes a file for UTF-8 only if it has a byte order mark, so one is added if needed."""
    out = io.StringIO()
    csv.writer(out).writerows([_cell(value) for value in row] for row in rows)
    text = out.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def _cell(value: object) -> object:
    if not isinstance(value, str) or isinstance(value, Typed):
        return value
    # Where ";" parts the columns, what follows one begins a cell.
    value = re.sub(r"([;\t]\s*\"*)(?=[=+\-@])", r"\1'", value)
    return f"'{value}" if _NOT_TEXT.fullmatch(value) else value


def unescaped(cell: str) -> str:
    """Without the apostrophes that `as_csv` adds."""
    cell = cell[1:] if cell[:1] == "'" and _NOT_TEXT.fullmatch(cell[1:]) else cell
    return re.sub(r"([;\t]\s*\"*)'(?=[=+\-@])", r"\1", cell)


def heading(path: Path) -> list[str]:
    """The names of a file's columns, also after a spreadsheet has saved it."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return re.split("[,;\t]", file.readline(10_000).strip().replace('"', ""))


def rows_of(text: str, delimiter: str, *, trimmed: bool = False) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=trimmed))
    except csv.Error as error:
        raise ClauseboardError(f"the table cannot be read: {error}") from None


def number_in(cell: str) -> float | None:
    """With a decimal point or a decimal comma."""
    return float(cell.replace(",", ".")) if re.fullmatch(r" *\d*[.,]?\d+ *", cell) else None
