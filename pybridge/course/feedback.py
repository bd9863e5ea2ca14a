"""What each student is told: as a text file, and as Gradescope's results.json."""

import contextlib
import json
from pathlib import Path

from pybridge.course.exercise import Lesson
from pybridge.course.marks import number, share
from pybridge.course.sheet import Cells, Row
from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.message import sentence
from pybridge.records.files import read_bytes, shown
from pybridge.records.output import Output, showing
from pybridge.records.spreadsheet import number_in

SIGN = "Marked by Clauseboard"
FILE_LIMIT = 64_000_000


def identity(lesson: Lesson) -> list[str]:
    """What tells one exercise's files from another's."""
    return [lesson.name, lesson.title, *lesson.parts]


def must_be_free(folder: Path, lesson: Lesson, is_known: bool) -> None:
    """It may have feedback on this exercise only, and only if its sheet `is_known`."""
    for path in filter(Path.is_file, folder.glob("*.txt")):
        first = read_bytes(path, FILE_LIMIT).decode(errors="replace").partition("\n")[0].strip()
        if first.startswith(SIGN) and not (is_known and first == f"{SIGN}: {lesson.title}".strip()):
            raise ClauseboardError(
                f"{shown(folder)} has the feedback of another exercise or sheet;"
                " give another --feedback, or move it away"
            )


def results_must_be_free(folder: Path, lesson: Lesson) -> None:
    """It may have results of this exercise only. Those that name none are known by their parts."""
    for path in filter(Path.is_file, folder.glob("*/results.json")):
        with contextlib.suppress(ValueError, LookupError, TypeError):  # `Output` refuses those.
            old = json.loads(read_bytes(path, FILE_LIMIT))
            if "extra_data" in old:
                is_ours = old["extra_data"] == {"exercise": identity(lesson)}
            else:
                is_ours = [test["name"] for test in old["tests"]] == list(lesson.parts)
            if not is_ours:
                raise ClauseboardError(
                    f"{shown(folder)} has the results of another exercise;"
                    " give another --gradescope, or move it away"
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


def as_results(lesson: Lesson, row: Row, cells: Cells, own_text: str | None) -> bytes:
    """One test for each part, in the format of Gradescope's autograders.

    The points are those in the sheet's `cells`. The teacher's `own_text` replaces all our words.
    """
    parts = {part.name: part for part in row.marks.parts} if row.marks else {}
    tests: list[Json] = []
    for name, worth in lesson.parts.items():
        part, score = parts.get(name), number_in(str(cells[name]))
        ours = number(part.points) if part else 0
        passed = part and part.verdict == "right"
        if score is not None and score != ours:
            passed = score >= worth
        output = part.text() if part else "".join(_cause(row))
        test = {
            "name": name,
            "score": ours if score is None else number(score),
            "max_score": number(worth),
            "status": "passed" if passed else "failed",
            "output": output if own_text is None else "",
            "visibility": "visible",
        }
        tests.append(test)
    total = number_in(str(cells["total"]))
    text = "\n\n".join([*_cause(row), *_printed(row)]) if own_text is None else own_text
    results = {
        "score": number(sum(test["score"] for test in tests) if total is None else total),
        "output": (text + changed_total(row, cells)).lstrip("\n"),
        "tests": tests,
        "extra_data": {"exercise": identity(lesson)},
    }
    return json.dumps(results, indent=2).encode() + b"\n"


def changed_total(row: Row, cells: Cells) -> str:
    """What is added to the feedback if the total in the sheet is not ours."""
    is_ours = number_in(str(cells["total"])) == row.points
    return "" if is_ours else f"\nYour teacher has changed the total to {cells['total']}.\n"


def _cause(row: Row) -> list[str]:
    return [sentence(f"Note: {row.cause}")] if row.cause else []


def _printed(row: Row) -> list[str]:
    output = row.marks.output.rstrip() if row.marks else ""
    return [f"While your file ran, this was printed:\n{output}"] if output else []
