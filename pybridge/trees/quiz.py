"""A quiz on alpha-beta. Prolog's minimax lists the whole tree, and its alpha-beta the answers."""

from __future__ import annotations

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.trees.tree import Recording, Tree, TreeNode, textbook
from pybridge.trees.tree_words import cut_off, ends, figure, value_text

MOST_LEAVES = 81
_MOST_NODES = 1000
_DRAWS = 20
_VALUE = re.compile(r"([≤≥]?) ?(−?\d+(?:\.\d+)?)")


@dataclass(eq=False)
class Question:
    """A node of the whole tree, and what the class says of it."""

    node: TreeNode
    """Has the move, the side and a leaf's score, and gives no answer away."""
    answer: TreeNode | None
    """The node as alpha-beta left it, or None if it never came here."""
    parent: Question | None
    children: list[Question] = field(default_factory=list)
    said: str = ""
    crossed: bool = False
    """The class has cut the branch into this node."""

    @property
    def struck(self) -> bool:
        """This branch is crossed, or one above it."""
        return self.crossed or (self.parent is not None and self.parent.struck)

    @property
    def cut(self) -> bool:
        """Alpha-beta came to the parent, and pruned this branch."""
        return self.answer is None and self.parent is not None and self.parent.answer is not None

    @property
    def asks_value(self) -> bool:
        return bool(self.children) and self.answer is not None

    @property
    def value_is_right(self) -> bool:
        """The sign of a bound may be left out, but a wrong sign is wrong."""
        said = _VALUE.fullmatch(self.said)
        if said is None or self.answer is None or self.struck:
            return False
        number = figure(float(said[2].replace("−", "-")))
        signs = {"", value_text(self.answer)[0]}
        alpha, beta = self.answer.window or (None, None)
        if alpha is not None and beta is not None and alpha >= beta:
            # Even if the last child closed the window, and nothing was left to prune.
            signs.add("≥" if self.answer.side == "max" else "≤")
        return said[1] in signs and number == figure(self.answer.value)

    @property
    def wrongly_crossed(self) -> bool:
        above = self.parent is not None and self.parent.struck
        return self.crossed and not above and self.answer is not None

    def verdict(self) -> bool | None:
        """Whether the class is right here, or None if there is nothing to judge."""
        if self.parent is not None and self.parent.struck:
            return None
        if self.cut:
            return self.crossed
        if self.answer is None:
            return None
        if self.crossed:
            return False
        return self.value_is_right if self.children else None

    def reason(self) -> Message:
        """What alpha-beta did here."""
        node = self.answer
        if node is None:
            assert self.parent is not None
            return self.parent.reason()
        if node.pruned:
            moves = [child.node.move for child in self.children if child.cut]
            return cut_off(node.side, node.window, moves)
        if not self.children:
            return Message("Alpha-beta looks at this leaf.")
        alpha, beta = ends(node.window)
        values = {"value": value_text(node), "alpha": alpha, "beta": beta}
        return Message("The value here is {value}, with α = {alpha} and β = {beta}.", values)


class Score(NamedTuple):
    right_values: int
    values: int
    found_cuts: int
    cuts: int
    wrong_cuts: int

    @property
    def perfect(self) -> bool:
        return (self.right_values, self.found_cuts, self.wrong_cuts) == (self.values, self.cuts, 0)

    def words(self) -> Message:
        return Message(
            "Values right: {right_values} of {values}. Pruned branches found: {found_cuts} of "
            "{cuts}. Branches wrongly crossed out: {wrong_cuts}.",
            self._asdict(),
        )


class Quiz:
    """`questions` are in the order in which a search finishes with them, so the root is last."""

    def __init__(self, text: str, whole: Tree, searched: Tree) -> None:
        self.text = text
        self.questions: list[Question] = []

        def ask(node: TreeNode, answer: TreeNode | None, parent: Question | None) -> Question:
            bare = TreeNode(node.id, node.move, node.side, None if node.searched else node.value)
            bare.parent, bare.index = parent.node if parent else None, node.index
            question = Question(bare, answer, parent)
            visited = searched.children(answer)[: answer.searched] if answer else []
            answers = {child.move: child for child in visited}
            for child in whole.children(node):
                question.children.append(ask(child, answers.get(child.move), question))
            self.questions.append(question)
            return question

        self.root = ask(whole.root, searched.root, None)

    def clear(self) -> None:
        for question in self.questions:
            question.said, question.crossed = "", False

    def score(self) -> Score:
        values = [each.value_is_right for each in self.questions if each.asks_value]
        cuts = [each.verdict() is True for each in self.questions if each.cut]
        wrong = sum(each.wrongly_crossed for each in self.questions)
        return Score(sum(values), len(values), sum(cuts), len(cuts), wrong)


class Setting:
    """Starts at once, and gives the Quiz of the first of `texts` with a cut-off, or the last."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)
        self._whole: Tree | None = None
        self._begin()

    def poll(self) -> Quiz | None:
        try:
            return self._advance()
        except ClauseboardError:
            self.cancel()
            raise

    def cancel(self) -> None:
        self._recording.cancel()
        if self._whole is not None:
            self._whole.close()
            self._whole = None

    def _begin(self) -> None:
        self._text = self._texts.pop(0)
        state, height = textbook(self._text)
        if len(state.players) > 2:
            raise ClauseboardError(Message("a quiz needs a tree with one number at each leaf"))
        self._recording = Recording(state, "minimax", height, _MOST_NODES)

    def _advance(self) -> Quiz | None:
        if (tree := self._recording.poll()) is None:
            return None
        if self._whole is None:
            if not tree.complete or tree.nodes - len(list(tree.inner_nodes())) > MOST_LEAVES:
                raise _too_large()
            self._whole, self._recording = tree, Recording(tree.state, "alphabeta", tree.depth)
            return None
        quiz = Quiz(self._text, self._whole, tree)
        self.cancel()
        if quiz.score().cuts or not self._texts:
            return quiz
        self._begin()
        return None


def random_trees(seed: int, depth: int, branches: int) -> Iterator[str]:
    """A few typed trees, which are the same for the same arguments on any computer."""
    if depth < 2 or branches < 2:
        raise ClauseboardError(Message("a random tree needs a depth and branches of 2 or more"))
    if max(depth, branches) > MOST_LEAVES or branches**depth > MOST_LEAVES:
        raise _too_large()
    chance = random.Random(seed)

    def grown(plies: int) -> str:
        if not plies:
            return str(1 + int(chance.random() * 20))  # Only random() is kept between versions.
        return f"[{','.join(grown(plies - 1) for _ in range(branches))}]"

    return (grown(depth) for _ in range(_DRAWS))


def _too_large() -> ClauseboardError:
    return ClauseboardError(Message("a quiz has at most {most} leaves", {"most": MOST_LEAVES}))
