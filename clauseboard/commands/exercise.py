"""Hand out an exercise, of the course or a teacher's own, or check an answer.

`exercise` lists the lessons, `exercise 1` writes lesson1.pl into this folder, and
`exercise 1 --check` checks it. The exit code is 0 when every file passes, and otherwise 1.
The file of an exercise may stand in place of the number.
"""

from __future__ import annotations

import argparse
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from clauseboard import options
from clauseboard.commands.play import play_in_window
from pybridge import ClauseboardError, course
from pybridge.course import Lesson, Marks
from pybridge.course.marks import number, share
from pybridge.play.rules import trust_file
from pybridge.play.state import State
from pybridge.records.record import Record

if TYPE_CHECKING:
    from gui_tk.app import App


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lesson", nargs="?", metavar="LESSON", help="its number or name, or FILE.pl"
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--check", nargs="*", type=Path, metavar="FILE", help="check these files (lessonN.pl)")
    add("--window", action="store_true", help="do it in the window")
    add(
        "--hand-out",
        type=Path,
        metavar="FILE",
        help="try the exercise, and write it to FILE without its reference and hidden positions",
    )
    options.add_trust(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.lesson is None:
        if args.check is not None or args.hand_out:
            raise ClauseboardError("name the lesson first, as in: clauseboard exercise 1 --check")
        return _in_window(None) if args.window else _list(args.json)
    lesson = course.lesson(args.lesson)
    if args.trust:
        trust_file(lesson.game)
    if args.window:
        return _in_window(lesson)
    if args.hand_out:
        return _for_students(lesson, args.hand_out, args.json)
    if args.check is None:
        return _start(lesson, args.json)
    if not args.check and not lesson.file.exists():
        raise ClauseboardError(f"there is no {lesson.file} here; get it with: {_command(lesson)}")
    _try_teachers(lesson)
    results = []
    for path in args.check or [lesson.file]:
        if path.is_file() and path.samefile(lesson.path):
            raise ClauseboardError(f"{path} is the exercise; the answer goes into {lesson.file}")
        marks = lesson.mark(path)
        results.append(_data(path, marks))
        sys.stderr.write(marks.output)
        if not args.json:
            name = f"lesson {lesson.number}" if lesson.number else f'"{lesson.title}"'
            print(f"{marks.text()}\n{path} {'passes' if marks.passed else 'does not pass'} {name}.")
    if args.json:
        options.print_json(results)
    return 0 if all(result["passed"] for result in results) else 1


def _in_window(lesson: Lesson | None) -> int:
    """An answer that is in this folder is the one to edit."""

    def begin(app: App) -> None:
        answer = lesson.file.absolute() if lesson and lesson.file.is_file() else None
        app.commands["lesson"].run(lesson.key if lesson else "", answer)

    record = Record.starting_at(State.start(lesson.rules if lesson else None))
    if problem := play_in_window(
        argparse.Namespace(level=None, seconds=None, seed=None), record, None, begin=begin
    ):
        raise ClauseboardError(f"{problem}; leave out --window")
    return 0


def _command(lesson: Lesson) -> str:
    return shlex.join(["clauseboard", "exercise", lesson.key])


def _try_teachers(lesson: Lesson) -> None:
    if lesson.has_reference and not lesson.number:
        lesson.try_out()


def _list(as_json: bool) -> int:
    lessons = course.lessons()
    if as_json:
        fields = ("number", "name", "game", "title")
        options.print_json([{name: getattr(each, name) for name in fields} for each in lessons])
    else:
        for lesson in lessons:
            print(f"{lesson.number:<3}{lesson.name:<12}{lesson.title}")
    return 0


def _start(lesson: Lesson, as_json: bool) -> int:
    check = f"{_command(lesson)} --check"
    if lesson.file.exists():
        if lesson.file.samefile(lesson.path):
            raise ClauseboardError(
                f"{lesson.file} is the name that the answer must have; rename it"
            )
        raise ClauseboardError(
            f"{lesson.file} is here already, and was left as it is; check it with: {check}"
        )
    _try_teachers(lesson)
    lesson.hand_out(lesson.file)
    game = lesson.copy_game(Path())
    if as_json:
        options.print_json({"file": str(lesson.file)})
    else:
        print(f"Wrote {lesson.file}. Edit it, then run: {check}")
        if game:
            print(f"Its game is in {game[0]}.")
    return 0


def _for_students(lesson: Lesson, path: Path, as_json: bool) -> int:
    if not lesson.has_reference:
        raise ClauseboardError(f"{lesson.path} has no reference answer: it is a hand-out already")
    if path.suffix.lower() != ".pl":
        raise ClauseboardError(f"the name of a hand-out must end in .pl, and {path} does not")
    starter = lesson.write_for_students(path)
    files = [str(each) for each in (path, *lesson.copy_game(path.parent))]
    if as_json:
        options.print_json({"files": files, "starter": number(starter.points)})
    else:
        gets = share(starter.points, starter.worth)
        print(f"The reference answer passes every part, and the starter gets {gets}.")
        print(f"Give the students {' and '.join(files)}.")
        print(f"They begin with: {shlex.join(['clauseboard', 'exercise', path.name])}")
    return 0


def _data(path: Path, marks: Marks) -> dict[str, object]:
    return {
        "file": str(path),
        "passed": marks.passed,
        "right": [str(reason) for reason in marks.right],
        "wrong": marks.wrong and str(marks.wrong),
        "position": marks.state and marks.state.position,
        "tree": marks.tree,
        "total": number(marks.points),
        "parts": [
            {
                "name": part.name,
                "points": part.points,
                "worth": part.worth,
                "verdict": part.verdict,
                "reason": str(part.reason),
                "position": part.state and part.state.position,
            }
            for part in marks.parts
        ],
    }
