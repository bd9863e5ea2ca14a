"""The search of a puzzle, step by step: the board, the tree, the frontier and the loop."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.features.searches.path_board import LABELS, PathBoard
from gui_tk.features.searches.stepping_window import SteppingWindow
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.widgets.fit_to_screen import wrap
from gui_tk.widgets.source_view import SourceView
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.trees import path_drawing, path_export, path_words
from pybridge.trees.path import PathNode, PathRecording, PathTree, path_algorithms
from pybridge.trees.tree import TreeNode

if TYPE_CHECKING:
    from gui_tk.app import App

BOARD = 440
FRONTIER_ROWS = 100


class PathPlayer:
    """Where the viewer stands: the step, and the selected node. It starts at the end."""

    def __init__(self, tree: PathTree) -> None:
        self.tree = tree
        self.now = self.end = tree.end
        self.selected = tree.steps[-1].node
        self._rounds = [now for now, step in enumerate(tree.steps) if step.kind == "begin"]

    def go(self, number: int) -> None:
        self.now = max(0, min(number, self.end))
        self.selected = self.tree.steps[self.now].node

    def previous_round(self) -> int | None:
        earlier = [first for first in self._rounds if first < self.now]
        return earlier[-1] if earlier and len(self._rounds) > 1 else None

    def next_round(self) -> int | None:
        return next((first for first in self._rounds if first > self.now), None)

    def words(self) -> list[Message]:
        if self.selected is self.tree.steps[self.now].node:
            return path_words.step_words(self.tree, self.now)
        return [path_words.node_words(self.tree, self.selected, self.now)]


class PathWindow(SteppingWindow[PathPlayer]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._build_top()
        foot = ttk.Frame(self, padding=(8, 0, 8, 8), height=theme.px(196))
        foot.pack(side="bottom", fill="x")
        transport = ttk.Frame(self, padding=(8, 4))
        transport.pack(side="bottom", fill="x")
        panes = ttk.PanedWindow(self, orient="horizontal")
        panes.pack(fill="both", expand=True, padx=8)
        self.board = PathBoard(panes, app.session.rules, theme.dense(BOARD))
        self.board.bind("<Button-1>", self._cell_clicked)
        middle = ttk.Frame(panes)
        self.build_canvas(middle, self._card_clicked)
        panes.add(self.board, weight=1)
        panes.add(middle, weight=2)
        panes.add(self._frontier_table(panes), weight=0)
        self.build_transport(
            transport,
            ("previous_round", _("Previous round"), PathPlayer.previous_round),
            ("next_round", _("Next round"), PathPlayer.next_round),
        )
        self._build_foot(foot)
        self.start()

    def start(self) -> None:
        state = self.app.session.state
        self._beat.cancel()
        self.tell(_("Recording…"))
        self.run(lambda: PathRecording(state, self.algorithm.get() or None), self._recorded)
        self._show()

    def written(self, player: PathPlayer, form: str) -> tuple[str, State]:
        text = path_export.export(player.tree, form, step=player.now, translate=_)
        return text, player.tree.state

    def _build_top(self) -> None:
        algorithms = path_algorithms(self.app.session.state)
        self.algorithm = ttk.Combobox(self.bar, state="readonly", width=10, values=algorithms)
        self.algorithm.bind("<<ComboboxSelected>>", lambda _event: self.start())
        self.add_field(_("Algorithm"), self.algorithm)
        self.add_button(self.bar, "record", _("Search the board's position"), self.start)
        self.buttons["record"].configure(style="Accent.TButton")
        self.add_button(self.bar, "save", _("Save…"), self.save).pack(side="right")
        self._labels = ttk.Frame(self.bar, padding=(24, 0))
        ttk.Label(self._labels, text=_("On the cells")).pack(side="left")
        self.label = tk.StringVar(self, LABELS[0])
        self.radios = {}
        for name, text in zip(LABELS, (_("order of expansion"), *LABELS[1:]), strict=True):
            self.radios[name] = ttk.Radiobutton(
                self._labels, text=text, value=name, variable=self.label, command=self._show
            )
            self.radios[name].pack(side="left", padx=6)

    def _frontier_table(self, parent: tk.Misc) -> ttk.Frame:
        frame = ttk.Frame(parent)
        self.frontier = table = ttk.Treeview(frame, columns=LABELS[1:], height=1)
        table.column("#0", width=theme.px(120))
        for name in LABELS[1:]:
            table.heading(name, text=name, anchor="e")
            table.column(name, width=theme.px(46), anchor="e")
        down = ttk.Scrollbar(frame, command=table.yview)
        table.configure(yscrollcommand=down.set, selectmode="browse")
        down.pack(side="right", fill="y")
        table.pack(fill="both", expand=True)
        table.bind("<<TreeviewSelect>>", self._row_chosen)
        return frame

    def _build_foot(self, foot: ttk.Frame) -> None:
        foot.grid_propagate(False)
        foot.rowconfigure(1, weight=1)
        foot.columnconfigure((0, 1), weight=1, uniform="halves")
        self.way = ttk.Label(foot, style="Bold.TLabel", width=1)
        self.words = ttk.Label(foot, width=1, anchor="nw")
        self.way.grid(row=0, column=0, sticky="ew", pady=(0, 6))
        self.words.grid(row=1, column=0, sticky="nsew")
        for label in (self.way, self.words):
            wrap(label, 16)
        self.source = SourceView(foot)
        self.source.grid(row=0, column=1, rowspan=2, sticky="nsew")

    def _recorded(self, tree: PathTree) -> None:
        self._beat.cancel()
        self.player = PathPlayer(tree)
        self.algorithm.set(tree.algorithm)
        self.tell(path_words.summary(tree).translated(_), alarm=not tree.complete)
        if tree.spreads:
            self._labels.pack(side="left")
        else:
            self._labels.pack_forget()
        self.radios["h"].state(["!disabled" if tree.informed else "disabled"])
        if not tree.informed and self.label.get() == "h":
            self.label.set("g")
        self.canvas.focus_set()
        self._show()

    def _select(self, node: PathNode) -> None:
        if self.player is not None and node is not self.player.selected:
            self._beat.cancel()
            self.player.selected = node
            self._show()

    def _card_clicked(self, card: TreeNode) -> None:
        if self.player is not None and card.id is not None:
            self._select(self.player.tree.nodes[card.id])

    def _cell_clicked(self, event: tk.Event[PathBoard]) -> None:
        cell = self.board.layout.cell_at(event.x, event.y)
        if cell is not None and cell in self.board.spread:
            self._select(self.board.spread[cell][0])

    def _row_chosen(self, _event: tk.Event[ttk.Treeview]) -> None:
        if self.player is not None and (rows := self.frontier.selection()):
            self._select(self.player.tree.nodes[int(rows[0])])

    def _show(self) -> None:
        super()._show()
        if (player := self.player) is None:
            return
        tree, now, node = player.tree, player.now, player.selected
        drawing = path_drawing.draw(tree, now, node)
        card = next((card for card in drawing.cards if card.id == node.id), None)
        self.canvas.show(drawing, card)
        if card is not None and node.taken == now:
            self.canvas.centre(card)
        self.board.show_search(tree, now, node, self.label.get())
        self._show_frontier(tree, tree.frontier(now), node)
        self.source.show(tree.place_of(now))
        moves = [each.move for each in node.path()[1:]]
        self.way["text"] = path_words.some(moves, 20, "  ›  ") or _("The root")
        self.words["text"] = "\n".join(words.translated(_) for words in player.words())

    def _show_frontier(self, tree: PathTree, nodes: list[PathNode], selected: PathNode) -> None:
        table = self.frontier
        table.heading("#0", text=_("Frontier: {count}").format(count=f"{len(nodes):,}"), anchor="w")
        shown = {str(node.id): node for node in nodes[:FRONTIER_ROWS]}
        table.delete(*table.get_children())
        for row, node in shown.items():
            table.insert(
                "", "end", row, text=tree.name(node), values=path_words.figures(tree, node)
            )
        if str(selected.id) in shown:
            table.selection_set(str(selected.id))
            table.see(str(selected.id))
