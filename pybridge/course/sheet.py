"""The sheet of marks: one row for each student, whatever they have sent."""

from collections import defaultdict
from collections.abc import Iterable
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
_SHARED_BY_COPIES = 0.85

Cells = dict[str, object]
Clauses = dict[str, int]
"""The size of each clause, by its digest."""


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


def _sizes(digests: Iterable[str]) -> Clauses:
    return {key: int(size or 1) for key, _, size in (each.partition(":") for each in digests)}


def _are_copies(one: Clauses, other: Clauses) -> bool:
    shared = sum(one[key] for key in one.keys() & other.keys())
    larger = max(sum(one.values()), sum(other.values()))
    return one == other or 0 < _SHARED_BY_COPIES * larger <= shared


def _groups(answers: dict[str, Clauses]) -> list[list[str]]:
    """Each answer joins the first group that has a copy of it."""
    groups: list[list[str]] = []
    for name, own in answers.items():
        alike = (each for each in groups if any(_are_copies(own, answers[n]) for n in each))
        if group := next(alike, None):
            group.append(name)
        else:
            groups.append([name])
    return groups


class Sheet:
    """`copies` has each group of students, not all of one team, with nearly the same clauses."""

    def __init__(
        self, marking: Marking, submissions: list[Submission], roster: Roster | None = None
    ) -> None:
        self.lesson, self.marking = marking.lesson, marking
        sent = senders(roster, submissions) if roster else [Sender(None, w) for w in submissions]
        people = [[who for who in (each.student, each.work) if who] for each in sent]
        ids = [who[0].id or who[-1].id for who in people]
        names = distinct([who[0].name for who in people], ids)
        self._has_ids = any(each.student and each.student.id for each in sent)
        self._starter = _sizes(marking.starter)
        self._own = own = {
            name: self._own_work(work) for name, (_, work, _) in zip(names, sent, strict=True)
        }
        teams = {name: w and (w.team or w) for name, (_, w, _) in zip(names, sent, strict=True)}
        groups = _groups({name: clauses for name, clauses in own.items() if clauses})
        self.copies = [group for group in groups if len({teams[name] for name in group}) > 1]
        self._alike = {
            name: [other for other in group if teams[other] != teams[name]]
            for group in self.copies
            for name in group
        }
        self.rows = [self._row(name, *each) for name, each in zip(names, sent, strict=True)]

    def _own_work(self, work: Submission | None) -> Clauses | None:
        digests = work and self.marking.replies.get(work.digest, {}).get("likeness")
        own = {key: size for key, size in _sizes(digests or ()).items() if key not in self._starter}
        return own if digests else None

    def _row(self, name: str, listed: Student | None, work: Submission | None, note: str) -> Row:
        if work is None:
            return Row(name, listed, None, None, note, ())
        notes = [note, "late" if work.late else ""]
        if self._own[name] == {}:
            notes.append("the starter, unchanged")
        elif others := self._alike.get(name):
            is_exact = all(self._own[other] == self._own[name] for other in others)
            same = "same" if is_exact else "nearly the same"
            rest = others[_NAMES_SHOWN:]
            more = f" and {len(rest)} more" if rest else ""
            notes.append(f"{same} as {', '.join(others[:_NAMES_SHOWN])}{more}")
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
