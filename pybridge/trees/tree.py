"""A recorded search. It stays in Prolog, and its nodes are fetched as they are looked at."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pybridge.engine import prolog_client, sandbox
from pybridge.engine.job import Job, wait_for
from pybridge.errors import ClauseboardError
from pybridge.lab.place import Place
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.play.values import Move

NODE_LIMIT = 100_000
OWN_LIMIT = 20_000
"""For a student's search, whose whole tree is in memory while it is compared with ours."""
DEPTH = 3
TEXTBOOK = "textbook"
TEXTBOOK_EXAMPLE = "[[3,12,8],[2,4,6],[14,5,2]]"
_BATCH = 200

Value = float | list[float] | None
"""MAX's score; each player's in max^n; or in a Monte Carlo tree, the mover's win rate."""
Window = list[float | None] | None
"""Alpha and beta, with None for an open end."""

_names = count()
_sweeps: list[Job] = []


@dataclass(eq=False)
class TreeNode:
    """prolog/explain/tree/tree_store.pl describes the fields. A pruned move has no `id`."""

    id: int | None
    move: str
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
    parent: TreeNode | None = field(default=None, repr=False)
    index: int = 0
    parts: bool = False
    """Here a student's search first differs from ours."""

    def path(self) -> list[TreeNode]:
        """The nodes from the root down to this one."""
        return [*(self.parent.path() if self.parent else ()), self]


class Step(NamedTuple):
    """A goal that has just succeeded at `node`, and how the node then stands."""

    node: TreeNode
    number: int
    kind: str
    tried: int
    best: Value
    window: Window
    goal: str
    place: Place


def textbook(text: str) -> tuple[State, int]:
    """A tree typed as a nested list, as a game; and its height."""
    height = prolog_client.ask("tree.textbook", text=text)["height"]
    if height == 0:
        raise ClauseboardError(Message("a tree needs at least one move, as in [3,5]"))
    return State.start(TEXTBOOK, text), height


def tree_algorithms(state: State) -> list[str]:
    return list(state.rules.ask("tree.algorithms")["algorithms"])


def usual_algorithm(state: State) -> str:
    return "alphabeta" if len(state.players) <= 2 else "maxn"


def _forget(name: int) -> None:
    """Frees a tree in the background."""
    prolog_client.ask("tree.forget", name=name)
    _sweeps[:] = [*(job for job in _sweeps if job.poll() is None), Job("tree.sweep")]


class Recording:
    """Starts at once, and gives a Tree. `options` are those of a search, such as seed.

    With a `file` it is that file's search, and an empty `algorithm` is whichever the file has.
    """

    def __init__(
        self,
        state: State,
        algorithm: str,
        depth: int,
        limit: int = NODE_LIMIT,
        *,
        file: str | None = None,
        **options: object,
    ) -> None:
        state.must_go_on()
        self.state, self.algorithm, self.depth, self.name = state, algorithm, depth, next(_names)
        given = {name: value for name, value in options.items() if value is not None}
        limit = limit if file is None else min(limit, OWN_LIMIT)
        given |= {"algorithm": algorithm, "depth": depth, "limit": limit}
        self.file, self.our_name = file, next(_names)
        if file is None:
            self._job = state.job("tree.record", name=self.name, options=given)
        else:
            if not algorithm:
                del given["algorithm"]
            self._job = state.job(
                "tree.own", name=self.name, ours=self.our_name, file=file, options=given
            )

    @property
    def nodes(self) -> int:
        """How many nodes are recorded, as of the last poll."""
        return int(self._job.progress["nodes"]) if self._job.progress else 0

    def poll(self) -> Tree | None:
        try:
            reply = self._job.poll()
        except ClauseboardError:
            self.cancel()
            raise
        if reply is None:
            return None
        self.algorithm = reply.get("algorithm", self.algorithm)
        return Tree(self, reply) if self.file is None else OwnTree(self, reply)

    def cancel(self) -> None:
        self._job.cancel()
        _forget(self.name)
        if self.file is not None:
            _forget(self.our_name)

    def wait(self, waiting: Callable[[], object] = lambda: None) -> Tree:
        return wait_for(self, waiting)


