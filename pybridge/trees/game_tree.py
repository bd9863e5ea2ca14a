"""The recorded search of a game. It stays in Prolog, which is asked for the nodes in view."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from pybridge.engine.job import Job
from pybridge.engine.prolog_client import Json
from pybridge.lab.place import Place
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.play.values import Move
from pybridge.trees import game_words
from pybridge.trees.drawing import SIGNED, DrawnNode
from pybridge.trees.game_words import Value, Window, ends, figure, odds, value_text, window_text
from pybridge.trees.tree import Explanation, Node, Player, Translate, Tree, outline

TEXTBOOK = "textbook"
WHOLE_LEAVES, WHOLE_TYPED_LEAVES = 24, 128
"""A tree that is no wider than this is shown whole. Whoever types a tree wants to see it all."""
SCREEN_NODES, TOP_LINES = 1000, 100
_BATCH = 200
_PARTS = "  ◀ they part here"

_freeing: list[Job] = []


@dataclass(eq=False)
class GameNode(Node):
    """prolog/explain/tree/trace_log.pl describes the fields. A pruned move has no `id`."""

    side: str = "pruned"
    value: Value = None
    bound: str = "exact"
    window: Window = None
    first: int = 0
    last: int = 0
    size: int = 0
    searched: int = 0
    pruned: int = 0
    choice: int | None = None
    visits: int | None = None
    odds: float | None = None
    """The probability of the move into it, if that is a roll."""
    index: int = 0
    parts: bool = False
    """Here a student's search first differs from ours."""


class Step(NamedTuple):
    """A goal that has just succeeded at `node`, and how the node then stands."""

    node: GameNode
    number: int
    kind: str
    tried: int
    best: Value
    window: Window
    goal: str
    place: Place


def forget(name: int) -> None:
    """Frees a tree in the background."""
    _freeing[:] = [*(job for job in _freeing if job.poll() is None), Job("tree.forget", name=name)]


