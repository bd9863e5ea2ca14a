"""The recorded run of a query, as prolog/explain/step/step_log.pl writes it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pybridge.engine import prolog_client
from pybridge.engine.sandbox import printable
from pybridge.lab.place import short_name
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.play.values import CellId, Move

PORTS = ("call", "exit", "redo", "fail", "exception")
"""The ways into and out of a goal. The other steps: unify, mismatch, cut, branch and solution."""

_SEPARATOR = "\x1f"
_POSITION = re.compile(r"<pos(\d+)>")
_OFTEN = 20


@dataclass(frozen=True)
class Source:
    """A text that has clauses of the run. An asserted clause is a source with no `file`."""

    file: str
    text: str

    @cached_property
    def name(self) -> str:
        return short_name(self.file)

    def line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1


class Clause(NamedTuple):
    source: Source
    start: int
    end: int


class Step(NamedTuple):
    """Other steps are named by their numbers, which count from 0."""

    number: int
    port: str
    depth: int
    box: int | None
    """The call that this step belongs to. A call has the one that it is made inside."""
    frame: int | None
    """The step at which the running clause began. The query has none."""
    clause: Clause
    span: tuple[int, int]
    """The characters of the source to light."""
    choice: int | None
    """The step that opened the newest choice point, apart from this step's own."""
    opens: bool
    before: int | None
    """The step before this one, leaving out those that backtracking has undone."""
    printed: int
    detail: list[str]
    goal: str
    position: int
    marks: str
    own: str
    asked: str

    @property
    def line(self) -> int:
        return self.clause.source.line(self.span[0])

    @property
    def where(self) -> str:
        name = self.clause.source.name
        return f"{name}:{self.line}" if name and name != "query" else name

    @property
    def call(self) -> int | None:
        return self.number if self.port == "call" else self.box


class Variable(NamedTuple):
    """`value` is None while it is unbound. `change` is "made", "undone" or nothing."""

    name: str
    value: str | None
    change: str
    was: str | None


