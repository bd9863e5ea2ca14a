"""An exercise, of the course or from a teacher's file: handing it out, and checking an answer."""

from __future__ import annotations

import os
import re
import shlex
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pybridge.course.marks import Marks, Part
from pybridge.engine import prolog_client, sandbox
from pybridge.engine.job import Job
from pybridge.engine.sandbox import Sandbox
from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.play.examples import examples
from pybridge.play.rules import Rules, rules_of
from pybridge.play.state import State
from pybridge.records.files import read_text
from pybridge.records.output import Output, nothing

FILE_LIMIT = 16_000_000


@dataclass(frozen=True)
class Lesson:
    """A teacher's exercise has the `number` 0, and its `source` is its own file.

    Its `game` may be "none".
    """

    number: int
    name: str
    game: str
    title: str
    source: Path | None = field(default=None, compare=False)

    @classmethod
    def read(cls, path: Path, number: int = 0) -> Lesson:
        about = prolog_client.ask("course.about", **_request(path))
        return cls(number, path.stem, about["game"], about["title"], path)

    @cached_property
    def path(self) -> Path:
        return self.source or lesson(str(self.number)).path

    @cached_property
    def request(self) -> dict[str, str]:
        return _request(self.path)

    @cached_property
    def _about(self) -> prolog_client.Json:
        return prolog_client.ask("course.about", **self.request)

    @cached_property
    def rules(self) -> Rules | None:
        return None if self.game == "none" else rules_of(self.game)

    @property
    def game_files(self) -> list[Path]:
        return list(self.rules.files) if self.rules else []

    @property
    def key(self) -> str:
        """What the command line calls it."""
        return str(self.number or (self.name if self.path == _example(self.name) else self.path))

    @property
    def file(self) -> Path:
        """The name of a student's answer."""
        return Path(self._about["file"])

    @property
    def starter(self) -> str:
        return str(self._about["starter"])

    @property
    def text(self) -> str:
        """The comment at the top as Markdown, without a first line that is the lesson's title."""
        marks = r"\A% Lesson \d.*|^%+ ?|\A/\*+|\*+/\s*\Z|^ \* "
        return re.sub(marks, "", self._about["text"], flags=re.MULTILINE)

    @property
    def parts(self) -> dict[str, float]:
        """The points of each part."""
        return dict(self._about["parts"])

    @property
    def wanted(self) -> list[str]:
        """The names of the predicates that are asked for."""
        return list(self._about["wanted"])

    @property
    def has_reference(self) -> bool:
        return bool(self._about["whole"])

    def hand_out(self, path: Path) -> None:
        """Writes the starter file. It never replaces an answer."""
        Output(path, nothing).write(self.starter.encode())

    def copy_game(self, folder: Path) -> list[Path]:
        """Puts the game's files, if it has any, into `folder`. Returns them as they are there."""
        copies = [folder / file.name for file in self.game_files]
        for file, copy in zip(self.game_files, copies, strict=True):
            if not copy.exists():
                Output(copy, nothing).write(file.read_bytes())
        return copies

    def try_out(self) -> Marks:
        """Raises unless the reference answer passes. Returns the marks of the starter."""
        return self.marks(self.job("sound").wait() | {"output": ""}, self.file)

    def write_for_students(self, path: Path) -> Marks:
        """Does `try_out`, and writes the exercise without its reference and hidden positions."""
        if path.name == self.file.name:
            raise ClauseboardError(
                f"{path.name} is the name of the students' answer; choose another"
            )
        target = Output(path, _is_hand_out, [self.path, *self.game_files])
        for file in self.game_files:
            copy = path.parent / file.name
            if copy.is_file() and copy.read_bytes() != file.read_bytes():
                raise ClauseboardError(f"{copy} is not the exercise's game; remove it first")
        starter = self.try_out()
        for file in self.game_files:
            if self.mark(file).points > starter.points:
                raise ClauseboardError(
                    f"{file.name} would go to the students, and as an answer it earns points;"
                    " to ask for a whole game, use the check rules/1"
                )
        target.write(self.job("hand_out").wait()["text"].encode())
        return starter

    def mark(self, path: Path) -> Marks:
        judge = Sandbox()
        try:
            return self.marks(self.job("mark", file=str(path), sandbox=judge.id).wait(), path)
        finally:
            judge.close()

    def job(self, name: str, **arguments: object) -> Job:
        _ = self.rules  # A faulty game file is best told of in the words of its own loading.
        return Job(f"course.{name}", **self.request, **arguments)

    def marks(self, reply: prolog_client.Json, path: Path) -> Marks:
        """From Prolog's reply about the answer in `path`."""
        parts = tuple(self._part(data, path) for data in reply["parts"])
        return Marks.of(parts, sandbox.printable(reply["output"]))

    def _part(self, data: prolog_client.Json, path: Path) -> Part:
        state = State.start(self.rules, data["position"]) if data["position"] else None
        search = data["search"]
        return Part(
            data["name"],
            data["worth"],
            data.get("points") or data["worth"] * (data["verdict"] == "right"),
            data["verdict"],
            Message.from_json(data["reason"]),
            state,
            self._tree_command(path, state, search),
            data["concealed"] and Message.from_json(data["concealed"]),
            data.get("query"),  # A saved result may be from before there were any.
            search and (max(1, search["depth"]), search["player"]),
        )

    def _tree_command(
        self, path: Path, state: State | None, search: prolog_client.Json | None
    ) -> str | None:
        if state is None or search is None or state.outcome is not None:
            return None
        words = ["clauseboard", "tree", "--file", str(path), "--game", Path(self.game).name]
        words += ["--position", state.position, "--algorithm", search["algorithm"]]
        words += ["--depth", str(max(1, search["depth"]))]
        if search["player"] not in (None, state.turn):
            words += ["--player", search["player"]]
        return shlex.join(words)


