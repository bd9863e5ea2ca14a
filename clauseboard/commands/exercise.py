"""Hand out an exercise of the course, or check an answer.

`exercise` lists the lessons, `exercise 1` writes lesson1.pl into this folder, and
`exercise 1 --check` checks it. The exit code is 0 when every file passes, and otherwise 1.
"""

from __future__ import annotations

import argparse
import dataclasses
import sys
from pathlib import Path

from clauseboard import options
from pybridge import ClauseboardError, course
from pybridge.course import Lesson, Marks
from pybridge.message import sentence


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", metavar="LESSON", help="its number or name")
    parser.add_argument(
        "--check", nargs="*", type=Path, metavar="FILE", help="check these files (lessonN.pl)"
    )
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.lesson is None:
        if args.check is not None:
            raise ClauseboardError("name the lesson first, as in: clauseboard exercise 1 --check")
        return _list(args.json)
    lesson = course.lesson(args.lesson)
    if args.check is None:
        return _hand_out(lesson, args.json)
    if not args.check and not lesson.file.exists():
        raise ClauseboardError(
            f"there is no {lesson.file} here; get it with: clauseboard exercise {lesson.number}"
        )
    results = []
    for path in args.check or [lesson.file]:
        marks = lesson.mark(path)
        results.append(_data(path, marks))
        sys.stderr.write(marks.output)
        if not args.json:
            _show(path, lesson, marks)
    if args.json:
        options.print_json(results)
    return 0 if all(result["passed"] for result in results) else 1


def _list(as_json: bool) -> int:
    if as_json:
        options.print_json([dataclasses.asdict(lesson) for lesson in course.lessons()])
    else:
        for lesson in course.lessons():
            print(f"{lesson.number}  {lesson.name:<12}{lesson.title}")
    return 0


def _hand_out(lesson: Lesson, as_json: bool) -> int:
    check = f"clauseboard exercise {lesson.number} --check"
    if lesson.file.exists():
        raise ClauseboardError(
            f"{lesson.file} is here already, and was left as it is; check it with: {check}"
        )
    lesson.hand_out(lesson.file)
    if as_json:
        options.print_json({"file": str(lesson.file)})
    else:
        print(f"Wrote {lesson.file}. Edit it, then run: {check}")
    return 0


def _show(path: Path, lesson: Lesson, marks: Marks) -> None:
    for reason in marks.right:
        print(sentence(f"Right: {reason}"))
    if marks.wrong is not None:
        print(sentence(f"Wrong: {marks.wrong}"))
    if marks.state is not None:
        print(f"\nThe position is {marks.state.position}, with {marks.state.turn} to move:\n")
        print(marks.state.diagram(), end="\n\n")
    if marks.tree is not None:
        print(f"To see where your search parts from ours, run:\n{marks.tree}\n")
    print(f"{path} {'passes' if marks.passed else 'does not pass'} lesson {lesson.number}.")


def _data(path: Path, marks: Marks) -> dict[str, object]:
    return {
        "file": str(path),
        "passed": marks.passed,
        "right": [str(reason) for reason in marks.right],
        "wrong": marks.wrong and str(marks.wrong),
        "position": marks.state and marks.state.position,
        "tree": marks.tree,
    }
