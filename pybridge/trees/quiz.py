"""A quiz on alpha-beta. Prolog's minimax lists the whole tree, and its alpha-beta the answers."""

from __future__ import annotations

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NamedTuple

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.trees.drawing import CUT, FAINT, Drawing, DrawnNode, top_down
from pybridge.trees.export import slide
from pybridge.trees.game_tree import GameNode, GameTree
from pybridge.trees.game_words import cut_off, ends, figure, value_text
from pybridge.trees.recording import Recording, textbook
from pybridge.trees.tree import Translate

View = Literal["blank", "marks", "checked", "answers"]
TASK = Message(
    "▲ is MAX and ▼ is MIN. Search from left to right with alpha-beta. "
    "Give each node its value, and cross out the branches that are pruned."
)
ANSWERS = Message("What alpha-beta did. A value with ≤ or ≥ is only a bound.")
MOST_LEAVES = 81
_SIZE = 20
"""Figures of this height can be read from the back of a hall."""
_RIGHT = "#1b7a43"
_MOST_NODES = 1000
_DRAWS = 20
_VALUE = re.compile(r"([≤≥]?) ?(−?\d+(?:\.\d+)?)")


@dataclass(eq=False)
class Question:
    """A node of the whole tree, and what the class says of it."""

    node: GameNode
    """The node as minimax left it."""
    answer: GameNode | None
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
            return cut_off(node, moves)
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

    def __init__(self, text: str, whole: GameTree, searched: GameTree) -> None:
        self.text = text
        self.questions: list[Question] = []

        def ask(node: GameNode, answer: GameNode | None, parent: Question | None) -> Question:
            question = Question(node, answer, parent)
            visited = searched.children(answer)[: answer.searched] if answer else []
            for child, found in zip_longest(whole.children(node), visited):
                question.children.append(ask(child, found, question))
            self.questions.append(question)
            return question

        self.root = ask(whole.root, searched.root, None)

    def clear(self) -> None:
        for question in self.questions:
            question.said, question.crossed = "", False

    def score(self) -> Score:
        values = [each.value_is_right for each in self.questions if each.children and each.answer]
        cuts = [each.verdict() is True for each in self.questions if each.cut]
        wrong = sum(each.crossed and each.verdict() is False for each in self.questions)
        return Score(sum(values), len(values), sum(cuts), len(cuts), wrong)

    def drawing(self, view: View) -> Drawing:
        # A node's size must not depend on its answer.
        widest = "≤ " + "0" * max(2, *(len(figure(each.node.value)) for each in self.questions))

        def build(question: Question, below_cut: bool) -> DrawnNode:
            node, answer = question.node, question.answer
            cut = view != "blank" and (question.cut if view == "answers" else question.crossed)
            drawn = DrawnNode(question, "pruned" if cut or below_cut else node.side, node.move)
            drawn.edge = "waiting" if below_cut else "pruned" if cut else "chosen"
            drawn.size, inner = _SIZE, bool(question.children)
            drawn.fitting(widest if inner else figure(node.value), signed=inner)
            if not inner:
                drawn.value = figure(node.value)
            elif view != "blank" and drawn.kind != "pruned":
                drawn.value = value_text(answer) if view == "answers" and answer else question.said
            if view == "checked" and (right := question.verdict()) is not None:
                empty = not drawn.value and drawn.kind != "pruned"
                drawn.badge = ("✓", _RIGHT) if right else ("?", FAINT) if empty else ("✗", CUT)
            drawn.children = [build(child, cut or below_cut) for child in question.children]
            return drawn

        # A wide tree gets longer branches, which are easier to tell apart and to cross out.
        leaves = [len(each.node.path()) for each in self.questions if not each.children]
        row = max(90, min(146, 20 * len(leaves) // max(leaves)))
        return top_down(build(self.root, False), True, row)

    def sheet(self, answers: bool, translate: Translate = str) -> str:
        """The handout, or its answers, as SVG."""
        drawing = self.drawing("answers" if answers else "blank")
        return slide(drawing, (ANSWERS if answers else TASK).translated(translate), translate)


def first_quiz(texts: Iterable[str]) -> Quiz:
    """The quiz of the first of `texts` that has a cut-off, or else of the last."""
    for text in texts:
        state, height = textbook(text)
        if len(state.players) > 2:
            raise ClauseboardError(Message("a quiz needs a tree with one number at each leaf"))
        trees = []
        for algorithm in ("minimax", "alphabeta"):
            trees.append(tree := Recording(state, algorithm, height, _MOST_NODES).wait())
            leaves = tree.nodes - len(list(tree.inner_nodes()))  # This fetches all of it.
            tree.close()
            if not tree.complete or leaves > MOST_LEAVES:
                raise _too_large()
        if tree.stops:
            break
    return Quiz(text, *trees)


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