def _request(path: Path) -> dict[str, str]:
    return {"path": os.path.abspath(path), "text": read_text(path, FILE_LIMIT)}


def has_section(text: str, section: str) -> bool:
    return re.search(rf"^[ \t]*:-[ \t]*{section}[ \t]*\.", text, re.MULTILINE) is not None


def _is_hand_out(path: Path) -> bool:
    text = read_text(path, FILE_LIMIT)
    return has_section(text, "questions") and not has_section(text, "reference")


def _example(name: str) -> Path | None:
    found = examples().get(name)
    return found.path if found and found.kind == "exercise" else None


def _listed() -> list[prolog_client.Json]:
    return list(prolog_client.ask("course.lessons")["lessons"])


def lessons() -> list[Lesson]:
    return [Lesson.read(Path(row["path"]), row["number"]) for row in _listed()]


def teaching_order() -> list[int]:
    return list(prolog_client.ask("course.lessons")["order"])


def lesson(key: str) -> Lesson:
    """The lesson with this number, name or answer's file, or else this example or exercise."""
    if example := _example(key):
        return Lesson.read(example)
    path, known = Path(key), _listed()
    is_file = key.lower().endswith(".pl")
    if not (is_file and path.is_file() and has_section(read_text(path, FILE_LIMIT), "starter")):
        for row in known:
            number = row["number"]
            if key.lower() in (str(number), row["name"], f"lesson{number}", f"lesson{number}.pl"):
                return Lesson.read(Path(row["path"]), number)
    if is_file:
        return Lesson.read(path)
    raise ClauseboardError(
        f'there is no lesson "{excerpt(key)}"; they run from 1 to {len(known)},'
        " `clauseboard examples` has more, and the file of an exercise ends in .pl"
    )


def lesson_of(path: Path) -> Lesson | None:
    """The lesson that a file answers, going by its name or else by its starter's first line."""
    with path.open("rb") as file:
        first_line = file.readline(200).decode(errors="replace")
    found = re.search(r"lesson[ _-]?(\d+)", f"{path.name} {first_line}", re.IGNORECASE)
    if found and 1 <= int(found[1]) <= len(_listed()):
        return lesson(str(int(found[1])))
    return None
