"""What each student is told: as a text file, and as Gradescope's results.json."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

from pybridge.course.exercise import Lesson
from pybridge.course.marks import number, share
from pybridge.course.sheet import Row
from pybridge.downloads.download import distinct, file_name
from pybridge.message import sentence
from pybridge.records.output import Output, showing

_SIGN = "Marked by Clauseboard"


def file_stems(rows: Iterable[Row]) -> list[str]:
    return distinct([(file_name(row.student), "") for row in rows])


def text_file(path: Path) -> Output:
    return Output(path, showing(_SIGN.encode()))


def as_text(lesson: Lesson, row: Row) -> bytes:
    blocks = [f"{_SIGN}: {lesson.title}\nStudent: {row.student}", *_cause(row)]
    if row.marks is None:
        blocks.append(f"Total: {share(0, sum(lesson.parts.values()))}.")
    else:
        blocks += [row.marks.text(), *_printed(row)]
    return ("\n\n".join(blocks) + "\n").encode(errors="replace")


def results_file(path: Path) -> Output:
    return Output(path, showing(b'"score"'))


def as_results(lesson: Lesson, row: Row) -> bytes:
    """One test for each part, in the format of Gradescope's autograders."""
    found = {part.name: part for part in row.marks.parts} if row.marks else {}
    tests = [
        {
            "name": name,
            "score": number(part.points) if (part := found.get(name)) else 0,
            "max_score": number(worth),
            "status": "passed" if part and part.verdict == "right" else "failed",
            "output": part.text() if part else "".join(_cause(row)),
            "visibility": "visible",
        }
        for name, worth in lesson.parts.items()
    ]
    results = {
        "score": number(row.marks.points) if row.marks else 0,
        "output": "\n\n".join([*_cause(row), *_printed(row)]),
        "tests": tests,
    }
    return json.dumps(results, indent=2).encode() + b"\n"


def _cause(row: Row) -> list[str]:
    return [sentence(f"Note: {row.cause}")] if row.cause else []


def _printed(row: Row) -> list[str]:
    output = row.marks.output.rstrip() if row.marks else ""
    return [f"While your file ran, this was printed:\n{output}"] if output else []
