"""Games as the rows of a list, to search and to sort."""

import re
import time
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gui_tk.i18n import _
from pybridge import ClauseboardError
from pybridge.play.rules import built_ins
from pybridge.play.state import State
from pybridge.records.pdn import Collection
from pybridge.records.pdn.tags import (
    STRUCTURAL,
    named_game,
    names_file,
    player_names,
    side_tag,
    untagged_game,
)
from pybridge.records.problems import problems_in

NUMBER, DATE = 0, 3
"""The first column is the game's number, and the others are a Row's cells."""

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_MONTH = re.compile(rf"(?<![a-z])({_MONTHS.replace(' ', '|')})")
_DIGITS = re.compile(r"[0-9]+")
_YEAR = re.compile(r"(?<![0-9])([0-9]{4})(?:(?![0-9])|(?=[0-9]{4}(?![0-9])))")
_PART = re.compile(r"[0-9]{1,2}|\?+")
_LONGEST = 200
# Combining accents go. Vietnamese đ is a letter of its own, which people type as d.
_UNACCENTED = dict.fromkeys(range(0x300, 0x370)) | {ord("đ"): ord("d")}


class Row(NamedTuple):
    """`cells` are the players, event, date and result. `about` and `moves` are searched."""

    cells: tuple[str, str, str, str]
    about: str
    moves: str


def folded(text: str) -> str:
    """So that a search minds neither letter case nor accents."""
    text = text.casefold()
    return text if text.isascii() else unicodedata.normalize("NFD", text).translate(_UNACCENTED)


def players_of(tags: dict[str, str]) -> str:
    return " – ".join(player_names(tags))


def _row(tags: dict[str, str], moves: str, hidden: bool = False) -> Row:
    """A problem's moves and result are `hidden`."""
    players = players_of(tags)
    default = _("Problem") if hidden else "" if players else " ".join(moves[:_LONGEST].split())
    event = tags.get("Event") or default
    result = "" if hidden else tags.get("Result", "").replace("1/2", "½")
    about = " ".join([value for name, value in tags.items() if name not in STRUCTURAL])
    cells = players[:_LONGEST], event[:_LONGEST], tags.get("Date", "")[:_LONGEST], result[:20]
    return Row(cells, folded(about), folded(moves))


def of_collection(games: Collection) -> list[Row]:
    problems = problems_in(games) if games.source else set()
    numbers = range(1, len(games) + 1)
    return [_row(games.tags(n), games.moves_text(n), n in problems) for n in numbers]


def of_kept_games(paths: list[Path]) -> list[Row]:
    rows = []
    for path in paths:
        try:
            games = Collection.read(path)
            changed = time.localtime(path.stat().st_mtime)
        except (ClauseboardError, OSError):
            rows.append(_row({"Event": _("Damaged game"), "Date": path.stem}, ""))
            continue
        tags = games.tags(1) | {"Date": time.strftime("%Y-%m-%d %H:%M", changed)}
        tags = {name: value for name, value in tags.items() if not name.startswith("Clauseboard")}
        game = tags.get("Variant") or untagged_game()
        titles = (_(each.title) for each in built_ins() if each.name == game)
        tags.setdefault("Event", next(titles, Path(game).name))
        rows.append(_row(tags | {"Result": _own_result(tags)}, games.moves_text(1)))
    return rows


def _own_result(tags: dict[str, str]) -> str:
    """In words if one person played, since "1-0" does not say for whom."""
    result = tags.get("Result", "")
    people = [side for side, name in tags.items() if name == "Player"]
    if len(people) != 1 or result in ("", "*", "1/2-1/2"):
        return result
    if result in ("1-0", "0-1"):
        if names_file(tags):  # A list must not load a game file.
            return result
        first, second = State.start(named_game(tags) or untagged_game()).players
        result = first if result == "1-0" else second
    return _("You won") if side_tag(result) == people[0] else _("You lost")


def matching(rows: list[Row], query: str) -> list[int]:
    """The rows that have every word. A bare number is a year or a game's number, not a square."""
    found = list(range(len(rows)))
    for word in folded(query).split():
        if word.isdigit():
            found = [i for i in found if word in rows[i].about or word == str(i + 1)]
        else:
            found = [i for i in found if word in rows[i].about or word in rows[i].moves]
    return found


def ordered(rows: list[Row], column: int, descending: bool) -> list[int]:
    """The rows' indexes. Equal ones keep the file's order, and unknown ones come last."""
    if column == NUMBER:
        return list(range(len(rows)))[:: -1 if descending else 1]
    key_of = cache(_date_key if column == DATE else _text_key)
    keys = [key_of(row.cells[column - 1]) for row in rows]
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
