"""The recorded search of a puzzle: which nodes were expanded, and what the frontier held."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pybridge.engine.job import wait_for
from pybridge.engine.prolog_client import Json
from pybridge.lab.place import Place
from pybridge.play.solving import Solution, given
from pybridge.play.state import State
from pybridge.play.values import CellId

NODE_LIMIT = 10_000
_SHORT = 12


@dataclass(eq=False)
class PathNode:
    """One way to a position. prolog/search/paths/puzzle.pl says what the figures are.

    It is `born` in one step, and may be `taken` from the frontier, or `replaced` by a better way,
    in a later one. One that is `beyond` its round's bound never joins the frontier.
    """

    move: str
    position: str
    f: float
    g: float
    h: float
    depth: int
    cell: CellId | None
    id: int
    born: int
    beyond: bool
    parent: PathNode | None = field(repr=False)
    taken: int | None = None
    replaced: int | None = None
    children: list[PathNode] = field(default_factory=list, repr=False)

    def path(self) -> list[PathNode]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]


@dataclass(eq=False)
class Round:
    """It begins at step `first`. Only a deepening search has more than one, and a `bound`."""

    first: int
    bound: float | None
    nodes: list[PathNode] = field(default_factory=list)


@dataclass(eq=False)
class PathStep:
    """`kind` is "begin", "expand" or "goal". `count` is the expansions so far, with this one."""

    kind: str
    node: PathNode
    round: Round
    count: int
    moves: list[str] = field(default_factory=list)
    replaces: list[PathNode] = field(default_factory=list)

    @property
    def dropped(self) -> list[str]:
        """The moves that lead where the search has been already."""
        kept = {child.move for child in self.node.children}
        return [move for move in self.moves if move not in kept]


def path_algorithms(state: State) -> list[str]:
    return list(state.rules.ask("path.algorithms")["algorithms"])


class PathRecording:
    """Starts at once, and gives a PathTree of about `nodes` at most."""

    def __init__(self, state: State, algorithm: str | None, nodes: int = NODE_LIMIT) -> None:
        self._state = state
        self._job = state.job("path.record", nodes=nodes, options=given(algorithm=algorithm))

    def poll(self) -> PathTree | None:
        reply = self._job.poll()
        return None if reply is None else PathTree(self._state, reply)

    def wait(self, waiting: Callable[[], object] = lambda: None) -> PathTree:
        return wait_for(self, waiting)

    def cancel(self) -> None:
        self._job.cancel()


class PathTree:
    """`order` is how f is worked out, like "g+h". It is `informed` if that uses the estimate."""

    def __init__(self, state: State, reply: Json) -> None:
        self.state = state
        self.solution = Solution.from_json(reply["solution"])
        self.algorithm = self.solution.algorithm
        self.complete = self.solution.result != "limit"
        self.order: str = reply["order"]
        self.informed: bool = reply["informed"]
        self.place = Place(**reply["place"])
        """The central clause of its loop."""
        self.nodes: list[PathNode] = []
        self.steps: list[PathStep] = []
        waiting: dict[str, PathNode] = {}
        for kind, *row in reply["events"]:
            self._note(kind, row, waiting)
        self.end = len(self.steps) - 1

    def _note(self, kind: str, row: list[Any], waiting: dict[str, PathNode]) -> None:
        steps = self.steps
        if kind == "begin":
            self._round = Round(len(steps), row[0])
        elif kind in ("expand", "goal"):
            node = self.nodes[row[0]]
            node.taken = len(steps)
            waiting.pop(node.position, None)
            count = steps[-1].count + (kind == "expand")
            steps.append(PathStep(kind, node, self._round, count, *row[1:]))
        else:
            move, position, f, g, h, depth, cell = row
            parent = steps[-1].node if depth else None
            born, beyond = len(steps) - bool(parent), kind == "beyond"
            node = PathNode(
                move, position, f, g, h, depth, cell, len(self.nodes), born, beyond, parent
            )
            self.nodes.append(node)
            self._round.nodes.append(node)
            if parent is None:
                steps.append(PathStep("begin", node, self._round, steps[-1].count if steps else 0))
            else:
                parent.children.append(node)
            if self._round.bound is None:
                if (old := waiting.get(position)) is not None:
                    old.replaced = born
                    steps[-1].replaces.append(old)
                waiting[position] = node

    @cached_property
    def spreads(self) -> bool:
        """Each position is one piece on a cell, so the whole search can be shown on the board."""
        return all(node.cell is not None for node in self.nodes)

    @cached_property
    def name(self) -> Callable[[PathNode], str]:
        """What to call a node: its cell, its position if that is short, or its move."""
        if self.spreads:
            return lambda node: str(node.cell)
        if all(len(node.position) <= _SHORT for node in self.nodes):
            return lambda node: node.position
        return lambda node: node.move or "•"

    def place_of(self, now: int) -> Place:
        """The line of the loop that takes step `now`."""
        goal = {"expand": "expand(", "goal": "is_goal("}.get(self.steps[now].kind, "")
        lines = enumerate(self.place.clause(), self.place.first)
        return self.place._replace(
            line=next((n for n, text in lines if goal in text), self.place.first)
        )

    def standing(self, node: PathNode, now: int) -> str:
        """After step `now`: "frontier", "expanded", "goal", "beyond" or "replaced"."""
        if node.taken is not None and node.taken <= now:
            return "goal" if self.steps[node.taken].kind == "goal" else "expanded"
        if node.replaced is not None and node.replaced <= now:
            return "replaced"
        return "beyond" if node.beyond else "frontier"

    def seen(self, now: int) -> list[PathNode]:
        """The nodes of the round, after step `now`."""
        return [node for node in self.steps[now].round.nodes if node.born <= now]

    def frontier(self, now: int) -> list[PathNode]:
        """After step `now`, with the node that would be taken next in front."""
        nodes = [node for node in self.seen(now) if self.standing(node, now) == "frontier"]
        return sorted(nodes, key=self._rank)

    def frontiers(self) -> Iterator[list[PathNode]]:
        """The same after each step in turn, in one list that is changed as it goes."""
        nodes: list[PathNode] = []
        for step in self.steps:
            if step.kind == "begin":
                nodes = [step.node]
            else:
                for gone in (step.node, *step.replaces):
                    if gone.born < (step.node.taken or 0):
                        del nodes[bisect_left(nodes, self._rank(gone), key=self._rank)]
                for child in step.node.children:
                    if not child.beyond and child.replaced != child.born:
                        insort(nodes, child, key=self._rank)
            yield nodes

    def _rank(self, node: PathNode) -> tuple[float, ...]:
        return (node.f, node.h, node.id) if self._round.bound is None else (-node.depth, node.id)

    def turn(self, node: PathNode, now: int) -> int | None:
        """Its place in the order of expansion, from 1, if it has been expanded by step `now`."""
        if node.taken is None or self.standing(node, now) != "expanded":
            return None
        return self.steps[node.taken].count
