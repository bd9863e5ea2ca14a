"""The sheet of marks: one row for each student, whatever they have sent."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from pybridge.course.marking import Marking
from pybridge.course.marks import Marks, number
from pybridge.course.roster import Roster, Student
from pybridge.course.senders import Sender, senders
from pybridge.downloads import Submission
from pybridge.downloads.download import distinct
from pybridge.engine.prolog_client import Json
from pybridge.message import excerpt
from pybridge.records.spreadsheet import Typed

_NAMES_SHOWN = 3

Cells = dict[str, object]


@dataclass(frozen=True)
class Row:
    """`marks` has only what the student may see. With None, `cause` says why nothing was marked.

    `notes` are for the teacher alone.
    """

    student: str
    listed: Student | None
    work: Submission | None
    marks: Marks | None
    cause: str
    notes: tuple[str, ...]

    @property
    def points(self) -> float:
        return number(self.marks.points) if self.marks else 0

    @property
    def remark(self) -> str:
        faults: dict[str, list[str]] = defaultdict(list)
        for part in self.marks.parts if self.marks else ():
            if part.verdict == "wrong":
                faults[excerpt(str(part.reason), 200)].append(part.name)
        told = [f"{', '.join(names)}: {reason}" for reason, names in faults.items()]
        return " | ".join(filter(None, [*self.notes, self.cause, *told]))


class Sheet:
    """`copies` has each group of students whose answers are the same program, but for one team."""

    def __init__(
        self, marking: Marking, submissions: list[Submission], roster: Roster | None = None
    ) -> None:
        self.lesson, self.marking = marking.lesson, marking
        sent = senders(roster, submissions) if roster else [Sender(None, w) for w in submissions]
        people = [[who for who in (each.student, each.work) if who] for each in sent]
        names = distinct([(who[0].name, who[0].id or who[-1].id) for who in people])
        self._has_ids = any(each.student and each.student.id for each in sent)
        self._alike: dict[frozenset[str], dict[str, object]] = defaultdict(dict)
        for name, (_, work, _) in zip(names, sent, strict=True):
            if work and (own := self._own_work(work)):
                self._alike[own][name] = work.team or work
        self.copies = [list(group) for group in self._alike.values() if len({*group.values()}) > 1]
        self.rows = [self._row(name, *each) for name, each in zip(names, sent, strict=True)]

    def _own_work(self, work: Submission) -> frozenset[str] | None:
        digests = self.marking.replies.get(work.digest, {}).get("likeness")
        return frozenset(digests) - self.marking.starter if digests else None

    def _row(self, name: str, listed: Student | None, work: Submission | None, note: str) -> Row:
        if work is None:
            return Row(name, listed, None, None, note, ())
        notes = [note, "late" * work.late]
        own = self._own_work(work)
        if own is not None and not own:
            notes.append("the starter, unchanged")
        elif own and (
            others := [n for n, t in self._alike[own].items() if t != (work.team or work)]
        ):
            more = len(others) - _NAMES_SHOWN
            notes.append(
                f"same as {', '.join(others[:_NAMES_SHOWN])}" + f" and {more} more" * (more > 0)
            )
        reply = self.marking.replies.get(work.digest, {})
        cause = f"NOT MARKED: {reply['error']}" if "error" in reply else work.remark
        return Row(name, listed, work, self.marks(reply, work), cause, tuple(filter(None, notes)))

    def marks(self, reply: Json, work: Submission) -> Marks | None:
        """As the student may see them."""
        if work.file is None or "error" in reply:
            return None
        full = self.lesson.marks(reply, Path(work.file.name))
        return Marks.of(tuple(part.for_student() for part in full.parts), full.output)

    def cells(self, row: Row) -> Cells:
        id = row.listed.id if row.listed else ""
        is_number = id.isascii() and id.isdigit() and len(id) <= 15 and not id.startswith("0")
        return {
            "student": row.student,
            **dict.fromkeys(self.lesson.parts, 0),
            **{part.name: number(part.points) for part in (row.marks.parts if row.marks else ())},
            "total": row.points,
            "remark": row.remark,
            # An import matches on the plain number.
            **({"id": Typed(id) if is_number else id} if self._has_ids else {}),
        }
