"""Why a move is legal or not, as the rule clauses themselves show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pybridge.engine.prolog_client import Json
from pybridge.errors import IllegalMove
from pybridge.lab.place import Place
from pybridge.message import Message, excerpt
from pybridge.play.search import StateJob
from pybridge.play.state import State
from pybridge.play.values import CellId, Move


@dataclass(frozen=True)
class Point:
    """One goal. `blamed` marks the way down to the goal that forbids the move."""

    holds: bool
    blamed: bool
    words: Message
    cells: tuple[CellId, ...]
    goal: str
    place: Place
    below: tuple[Point, ...]

    @classmethod
    def from_json(cls, data: Json) -> Point:
        words, place = Message.from_json(data["words"]), Place(**data["place"])
        cells, below = tuple(data["cells"]), tuple(map(cls.from_json, data["below"]))
        return cls(data["holds"], data["blamed"], words, cells, data["goal"], place, below)

    def as_json(self) -> Json:
        return {
            "holds": self.holds,
            "words": str(self.words),
            "goal": self.goal,
            "file": self.place.name,
            "line": self.place.line,
        }


def outline(points: Sequence[Point], level: int = 0) -> Iterator[tuple[int, Point]]:
    """Each point from the top down, with how deep it stands."""
    for point in points:
        yield level, point
        yield from outline(point.below, level + 1)


@dataclass(frozen=True)
class Explanation:
    """`move` is None if the `text` is illegal, and then `refusal` is the referee's reason."""

    text: str
    move: Move | None
    refusal: Message | None
    points: tuple[Point, ...]

    @property
    def verdict(self) -> Message:
        if self.move is not None:
            return Message("{move} is legal.", {"move": str(self.move)})
        return Message("{move} is illegal: {reason}.", {"move": self.text, "reason": self.refusal})

    @property
    def failed(self) -> Point | None:
        """The goal that forbids the move."""
        blamed = [point for _, point in outline(self.points) if point.blamed]
        return blamed[-1] if blamed else None

    def as_json(self) -> Json:
        def nested(point: Point) -> Json:
            return point.as_json() | {"below": [nested(lower) for lower in point.below]}

        return {
            "move": str(self.move or self.text),
            "legal": self.move is not None,
            "reason": self.refusal and str(self.refusal),
            "failed": self.failed and self.failed.as_json(),
            "proof": [nested(point) for point in self.points],
        }

    def as_text(self) -> str:
        rows = [
            ("  " * level + ("yes " if point.holds else "NO  ") + str(point.words), point)
            for level, point in outline(self.points)
        ]
        width = max((len(words) for words, _ in rows), default=0)
        lines = [str(self.verdict), ""]
        lines += [f"{words:{width}}  {point.goal}" for words, point in rows]
        key = self.failed or (self.points[0] if self.points else None)
        if key is not None:
            what = "The clause that proves it" if self.move else f"The goal that fails, {key.goal},"
            lines += ["", f"{what} is at {key.place}:"]
            for number, line in enumerate(key.place.clause(), key.place.first):
                lines.append(f"{'>' if number == key.place.line else ' '}{number:4}  {line}")
        return "\n".join(lines).rstrip()


class Question(StateJob[Explanation]):
    """Asks in the background about a move's text, or about the cells that were clicked.

    A single cell stands for the step of its piece that comes nearest to being legal.
    """

    def __init__(self, state: State, move: str | Sequence[CellId]) -> None:
        state.must_go_on()
        self._text = move if isinstance(move, str) else "-".join(map(str, move))
        cells = None if isinstance(move, str) else list(move)
        super().__init__(state, "why.move", _explanation, move=self._text, cells=cells)

    def poll(self) -> Explanation | None:
        """Raises only if the text is unreadable or ambiguous."""
        try:
            return super().poll()
        except IllegalMove as error:
            values = {"move": excerpt(self._text), "reason": error.message}
            raise type(error)(Message('cannot explain "{move}": {reason}', values)) from None


def _explanation(reply: Json) -> Explanation:
    text, points = excerpt(reply["text"]), list(map(Point.from_json, reply["points"]))
    if reply["refusal"] and points and "move" in (words := points[0].words).values:
        # The game may write 22x15 for the 22-15 that the verdict speaks of.
        words = replace(words, values={**words.values, "move": text})
        points[0] = replace(points[0], words=words)
    move = reply["move"] and Move.from_json(reply["move"])
    refusal = reply["refusal"] and Message.from_json(reply["refusal"])
    return Explanation(text, move, refusal, tuple(points))


def why(state: State, move: str | Sequence[CellId]) -> Explanation:
    return Question(state, move).wait()
