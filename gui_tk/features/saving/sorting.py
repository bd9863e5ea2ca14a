"""The order of a list of games, by one of its columns."""

from __future__ import annotations

import re

from gui_tk.features.saving.rows import Row, folded
from pybridge.engine.steps import Steps

NUMBER, DATE = 0, 3
"""The first column is the game's number, and the others are a Row's cells."""

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_MONTH = re.compile(rf"(?<![a-z])({_MONTHS.replace(' ', '|')})")
_DIGITS = re.compile(r"[0-9]+")
_YEAR = re.compile(r"(?<![0-9])([0-9]{4})(?:(?![0-9])|(?=[0-9]{4}(?![0-9])))")
_PART = re.compile(r"[0-9]{1,2}|\?+")


def ordered(rows: list[Row], column: int, descending: bool) -> Steps[list[int]]:
    """The rows' indexes. Equal ones keep the file's order, and unknown ones come last."""
    if column == NUMBER:
        return list(range(len(rows)))[:: -1 if descending else 1]
    key_of, known = _date_key if column == DATE else _text_key, {}
    keys = []
    for row in rows:
        cell = row.cells[column - 1]
        if cell not in known:
            known[cell] = key_of(cell)
            yield
        keys.append(known[cell])
    order = [index for index, key in enumerate(keys) if key]
    order.sort(key=keys.__getitem__, reverse=descending)
    return order + [index for index, key in enumerate(keys) if not key]


def _text_key(text: str) -> str:
    """Round 9 comes before Round 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), folded(text).strip(" ?*-–"))


def _date_key(text: str) -> str:
    """The year, month and day. Before a year, the day is taken to come first if it can."""
    if (year := _YEAR.search(text)) is None:
        return ""
    before, after = (
        [int(part) if part.isdigit() else 0 for part in _PART.findall(side)]
        for side in (text[: year.start()], text[year.end() :])
    )
    if month := _MONTH.search(text.lower()):
        parts = [_MONTHS.split().index(month[1]) + 1, *before, *after]
    elif before:
        parts = (before if before[-1] > 12 else before[::-1]) + after
    else:
        parts = after
    return year[1] + "".join(f"{part:02}" for part in parts)
