"""Searches side by side: what each costs and chooses, depth by depth."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pybridge.engine.job import Job, wait_for
from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.search import search_request
from pybridge.play.state import State
from pybridge.tables import aligned
from pybridge.trees.tree import OWN_LIMIT

DEPTH = 5
SECONDS = 2.0


class Measure(NamedTuple):
    """One search. `seconds` is CPU time, and `branching` the effective branching factor."""

    depth: int
    nodes: int
    seconds: float
    branching: float | None
    move: str
    score: float | None


@dataclass(eq=False)
class Entry:
    """An algorithm, perhaps `without` a technique. It is `stopped` once a depth takes too long."""

    algorithm: str
    without: str | None = None
    measures: list[Measure] = field(default_factory=list)
    stopped: bool = False
    file: str | None = None
    """A student's file, whose own search is measured."""
    parting: Message | None = None
    """Where that first differs from ours, at the least depth at which it does."""

    @property
    def name(self) -> str:
        return f"{self.algorithm} without {self.without}" if self.without else self.algorithm

    @property
    def options(self) -> dict[str, object]:
        return {"algorithm": self.algorithm} | ({"without": [self.without]} if self.without else {})

    def as_json(self) -> Json:
        own = {"file": self.file, "parting": self.parting and str(self.parting)}
        return (own if self.file else {}) | {
            "algorithm": self.algorithm,
            "without": self.without,
            "stopped": self.stopped,
            "depths": [measure._asdict() for measure in self.measures],
        }


def choices(state: State) -> Job:
    """Its reply has the usual `algorithms` for this game, and the one that is `tunable`, if
    any, with the `techniques` that it can do without.
    """
    return state.job("compare.about")


def entries(algorithms: Sequence[str], tunable: str, techniques: Sequence[str]) -> list[Entry]:
    """One for each algorithm, and one for the `tunable` one without each technique."""
    return [
        *(Entry(algorithm) for algorithm in dict.fromkeys(algorithms)),
        *(Entry(tunable, technique) for technique in dict.fromkeys(techniques)),
    ]


def own_entry(file: str) -> Entry:
    return Entry(Path(file).name, file=file)


class Comparison:
    """Fills the `entries` with measures, one search at a time and the shallowest first."""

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
        self.entries, self.depth, self.seconds = list(entries), depth, seconds
        self.done = 0
        """How many of the searches, `depth` for each entry, are measured or left out."""
        self._jobs = self._plan(state, seed)
        self._job = next(self._jobs)
        self._finished = False

    @property
    def deepest(self) -> int:
        """The last depth that any entry has tried."""
        return max(len(entry.measures) + entry.stopped for entry in self.entries)

    def notes(self) -> list[Message]:
        """What a reader of the figures should know."""
        notes = []
        if any(entry.stopped for entry in self.entries):
            limit = {"seconds": f"{self.seconds:g}"}
            notes.append(Message("A dash: that search needs more than {seconds} s.", limit))
        if any(entry.algorithm == "mcts" for entry in self.entries):
            notes.append(Message("For mcts, each ply of depth stands for 100 playouts."))
        for entry in self.entries:
            if entry.parting:
                notes.append(entry.parting)
            elif entry.file and entry.measures:
                agreed = {"file": entry.name, "depth": len(entry.measures)}
                notes.append(Message("{file} agrees with ours to depth {depth}.", agreed))
        return notes

    def poll(self) -> Comparison | None:
        """Itself, once every search has run."""
        if not self._finished and (reply := self._job.poll()) is not None:
            try:
                self._job = self._jobs.send(reply)
            except StopIteration:
                self._finished = True
        return self if self._finished else None

    def wait(self, waiting: Callable[[], object] = lambda: None) -> Comparison:
        return wait_for(self, waiting)

    def cancel(self) -> None:
        self._job.cancel()

    def _plan(self, state: State, seed: int) -> Generator[Job, Json, None]:
        limits = {"depth": self.depth, "seconds": self.seconds, "seed": seed}
        wanted = [entry.options | limits for entry in self.entries if entry.file is None]
        wanted = wanted or [limits | {"algorithm": "minimax"}]
        yield state.job("compare.check", entries=wanted)
        for depth in range(1, self.depth + 1):
            for entry in self.entries:
                if not entry.stopped:
                    reply = yield self._measure(state, entry, depth, seed)
                    if reply.get("fault"):
                        raise ClauseboardError(Message.from_json(reply["fault"]))
                    if reply.get("parting") and entry.parting is None:
                        words = Message.from_json(reply["parting"]["words"])
                        values = {"file": entry.name, "depth": depth, "parting": words}
                        entry.parting = Message("{file}, at depth {depth}: {parting}", values)
                    if reply["measure"] is None:
                        entry.stopped = True
                    else:
                        entry.measures.append(Measure(depth, **reply["measure"]))
                self.done += 1

    def _measure(self, state: State, entry: Entry, depth: int, seed: int) -> Job:
        if entry.file is not None:
            options = {"depth": depth, "limit": OWN_LIMIT}
            return state.job("compare.own", seconds=self.seconds, file=entry.file, options=options)
        request = search_request(state, entry.options | {"depth": depth, "seed": seed})
        return state.job("compare.measure", seconds=self.seconds, **request)


FIGURES: dict[str, Callable[[Measure], str]] = {
    "nodes": lambda measure: f"{measure.nodes:,}",
    "milliseconds": lambda measure: f"{measure.seconds * 1000:,.1f}",
    "branching factor": lambda m: "" if m.branching is None else f"{m.branching:.2f}",
    "move": lambda measure: measure.move,
}


def as_text(comparison: Comparison) -> str:
    """A table for each figure, with a row for each entry and a column for each depth."""
    deepest = comparison.deepest
    tables = []
    for title, figure in FIGURES.items():
        rows = [[title, *(f"depth {depth}" for depth in range(1, deepest + 1))]]
        for entry in comparison.entries:
            cells = [figure(measure) for measure in entry.measures]
            rows.append([f"  {entry.name}", *cells, *["-"] * (deepest - len(cells))])
        tables.append(rows)
    lines = iter(aligned([row for rows in tables for row in rows]).splitlines())
    return "\n\n".join("\n".join(islice(lines, len(rows))) for rows in tables)
