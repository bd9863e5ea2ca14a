"""The quiz's tree, as large as will fit, with straight branches that a click crosses out."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable

from gui_tk.features.searches.tree_canvas import TreeCanvas
from gui_tk.look import theme
from pybridge.trees.quiz_drawing import HUGE
from pybridge.trees.tree import TreeNode
from pybridge.trees.tree_drawing import CUT, EDGES, FAINT, Card

RIGHT = "#1b7a43"
_SMALLEST = 0.9
"""A tree that fits only at a smaller zoom is scrolled."""


class QuizCanvas(TreeCanvas):
    def __init__(
        self,
        parent: tk.Misc,
        clicked: Callable[[TreeNode], object],
        crossed: Callable[[TreeNode], object],
    ) -> None:
        super().__init__(parent, clicked)
        self.verdicts: dict[TreeNode, bool] = {}
        self._crossed = crossed
        self.bind("<Configure>", lambda _event: self.fit())

    def fit(self) -> None:
        if self.drawing.cards:
            across = self.winfo_width() / self.drawing.width
            down = self.winfo_height() / self.drawing.height
            self.zoom_by(max(_SMALLEST, min(across, down)) / self.zoom)

    def branch_of(self, node: TreeNode, share: float = 0.68) -> tuple[int, int]:
        """A point of the branch into `node`, that `share` of the way down it."""
        assert node.parent is not None
        above, card = self.drawing.cards[node.parent], self.drawing.cards[node]
        top = above.y + above.height
        return self._at(above.x + (card.x - above.x) * share, top + (card.y - top) * share)

    def _paint_edges(self, parent: Card, right: float) -> None:
        for child in parent.children:
            colour, _width, dashed = EDGES[child.edge]
            ends = [self.branch_of(child.node, 0), self.branch_of(child.node, 1)]
            thick = max(2, round(1.5 * self.zoom))
            self.create_line(
                ends, fill=theme.tone(colour), width=thick, dash=(6, 4) if dashed else ""
            )
            if dashed:
                (x, y), arm = self.branch_of(child.node), 6 * self.zoom
                for slant in (arm, -arm):
                    stroke = [(x - arm, y - slant), (x + arm, y + slant)]
                    self.create_line(
                        stroke, fill=theme.tone(CUT), width=2 * thick, capstyle="round"
                    )

    def _paint_card(self, card: Card) -> None:
        super()._paint_card(card)
        if (right := self.verdicts.get(card.node)) is not None:
            x, y = card.x + card.width / 2 - 2, card.y + (2 if card.children else card.height + 2)
            corners = [self._at(x - 9, y - 9), self._at(x + 9, y + 9)]
            sign, colour = ("✓", RIGHT) if right else ("✗", CUT)
            if not right and not card.value and card.kind != "pruned":
                sign, colour = "?", FAINT
            self.create_oval(corners, fill=theme.tone(colour), outline=theme.FIELD, width=2)
            self._text(x, y, sign, 15, theme.FIELD)

    def _text(self, x: float, y: float, text: str, size: int, colour: str = FAINT) -> None:
        huge = size == HUGE
        face = (self._family, -round((size - 3 * huge) * self.zoom), "bold" if huge else "normal")
        self.create_text(self._at(x, y), text=text, font=face, fill=theme.tone(colour))

    def _release(self, event: tk.Event[tk.Canvas]) -> None:
        if math.dist((event.x, event.y), self._pressed) > 6:
            return
        x, y = self._left + event.x / self.zoom, self._top + event.y / self.zoom
        near: dict[TreeNode, float] = {}
        for card in self.drawing.cards.values():
            if abs(x - card.x) <= card.width / 2 + 2 and -2 <= y - card.y <= card.height + 2:
                self._clicked(card.node)
                return
            start = complex(card.x, card.y + card.height)
            for child in card.children:
                way, click = complex(child.x, child.y) - start, complex(x, y) - start
                near[child.node] = abs(click - way * max(0.0, min(1.0, (click / way).real)))
        if near and near[node := min(near, key=near.__getitem__)] <= 10:
            self._crossed(node)
