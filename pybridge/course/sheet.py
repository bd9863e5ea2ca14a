"""The sheet of marks: one row for each student, whatever they have sent."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pybridge.course.exercise import Lesson
from pybridge.course.marking import Marking
from pybridge.course.marks import Marks, number
from pybridge.course.roster import Student, matched
from pybridge.downloads import Submission
from pybridge.downloads.download import distinct
from pybridge.message import excerpt
from pybridge.records import spreadsheet
from pybridge.records.output import Output

_NAMES_SHOWN = 3


@dataclass(frozen=True)
class Row:
    """`marks` has only what the student may see. With None, `cause` says why nothing was marked.

    `notes` are for the teacher alone.
    """

    student: str
    id: str
    marks: Marks | None
    cause: str
    notes: tuple[str, ...]

    @property
    def remark(self) -> str:
        faults: dict[str, list[str]] = defaultdict(list)
        for part in self.marks.parts if self.marks else ():
            if part.verdict == "wrong":
                faults[excerpt(str(part.reason), 200)].append(part.name)
        told = [f"{', '.join(names)}: {reason}" for reason, names in faults.items()]
        return " | ".join(filter(None, [*self.notes, self.cause, *told]))


class Sheet:
    """`copies` has each group of students whose answers are the same program."""

    def __init__(
        self, marking: Marking, submissions: list[Submission], roster: list[Student] | None = None
    ) -> None:
        self.lesson, self._marking = marking.lesson, marking
        seats = _seats(submissions, roster)
        names = distinct([(name, id or (work.id if work else "")) for name, id, work, _ in seats])
        self._alike: dict[frozenset[str], list[str]] = defaultdict(list)
        for name, (_, _, work, _) in zip(names, seats, strict=True):
            if own := self._own_work(work):
                self._alike[own].append(name)
        self.copies = [group for group in self._alike.values() if len(group) > 1]
        self.rows = [
            self._row(name, id, work, note)
            for name, (_, id, work, note) in zip(names, seats, strict=True)
        ]

    def _own_work(self, work: Submission | None) -> frozenset[str] | None:
        likeness = self._marking.replies.get(work.digest, {}).get("likeness") if work else None
        return frozenset(likeness) - self._marking.starter if likeness else None

    def _row(self, name: str, id: str, work: Submission | None, note: str) -> Row:
        if work is None:
            return Row(name, id, None, note, ())
        notes = [note, "late" * work.late]
        own = self._own_work(work)
        if own is not None and not own:
            notes.append("the starter, unchanged")
        elif own and (others := [each for each in self._alike[own] if each != name]):
            more = len(others) - _NAMES_SHOWN
            notes.append(
                f"same as {', '.join(others[:_NAMES_SHOWN])}" + f" and {more} more" * (more > 0)
            )
        marks, cause = None, work.remark
        if work.file is not None:
            reply = self._marking.replies[work.digest]
            if "error" in reply:
                cause = f"NOT MARKED: {reply['error']}"
            else:
                full = self.lesson.marks(reply, Path(work.file.name))
                marks = Marks.of(tuple(part.for_student() for part in full.parts), full.output)
        return Row(name, id, marks, cause, tuple(filter(None, notes)))

    def table(self) -> list[dict[str, object]]:
        has_ids = any(row.id for row in self.rows)
        return [
            {
                "student": row.student,
                **dict.fromkeys(self.lesson.parts, 0),
                **{
                    part.name: number(part.points)
                    for part in (row.marks.parts if row.marks else ())
                },
                "total": number(row.marks.points) if row.marks else 0,
                "remark": row.remark,
                **({"id": row.id} if has_ids else {}),
            }
            for row in self.rows
        ]

    def as_csv(self) -> bytes:
        table = self.table()
        for row in table:  # An import matches on the plain number.
            if str(row.get("id")).isascii() and str(row.get("id")).isdigit():
                row["id"] = _plain_number(str(row["id"]))
        return spreadsheet.as_csv([list(table[0]), *(list(row.values()) for row in table)])


def _plain_number(id: str) -> int | str:
    return int(id) if len(id) <= 15 and not id.startswith("0") else id


def _seats(
    submissions: list[Submission], roster: list[Student] | None
) -> list[tuple[str, str, Submission | None, str]]:
    """Each row's name, id, work and note: first the class list in its order, then the others."""
    if roster is None:
        return [(work.name, "", work, "") for work in submissions]
    pairs, unsure, doubtful = matched(roster, submissions)
    seats: list[tuple[str, str, Submission | None, str]] = []
    for student in roster:
        missing = "see the work of this name below" if student in unsure else "nothing was sent"
        seats.append(
            (student.name, student.id, pairs.get(student), "" if student in pairs else missing)
        )
    taken = set(pairs.values())
    for work in submissions:
        if work not in taken:
            note = "the name fits more than one" if work in doubtful else "not on the class list"
            seats.append((work.name, "", work, note))
    return seats


def csv_file(path: Path, lesson: Lesson, inputs: Iterable[Path]) -> Output:
    """It replaces only a sheet of this exercise, and not one that someone has added columns to."""
    columns = ["student", *lesson.parts, "total", "remark"]
    return Output(path, lambda old: spreadsheet.heading(old) in (columns, [*columns, "id"]), inputs)
