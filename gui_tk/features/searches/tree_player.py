"""Where the viewer stands in a recorded search: the step, the selected node and the open ones."""

from __future__ import annotations

from pybridge.message import Message
from pybridge.trees import tree_words
from pybridge.trees.tree import OwnTree, Step, Tree, TreeNode
from pybridge.trees.tree_drawing import is_small, usual_opening


class TreePlayer:
    """It starts at the end of the search. While it steps, the way to the running node is open."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.end = max(0, tree.length - 1)
        self.now = self.end
        self.selected = tree.root
        self.opened = usual_opening(tree)
        self._kept = set(self.opened) if is_small(tree) else set()
        """What stays open from one step to the next."""
        if isinstance(tree, OwnTree):
            self.reveal(tree.parted)

    def reveal(self, node: TreeNode) -> None:
        """Selects a node, and opens the way to it."""
        self.selected = node
        self.opened |= set(node.path())

    def go(self, number: int) -> None:
        if not self.tree.length:
            return
        self.now = max(0, min(number, self.end))
        self.selected = self.tree.step(self.now).node
        way = self.tree.best_line() if self.now == self.end else self.selected.path()
        self.opened = self._kept | set(way)

    def next_cut(self) -> int | None:
        """At the end of the search, that is the first one."""
        index = 0 if self.now == self.end else self.tree.cuts_before(self.now + 1)
        return self.tree.cut(index) if index < self.tree.cuts else None

    def previous_cut(self) -> int | None:
        index = self.tree.cuts_before(self.now)
        return self.tree.cut(index - 1) if index else None

    def click(self, node: TreeNode) -> None:
        """Selects and opens a node. A second click closes it."""
        if node is self.selected and node in self.opened and node.parent is not None:
            self.opened.discard(node)
            self._kept.discard(node)
        else:
            self.opened.add(node)
        self.selected = node

    def walk(self, down: int, across: int) -> None:
        """Selects the parent, the first child, or a neighbour."""
        node, parent = self.selected, self.selected.parent
        if down > 0 and node.searched:
            self.opened.add(node)
            self.selected = self.tree.children(node)[0]
        elif down < 0 and parent is not None:
            self.selected = parent
        elif across and parent is not None:
            family = self.tree.children(parent)
            self.selected = family[max(0, min(node.index + across, len(family) - 1))]

    def shown_step(self) -> Step | None:
        """The step that says most about the selected node, of those taken so far."""
        node, tree = self.selected, self.tree
        if node.id is None and node.parent is not None:
            steps = [step for step in tree.steps(node.parent) if step.kind == "cut"]
        else:
            steps = tree.steps(node)
        taken = [step for step in steps if step.number <= self.now]
        if node.last < self.now:
            taken = [step for step in taken if step.kind == "cut"] or taken
        return taken[-1] if taken else None

    def words(self) -> Message:
        if self.selected.visits is not None:
            return tree_words.playouts(self.selected)
        if (step := self.shown_step()) is None:
            return Message("The search has not come to this position yet.")
        return tree_words.step_words(self.tree, step)
