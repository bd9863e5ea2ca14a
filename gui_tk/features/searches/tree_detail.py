"""What the selected node of a search tree is: its board, its step in words, and its clause."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from gui_tk.art.style import GOLD
from gui_tk.board.view import BoardView
from gui_tk.features.searches.tree_player import TreePlayer
from gui_tk.games import style_for
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.widgets.source_view import SourceView
from pybridge.play.rules import Rules
from pybridge.play.values import CellId
from pybridge.trees.tree import TEXTBOOK

BOARD = 226


class TreeDetail(ttk.Frame):
    def __init__(self, parent: tk.Misc, rules: Rules) -> None:
        super().__init__(parent, padding=(8, 0, 8, 8))
        self.board = BoardView(self, rules, theme.dense(BOARD))
        self.board.numbered = not self.board.style.crowded
        self.board.grid(row=0, column=0, sticky="nsew")
        # The board stays square when the pane is dragged.
        self.board.bind("<Configure>", lambda e: self.board.configure(width=e.height), add="+")
        middle = ttk.Frame(self, padding=(12, 0))
        middle.grid(row=0, column=1, sticky="nsew")
        middle.pack_propagate(False)
        self.way = ttk.Label(middle, style="Bold.TLabel")
        self.words = ttk.Label(middle)
        self.goal = ttk.Label(middle, font=code_font(self), foreground=theme.ACCENT)
        self.position = ttk.Label(middle, font=code_font(self), style="Faint.TLabel")
        for label in (self.way, self.words, self.goal, self.position):
            label.pack(fill="x", pady=(0, 8))
        middle.bind("<Configure>", self._wrap)
        self.source = SourceView(self)
        self.source.grid(row=0, column=2, sticky="nsew")
        self.rowconfigure(0, weight=1, minsize=theme.dense(BOARD))
        self.columnconfigure(1, weight=3, uniform="text")
        self.columnconfigure(2, weight=5, uniform="text")

    def show(self, player: TreePlayer) -> None:
        tree, node, step = player.tree, player.selected, player.shown_step()
        position, move = tree.board(node)
        drawn = tree.state.game != TEXTBOOK
        if drawn:
            self.board.grid()
            self.board.numbered = not style_for(tree.state.rules).crowded
            self.board.show_position(tree.state.rules, position, move)
            self.board.highlight([move] if move else [])
            self._circle(move.path if move else ())
        else:
            self.board.grid_remove()
        self.position.configure(text="" if drawn else position[:300])
        self.way.configure(text="  ›  ".join(n.move for n in node.path()[1:]) or _("The root"))
        self.words.configure(
            text=player.words().translated(_),
            style="Alarm.TLabel" if step and step.kind == "cut" else "TLabel",
        )
        self.goal.configure(text=step.goal if step else "")
        self.source.show(step.place if step else tree.place)

    def _circle(self, cells: tuple[CellId, ...]) -> None:
        """On a board of tiny cells, an arrow alone is hard to find."""
        self.board.delete("circle")
        if cells and self.board.layout.unit < 16:
            x, y = self.board.layout.centres[cells[-1]]
            reach = 2.6 * self.board.layout.unit
            box = x - reach, y - reach, x + reach, y + reach
            self.board.create_oval(box, outline=GOLD, width=3, tags=("circle", "over"))

    def _wrap(self, event: tk.Event[ttk.Frame]) -> None:
        for label in (self.way, self.words, self.goal, self.position):
            label.configure(wraplength=max(80, event.width - 36))
