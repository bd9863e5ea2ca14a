"""What each student is told: as a text file, and as Gradescope's results.json."""

from __future__ import annotations

import json
from pathlib import Path

from pybridge.course.exercise import Lesson
from pybridge.course.marks import number, share
from pybridge.course.sheet import Row
from pybridge.errors import ClauseboardError
from pybridge.message import sentence
from pybridge.records.files import read_bytes, shown
from pybridge.records.output import Output, showing

SIGN = "Marked by Clauseboard"
FILE_LIMIT = 64_000_000


def must_be_free(folder: Path, lesson: Lesson, is_known: bool) -> None:
    """It may have feedback on this exercise only, and only if its sheet `is_known`."""
    for path in filter(Path.is_file, folder.glob("*.txt")):
        first = read_bytes(path, FILE_LIMIT).decode(errors="replace").partition("\n")[0].strip()
        if first.startswith(SIGN) and not (is_known and first == f"{SIGN}: {lesson.title}".strip()):
            raise ClauseboardError(
                f"{shown(folder)} has the feedback of another exercise or sheet;"
                " give another --feedback, or move it away"
            )


def text_file(path: Path) -> Output:
    return Output(path, showing(SIGN.encode()))


def as_text(lesson: Lesson, row: Row) -> bytes:
    blocks = [f"{SIGN}: {lesson.title}\nStudent: {row.student}", *_cause(row)]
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
        "score": row.points,
        "output": "\n\n".join([*_cause(row), *_printed(row)]),
        "tests": tests,
    }
    return json.dumps(results, indent=2).encode() + b"\n"


def _cause(row: Row) -> list[str]:
    return [sentence(f"Note: {row.cause}")] if row.cause else []


def _printed(row: Row) -> list[str]:
    output = row.marks.output.rstrip() if row.marks else ""
    return [f"While your file ran, this was printed:\n{output}"] if output else []
