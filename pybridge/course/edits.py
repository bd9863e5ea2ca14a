"""Writes the sheet and the feedback files, and keeps what the teacher has changed in them.

A hidden file beside the sheet has a record of what was last written for each student. Whatever
differs from that is the teacher's, until the cell is emptied or the file is deleted.
"""

import hashlib
import json
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from pybridge.course import feedback
from pybridge.course.exercise import Lesson
from pybridge.course.marks import number
from pybridge.course.senders import NOTHING_SENT
from pybridge.course.sheet import Cells, Row, Sheet
from pybridge.downloads.download import distinct, file_name
from pybridge.errors import ClauseboardError
from pybridge.records.files import read_bytes, read_text, shown
from pybridge.records.output import Output, anything, nothing
from pybridge.records.spreadsheet import Typed, as_csv, number_in, rows_of, unescaped


@dataclass(eq=False)
class _Record:
    """`cells` are as written, the teacher's `own` among them, but the remark is only ours.

    `work` is the digest of the answer, and `text` that of the feedback that we put into `file`.
    """

    cells: Cells
    name: str = ""
    sender: str = ""
    sender_id: str = ""
    work: str = ""
    own: list[str] = field(default_factory=list)
    file: str = ""
    text: str = ""


class Edits:
    """Making one refuses a sheet, or a `folder` of feedback, that is another exercise's."""

    def __init__(
        self, lesson: Lesson, path: Path, memory: Path, folder: Path, inputs: Iterable[Path]
    ) -> None:
        self._lesson, self._folder = lesson, folder
        self._exercise = feedback.identity(lesson)
        self._sheet = Output(path, lambda old: self._read(old) is not None, inputs)
        self._memory = Output(memory, anything)
        try:
            saved = json.loads(read_bytes(memory, feedback.FILE_LIMIT)) if memory.exists() else {}
            is_ours = saved.get("exercise") == self._exercise
            self._records = [_Record(**each) for each in saved["rows"]] if is_ours else []
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ClauseboardError(f"{shown(memory)} is damaged; delete it") from None
        if saved and not is_ours and path.is_file():
            raise ClauseboardError(f"{shown(path)} is another exercise's; give another --csv")
        feedback.must_be_free(folder, lesson, is_ours or path.is_file())
        self.files: list[Path] = []
        """Each row's feedback."""
        self.own_texts: dict[str, str] = {}
        """The feedback that the teacher has changed, by student."""
        self.kept: list[str] = []
        """The students for whom something of the teacher's was kept."""

    def _read(self, path: Path) -> list[_Record] | None:
        """None if it is no sheet of this exercise."""
        text = read_text(path, feedback.FILE_LIMIT) if path.is_file() else ""
        for delimiter in ",;\t":
            head, *rows = rows_of(text, delimiter) or [[]]
            if {"student", *self._lesson.parts, "total", "remark"} <= set(head):
                head += [""] * (max(map(len, rows), default=0) - len(head))
                head = distinct(head)
                filled = [row + [""] * len(head) for row in rows if any(row)]
                return [_Record(dict(zip(head, map(Typed, row), strict=False))) for row in filled]
        return None

    def write(self, sheet: Sheet, failures: list[str]) -> list[Cells]:
        """Returns the rows as written: the sheet's, and then those that only the teacher has."""
        found = self._read(self._sheet.path) or []
        earlier = self._records or self._recovered(sheet, found)
        on_disk = _paired(earlier, found, _keys_in_sheet)
        records = [_record(sheet, row) for row in sheet.rows]
        before = _paired(records, earlier, _keys_of_student)
        files = [each.file for each in earlier] + [r.file for r in records if r not in before]
        new_files = iter(distinct(files)[len(earlier) :])
        table = []
        for row, record in zip(sheet.rows, records, strict=True):
            old = before.get(record)
            record.file, record.text = (old.file, old.text) if old else (next(new_files), "")
            table.append(self._merged(row, record, old, on_disk.get(old)) if old else record.cells)
        self.files = list(map(self._file, records))
        # A row that the teacher has added or changed stays, even if its student is gone.
        gone = [each for each in earlier if each not in before.values()]
        done = {row for old, row in on_disk.items() if old not in gone or not _is_edited(old, row)}
        table += [each.cells for each in found if each not in done]
        names = distinct([str(cells["student"]) for cells in table])
        for cells, name in zip(table, names, strict=True):
            if cells["student"] not in (name, ""):
                cells["student"] = name
        for old in gone:
            stays = old in on_disk and on_disk[old] not in done
            old.cells["student"] = on_disk[old].cells["student"] if stays else ""
        columns = list(dict.fromkeys([*(found[0].cells if found else ()), *table[0]]))
        self._sheet.write(as_csv([columns, *([row.get(c, "") for c in columns] for row in table)]))
        try:
            for row, record in zip(sheet.rows, records, strict=True):
                try:
                    self._write_feedback(row, record)
                except ClauseboardError as error:  # One that fails does not stop the others.
                    failures.append(str(error))
        finally:
            rows = list(map(asdict, records + gone))
            self._memory.write(json.dumps({"exercise": self._exercise, "rows": rows}).encode())
        return table

    def _merged(self, row: Row, record: _Record, old: _Record, found: _Record | None) -> Cells:
        found = found or _Record({"remark": old.cells["remark"]})
        own = _changed(old, found)
        for column in own.keys() & {*self._lesson.parts, "total"}:
            if (value := number_in(str(own[column]))) is not None:
                own[column] = number(value)
        points = [number_in(str((record.cells | own)[part])) for part in self._lesson.parts]
        if None not in points:
            record.cells["total"] = number(math.fsum(filter(None, points)))
        record.cells, record.own = record.cells | own, list(own)
        then, theirs, now = map(_remarks, (old, found, record))
        remarks = [each for each in theirs if each in now or each not in then]
        remarks += [each for each in now if each not in then]
        if _is_edited(old, found) or self._digest_on_disk(record) not in ("", record.text):
            self.kept.append(row.student)
            if old.work != record.work:
                remarks.append(f"the work has changed since your edit, and now gets {row.points}")
        return record.cells | {"remark": " | ".join(dict.fromkeys(remarks))}

    def _file(self, record: _Record) -> Path:
        return self._folder / f"{record.file}.txt"

    def _digest_on_disk(self, record: _Record) -> str:
        path = self._file(record)
        return _digest(read_bytes(path, feedback.FILE_LIMIT)) if path.is_file() else ""

    def _write_feedback(self, row: Row, record: _Record) -> None:
        text, there = feedback.as_text(self._lesson, row), self._digest_on_disk(record)
        if there != _digest(text):
            if record.text and there not in ("", record.text):
                self.own_texts[row.student] = read_text(self._file(record), feedback.FILE_LIMIT)
                return
            Output(self._file(record), anything if record.text else nothing).write(text)
        record.text = _digest(text)

    def _recovered(self, sheet: Sheet, found: list[_Record]) -> list[_Record]:
        """For a sheet with no records: the result in its journal that each row shows."""
        by_name = {unescaped(str(each.cells["student"])): each for each in found}
        rows = [row for row in sheet.rows if row.student in by_name]
        return [self._shown(sheet, row, by_name[row.student]) for row in rows]

    def _shown(self, sheet: Sheet, row: Row, found: _Record) -> _Record:
        """If no result fits, whatever differs from that of the present work is the teacher's."""
        records = []
        for option in _pasts(sheet, row):
            records.append(record := _record(sheet, option))
            record.text = _digest(feedback.as_text(self._lesson, option))
            if record.text == self._digest_on_disk(record) or not _is_edited(record, found):
                break
        else:
            record = records[0]
        record.cells["remark"] = " | ".join(r for r in _remarks(found) if r in _remarks(record))
        return record


