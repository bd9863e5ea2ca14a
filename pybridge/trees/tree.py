"""What every recorded search can tell, whether of a game or a puzzle, and stepping through one."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pybridge.engine.prolog_client import Json
from pybridge.lab.place import Place
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.trees.drawing import Drawing, DrawnNode, top_down

N = TypeVar("N", bound="Node")
Translate = Callable[[str], str]


@dataclass(eq=False)
class Node:
    id: int | None
    move: str
    parent: Any = field(default=None, repr=False, kw_only=True)

    def path(self: N) -> list[N]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while nodes[-1].parent is not None:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]


class Explanation(NamedTuple):
    """What happened at a node, and the goal that did it. An `alarm` is a cut-off."""

    words: list[Message]
    place: Place
    goal: str = ""
    alarm: bool = False


class Tree(Protocol[N]):
    """A search from `state`, whose steps go from 0 to `end`. `now` is always one of those steps.

    A tree that is not `complete` has reached the limit of its recording.
    """

    state: State
    algorithm: str
    complete: bool
    end: int
    stops: int
    """How many steps there are to leap to: the cut-offs, or the beginnings of the rounds."""
    levels: int = 200
    """Of a longer way, only the end is drawn."""

    def stop(self, index: int) -> int:
        """The step that is one of the `stops`."""

    def current(self, now: int) -> N:
        """The node at which the step happens."""

    def entered(self, node: N) -> int | None:
        """The step in which the search comes to `node`, if it does."""

    def children(self, node: N, now: int) -> Sequence[N]: ...

    def opening(self, now: int, plies: int | None = None) -> set[N]:
        """The nodes to open: down to `plies`, or else all of a small tree and none of a large."""

    def line(self, node: N, now: int) -> list[N]:
        """The way that is lit while `node` is selected."""
        return node.path()

    def drawn(self, node: N, now: int, translate: Translate) -> DrawnNode:
        """How `node` looks, without its children."""

    def count_below(self, node: N, now: int) -> int: ...

    def explain(self, node: N, now: int) -> Explanation: ...

    def summary(self) -> Message: ...

    def as_text(self, player: Player[N]) -> Iterator[str]: ...

    def as_json(self, player: Player[N]) -> Json: ...

    def close(self) -> None:
        """Frees whatever Prolog keeps of the tree."""
        return


class Player(Generic[N]):
    """Where a viewer stands in a tree: at the step `now`, with a `selected` node and `opened` ones.

    Each step opens the way to its node. In a small tree, all else stays open too.
    """

    def __init__(self, tree: Tree[N], now: int = 0) -> None:
        self.tree = tree
        self._closed: set[N] = set()
        self.go(now)

    def go(self, now: int) -> None:
        tree = self.tree
        self.now = max(0, min(now, tree.end))
        self.selected = tree.current(self.now)
        way = tree.line(self.selected, self.now)[-tree.levels :]
        self.opened = tree.opening(self.now) - self._closed | set(way)

    def stop(self, later: bool) -> int | None:
        """The nearest of the tree's stops, before this step or after it."""
        tree = self.tree
        index = bisect_left(range(tree.stops), self.now + later, key=tree.stop) - (not later)
        return tree.stop(index) if 0 <= index < tree.stops else None

    def select(self, node: N) -> None:
        """Also opens the way to it."""
        way = node.path()[-self.tree.levels :]
        kept = self.opened if way[0].parent is None else self.tree.opening(self.now)
        self.selected, self.opened = node, kept | set(way[:-1])

    def click(self, node: N) -> None:
        """Selects and opens a node. A second click closes it."""
        if node is self.selected and node in self.opened and node.parent is not None:
            self.opened.discard(node)
            self._closed.add(node)
        else:
            self.select(node)
            self.opened.add(node)

    def walk(self, down: int, across: int) -> None:
        """Selects the parent, the first child, or a neighbour."""
        node, parent = self.selected, self.selected.parent
        if down > 0:
            self.select(next(iter(self.tree.children(node, self.now)), node))
        elif parent is not None:
            family = self.tree.children(parent, self.now)
            index = max(0, min(family.index(node) + across, len(family) - 1))
            self.select(parent if down else family[index])

    @property
    def top(self) -> N:
        """The root, unless the way to the selected node is too long to draw."""
        way = self.selected.path()
        return next((node for node in way if node in self.opened), way[0])

    def drawing(self, translate: Translate = str, *, straight: bool = False) -> Drawing:
        tree, now = self.tree, self.now
        line = set(tree.line(self.selected, now))

        def build(node: N) -> DrawnNode:
            drawn = tree.drawn(node, now, translate)
            if node in self.opened:
                drawn.children = [build(child) for child in tree.children(node, now)]
            else:
                drawn.hidden = tree.count_below(node, now)
            for index, child in enumerate(drawn.children):
                if child.node in line or index == drawn.choice:
                    child.edge = "line" if child.node in line else "chosen"
            return drawn

        return top_down(build(self.top), straight)


def outline(top: N, describe: Callable[[N], tuple[str, Sequence[N | str]]]) -> Iterator[str]:
    """A tree as text. `describe` gives a node's line, and the nodes and lines that go below it."""
    waiting: list[tuple[N | str, str, str]] = [(top, "… " if top.parent else "", "")]
    while waiting:
        node, lead, below = waiting.pop()
        text, children = (node, ()) if isinstance(node, str) else describe(node)
        yield lead + text
        for later, child in enumerate(reversed(children)):
            branch, stem = ("├─ ", "│  ") if later else ("└─ ", "   ")
            waiting.append((child, below + branch, below + stem))


def some(names: Sequence[str], most: int = 8, between: str = ", ") -> str:
    more = f" … (+{len(names) - most:,})" if len(names) > most else ""
    return between.join(names[:most]) + more
