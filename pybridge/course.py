"""The course's exercises: handing one out, and marking an answer."""

from __future__ import annotations

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from pybridge.engine import door, sandbox
from pybridge.engine.job import Job
from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.play.state import State
from pybridge.records.output import Output, nothing


@dataclass(frozen=True)
class Marks:
    """What is right, then the first thing that is wrong, and in which state."""

    right: tuple[Message, ...]
    wrong: Message | None
    state: State | None
    output: str
    tree: str | None = None
    """The command that draws the search which went wrong."""

    @property
    def passed(self) -> bool:
        return self.wrong is None


@dataclass(frozen=True)
class Lesson:
    number: int
    name: str
    game: str
    title: str

    @property
    def file(self) -> Path:
        return Path(f"lesson{self.number}.pl")

    def hand_out(self, path: Path) -> None:
        """Writes the starter file. It never replaces an answer."""
        text = door.ask("course.starter", lesson=self.number)["text"]
        Output(path, nothing).write(text.encode())

    def mark(self, path: Path) -> Marks:
        reply = Job("course.mark", lesson=self.number, file=str(path)).wait()
        state = reply["position"] and State.start(self.game, reply["position"])
        return Marks(
            tuple(Message.from_json(reason) for reason in reply["right"]),
            reply["wrong"] and Message.from_json(reply["wrong"]),
            state,
            sandbox.printable(reply["output"]),
            self._tree_command(path, state, reply["search"]),
        )

    def _tree_command(
        self, path: Path, state: State | None, search: door.Json | None
    ) -> str | None:
        if state is None or search is None or state.outcome is not None:
            return None
        words = ["clauseboard", "tree", "--file", str(path), "--game", self.game]
        words += ["--position", state.position, "--algorithm", search["algorithm"]]
        words += ["--depth", str(max(1, search["depth"]))]
        if search["player"] not in (None, state.turn):
            words += ["--player", search["player"]]
        return shlex.join(words)


def lessons() -> list[Lesson]:
    return [Lesson(**row) for row in door.ask("course.lessons")["lessons"]]


def lesson(key: str) -> Lesson:
    """The lesson with this number, name or file."""
    known = lessons()
    for each in known:
        if key.lower() in (str(each.number), each.name, each.file.name, each.file.stem):
            return each
    raise ClauseboardError(f'there is no lesson "{excerpt(key)}"; they run from 1 to {len(known)}')


def lesson_of(path: Path) -> Lesson | None:
    """The lesson that a file answers, going by its name or else by its starter's first line."""
    with path.open("rb") as file:
        first_line = file.readline(200).decode(errors="replace")
    found = re.search(r"lesson[ _-]?(\d+)", f"{path.name} {first_line}", re.IGNORECASE)
    return next((each for each in lessons() if found and each.number == int(found[1])), None)