def _pasts(sheet: Sheet, row: Row) -> Iterator[Row]:
    """What the row may have been in the last run, the likeliest first."""
    work, saved = row.work, sheet.marking.saved
    if work is None or work.digest not in saved:
        yield replace(row, work=work and replace(work, digest=""))
    if work is not None:
        for digest in sorted(saved, key=lambda each: each != work.digest):
            other = replace(work, digest=digest)
            yield replace(row, work=other, marks=sheet.marks(saved[digest], other))
        yield Row(row.student, row.listed, None, None, NOTHING_SENT, ())


def _record(sheet: Sheet, row: Row) -> _Record:
    work = (row.work.name, row.work.id, row.work.digest) if row.work else ("", "", "")
    return _Record(sheet.cells(row), row.student, *work, file=file_name(row.student))


def _changed(record: _Record, found: _Record) -> Cells:
    """The teacher's cells, but for the remark."""
    return {
        column: cell
        for column, cell in found.cells.items()
        if str(cell).strip() and column != "remark"
        if column in record.own or _value(cell) != _value(record.cells.get(column, ""))
    }


def _is_edited(record: _Record, found: _Record) -> bool:
    return bool(_changed(record, found)) or _remarks(found) != _remarks(record)


def _value(cell: object) -> object:
    text = unescaped(str(cell))
    return text if (value := number_in(text)) is None else value


def _remarks(record: _Record) -> list[str]:
    return list(filter(None, unescaped(str(record.cells["remark"])).split(" | ")))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _keys_in_sheet(record: _Record) -> list[object]:
    """The teacher may have sorted the rows, or mended a name."""
    return [_value(record.cells.get(column, "")) for column in ("student", "id")]


def _keys_of_student(record: _Record) -> list[object]:
    """A row's name changes when a namesake comes, or another class list."""
    sender = record.sender and (record.sender, record.sender_id)
    return [(record.name, sender), record.name, sender]


def _paired(
    these: list[_Record], those: list[_Record], keys: Callable[[_Record], list[object]]
) -> dict[_Record, _Record]:
    """By each of the `keys` in turn, where one on each side has it, and the senders agree."""
    pairs: dict[_Record, _Record] = {}
    for turn in range(len(keys(these[0])) if these else 0):
        taken = set(pairs.values())
        left = {each: keys(each)[turn] for each in these if each not in pairs}
        right = {each: keys(each)[turn] for each in those if each not in taken}
        counts = Counter([*left.values(), *right.values()])
        by_key = {key: each for each, key in right.items()}
        for this, key in left.items():
            that = by_key.get(key) if key != "" and counts[key] == 2 else None
            if that and len({this.sender_id, that.sender_id} - {""}) < 2:
                pairs[this] = that
    return pairs