class Tree:
    """`nodes` counts what the search visited, and `cuts` its cut-offs.

    A tree that is not `complete` has reached the limit. Close a tree to free it.
    """

    def __init__(
        self, recording: Recording, reply: prolog_client.Json, name: int | None = None
    ) -> None:
        self.state, self.algorithm = recording.state, recording.algorithm
        self.depth, self._name = recording.depth, recording.name if name is None else name
        self.root = TreeNode(*reply["root"])
        self.nodes: int = reply["nodes"]
        self.length: int = reply["steps"]
        self.complete: bool = reply["complete"]
        self.place = Place(**reply["place"])
        """The algorithm's central clause."""
        self.cuts: int = reply["cuts"]
        self._cuts: dict[int, int] = {}
        self._children: dict[TreeNode, list[TreeNode]] = {}
        self._steps: dict[TreeNode, list[Step]] = {}

    def close(self) -> None:
        _forget(self._name)

    def children(self, node: TreeNode) -> list[TreeNode]:
        """Those that were searched, and then those that were pruned."""
        self.fetch([node])
        return self._children.get(node, [])

    def fetch(self, nodes: Iterable[TreeNode]) -> None:
        """Gets the children of many nodes in few requests."""
        wanted = [node for node in nodes if node.searched and node not in self._children]
        for start in range(0, len(wanted), _BATCH):
            batch = wanted[start : start + _BATCH]
            families = self._ask("tree.children", ids=[node.id for node in batch])["families"]
            for parent, (rows, pruned) in zip(batch, families, strict=True):
                children = [TreeNode(*row) for row in rows]
                children += [TreeNode(None, move) for move in pruned]
                for index, child in enumerate(children):
                    child.parent, child.index = parent, index
                self._children[parent] = children

    def inner_nodes(self, plies: int | None = None) -> Iterator[TreeNode]:
        """Each node that has children within `plies` of the root, a level at a time."""
        level = [self.root]
        for _ in count() if plies is None else range(plies):
            level = [node for node in level if node.searched]
            if not level:
                return
            self.fetch(level)
            yield from level
            level = [child for node in level for child in self._children[node]]

    def node_at(self, path: Iterable[int]) -> TreeNode:
        """`path` has the index of each child on the way from the root."""
        node = self.root
        for index in path:
            node = self.children(node)[index]
        return node

    def best_line(self) -> list[TreeNode]:
        """The root, its best child, and so on."""
        line = [self.root]
        while (choice := line[-1].choice) is not None:
            line.append(self.children(line[-1])[choice])
        return line

    def steps(self, node: TreeNode) -> list[Step]:
        """The steps at `node` itself."""
        if node.id is not None and node not in self._steps:
            self._steps[node] = [
                Step(node, number, kind, tried, best, window, goal, Place(**place))
                for number, kind, tried, best, window, goal, place in self._ask(
                    "tree.steps", id=node.id
                )["steps"]
            ]
        return self._steps.get(node, [])

    def step(self, number: int) -> Step:
        """One of the `length` steps of the whole search."""
        node = self.root
        while True:
            searched = self.children(node)[: node.searched]
            before = bisect_right(searched, number, key=lambda child: child.first)
            if not before or searched[before - 1].last < number:
                return next(step for step in self.steps(node) if step.number == number)
            node = searched[before - 1]

    def cut(self, index: int) -> int:
        """The number of the step that is one of the `cuts`."""
        if index not in self._cuts:
            self._cuts[index] = self._ask("tree.cut", index=index)["step"]
        return self._cuts[index]

    def cuts_before(self, number: int) -> int:
        return bisect_left(range(self.cuts), number, key=self.cut)

    def board(self, node: TreeNode) -> tuple[str, Move | None]:
        """The position at `node`, and the move into it."""
        if node.parent is None:
            return self.state.position, None
        reply = self._ask("tree.position", id=node.parent.id, index=node.index)
        return reply["position"], Move.from_json(reply["move"])

    def _ask(self, op: str, **arguments: Any) -> prolog_client.Json:
        return self.state.rules.ask(op, name=self._name, **arguments)


class OwnTree(Tree):
    """The search of a student's `file`, with `ours` beside it.

    `parting` says where the two first differ, if they do: at `parted`, and in ours at
    `our_parted`. `fault` is what went wrong as it ran, and `output` what it printed.
    """

    def __init__(self, recording: Recording, reply: prolog_client.Json) -> None:
        super().__init__(recording, reply)
        self.file = Path(recording.file or "").name
        self.ours = Tree(recording, reply["ours"], recording.our_name)
        self.fault = Message.from_json(reply["fault"]) if reply["fault"] else None
        self.output = sandbox.printable(reply["output"])
        self.parting: Message | None = None
        self.parted, self.our_parted = self.root, self.ours.root
        if parting := reply["parting"]:
            self.parting = Message.from_json(parting["words"])
            self.parted = self.node_at(parting["path"])
            self.our_parted = self.ours.node_at(parting["ours"])
            self.parted.parts = self.our_parted.parts = True

    def close(self) -> None:
        super().close()
        self.ours.close()