class GameTree(Tree[GameNode]):
    """Prolog keeps it under `name`. `nodes` counts what the search visited."""

    file: str | None = None
    """The name of a student's file, if the search is from one."""

    def __init__(self, state: State, algorithm: str, depth: int, name: int, reply: Json) -> None:
        self.state, self.algorithm, self.depth, self._name = state, algorithm, depth, name
        self.root = GameNode(*reply["root"])
        self.nodes: int = reply["nodes"]
        self.end, self.stops = max(0, reply["steps"] - 1), reply["cuts"]
        self.complete = reply["complete"]
        self.place = Place(**reply["place"])
        """The algorithm's central clause."""
        self.has_board = state.game != TEXTBOOK
        self._marked: set[GameNode] = set()
        """Nodes that stay open however large the tree is."""
        self._children: dict[GameNode, list[GameNode]] = {}
        self._cuts: dict[int, int] = {}
        self._steps: dict[GameNode, list[Step]] = {}

    def close(self) -> None:
        forget(self._name)

    def children(self, node: GameNode, now: int = 0) -> list[GameNode]:
        """Those that were searched, and then those that were pruned."""
        self._fetch([node])
        return self._children.get(node, [])

    def _fetch(self, nodes: Iterable[GameNode]) -> None:
        """Gets the children of many nodes in few requests."""
        wanted = [node for node in nodes if node.searched and node not in self._children]
        for start in range(0, len(wanted), _BATCH):
            batch = wanted[start : start + _BATCH]
            families = self._ask("tree.children", ids=[node.id for node in batch])["families"]
            for parent, rows in zip(batch, families, strict=True):
                self._children[parent] = [GameNode(*row, parent=parent) for row in rows]
                for index, child in enumerate(self._children[parent]):
                    child.index = index

    def inner_nodes(self, plies: int | None = None) -> Iterator[GameNode]:
        """Each node that has children within `plies` of the root, a level at a time."""
        level = [self.root]
        for _ in count() if plies is None else range(plies):
            if not (level := [node for node in level if node.searched]):
                return
            self._fetch(level)
            yield from level
            level = [child for node in level for child in self._children[node]]

    def opening(self, now: int, plies: int | None = None) -> set[GameNode]:
        whole = plies is not None or self._small
        return self._marked.union(self.inner_nodes(plies) if whole else ())

    @cached_property
    def _small(self) -> bool:
        most = WHOLE_LEAVES if self.has_board else WHOLE_TYPED_LEAVES
        below = (child for node in self.inner_nodes() for child in self.children(node))
        return self.nodes <= 3 * most and sum(not child.searched for child in below) <= most

    def top_plies(self) -> int | None:
        """How many plies to show in a terminal, if the whole tree would flood it."""
        if self.nodes <= SCREEN_NODES:
            return None
        plies, lines, level = 0, 1, [self.root]
        while level := [child for node in level for child in self.children(node)[: node.searched]]:
            lines += len(level)
            if plies and lines > TOP_LINES:
                break
            plies += 1
        return plies

    def mark(self, path: Iterable[int]) -> GameNode:
        """Marks where two searches part. `path` has the index of each child on the way there."""
        node = self.root
        for index in path:
            node = self.children(node)[index]
        node.parts, self._marked = True, set(node.path())
        return node

    def best_line(self) -> list[GameNode]:
        """The root, its best child, and so on."""
        line = [self.root]
        while (choice := line[-1].choice) is not None:
            line.append(self.children(line[-1])[choice])
        return line

    def line(self, node: GameNode, now: int) -> list[GameNode]:
        return self.best_line() if now == self.end else self.current(now).path()

    def steps(self, node: GameNode) -> list[Step]:
        """The steps at `node` itself."""
        if node.id is not None and node not in self._steps:
            rows = self._ask("tree.steps", id=node.id)["steps"]
            self._steps[node] = [Step._make([node, *row, Place(**place)]) for *row, place in rows]
        return self._steps.get(node, [])

    def current(self, now: int) -> GameNode:
        node = self.root
        while self.end:  # A Monte Carlo tree has no steps.
            searched = self.children(node)[: node.searched]
            before = bisect_right(searched, now, key=lambda child: child.first)
            if not before or searched[before - 1].last < now:
                break
            node = searched[before - 1]
        return node

    def entered(self, node: GameNode) -> int | None:
        return None if node.id is None else node.first

    def stop(self, index: int) -> int:
        if index not in self._cuts:
            self._cuts[index] = self._ask("tree.cut", index=index)["step"]
        return self._cuts[index]

    def board(self, node: GameNode) -> tuple[str, Move | None]:
        """The position at `node`, and the move into it."""
        if node.parent is None:
            return self.state.position, None
        reply = self._ask("tree.position", id=node.parent.id, index=node.index)
        return reply["position"], Move.from_json(reply["move"])

    def drawn(self, node: GameNode, now: int, translate: Translate) -> DrawnNode:
        value, window, choice = value_text(node), node.window, node.choice
        kind, note = node.side, window_text(window) if node.searched else ""
        if node.visits is not None:
            kind = "leaf" if not node.searched else kind if kind == "chance" else "player"
            note = Message("visits: {count}", {"count": node.visits}).translated(translate)
        elif kind == "chance":
            note = Message("chance").translated(translate)
        elif kind not in ("max", "min", "leaf", "pruned"):
            kind, note = "player", translate(kind)
        drawn = DrawnNode(node, kind, node.move, framed=node.parts, label=odds(node))
        final = value, note, kind in SIGNED
        # A cut-off is the last step at a node but for its return.
        if now < (node.parent.last - 1 if node.id is None else node.first):
            drawn.kind = drawn.edge = "waiting"
        elif node.id is None:
            drawn.edge = "pruned"
        else:
            if now < node.last - bool(node.pruned):
                steps = [step for step in self.steps(node) if step.number <= now]
                value, note = figure(steps[-1].best), window_text(steps[-1].window) or note
                choice = max((s.tried - 1 for s in steps if s.kind == "best"), default=None)
            drawn.value, drawn.note, drawn.choice = value, note, choice
        return drawn.fitting(*final)

    def count_below(self, node: GameNode, now: int) -> int:
        return max(0, node.size - 1) if node.first <= now else 0

    def explain(self, node: GameNode, now: int) -> Explanation:
        """By the step that says most about `node`, of those taken so far."""
        if node.visits is not None:
            return Explanation([game_words.playouts(self, node)], self.place)
        taken = [s for s in self.steps(node.parent if node.id is None else node) if s.number <= now]
        cuts = [step for step in taken if step.kind == "cut"]
        if node.id is None or (cuts and node.last < now):
            taken = cuts
        if not taken:
            words = Message("The search has not come to this position yet.")
            return Explanation([words], self.place)
        step = taken[-1]
        words = game_words.step_words(self, step)
        return Explanation([words], step.place, step.goal, step.kind == "cut")

    def summary(self) -> Message:
        return game_words.summary(self)

    def as_text(self, player: Player[GameNode]) -> Iterator[str]:
        def describe(node: GameNode) -> tuple[str, list[GameNode | str]]:
            best = node.parent is not None and node.parent.choice == node.index
            parts = [f"{node.move}*" if best else node.move, odds(node) and f"({odds(node)})"]
            if node.visits is not None:
                parts.append(f"won {value_text(node)} of {node.visits}")
            elif node.side == "leaf":
                parts.append(value_text(node))
            else:
                parts += [f"{game_words.side(node)} {value_text(node)}", window_text(node.window)]
            if node.searched and node not in player.opened:
                parts.append(str(Message("(+{count} nodes)", {"count": f"{node.size - 1:,}"})))
            children = self.children(node) if node in player.opened else []
            below: list[GameNode | str] = [*children[: node.searched]]
            if pruned := children[node.searched :]:
                why = "pruned, as α = {} ≥ β = {}".format(*ends(node.window))
                moves = " ".join(child.move for child in pruned)
                mark = _PARTS if any(child.parts for child in pruned) else ""
                below.append(f"{'not visited' if self.file else why}: {moves}{mark}")
            return "  ".join(filter(None, parts)) + (_PARTS if node.parts else ""), below

        return outline(self.root, describe)

    def as_json(self, player: Player[GameNode]) -> Json:
        def data(node: GameNode) -> Json:
            found: Json = {"move": node.move or None, "side": node.side}
            if node.visits is not None:
                found |= {"visits": node.visits, "win_rate": node.value}
            else:
                found |= {"value": node.value, "bound": node.bound}
            if node.odds is not None:
                found["probability"] = node.odds
            if node.window:
                found |= {"alpha": node.window[0], "beta": node.window[1]}
            found["nodes"] = node.size
            if children := self.children(node) if node in player.opened else []:
                found["best"] = None if node.choice is None else children[node.choice].move
                found["children"] = [data(child) for child in children[: node.searched]]
                found["pruned"] = [child.move for child in children[node.searched :]]
            return found

        return {
            "game": self.state.game,
            "position": self.state.position,
            "algorithm": self.algorithm,
            "depth": self.depth,
            "complete": self.complete,
            "nodes": self.nodes,
            "cut_offs": self.stops,
            "root": data(self.root),
        }

    def _ask(self, op: str, **arguments: Any) -> Json:
        return self.state.rules.ask(op, name=self._name, **arguments)