class Run:
    """`ending` is "done", "error", or the limit that stopped it: see stepper.pl."""

    def __init__(self, state: State, query: str, reply: prolog_client.Json, output: str) -> None:
        self.state, self.query, self.output = state, query, output
        self.loading: str = reply["loading"]
        """What was printed as the file loaded, such as its warnings."""
        self.ending: str = reply["ending"]
        self.positions: list[str] = reply["positions"]
        self._fault = reply["fault"]
        self._lines: list[str] = reply["steps"].split("\n")[:-1]
        self.sources = [Source(file, text) for file, text in reply["sources"]]
        self._clauses = [Clause(self.sources[n], start, end) for n, start, end in reply["clauses"]]
        self._marks: list[CellId | Move] = [
            mark["cell"] if "cell" in mark else Move.from_json(mark) for mark in reply["marks"]
        ]
        # What the searches below go by, so that they need not read every step whole.
        self._ports: list[str] = []
        self._depths: list[int] = []
        self._earlier: list[int | None] = []
        self._spots: dict[tuple[str, str], list[int]] = {}
        last: dict[str, int] = {}
        for number, line in enumerate(self._lines):
            port, depth, _box, frame, clause, start, _rest = line.split("\t", 6)
            self._ports.append(port)
            self._depths.append(int(depth))
            self._earlier.append(last.get(frame))
            self._spots.setdefault((clause, start), []).append(number)
            if port != "mismatch":
                last[frame] = number
        self.solutions = [n for n, port in enumerate(self._ports) if port == "solution"]
        self.repeating = self._repeating()  # Now, as it is too slow for the window's thread.

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Step]:
        return (self[number] for number in range(len(self)))

    def __getitem__(self, number: int) -> Step:
        fields = self._lines[number].split("\t")
        port, depth, box, frame, clause, start, end, choice, opens, before, printed = fields[:11]
        detail = [_safe(part) for part in fields[11].split(_SEPARATOR)] if fields[11] else []
        goal, position, marks, own, asked = fields[12:] or self._lines[int(box)].split("\t")[12:]
        return Step(
            number % len(self),
            port,
            int(depth),
            _number(box),
            _number(frame),
            self._clauses[int(clause)],
            (int(start), int(end)),
            _number(choice),
            opens == "true",
            _number(before),
            int(printed),
            detail,
            detail[0] if port == "solution" else _safe(goal),
            int(position),
            marks,
            own,
            asked if frame != "none" else own,
        )

    def variables(self, step: Step) -> list[Variable]:
        """Those of the running clause, and how they have changed since it was last seen."""
        if step.frame is None or step.port == "mismatch":
            return []
        earlier = self._earlier[step.number]
        return _changes(step, step.own, "" if earlier is None else self[earlier].own)

    def query_variables(self, step: Step) -> list[Variable]:
        return _changes(step, step.asked, self[max(0, step.number - 1)].asked)

    def marks(self, step: Step) -> dict[str, CellId | Move]:
        """The cells and moves among the step's variables, by their names."""
        return {label: self._marks[int(mark)] for label, mark in _pairs(step.marks).items()}

    def positions_in(self, text: str) -> list[int]:
        numbers = (int(number[:9]) for number in _POSITION.findall(text))
        return [number for number in numbers if number < len(self.positions)]

    def choices(self, step: Step) -> Iterator[Step]:
        """The steps whose choice points are open after this one, the newest first."""
        return self._chain(step.number if step.opens else step.choice, None)

    def removed(self, step: Step) -> Iterator[Step]:
        """The steps whose choice points this one cuts away."""
        newest = _number(step.detail[0]) if step.port == "cut" else None
        return self._chain(newest, step.choice)

    def callers(self, step: Step) -> Iterator[Step]:
        """The step's call, the call that it was made inside, and so on."""
        number = step.call
        while number is not None:
            yield (call := self[number])
            number = call.box

    def over(self, number: int) -> int:
        """The next step that is not inside this one's goal."""
        if self._ports[number] in ("call", "redo", "unify", "mismatch"):
            return self._leaving(number, self._depths[number])
        return min(number + 1, len(self) - 1)

    def out(self, number: int) -> int:
        """The step at which the goal of the running clause is left."""
        inside = self._ports[number] in ("unify", "mismatch")
        return self._leaving(number, self._depths[number] - (not inside))

    def at_line(self, number: int, source: Source, line: int) -> int | None:
        """The next step on this line after step `number`, or else the first."""
        found = [
            steps
            for (clause, start), steps in self._spots.items()
            if self._clauses[int(clause)].source is source and source.line(int(start)) == line
        ]
        every = [n for steps in found for n in steps if self._ports[n] != "solution"]
        return min((n for n in every if n > number), default=min(every, default=None))

    def fault(self) -> Message | None:
        """The error that nothing caught, at the place where it was thrown."""
        if self._fault is None:
            return None
        message, first = Message.from_json(self._fault), len(self)
        while first and self._ports[first - 1] == "exception":
            first -= 1
        where = self[min(first, len(self) - 1)].where if len(self) else ""
        return replace(message, values={**message.values, "where": where or "query"})

    def _repeating(self) -> tuple[Step, int] | None:
        """Of a run that was stopped: a goal that keeps calling itself, or keeps being redone."""
        if self.ending in ("done", "error", "solutions") or not len(self):
            return None
        calls = list(self.callers(self[-1]))[::-1]
        names = Counter(_predicate(call.goal) for call in calls)
        for name, times in names.most_common(1):
            if times >= _OFTEN:
                return [call for call in calls if _predicate(call.goal) == name][1], times
        redos = [self[n] for n, port in enumerate(self._ports) if port == "redo"]
        redone = Counter(step.box for step in redos if not step.detail)
        # It is still being redone near the end, or else it is no loop.
        late = {step.box for step in redos if step.number > 0.9 * len(self)}
        for box, times in redone.most_common():
            if box in late and box is not None and times >= _OFTEN:
                return self[box], times
        return None

    def _leaving(self, number: int, depth: int) -> int:
        for later in range(number + 1, len(self)):
            if self._depths[later] <= depth and self._ports[later] in _LEAVING:
                return later
        return len(self) - 1

    def _chain(self, newest: int | None, until: int | None) -> Iterator[Step]:
        while newest is not None and newest != until:
            yield (step := self[newest])
            newest = step.choice


_LEAVING = frozenset(("exit", "fail", "exception", "solution"))


def _number(field: str) -> int | None:
    return None if field == "none" else int(field)


def _safe(text: str) -> str:
    return text if text.isprintable() else printable(text)


def _predicate(goal: str) -> str:
    return goal.partition("(")[0]


def _pairs(field: str) -> dict[str, str]:
    parts = field.split(_SEPARATOR)
    return dict(zip(parts[::2], parts[1::2], strict=False))


def _changes(step: Step, now: str, before: str) -> list[Variable]:
    old, variables = _pairs(before), []
    for name, text in _pairs(now).items():
        was = old.get(name, name)
        change = ""
        if _shape(text) != _shape(was):
            back = step.port in ("redo", "fail", "mismatch", "exception") or text == name
            change = "undone" if back else "made"
        value, earlier = (None if each == name else _safe(each) for each in (text, was))
        variables.append(Variable(name, value, change, earlier))
    return variables


def _shape(text: str) -> str:
    """Nameless variables are numbered afresh at each step."""
    return re.sub(r"\b_\d+", "_", text)
