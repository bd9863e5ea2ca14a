"""A search on the board: the move into a game's node, or how far a puzzle's has spread."""

import tkinter as tk
from itertools import pairwise
from tkinter import font

from gui_tk.art.shapes import Disc, Figure, Poly
from gui_tk.art.style import GOLD, NIGHT
from gui_tk.board.view import BoardView
from gui_tk.look.theme import TABLE
from pybridge.play.rules import Rules
from pybridge.play.values import CellId, Move
from pybridge.trees.drawing import BEST, COLOURS
from pybridge.trees.path_tree import PathNode, PathTree

FILLS = {"beyond": "#f3b1b1", "expanded": "#aebdff", "frontier": "#ffb84d", "goal": "#7be0a6"}
"""Where several nodes are on one cell, the last of these is shown."""
LABELS = ("order", "g", "h", "f")
_READABLE = 20
"""The narrowest cell, in pixels, that has room for a figure."""


class SearchBoard(BoardView):
    def __init__(self, parent: tk.Misc, rules: Rules) -> None:
        self.spread: dict[CellId, tuple[PathNode, str, str]] = {}
        """For each cell that the search has reached: its node, its standing and its label."""
        self._way: list[CellId] = []
        super().__init__(parent, rules)

    def show_move(self, rules: Rules, position: str, move: Move | None) -> None:
        self.show_position(rules, position, move)
        self.highlight([move] if move else [])
        self.delete("circle")
        if move and move.path and self.layout.unit < 16:  # Here an arrow alone is hard to find.
            self._put((Disc(0, 0, 2.6, None, GOLD, 0.3),), move.path[-1], "above", "circle")

    def node_at(self, x: float, y: float) -> PathNode | None:
        cell = self.layout.cell_at(x, y)
        return self.spread[cell][0] if cell is not None and cell in self.spread else None

    def show_search(self, tree: PathTree, now: int, node: PathNode, label: str = "order") -> None:
        """After step `now`. If the search spreads, the cells show one of the LABELS."""
        self.spread, self._way = {}, []
        if tree.spreads:
            seen = [
                (each, tree.standing(each, now))
                for each in tree.steps[now].round
                if each.born <= now
            ]
            for standing in FILLS:
                for each in (each for each, own in seen if own == standing):
                    assert each.cell is not None
                    texts = (str(tree.turn(each, now) or ""), *tree.figures(each))
                    self.spread[each.cell] = each, standing, texts[LABELS.index(label)]
            self._way = [each.cell for each in node.path() if each.cell is not None]
        self.show_position(tree.state.rules, tree.state.position if tree.spreads else node.position)
        self._draw_spread()

    def redraw(self, focus: tuple[float, float] | None = None) -> None:
        super().redraw(focus)
        self._draw_spread()

    def _draw_spread(self) -> None:
        self.delete("spread")
        layout = self.layout
        spread = {cell: shown for cell, shown in self.spread.items() if cell in layout.centres}
        if bool(spread) != bool(self.find_withtag("veil")):
            self.delete("veil")
            # A board of many colours would drown the discs.
            for cell in layout.centres if spread and self.style.crowded else ():
                self._put((Poly(self.style.outline, TABLE + "a0"),), cell, "floor", "veil")
        for start, end in pairwise(self._way if spread else ()):
            ends = layout.centres[start], layout.centres[end]
            for colour, width in (("#ffffff", 0.22), (BEST, 0.14)):
                look = {"fill": colour, "width": width * layout.unit, "capstyle": "round"}
                self.itemconfigure(self.create_line(*ends, tags="spread"), look)
        family = font.nametofont("TkDefaultFont", self).actual("family")
        way = set(self._way)
        for cell, (_node, standing, label) in spread.items():
            disc = self._put(_disc(standing, cell in way), cell, "above", "spread")
            self.tag_raise(disc)
            if label and layout.unit >= _READABLE:
                size = min(0.42, 1.05 / len(label)) * layout.unit
                face = family, -max(7, round(size)), "bold"
                self.create_text(
                    layout.centres[cell], text=label, font=face, fill=NIGHT, tags="spread"
                )


def _disc(standing: str, on_way: bool) -> Figure:
    edge = (BEST, 0.1) if on_way else (COLOURS[standing][1], 0.04)
    return (Disc(0, 0, 0.39, FILLS[standing], *edge),)
