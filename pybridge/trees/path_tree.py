"""The recorded search of a puzzle: which nodes were expanded, and what the frontier held."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from pybridge.engine.prolog_client import Json
from pybridge.lab.place import Place
from pybridge.message import Message
from pybridge.play.solving import Solution, amount
from pybridge.play.state import State
from pybridge.play.values import CellId
from pybridge.tables import aligned
from pybridge.trees.drawing import DrawnNode
from pybridge.trees.tree import Explanation, Node, Player, Translate, Tree, outline, some

STANDINGS = {
    "expanded": Message("expanded"),
    "frontier": Message("frontier"),
    "goal": Message("the goal"),
    "beyond": Message("over the bound"),
    "replaced": Message("replaced"),
}
WHOLE = 60
"""A round with no more nodes than this is shown whole."""
FRONTIER_SHOWN = 6
_SHORT = 12


@dataclass(eq=False)
class PathNode(Node):
    """One way to a position. prolog/search/paths/puzzle.pl says what the figures are.

    It is `born` in one step, and may be `taken` from the frontier, or `replaced` by a better way,
    in a later one. One that is `beyond` its round's bound never joins the frontier.
    """

    position: str
    f: float
    g: float
    h: float
    depth: int
    cell: CellId | None
    born: int = 0
    beyond: bool = False
    name: str = ""
    """Its cell, its position if all are short, or its move."""
    taken: int | None = None
    replaced: int | None = None
    children: list[PathNode] = field(default_factory=list, repr=False)


@dataclass(eq=False)
class PathStep:
    """`kind` is "begin", "expand" or "goal". `count` is the expansions so far, with this one.

    `round` has the nodes of its round. Only a deepening search has several, each with a `bound`.
    """

    kind: str
    node: PathNode
    round: list[PathNode]
    bound: float | None
    count: int
    moves: list[str] = field(default_factory=list)
    replaces: list[PathNode] = field(default_factory=list)


class PathTree(Tree[PathNode]):
    """`formula` is how f is worked out, like "f = g + h". It is `informed` if that uses h.

    It `spreads` if each position is one piece on a cell, so that the board can show all of it.
    """

    levels = 40
    most_steps: int | None = None
    """How many steps its text lists, if not all."""

    def __init__(self, state: State, reply: Json) -> None:
        self.state = state
        self.solution = Solution.from_json(reply["solution"])
        self.algorithm = self.solution.algorithm
        self.complete = self.solution.result != "limit"
        self.formula = "f = " + reply["order"].replace("+", " + ").replace("-", "−")
        self.informed: bool = reply["informed"]
        self._place = Place(**reply["place"])
        self.nodes: list[PathNode] = []
        self.steps: list[PathStep] = []
        self._read(reply["events"])
        self._rounds = [now for now, step in enumerate(self.steps) if step.kind == "begin"]
        self.end = len(self.steps) - 1
        self.stops = len(self._rounds) if len(self._rounds) > 1 else 0
        self.spreads = all(node.cell is not None for node in self.nodes)
        short = all(len(node.position) <= _SHORT for node in self.nodes)
        for node in self.nodes:
            other = node.position if short else node.move or "•"
            node.name = str(node.cell) if self.spreads else other

    def _read(self, events: list[list[Any]]) -> None:
        """prolog/explain/tree/path_log.pl describes the events."""
        steps, count = self.steps, 0
        waiting: dict[str, PathNode] = {}
        for kind, *row in events:
            if kind == "begin":
                bound, nodes = row[0], list[PathNode]()
            elif kind in ("expand", "goal"):
                node, count = self.nodes[row[0]], count + (kind == "expand")
                node.taken = len(steps)
                waiting.pop(node.position, None)
                steps.append(PathStep(kind, node, nodes, bound, count, *row[1:]))
            else:
                node = PathNode(len(self.nodes), *row)
                if node.depth:
                    node.parent = steps[-1].node
                    node.parent.children.append(node)
                else:
                    steps.append(PathStep("begin", node, nodes, bound, count))
                node.born, node.beyond = len(steps) - 1, kind == "beyond"
                self.nodes.append(node)
                nodes.append(node)
                if bound is None and (old := waiting.get(node.position)):
                    old.replaced = node.born
                    steps[-1].replaces.append(old)
                waiting[node.position] = node

    def stop(self, index: int) -> int:
        return self._rounds[index]

    def current(self, now: int) -> PathNode:
        return self.steps[now].node

    def entered(self, node: PathNode) -> int | None:
        return node.taken

    def children(self, node: PathNode, now: int) -> list[PathNode]:
        return [child for child in node.children if child.born <= now]

    def opening(self, now: int, plies: int | None = None) -> set[PathNode]:
        nodes = self.steps[now].round
        if plies is None:
            return set(nodes if len(nodes) <= WHOLE else ())
        return {node for node in nodes if node.depth < min(plies, Tree.levels)}

    def standing(self, node: PathNode, now: int) -> str:
        """One of the STANDINGS, after step `now`."""
        if node.taken is not None and node.taken <= now:
            return "goal" if self.steps[node.taken].kind == "goal" else "expanded"
        if node.replaced is not None and node.replaced <= now:
            return "replaced"
        return "beyond" if node.beyond else "frontier"

    def turn(self, node: PathNode, now: int) -> int | None:
        """Its place in the order of expansion, from 1, if it has been expanded by step `now`."""
        expanded = self.standing(node, now) == "expanded"
        return self.steps[node.taken or 0].count if expanded else None

    def figures(self, node: PathNode) -> tuple[str, str, str]:
        """g, h and f. A search that does not ask for h has none to show."""
        h = amount(node.h) if self.informed else ""
        return amount(node.g), h, amount(node.f).replace("-", "−")

    def frontier(self, now: int) -> list[PathNode]:
        return next(islice(self.frontiers(), now, None))

    def frontiers(self) -> Iterator[list[PathNode]]:
        """The frontier after each step, with the next node in front. It is one changing list."""

        def rank(node: PathNode) -> tuple[float, ...]:
            order = (node.f, node.h) if self.steps[0].bound is None else (-node.depth,)
            return (*order, node.id or 0)

        nodes: list[PathNode] = []
        for now, step in enumerate(self.steps):
            if step.kind == "begin":
                nodes = [step.node]
            else:
                for gone in (step.node, *step.replaces):
                    if gone.born < now:
                        del nodes[bisect_left(nodes, rank(gone), key=rank)]
                for child in step.node.children:
                    if self.standing(child, now) == "frontier":
                        insort(nodes, child, key=rank)
            yield nodes

    def drawn(self, node: PathNode, now: int, translate: Translate) -> DrawnNode:
        (g, h, f), turn = self.figures(node), self.turn(node, now)
        title, note = f"#{turn} {node.name}" if turn else node.name, f"g {g}" + (h and f"  h {h}")
        return DrawnNode(node, self.standing(node, now), title, f"f {f}", note).fitting()

    def count_below(self, node: PathNode, now: int) -> int:
        nodes = [node]
        for each in nodes:
            nodes += self.children(each, now)
        return len(nodes) - 1

    def explain(self, node: PathNode, now: int) -> Explanation:
        step, place = self.steps[now], self._place
        goal = {"expand": "expand(", "goal": "is_goal("}.get(step.kind, "")
        lines = (n for n, text in enumerate(place.clause(), place.first) if goal in text)
        g, _h, f = self.figures(node)
        values: Json = {"node": node.name, "f": f, "g": g, "turn": self.turn(node, now)}
        values["bound"] = amount(step.bound or 0)
        kind = step.kind if node is step.node else self.standing(node, now)
        sentence = (step.bound is not None and _IN_A_ROUND.get(kind)) or _WORDS[kind]
        words = [Message(sentence.template, values), *(_changes(step) if kind == "expand" else ())]
        return Explanation(words, place._replace(line=next(lines, place.first)))

    def summary(self) -> Message:
        found = self.solution
        values = {"algorithm": self.algorithm, "expanded": f"{self.steps[-1].count:,}"}
        if not self.complete:
            return Message(
                "The recording of {algorithm} stopped at {nodes} nodes, before the search ended. "
                "Expanded: {expanded}.",
                values | {"nodes": f"{len(self.nodes):,}"},
            )
        if found.cost is None:
            return Message("{algorithm} finds that there is no way. Expanded: {expanded}.", values)
        way = {"moves": f"{len(found.moves):,}", "cost": amount(found.cost)}
        return Message(
            "{algorithm}, with {formula}, finds a way of {moves} moves that costs {cost}. "
            "Expanded: {expanded}.",
            values | way | {"formula": self.formula},
        )

    def as_text(self, player: Player[PathNode]) -> Iterator[str]:
        """A table of the steps, and the tree of a round. A star marks the way that was found."""

        def describe(node: PathNode) -> tuple[str, list[PathNode]]:
            (g, h, f), turn = self.figures(node), self.turn(node, self.end)
            last = f"#{turn}" if turn else str(STANDINGS[self.standing(node, self.end)])
            name = f"{node.name}*" if node in way else node.name
            parts = [name, f"g {g}", h and f"h {h}", f"f {f}", last]
            return "  ".join(filter(None, parts)), node.children if node in player.opened else []

        way = set(self.steps[-1].node.path() if self.steps[-1].kind == "goal" else ())
        shown = self.steps[: self.most_steps]
        rows = [["", "expanded", "g", "h", "f", "frontier after it, each with its f"]]
        rows.append(["─" * len(heading) for heading in rows[0]])
        for step, frontier in zip(shown, self.frontiers(), strict=False):
            taken = [step.node.name, *self.figures(step.node)]
            if step.kind == "goal":
                rows.append(["goal", *taken, ""])
            elif step.kind == "expand":
                names = [f"{n.name} {self.figures(n)[2]}" for n in frontier[:FRONTIER_SHOWN]]
                waiting = some(names + [""] * (len(frontier) - len(names)), FRONTIER_SHOWN)
                rows.append([str(step.count), *taken, waiting])
            elif step.bound is not None:
                rows.append(["", f"(bound {amount(step.bound)})", "", "", "", ""])
        rows = rows if self.informed else [row[:3] + row[4:] for row in rows]
        yield aligned(rows, left=(1, len(rows[0]) - 1))
        if len(shown) <= self.end:
            yield f"These are {len(shown)} of {self.end + 1:,} steps; -o tree.txt writes them all."
        yield from ["", *outline(player.top, describe)]

    def as_json(self, player: Player[PathNode]) -> Json:
        def step_data(step: PathStep) -> Json:
            children = step.node.children if step.kind == "expand" else []
            return {
                "kind": step.kind,
                "node": step.node.id,
                "bound": step.bound,
                "added": [child.id for child in children if not child.beyond],
                "replaced": [old.id for old in step.replaces],
            }

        def node_data(node: PathNode) -> Json:
            return {
                "id": node.id,
                "parent": node.parent and node.parent.id,
                "move": node.move or None,
                "position": node.position,
                "g": node.g,
                "h": node.h if self.informed else None,
                "f": node.f,
                "standing": self.standing(node, self.end),
            }

        return {
            "game": self.state.game,
            "position": self.state.position,
            "algorithm": self.algorithm,
            "complete": self.complete,
            "moves": None if self.solution.cost is None else self.solution.moves,
            "cost": self.solution.cost,
            "expanded": self.steps[-1].count,
            "steps": list(map(step_data, self.steps)),
            "nodes": list(map(node_data, self.nodes)),
        }


_WORDS = {  # For a step's own node by the kind of step, and for any other by its standing.
    "begin": Message("The frontier holds only the start."),
    "expand": Message("{node} is first on the frontier, with f = {f}, and is expanded."),
    "goal": Message("{node} is taken from the frontier. It is a goal, at a cost of {g}."),
    "expanded": Message("{node} was number {turn} to be expanded, with g = {g} and f = {f}."),
    "frontier": Message("{node} waits on the frontier, with g = {g} and f = {f}."),
    "beyond": Message("{node} is over this round's bound, with f = {f}."),
    "replaced": Message("This way to {node}, with f = {f}, has given way to a better one."),
}
_IN_A_ROUND = {
    "begin": Message("A round begins at the start, and turns back above f = {bound}."),
    "expand": Message("{node} is expanded, as f = {f} is within the bound of {bound}."),
}


def _changes(step: PathStep) -> list[Message]:
    """What an expansion did with each of its moves."""
    children = step.node.children
    again, kept = {old.position for old in step.replaces}, {child.move for child in children}
    added = [child.name for child in children if not child.beyond and child.position not in again]
    listed = (
        (Message("Added: {names}."), added),
        (Message("A better way to: {names}."), [old.name for old in step.replaces]),
        (Message("Over the bound: {names}."), [child.name for child in children if child.beyond]),
        (Message("Dropped, as reached before: {names}."), [m for m in step.moves if m not in kept]),
    )
    words = [Message(each.template, {"names": some(names)}) for each, names in listed if names]
    return words or [Message("It is a dead end.")]
