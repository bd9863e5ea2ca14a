"""A game as it is kept: its tags, and a tree of moves with their comments."""

from __future__ import annotations

from dataclasses import dataclass, field

from pybridge.state import State
from pybridge.values import Move


@dataclass(eq=False)
class Node:
    """The state after a move. The first child goes on with the line; the rest are variations."""

    state: State
    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)
    comment: str = ""

    def play(self, move: Move | str) -> Node:
        """The child for `move`, which is added if it is new."""
        return self.add(self.state.play(move))

    def add(self, state: State) -> Node:
        for child in self.children:
            if child.state.move == state.move:
                return child
        self.children.append(Node(state, self))
        return self.children[-1]

    def end(self) -> Node:
        """The last node of this node's line."""
        node = self
        while node.children:
            node = node.children[0]
        return node


@dataclass(eq=False)
class Record:
    root: Node
    tags: dict[str, str] = field(default_factory=dict)

    @classmethod
    def starting_at(cls, state: State) -> Record:
        return cls(Node(state))
