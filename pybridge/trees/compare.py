"""Searches side by side: what each costs and finds. A game's are measured depth by depth."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pybridge.engine.job import Task, stop_if_cancelled
from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.search import search_request
from pybridge.play.solving import Solution, amount, is_puzzle
from pybridge.play.state import State
from pybridge.tables import aligned
from pybridge.trees.path_tree import PathTree
from pybridge.trees.recording import OWN_LIMIT, PATH_LIMIT, record_path

DEPTH = 5
SECONDS = 2.0
HEADINGS = (
    Message("Order"),
    Message("Expanded"),
    Message("Largest frontier"),
    Message("Moves"),
    Message("Cost"),
    Message("Time in ms"),
)
FIRST = 12


class Measure(NamedTuple):
    """One search in a game. `seconds` is CPU time, and `branching` the effective factor."""

    depth: int
    nodes: int
    seconds: float
    branching: float | None
    move: str
    score: float | None


FIGURES: dict[str, Callable[[Measure], str]] = {
    "nodes": lambda measure: f"{measure.nodes:,}",
    "milliseconds": lambda measure: f"{measure.seconds * 1000:,.1f}",
    "branching factor": lambda m: "" if m.branching is None else f"{m.branching:.2f}",
    "move": lambda measure: measure.move,
}


class Run(NamedTuple):
    """The search of a puzzle. `frontier` is its largest size. `tree` may be only the beginning."""

    solution: Solution
    frontier: int
    seconds: float
    tree: PathTree

    def cells(self) -> list[str]:
        """One for each of the HEADINGS, and then the first nodes that it expands."""
        found, first = self.solution, self.first()
        way = ["-", "-"] if found.cost is None else [f"{len(found.moves):,}", amount(found.cost)]
        spent = [f"{found.expanded:,}", f"{self.frontier:,}"]
        order = " ".join(first) + (" …" if found.expanded > len(first) else "")
        return [self.tree.formula, *spent, *way, f"{self.seconds * 1000:,.1f}", order]

    def first(self) -> list[str]:
        return [step.node.name for step in self.tree.steps if step.kind == "expand"][:FIRST]


@dataclass(eq=False)
class Entry:
    """An algorithm, perhaps `without` a technique, or the search of a student's `file`.

    In a puzzle it gets a `run`. In a game it gets `measures`, until one is `stopped` as too long.
    """

    algorithm: str
    without: str | None = None
    file: str | None = None
    run: Run | None = None
    measures: list[Measure] = field(default_factory=list)
    stopped: bool = False
    parting: Message | None = None
    """Where the file's search first differs from ours, at the least depth at which it does."""

    @property
    def options(self) -> dict[str, object]:
        return {"algorithm": self.algorithm} | ({"without": [self.without]} if self.without else {})

    def name(self, translate: Callable[[str], str] = str) -> str:
        values = {"name": self.algorithm, "technique": self.without}
        without = Message("{name} without {technique}", values, ("name",))
        return without.translated(translate) if self.without else self.algorithm

    def as_json(self) -> Json:
        if run := self.run:
            return {
                "algorithm": self.algorithm,
                "result": run.solution.result,
                "moves": None if run.solution.cost is None else run.solution.moves,
                "cost": run.solution.cost,
                "expanded": run.solution.expanded,
                "frontier": run.frontier,
                "seconds": run.seconds,
                "first": run.first(),
            }
        own = {"file": self.file, "parting": self.parting and str(self.parting)}
        return (own if self.file else {}) | {
            "algorithm": self.algorithm,
            "without": self.without,
            "stopped": self.stopped,
            "depths": [measure._asdict() for measure in self.measures],
        }


def entries(
    algorithms: Sequence[str], tunable: str, techniques: Sequence[str], file: str | None = None
) -> list[Entry]:
    """One for the `file`, for each algorithm, and for the `tunable` one without each technique."""
    return [
        *([] if file is None else [Entry(Path(file).name, file=file)]),
        *(Entry(algorithm) for algorithm in dict.fromkeys(algorithms)),
        *(Entry(tunable, technique) for technique in dict.fromkeys(techniques)),
    ]


