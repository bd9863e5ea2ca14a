"""A quiz as cards and edges, with figures that can be read from the back of a hall."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pybridge.message import Message
from pybridge.trees.quiz import Question, Quiz
from pybridge.trees.tree_drawing import FAINT, INK, MARGIN, SMALL, Card, Drawing, laid_out
from pybridge.trees.tree_svg import svg
from pybridge.trees.tree_words import figure, value_text

View = Literal["blank", "marks", "checked", "answers"]
HUGE = 20
TASK = Message(
    "▲ is MAX and ▼ is MIN. Search from left to right with alpha-beta. "
    "Give each node its value, and cross out the branches that are pruned."
)
ANSWERS = Message("What alpha-beta did. A value with ≤ or ≥ is only a bound.")


@dataclass(eq=False)
class QuizCard(Card):
    digits: int = 1
    """The length of the longest score. A card's size must not depend on its answer."""

    @cached_property
    def width(self) -> int:
        if self.node.side == "leaf":
            return max(32, 12 * len(self.value) + 8)
        return 12 * self.digits + 52

    @cached_property
    def height(self) -> int:
        return 42

    @property
    def lack(self) -> int:
        return 0

    def lines(self) -> list[tuple[float, float, str, int, str]]:
        ink = "#a85a5a" if self.kind == "pruned" else INK
        x = self.x + (0 if self.node.side == "leaf" else 8)
        lines = [
            (self.x, self.y + 9, self.node.move, SMALL, FAINT),
            (x, self.y + (27 if self.node.move else 21), self.value, HUGE, ink),
        ]
        return [line for line in lines if line[2]]

    def sign(self) -> list[tuple[float, float]]:
        if self.node.side == "leaf":
            return []
        x, y = self.x - self.width / 2 + 10, self.y + (27 if self.node.move else 21)
        tip = -5.5 if self.node.side == "max" else 5.5
        return [(x - 6, y - tip), (x + 6, y - tip), (x, y + tip)]


def draw_quiz(quiz: Quiz, view: View) -> Drawing:
    digits = max(2, *(len(figure(each.node.value)) for each in quiz.questions))

    def build(question: Question, below_cut: bool) -> QuizCard:
        node, answer = question.node, question.answer
        cut = view != "blank" and (question.cut if view == "answers" else question.crossed)
        if not question.children:
            value = figure(node.value)
        elif view == "blank" or cut or below_cut:
            value = ""
        else:
            value = value_text(answer) if view == "answers" and answer else question.said
        kind = "pruned" if cut or below_cut else node.side
        edge = "waiting" if below_cut else "pruned" if cut else "chosen"
        card = QuizCard(node, kind, value, edge=edge, digits=digits)
        card.children = [build(child, cut or below_cut) for child in question.children]
        return card

    drawing = laid_out(build(quiz.root, False))
    # A wide tree gets longer branches, which are easier to tell apart and to cross out.
    stretch = max(1.0, min(1.7, 0.38 * drawing.width / drawing.height))
    drop = max(card.y - MARGIN for card in drawing.cards.values())
    for card in drawing.cards.values():
        card.y = MARGIN + round((card.y - MARGIN) * stretch)
    drawing.height += round(drop * (stretch - 1))
    return drawing


def sheet(quiz: Quiz, answers: bool, translate: Callable[[str], str] = str) -> str:
    """The handout, or its answers, as SVG."""
    drawing = draw_quiz(quiz, "answers" if answers else "blank")
    return svg(drawing, (ANSWERS if answers else TASK).translated(translate), translate)
