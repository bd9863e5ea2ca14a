"""The class list, as a registry, Moodle, Canvas or a person writes it, and who on it sent what."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pybridge.downloads import Submission
from pybridge.downloads.download import STUDENTS_LIMIT
from pybridge.errors import ClauseboardError
from pybridge.message import excerpt
from pybridge.records.files import read_text, shown

FILE_LIMIT = 8_000_000

# The headings of each column, in small letters and without accents, spaces or signs.
_HEADINGS = {
    "name": "fullname studentname name names student students nama namalengkap hovaten hoten",
    "first": "firstname givenname givennames forename first vorname prenom namadepan ten",
    "last": "lastname surname familyname last nachname nom namabelakang hodem ho",
    "id": "identifier id idnumber studentid sid studentnumber studentno sisuserid nim mssv",
    "login": "emailaddress email mail sisloginid username login",
}
_NOBODY = re.compile(r"points possible|student, test|test student|total:?", re.IGNORECASE)
_LETTERS = str.maketrans({"đ": "d", "ø": "o", "ł": "l", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})


@dataclass(frozen=True, eq=False)
class Student:
    """`key` is the number that a download has for the student, if the list has that too."""

    name: str
    id: str = ""
    key: str = ""
    aliases: tuple[str, ...] = ()


def read_roster(path: Path) -> list[Student]:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise ClauseboardError(f"save the class list {shown(path)} as CSV first")
    text = unicodedata.normalize("NFC", read_text(path, FILE_LIMIT))
    try:
        students = _from_table(text)
        if students is None:
            students = _from_lines(text, path)
    except csv.Error as error:
        raise ClauseboardError(f"cannot read the class list {shown(path)}: {error}") from None
    students = [each for each in students if _words(each.name) and not _NOBODY.fullmatch(each.name)]
    if not 0 < len(students) <= STUDENTS_LIMIT:
        raise ClauseboardError(
            f"the class list {shown(path)} must have 1 to {STUDENTS_LIMIT:,} names"
        )
    # Someone who is in two groups is listed twice.
    return list({(s.name, s.id, s.aliases) if s.aliases else s: s for s in students}.values())


def _rows(text: str, delimiter: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = ([_tidy(cell) for cell in row] for row in reader)
    return [row for row in rows if any(row) and not row[0].startswith("# ")]


def _tidy(cell: str) -> str:
    """A spreadsheet may have made 1001.0 of an id."""
    shown = " ".join("".join(char if char.isprintable() else " " for char in cell).split())
    return re.sub(r"^(\d+)\.0$", r"\1", shown)


def _columns(row: list[str]) -> dict[str, list[int]]:
    words = ["".join(_words(cell)) for cell in row]
    found = {
        kind: [words.index(word) for word in headings.split() if word in words]
        for kind, headings in _HEADINGS.items()
    }
    return {kind: places for kind, places in found.items() if places}


def _from_table(text: str) -> list[Student] | None:
    """The heading may stand below a title. It is the row in which most columns are known."""
    tables = [_rows(text, delimiter) for delimiter in ",;\t|"]
    headings = [
        (len(columns), len(row), -number, index)
        for index, rows in enumerate(tables)
        for number, row in enumerate(rows[:20])
        if "name" in (columns := _columns(row)) or {"first", "last"} <= set(columns)
    ]
    if not headings:
        return None
    _, width, above, index = max(headings, key=lambda each: each[:3])
    head, *rows = tables[index][-above:]
    if width == 1:  # So a comma in "Surname, Name" parts no columns.
        rows = [[", ".join(filter(None, row))] for row in rows]
    columns = _columns(head)
    is_canvas = "sisuserid" in ["".join(_words(cell)) for cell in head]
    return [_student(row, columns, is_canvas) for row in rows if row != head]


def _student(row: list[str], columns: dict[str, list[int]], is_canvas: bool) -> Student:
    def cells(kind: str) -> list[str]:
        return [row[place] for place in columns.get(kind, []) if place < len(row) and row[place]]

    given, family = cells("first")[:1], cells("last")[:1]
    if "first" in columns and "last" in columns:
        name = " ".join(given + family)
    else:  # "Name" may be the half that the other column lacks.
        name = next(iter(cells("name")), "")
        name = " ".join(
            [*(g for g in given if g not in name), name, *(f for f in family if f not in name)]
        )
    ids, logins = cells("id"), cells("login")
    participant = re.fullmatch(r"[^\W\d]+ (\d+)", ids[0]) if ids else None
    key = participant[1] if participant else ids[0] if ids and is_canvas else ""
    aliases = (*ids, *logins, *(login.partition("@")[0] for login in logins))
    return Student(
        name.strip(), participant[1] if participant else next(iter(ids), ""), key, aliases
    )


def _from_lines(text: str, path: Path) -> list[Student]:
    """With no heading, a line is a name, with perhaps a number or an address beside it."""
    students = []
    for row in _rows(re.sub(r"[;\t]", ",", text), ","):
        others = [cell for cell in row if re.fullmatch(r"\S*[\d@]\S*", cell)]
        names = [cell for cell in row if cell and cell not in others]
        if len(names) > 2:
            raise ClauseboardError(
                f'the class list {shown(path)} needs a column "Name", or "First name" and'
                f' "Last name"; it has the row "{excerpt(", ".join(row))}"'
            )
        ids = [cell for cell in others if "@" not in cell] if names else []
        aliases = (*others, *(cell.partition("@")[0] for cell in others))
        students.append(Student(", ".join(names or others[:1]), next(iter(ids), ""), "", aliases))
    return students


def _words(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name.casefold().translate(_LETTERS))
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def _exact(name: str) -> set[str]:
    return {" ".join(sorted(re.findall(r"[^\W_]+", name.casefold())))}


def _loose(name: str) -> set[str]:
    """Canvas joins surname and given name, and may drop the letters that have accents."""
    forms = set()
    for words in (_words(name), _words(name.encode("ascii", "ignore").decode())):
        forms.add(" ".join(sorted(words)))
        forms |= {"".join(words[cut:] + words[:cut]) for cut in range(len(words))}
    return forms - {""}


Keys = Callable[..., Iterable[str]]

# From the surest way to tell a student to the least sure: the list's keys, and the download's.
_WAYS: list[tuple[Keys, Keys]] = [
    (
        lambda s: {f"{form}/{s.id}" for form in _loose(s.name) if s.id},
        lambda w: {f"{form}/{w.id}" for form in _loose(w.name)},
    ),
    (lambda s: _exact(s.name), lambda w: _exact(w.name)),
    (lambda s: _loose(s.name), lambda w: _loose(w.name)),
    (lambda s: {s.key} - {""}, lambda w: {w.id}),
    (lambda s: {alias.casefold() for alias in s.aliases}, lambda w: {w.name.casefold()}),
]


def matched(
    students: list[Student], submissions: list[Submission]
) -> tuple[dict[Student, Submission], set[Student], set[Submission]]:
    """Who sent what. Then the students, and the work, for which it would be a guess."""
    pairs: dict[Student, Submission] = {}
    unsure: set[tuple[Student, Submission]] = set()
    for listed, sent in _WAYS:
        by_key: dict[str, set[Student]] = defaultdict(set)
        for student in students:
            for key in () if student in pairs else listed(student):
                by_key[key].add(student)
        taken = set(pairs.values())
        fits = {
            work: {student for key in sent(work) for student in by_key.get(key, ())}
            for work in submissions
            if work not in taken
        }
        claims: dict[Student, int] = defaultdict(int)
        for student in (student for some in fits.values() for student in some):
            claims[student] += 1
        for work, some in fits.items():
            for student in some:
                if len(some) == claims[student] == 1:
                    pairs[student] = work
                else:
                    unsure.add((student, work))
    taken = set(pairs.values())
    unsure = {
        (student, work) for student, work in unsure if student not in pairs and work not in taken
    }
    return pairs, {student for student, _ in unsure}, {work for _, work in unsure}