class Comparison(Task["Comparison"]):
    """Fills the `entries`, one search at a time and the shallowest first. It gives itself.

    `done` counts the searches that are measured or left out, of a `total`.
    """

    def __init__(
        self,
        state: State,
        entries: Sequence[Entry],
        depth: int = DEPTH,
        seconds: float = SECONDS,
        seed: int = 0,
    ) -> None:
        if not entries:
            raise ClauseboardError(Message("choose at least one algorithm"))
        if any(entry.file is not None for entry in entries):
            state.must_go_on()
        self.entries, self.seconds, self.puzzle = list(entries), seconds, is_puzzle(state)
        self.done, self.total = 0, len(entries) * (1 if self.puzzle else depth)
        super().__init__(
            lambda: self._runs(state) if self.puzzle else self._measures(state, depth, seed)
        )

    def _runs(self, state: State) -> Comparison:
        # Enough to cover the board. The recordings come first, as they show a wrong name at once.
        nodes, trees = min(PATH_LIMIT, 200 + 6 * len(state.rules.cells)), {}
        for entry in self.entries:
            trees[entry] = record_path(state, entry.algorithm, nodes).wait()
        for entry, tree in trees.items():
            options = entry.options | {"seconds": self.seconds}
            reply = state.job("solve.measure", options=options).wait()
            found = Solution.from_json(reply["solution"])
            entry.run = Run(found, reply["frontier"], reply["seconds"], tree)
            self.done += 1
        return self

    def _measures(self, state: State, deepest: int, seed: int) -> Comparison:
        limits = {"depth": deepest, "seconds": self.seconds, "seed": seed}
        wanted = [entry.options | limits for entry in self.entries if entry.file is None]
        state.job("compare.check", entries=wanted or [limits | {"algorithm": "greedy"}]).wait()
        for depth in range(1, deepest + 1):
            for entry in self.entries:
                if not entry.stopped:
                    self._measure(state, entry, depth, seed)
                self.done += 1
        return self

    def _measure(self, state: State, entry: Entry, depth: int, seed: int) -> None:
        stop_if_cancelled()
        if entry.file is None:
            request = search_request(state, entry.options | {"depth": depth, "seed": seed})
            reply = state.job("compare.measure", seconds=self.seconds, **request).wait()
        else:
            request = {"file": entry.file, "options": {"depth": depth, "limit": OWN_LIMIT}}
            reply = state.job("compare.own", seconds=self.seconds, **request).wait()
        if reply.get("fault"):
            raise ClauseboardError(Message.from_json(reply["fault"]))
        if reply.get("parting") and entry.parting is None:
            words = Message.from_json(reply["parting"]["words"])
            values = {"file": entry.algorithm, "depth": depth, "parting": words}
            entry.parting = Message("{file}, at depth {depth}: {parting}", values)
        entry.stopped = reply["measure"] is None
        if not entry.stopped:
            entry.measures.append(Measure(depth, **reply["measure"]))

    @property
    def depths(self) -> range:
        """Those that any entry has tried."""
        return range(1, 1 + max(len(entry.measures) + entry.stopped for entry in self.entries))

    def notes(self) -> list[Message]:
        """What a reader of the figures should know."""
        notes = []
        if any(entry.stopped for entry in self.entries):
            limit = {"seconds": f"{self.seconds:g}"}
            notes.append(Message("A dash: that search needs more than {seconds} s.", limit))
        if any(entry.algorithm == "mcts" for entry in self.entries):
            notes.append(Message("For mcts, each ply of depth stands for 100 playouts."))
        unsolved: dict[str, tuple[Message, list[str]]] = {}
        for entry in self.entries:
            if entry.run and entry.run.solution.cost is None:
                why = entry.run.solution.reason or Message("there is no way to the goal from here")
                unsolved.setdefault(str(why), (why, []))[1].append(entry.algorithm)
            elif entry.file and (entry.parting or entry.measures):
                agreed = {"file": entry.algorithm, "depth": len(entry.measures)}
                same = Message("{file} agrees with ours to depth {depth}.", agreed)
                notes.append(entry.parting or same)
        for why, names in unsolved.values():
            notes.append(Message("{names}: {reason}.", {"names": ", ".join(names), "reason": why}))
        return notes

    def as_text(self) -> str:
        """Tables with a row for each entry. In a game, each figure has one, with the depths."""
        if self.puzzle:
            rows = [["", *(str(heading).lower() for heading in HEADINGS), "order of expansion"]]
            rows += [[entry.algorithm, *entry.run.cells()] for entry in self.entries if entry.run]
            tables = [row[:-1] for row in rows], [[row[0], row[-1]] for row in rows]
            return "\n\n".join(aligned(table, left=(0, 1)) for table in tables)
        rows = []
        for title, figure in FIGURES.items():
            rows.append([title, *(f"depth {depth}" for depth in self.depths)])
            for entry in self.entries:
                dashes = ["-"] * (len(self.depths) - len(entry.measures))
                rows.append([f"  {entry.name()}", *map(figure, entry.measures), *dashes])
        lines = iter(aligned(rows).splitlines())
        return "\n\n".join("\n".join(islice(lines, 1 + len(self.entries))) for _ in FIGURES)
