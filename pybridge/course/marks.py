"""What a check has found in one answer."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from pybridge.message import Message, sentence
from pybridge.play.state import State

_LABELS = {"right": "Right", "wrong": "Wrong", "waits": "Not yet", "unchecked": "Not here"}


@dataclass(frozen=True)
class Part:
    """`verdict` is "right", "wrong", "waits" for another part, or "unchecked" in a hand-out."""

    name: str
    worth: float
    points: float
    verdict: str
    reason: Message
    state: State | None = None
    tree: str | None = None
    """The command that draws the search which went wrong."""
    concealed: Message | None = None
    """For a mistake in a hidden position: all that the student may be told."""
    query: str | None = None
    """It makes the call that went wrong, if it is asked in the `state`."""
    search: tuple[int, str | None] | None = None
    """The depth of the search that `tree` draws, and the player that it is for."""

    def for_student(self) -> Part:
        if self.concealed is None:
            return self
        return Part(self.name, self.worth, self.points, self.verdict, self.concealed)

    def text(self, *, diagram: bool = True) -> str:
        lines = [sentence(f"{_LABELS[self.verdict]}: {self.reason}")]
        if self.state is not None:
            which = "hidden position" if self.concealed else "position"
            turn = f", with {self.state.turn} to move" if len(self.state.players) > 1 else ""
            said = f"The {which} is {self.state.position}{turn}"
            lines.append(f"{said}:\n\n{self.state.diagram()}\n" if diagram else f"{said}.")
        if self.tree is not None:
            lines.append(f"To see where your search parts from ours, run:\n{self.tree}")
        return "\n".join(lines).rstrip("\n")


@dataclass(frozen=True)
class Marks:
    """What is right, the first thing that is wrong and in which state, and all the `parts`."""

    right: tuple[Message, ...]
    wrong: Message | None
    state: State | None
    output: str
    tree: str | None = None
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, parts: tuple[Part, ...], output: str = "") -> Marks:
        right = tuple(part.reason for part in parts if part.verdict == "right")
        for part in parts:
            if part.verdict == "wrong":
                return cls(right, part.reason, part.state, output, part.tree, parts)
        return cls(right, None, None, output, None, parts)

    @property
    def passed(self) -> bool:
        return self.wrong is None

    @property
    def points(self) -> float:
        return math.fsum(part.points for part in self.parts)

    @property
    def worth(self) -> float:
        """The points of the parts that could be checked."""
        return math.fsum(part.worth for part in self.parts if part.verdict != "unchecked")

    def text(self) -> str:
        """Every part, and the total. A position is drawn only once, and one tree is offered."""
        blocks, drawn, offered = [], set(), False
        for part in self.parts:
            position = part.state and part.state.position
            points = share(part.points, part.worth) if part.worth else "no points of its own"
            head = f"Part {part.name}: {points}"
            shown = replace(part, tree=None) if offered else part
            blocks.append(f"{head}\n{shown.text(diagram=position not in drawn)}")
            offered |= part.tree is not None
            drawn.add(position)
        return "\n\n".join([*blocks, f"Total: {share(self.points, self.worth)}."])


def number(points: float) -> float:
    """Whole points without their ".0", and others without the dust of adding floats."""
    rounded = round(points, 6)
    return int(rounded) if rounded == int(rounded) else rounded


def share(points: float, worth: float) -> str:
    return f"{number(points)} of {number(worth)} point{'s' * (worth != 1)}"
