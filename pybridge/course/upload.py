"""The marks and the feedback, in the two files that Moodle or Canvas takes back."""

import csv
import html
import io
import re
import zipfile
from pathlib import Path

from pybridge.course.exercise import Lesson
from pybridge.course.feedback import SIGN, changed_total
from pybridge.course.roster import FILE_LIMIT, Roster, words
from pybridge.course.sheet import Cells, Row
from pybridge.downloads.download import file_name
from pybridge.errors import ClauseboardError
from pybridge.message import excerpt
from pybridge.records.files import make_folder, read_text
from pybridge.records.output import Output, showing
from pybridge.records.spreadsheet import number_in


class Upload:
    """Making one finds the column to fill, and its maximum, so that a command fails early."""

    def __init__(
        self, folder: Path, lesson: Lesson, roster: Roster, title: str | None, inputs: list[Path]
    ) -> None:
        self._roster, self._worth = roster, sum(lesson.parts.values())
        self._table = [list(row) for row in roster.table]
        head, *rows = self._table[roster.heading :]
        if roster.site == "canvas":
            self._column = _assignment(head, title, lesson.title)
            maxima = [row[self._column :] for row in rows if "Points Possible" in "".join(row[:1])]
        else:
            self._column = next(iter(roster.columns.get("grade", [])), len(head))
            maxima = [self._table[roster.students[0].line][self._column + 1 :]]
        self._maximum = "".join(maxima[0][:1]) if maxima else ""
        if not (number_in(self._maximum) and self._worth):
            raise ClauseboardError("--upload needs an assignment with a maximum number of points")
        make_folder(folder)
        stem = file_name(lesson.name)
        marks = folder / f"{stem}-{roster.site}.csv"
        self._marks = Output(marks, showing(head[0].encode()), inputs)
        self._zip = Output(folder / f"{stem}-feedback.zip", showing(b"feedback.txt"), inputs)

    def write(self, rows: list[Row], table: list[Cells], files: list[Path]) -> list[str]:
        """Takes the totals and the feedback as the teacher has left them. Returns what to check."""
        notes, texts = [], {}
        for row, cells, file in zip(rows, table, files, strict=False):
            total, text = number_in(str(cells["total"])), read_text(file, FILE_LIMIT)
            if total == 0 and (row.work is None or (row.work.file and not row.marks)):
                continue  # They may have an extension, or a team that we know nothing of.
            text += changed_total(row, cells)
            if row.listed is None:
                notes.append(f"{row.student} is not on the class list, and has no mark there")
            elif total is None or (total > self._worth and self._roster.site == "moodle"):
                notes.append(f'{row.student} has the total "{cells["total"]}"; enter it by hand')
            elif was := self._fill(row.listed.line, total, text):
                notes.append(f"{row.student} had {was}, which is replaced")
            if name := self._feedback_name(row):
                texts[name] = text
        sheet, packed = io.StringIO(), io.BytesIO()
        csv.writer(sheet).writerows(self._table[self._roster.heading :])
        self._marks.write(sheet.getvalue().encode())
        if texts:
            with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
                for name, text in texts.items():
                    archive.writestr(name, text)
            self._zip.write(packed.getvalue())
        return notes

    def _fill(self, line: int, total: float, text: str) -> str:
        """Returns the mark that was there, if it was another."""
        cells = self._table[line]
        cells += [""] * (len(self._table[self._roster.heading]) - len(cells))
        mark = round(total / self._worth * (number_in(self._maximum) or 0), 2)
        was = cells[self._column].strip()
        cells[self._column] = f"{mark:.2f}".replace(".", "," if "," in self._maximum else ".")
        for column in self._roster.columns.get("comment", []):
            if not cells[column].strip() or SIGN in cells[column]:  # Moodle shows it as HTML.
                cells[column] = f"<pre>{html.escape(text)}</pre>"
        return was if number_in(was) != mark else ""

    def _feedback_name(self, row: Row) -> str:
        """Both sites split a name at each "_", and go by the numbers in it."""
        student, work = row.listed, row.work
        if self._roster.site == "moodle" and student:
            name = file_name(student.name).replace("_", " ")
            return f"{name}_{student.id}_assignsubmission_file/feedback.txt"
        if not (work and work.site == "canvas" and work.upload):
            return ""
        if student is None or student.id == work.id:
            name = "" if work.name == work.id else f"{file_name(work.name)}_"
            late = "LATE_" if work.late else ""
            return f"{name}{late}{work.id}_{work.upload}_feedback.txt"
        return ""


def _assignment(head: list[str], asked: str | None, usual: str) -> int:
    """Canvas heads an assignment's column with its title and its number: "Threats (77)"."""
    known = {n: m[1] for n, cell in enumerate(head) if (m := re.fullmatch(r"(.*) \(\d+\)", cell))}
    named = [n for n in known if words(asked or usual) in (words(known[n]), words(head[n]))]
    if len(columns := named if named or asked else list(known)) != 1:
        titles = excerpt("; ".join(head[n] for n in known) or "none", 400)
        raise ClauseboardError(f"name one assignment with --column; the gradebook has: {titles}")
    return columns[0]
