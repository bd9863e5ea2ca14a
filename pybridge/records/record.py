"""A game as it is kept: its tags, and a tree of moves with their comments."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.play.values import Move

MARKS = ("!", "?", "!!", "??", "!?", "?!")
"""The usual marks. They are also the glyphs $1 to $6."""


@dataclass(eq=False)
class Node:
    """The state after a move. The first child goes on with the line; the rest are variations.

    `comment` follows the move, and `preface` comes before the first move of a variation.
    `mark` is a judgement such as "?!", and `glyphs` are PDN's numbered ones, such as $7.
    """

    state: State
    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)
    comment: str = ""
    preface: str = ""
    mark: str = ""
    glyphs: tuple[int, ...] = ()

    @property
    def shown_mark(self) -> str:
        """The mark, in whichever way it was written."""
        numbered = (MARKS[glyph - 1] for glyph in self.glyphs if 1 <= glyph <= len(MARKS))
        return self.mark or next(numbered, "")

    def set_mark(self, mark: str) -> None:
        self.mark = mark
        self.glyphs = tuple(glyph for glyph in self.glyphs if not 1 <= glyph <= len(MARKS))

    def play(self, move: Move | str) -> Node:
        """The child for `move`, which is added if it is new."""
        return self.add(self.state.play(move))

    def add(self, state: State) -> Node:
        for child in self.children:
            if child.state.move == state.move:
                return child
        self.children.append(Node(state, self))
        return self.children[-1]

    def promote(self) -> None:
        """Makes this move the one that goes on with its parent's line."""
        if self.parent is not None:
            self.parent.children.sort(key=lambda child: child is not self)

    def branch(self) -> Node | None:
        """The first move of the variation that this is in. None in the main line."""
        node = self
        while node.parent is not None and node.parent.children[0] is node:
            node = node.parent
        return node if node.parent is not None else None

    def last_kept(self) -> Node:
        """This node, or else the last one before it that has not been deleted."""
        for parent, node in pairwise(self.path()):
            if node not in parent.children:
                return parent
        return self

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def latest(self, wanted: Callable[[State], bool]) -> Node | None:
        """The last node before this one whose state is `wanted`."""
        return next((node for node in reversed(self.path()[:-1]) if wanted(node.state)), None)

    def end(self) -> Node:
        """The last node of this node's line."""
        return self.line()[-1]

    def line(self) -> list[Node]:
        """This node, and each later one of its line."""
        nodes = [self]
        while nodes[-1].children:
            nodes.append(nodes[-1].children[0])
        return nodes


class Source(NamedTuple):
    """The file that a game is in, how many games that has, and its `files.stamp` back then.

    The game was that file's `number`, and is known again by the `digest` of its text. `whole`
    says that none of that text was skipped, and `free` that the file has a game file's notation.
    The game before it began at `offset`.
    """

    path: Path
    games: int
    stamp: str
    number: int = 1
    digest: str = ""
    whole: bool = True
    free: bool = False
    offset: int = 0


@dataclass(eq=False)
class Record:
    """`notes` say what was skipped when the game was read.

    The Result tag of a game that was read holds only while its main line ends at `read_end`.
    A game of a collection keeps it through any analysis that does not end on the board.
    A try at a problem is a game of its own, with the problem's record as its `solution`.
    """

    root: Node
    tags: dict[str, str] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    read_end: Node | None = field(default=None, repr=False)
    source: Source | None = None
    solution: Record | None = field(default=None, repr=False)

    @property
    def origin(self) -> Source | None:
        """Where the game was opened from, or the problem that it is a try at."""
        return (self.solution or self).source

    @classmethod
    def starting_at(cls, state: State) -> Record:
        return cls(Node(state))

    @classmethod
    def of_line(cls, end: State) -> Record:
        """The moves that led to `end`."""
        first, *later = end.line()
        record = cls.starting_at(first)
        node = record.root
        for state in later:
            node = node.add(state)
        return record

    def conclude(self, node: Node, state: State) -> Node:
        """Ends the main line at `node`, whose `state` is now resigned, agreed or reopened.

        Moves that were taken back after it become a variation, which the root cannot have.
        """
        if node.children:
            if node.parent is None:
                raise ClauseboardError(Message("make a move first"))
            node.parent.children.append(Node(state, node.parent))
            node = node.parent.children[-1]
        node.state = state
        for step in node.path():
            step.promote()
        for name in ("Result", "Termination"):
            self.tags.pop(name, None)
        return node


def move_number(start: State, before: State) -> tuple[int, bool]:
    """The number of the move that is made in `before`, and whether it opens that round."""
    late = start.players.index(start.side) - start.turns
    rounds, place = divmod(before.turns + late, len(start.players))
    if before.parent is None:
        return rounds + 1, place == 0
    return rounds + 1, (before.parent.turns + late) // len(start.players) < rounds


def move_label(start: State, before: State) -> str:
    """What stands before that move when it is quoted alone: "7." or "7..."."""
    number, opens_round = move_number(start, before)
    return f"{number}." if opens_round else f"{number}..."
