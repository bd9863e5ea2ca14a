"""The class list, as a registry, Moodle, Canvas or a person writes it."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from pathlib import Path

from pybridge.downloads.download import STUDENTS_LIMIT
from pybridge.errors import ClauseboardError
from pybridge.message import excerpt, one_line
from pybridge.records.files import read_text, shown
from pybridge.records.spreadsheet import number_in, rows_of

FILE_LIMIT = 8_000_000

# The headings of each column, in small letters and without accents, spaces or signs.
_HEADINGS = {
    "name": "fullname studentname name names student students nama namalengkap hovaten hoten",
    "first": "firstname givenname givennames forename first vorname prenom namadepan ten",
    "last": "lastname surname familyname last nachname nom namabelakang hodem ho",
    "id": "identifier id idnumber studentid sid studentnumber studentno sisuserid nim mssv",
    "login": "emailaddress email mail sisloginid username login",
    "group": "group groups team",
}
_NOBODY = re.compile(r"points possible|student, test|test student|total:?", re.IGNORECASE)
_LETTERS = str.maketrans({"đ": "d", "ø": "o", "ł": "l", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})
_DATE = re.compile(r"'?-|[^<]{8,50}\d[:.]\d\d[^<]{0,20}")

Columns = dict[str, list[int]]


@dataclass(frozen=True, eq=False)
class Student:
    """`aliases` are all the ids and logins. `line` is the place in the roster's `table`."""

    name: str
    id: str = ""
    aliases: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    line: int = 0


@dataclass(frozen=True)
class Roster:
    """`site` is "moodle" for a grading worksheet, and "canvas" for a gradebook."""

    students: list[Student]
    site: str = ""
    table: list[list[str]] = field(default_factory=list)
    heading: int = 0
    columns: Columns = field(default_factory=dict)


def read_roster(path: Path) -> Roster:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise ClauseboardError(f"save the class list {shown(path)} as CSV first")
    text = read_text(path, FILE_LIMIT)
    roster = _from_table(text) or _from_lines(text, path)
    students = [s for s in roster.students if words(s.name) and not _NOBODY.fullmatch(s.name)]
    if not 0 < len(students) <= STUDENTS_LIMIT:
        raise ClauseboardError(
            f"the class list {shown(path)} must have 1 to {STUDENTS_LIMIT:,} names"
        )
    once: dict[object, Student] = {}
    for student in students:  # Someone who is in two groups is listed twice.
        key = (student.name, student.aliases) if student.aliases else student
        once[key] = replace(student, groups=student.groups + once.get(key, student).groups)
    return replace(roster, students=list(once.values()))


def words(name: str) -> list[str]:
    """In small letters, and without accents or signs."""
    plain = unicodedata.normalize("NFKD", name.casefold().translate(_LETTERS))
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def _rows(text: str, delimiter: str) -> dict[int, list[str]]:
    rows = ([_tidy(cell) for cell in row] for row in rows_of(text, delimiter, trimmed=True))
    return {n: row for n, row in enumerate(rows) if any(row) and not row[0].startswith("# ")}


def _tidy(cell: str) -> str:
    """A spreadsheet may have made 1001.0 of an id."""
    shown = " ".join(one_line(cell).split())
    return re.sub(r"^(\d+)\.0$", r"\1", unicodedata.normalize("NFC", shown))


def _columns(row: list[str]) -> Columns:
    plain = ["".join(words(cell)) for cell in row]
    found = {
        kind: [plain.index(word) for word in headings.split() if word in plain]
        for kind, headings in _HEADINGS.items()
    }
    return {kind: places for kind, places in found.items() if places}


def _has_names(columns: Columns) -> bool:
    return "name" in columns or {"first", "last"} <= set(columns)


