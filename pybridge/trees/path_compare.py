"""The searches of a puzzle side by side: what each spends, and how good a way it finds."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pybridge.engine.job import Work, wait_for
from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.solving import Solution, amount
from pybridge.play.state import State
from pybridge.tables import aligned
from pybridge.trees.path import NODE_LIMIT, PathRecording, PathTree
from pybridge.trees.path_words import formula

HEADINGS = (
    Message("Order"),
    Message("Expanded"),
    Message("Largest frontier"),
    Message("Moves"),
    Message("Cost"),
    Message("Time in ms"),
)
FIRST = 12


class Run(NamedTuple):
    """`frontier` is its largest size, and `seconds` CPU time. `tree` may be only the beginning."""

    solution: Solution
    frontier: int
    seconds: float
    tree: PathTree

    def cells(self) -> list[str]:
        """One for each of the HEADINGS."""
        found = self.solution
        way = ["-", "-"] if found.cost is None else [f"{len(found.moves):,}", amount(found.cost)]
        spent = [f"{found.expanded:,}", f"{self.frontier:,}"]
        return [formula(self.tree), *spent, *way, f"{self.seconds * 1000:,.1f}"]

    def first(self) -> list[str]:
        """The first nodes that it expands."""
        steps = [step for step in self.tree.steps if step.kind == "expand"]
        return [self.tree.name(step.node) for step in steps[:FIRST]]

    def as_json(self) -> Json:
        found = self.solution
        return {
            "algorithm": found.algorithm,
            "result": found.result,
            "moves": None if found.cost is None else found.moves,
            "cost": found.cost,
            "expanded": found.expanded,
            "frontier": self.frontier,
            "seconds": self.seconds,
            "first": self.first(),
        }


class Race:
    """Adds a run for each of the `algorithms`, one at a time. Each may take `seconds`."""

    def __init__(self, state: State, algorithms: Sequence[str], seconds: float) -> None:
        if not algorithms:
            raise ClauseboardError(Message("choose at least one algorithm"))
        self.state, self.algorithms = state, list(dict.fromkeys(algorithms))
        self.runs: list[Run] = []
        self._plan = self._works(seconds)
        self._work = next(self._plan)

    def _works(self, seconds: float) -> Generator[Work[Any], Any, None]:
        # Enough to cover the board. The recordings come first, as they show a wrong name at once.
        nodes = min(NODE_LIMIT, 200 + 6 * len(self.state.rules.cells))
        trees = []
        for algorithm in self.algorithms:
            trees.append((yield PathRecording(self.state, algorithm, nodes)))
        for tree in trees:
            options = {"algorithm": tree.algorithm, "seconds": seconds}
            reply = yield self.state.job("path.measure", options=options)
            found = Solution.from_json(reply["solution"])
            self.runs.append(Run(found, reply["frontier"], reply["seconds"], tree))

    def poll(self) -> Race | None:
        """Itself, once every search has run."""
        if len(self.runs) < len(self.algorithms) and (reply := self._work.poll()) is not None:
            with suppress(StopIteration):
                self._work = self._plan.send(reply)
        return self if len(self.runs) == len(self.algorithms) else None

    def wait(self, waiting: Callable[[], object] = lambda: None) -> Race:
        return wait_for(self, waiting)

    def cancel(self) -> None:
        self._work.cancel()

    def notes(self) -> list[Message]:
        """Why a run has no way to show."""
        names: dict[str, tuple[Message, list[str]]] = {}
        for run in self.runs:
            if run.solution.cost is None:
                reason = run.solution.reason or Message("there is no way to the goal from here")
                names.setdefault(str(reason), (reason, []))[1].append(run.solution.algorithm)
        return [
            Message("{names}: {reason}.", {"names": ", ".join(own), "reason": reason})
            for reason, own in names.values()
        ]


def as_text(race: Race) -> str:
    figures = [["", *(str(heading).lower() for heading in HEADINGS)]]
    orders = [["", "order of expansion"]]
    for run in race.runs:
        first, name = run.first(), run.solution.algorithm
        figures.append([name, *run.cells()])
        orders.append([name, " ".join(first) + " …" * (run.solution.expanded > len(first))])
    return "\n".join([aligned(figures, left=(0, 1)), "", aligned(orders, left=(0, 1))])