def _from_table(text: str) -> Roster | None:
    """The heading may stand below a title: it has the most known columns, or else cells."""
    tables = {delimiter: _rows(text, delimiter) for delimiter in ",;\t|"}
    candidates = [
        (len(known := _columns(row)) * _has_names(known), sum(map(bool, row)), -line, delimiter)
        for delimiter, rows in tables.items()
        for line, row in list(rows.items())[:20]
    ]
    if not candidates:
        return None
    *_, above, delimiter = max(candidates, key=lambda each: each[:3])
    head = tables[delimiter][-above]
    rows = {n: row for n, row in tables[delimiter].items() if n > -above and row != head}
    if len(head) == 1:  # So a comma in "Surname, Name" parts no columns.
        rows = {n: [", ".join(filter(None, row))] for n, row in rows.items()}
    rows = {n: row + [""] * (len(head) - len(row)) for n, row in rows.items()}
    columns = _columns(head)
    is_canvas = "SIS User ID" in head or any(row[0] == "Points Possible" for row in rows.values())
    site = "canvas" if is_canvas else ""
    if worksheet := _worksheet(head, list(rows.values()), columns):
        site, columns = "moodle", worksheet
    elif not _has_names(columns):
        return None
    students = [_student(row, line, columns, site) for line, row in rows.items()]
    return Roster(students, site, rows_of(text, delimiter), -above, columns)


def _worksheet(head: list[str], rows: list[list[str]], known: Columns) -> Columns | None:
    """The columns of Moodle's grading worksheet, which are in this order in every language:

    "Participant 101", the name unless marking is blind, ..., status, the team, ..., grade,
    maximum, ..., the date of the work, ..., the date of the grade, and comments.
    """
    first = head.index("Identifier") if "Identifier" in head else 0
    count, rows = len(rows), [row for row in rows if re.fullmatch(r"\D+\d+", row[first])]
    if 2 * len(rows) <= count:  # The others may be such as a row of totals.
        return None
    if first:  # Someone has moved the columns.
        return {"name": [first]} | known
    cells = [set(column) for column in zip(*rows, strict=False)]
    dates = [n for n in range(4, len(cells)) if all(map(_DATE.fullmatch, cells[n]))]
    end = max(dates, default=len(head))
    grades = [
        n
        for n in range(2, min(end, len(cells)) - 1)
        if len(cells[n + 1]) == 1 and number_in(*cells[n + 1])
        if all(number_in(cell) is not None for cell in cells[n] - {""})
    ][-1:]
    if not (head[0] == "Identifier" or len(dates) > 1 or (dates and grades)):
        return None
    is_blind = (
        grades == [2] or head[1:2] == ["Status"] or 2 * len(cells[1 % len(cells)]) <= len(rows)
    )
    return known | {
        "id": [0, *known.get("id", [])],
        "name": known.get("name", [0 if is_blind else 1]),
        "group": list(range(2, min([*grades, end]))),
        "grade": grades,
        "comment": list(range(end + 1, len(head)))[:1],
    }


def _student(row: list[str], line: int, columns: Columns, site: str) -> Student:
    def cells(kind: str) -> list[str]:
        return [row[place] for place in columns.get(kind, []) if row[place]]

    given, name, family = ("".join(cells(kind)[:1]) for kind in ("first", "name", "last"))
    if "first" in columns and "last" in columns:
        name = ""
    # "Name" may be the half that the other column lacks.
    given, family = ("" if half in name else half for half in (given, family))
    name = " ".join(filter(None, [given, name, family]))
    ids, logins = cells("id"), cells("login")
    if site == "moodle":
        ids.insert(0, re.sub(r"\D", "", row[columns["id"][0]]))
    aliases = (*ids, *logins, *(login.partition("@")[0] for login in logins))
    groups = cells("group")
    if not site:  # Moodle's list of participants has all of a student's groups in one cell.
        groups += [group for cell in groups for group in cell.split(", ")]
    return Student(name, "".join(ids[:1]), aliases, tuple(groups), line)


def _from_lines(text: str, path: Path) -> Roster:
    """With no heading, a line is a name, with perhaps a number or an address beside it."""
    students = []
    for row in _rows(re.sub(r"[;\t]", ",", text), ",").values():
        others = [cell for cell in row if re.fullmatch(r"\S*[\d@]\S*", cell)]
        names = [cell for cell in row if cell and cell not in others]
        if len(names) > 2:
            raise ClauseboardError(
                f'the class list {shown(path)} needs a column "Name", or "First name" and'
                f' "Last name"; it has the row "{excerpt(", ".join(row))}"'
            )
        ids = [cell for cell in others if "@" not in cell] if names else []
        aliases = (*others, *(cell.partition("@")[0] for cell in others))
        students.append(Student(", ".join(names or others[:1]), "".join(ids[:1]), aliases))
    return Roster(students)
