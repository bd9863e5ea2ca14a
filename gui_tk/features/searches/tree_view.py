"""The search of a game or a puzzle, step by step: its tree, the board and the Prolog source."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Any

from gui_tk.app import App
from gui_tk.features.searches.search_board import LABELS, SearchBoard
from gui_tk.features.searches.search_view import SearchView
from gui_tk.features.searches.tree_canvas import TreeCanvas
from gui_tk.i18n import N_, _
from gui_tk.look import theme
from gui_tk.widgets.source_view import SourceView
from gui_tk.widgets.text import Listing, Row
from gui_tk.widgets.transport import Transport
from gui_tk.widgets.watch import Timer
from pybridge.play.search import StateJob
from pybridge.play.state import State
from pybridge.trees import recording
from pybridge.trees.export import FORMATS, export
from pybridge.trees.game_tree import GameTree
from pybridge.trees.own_tree import OwnTree
from pybridge.trees.path_tree import PathNode, PathTree
from pybridge.trees.tree import Node, Player, Tree, some

SPEEDS = {N_("slow"): 1500, N_("normal"): 600, N_("fast"): 80}
"""The milliseconds that a step stays while the search plays."""
FRONTIER_ROWS = 100


class TreeView(SearchView):
    """A puzzle has its frontier beside the tree."""

    title = N_("The search, step by step")
    shows_clauses = True

    def __init__(self, app: App, puzzle: bool) -> None:
        super().__init__(app)
        self.puzzle = puzzle
        self.board_share += 0.1 * puzzle  # Its cells have figures on them.
        self.player: Player[Any] | None = None
        self.our_player: Player[Any] | None = None
        self._beat = Timer(self)
        self._state: State | None = None
        """Where the search starts, if not on the board."""
        self._for: str | None = None
        self._typed = False
        """The tree is the typed one, and not that of the board's position."""
        self.board = self.own(SearchBoard(app.frame.board, app.session.rules))
        self.board.bind("<Button-1>", self._board_clicked)
        rows = ttk.PanedWindow(self, orient="vertical")
        rows.pack(fill="both", expand=True, padx=8)
        upper, lower = ttk.Frame(rows), ttk.Frame(rows, height=theme.dense(160))
        rows.add(upper, weight=1)
        rows.add(lower, weight=0)
        self._panes = ttk.PanedWindow(upper, orient="horizontal")
        self.canvas = TreeCanvas(self._panes, partial(self._act, Player.click))
        self.our_canvas = TreeCanvas(self._panes, self._clicked_ours)
        self._titles = [ttk.Label(c, style="Bold.TLabel") for c in (self.canvas, self.our_canvas)]
        self._build_transport(upper)
        self._panes.pack(fill="both", expand=True)
        self._panes.add(self.canvas.frame, weight=3)
        self._build_detail(lower)
        self._build_bars()
        if puzzle:
            self._build_frontier()

    def draw(
        self,
        file: str | None,
        state: State | None,
        depth: int | None = None,
        player: str | None = None,
        textbook: str = "",
        algorithm: str | None = None,
    ) -> None:
        """A file's search may be for another `player` than the one to move."""
        self._state, self._for = state, player
        self.use_file(file)
        self.algorithm.set(algorithm or self.algorithm.get())
        if not self.puzzle:
            self.depth.set(depth or self.depth.get())
            if textbook:
                self.typed.delete(0, "end")
                self.typed.insert(0, textbook)
        self.start(bool(textbook))

    def start(self, typed: bool = False) -> None:
        """Records a search from the position on the main board, or in the `typed` tree."""

        def begin() -> StateJob[Any]:
            state, height = recording.textbook(self.typed.get()) if typed else (board, 0)
            self.algorithm["values"] = offered = recording.algorithms(state, self.puzzle)
            chosen = self.algorithm.get() if self.algorithm.get() in offered else None
            if self.puzzle:
                return recording.record_path(state, chosen)
            if self.file or (typed and chosen == "alphabeta" and len(state.players) > 2):
                chosen = None
            depth = height or self.number(self.depth)
            player = self._for if self.file and not typed else None
            return recording.Recording(state, chosen, depth, file=self.file, player=player)

        def progress(work: StateJob[Any]) -> None:
            nodes = work.count("nodes")
            counted = _("Recording… Nodes: {nodes}").format(nodes=f"{nodes:,}")
            self.tell(counted if nodes else _("Recording…"))

        board, self._typed = self._state or self.app.session.state, typed
        self.algorithm.state(["disabled" if self.file else "!disabled"])
        self._beat.cancel()
        self.run(begin, self._recorded, progress)

    def play(self) -> None:
        if self._beat.pending or self.player is None:
            self._beat.cancel()
            self._show()
        else:
            self._play_from(0 if self.player.now == self.player.tree.end else self.player.now + 1)

    def save(self) -> None:
        """Writes the tree as it is on the screen."""
        if (player := self.player) is not None:
            inputs = player.tree.state.rules.files
            self.save_tree("tree.svg", FORMATS, lambda form: export(player, form, _), inputs)

    def destroy(self) -> None:
        self._drop()
        super().destroy()

    def _build_bars(self) -> None:
        def compare_with(file: str | None) -> None:
            self.use_file(file)
            self.start(self._typed)

        def from_board() -> None:
            self.app.commands["tree"].run(self.file)

        bar, more = self.bar, self.more
        self.algorithm = self.add_field(bar, _("Algorithm"), ttk.Combobox)
        self.algorithm.configure(state="readonly", width=13)
        self.algorithm.bind("<<ComboboxSelected>>", lambda _event: self.start(self._typed))
        if not self.puzzle:
            self.depth = self.add_number(bar, _("Depth"), recording.DEPTH, 64, self.start)
        self.add_button(bar, "record", _("Search"), from_board, main=True)
        if self.puzzle:
            bar.add(ttk.Label(bar, text=_("On the cells"), padding=(12, 0, 0, 0)))
            texts = dict(zip(LABELS, (_("order of expansion"), *LABELS[1:]), strict=True))
            self.label = self.add_choice(bar, texts, self._show)
        else:
            self.add_file_button(compare_with)
            self.typed = self.add_tree_field(_("Search it"), partial(self.start, True))
            self.typed.insert(0, recording.TEXTBOOK_EXAMPLE)
        self.add_more_button()
        self.speed = self.add_field(more, _("Speed"), ttk.Combobox)
        self.speed.configure(state="readonly", width=7, values=[_(name) for name in SPEEDS])
        self.speed.current(1)
        for name, text, factor in (("smaller", "−", 1 / 1.15), ("larger", "+", 1.15)):
            self.add_button(more, name, text, partial(self.canvas.zoom_by, factor))
        self.add_button(more, "save", _("Save…"), self.save)

    def _build_frontier(self) -> None:
        frame = ttk.Frame(self._panes)
        self.frontier = table = ttk.Treeview(frame, columns=LABELS[1:], height=1)
        table.column("#0", width=theme.px(120))
        for name in LABELS[1:]:
            table.heading(name, text=name, anchor="e")
            table.column(name, width=theme.px(46), anchor="e")
        down = ttk.Scrollbar(frame, command=table.yview)
        table.configure(yscrollcommand=down.set, selectmode="browse")
        down.pack(side="right", fill="y")
        table.pack(fill="both", expand=True)
        self._rows: dict[tuple[str, ...], PathNode] = {}
        table.bind("<<TreeviewSelect>>", lambda _e: self._select(self._rows.get(table.selection())))
        self._panes.add(frame, weight=0)

    def _build_transport(self, parent: ttk.Frame) -> None:
        def stop(later: bool) -> int | None:
            return self.player.stop(later=later) if self.player else None

        def entered() -> int | None:
            return self.player.tree.entered(self.player.selected) if self.player else None

        name = _("Round") if self.puzzle else _("Cut-off")
        self.transport = transport = Transport(
            parent,
            self.canvas,
            partial(self._act, Player.go),
            previous=(f"« {name}", "Prior", partial(stop, False)),
            next=(f"{name} »", "Next", partial(stop, True)),
        )
        transport.pack(side="bottom", fill="x")
        self.buttons |= transport.buttons
        self.add_button(transport, "play", _("Autoplay"), self.play).configure(takefocus=False)
        keys: dict[str, Callable[[], object]] = {
            "space": self.play,
            "Return": partial(transport.press, entered),
            "Up": partial(self._act, Player.walk, -1, 0),
            "Down": partial(self._act, Player.walk, 1, 0),
            "Shift-Left": partial(self._act, Player.walk, 0, -1),
            "Shift-Right": partial(self._act, Player.walk, 0, 1),
        }
        for key, action in keys.items():
            self.canvas.bind(f"<{key}>", partial(lambda action, _event: action(), action))

    def _build_detail(self, lower: ttk.Frame) -> None:
        self.detail = Listing(lower, takefocus=False)
        self.source = SourceView(lower)
        self.detail.place(relwidth=0.39, relheight=1)
        self.source.place(relx=0.4, relwidth=0.6, relheight=1)

    def _recorded(self, tree: Tree[Any]) -> None:
        self._drop()
        self.player = Player(tree)
        self.algorithm.set(tree.algorithm)
        about = _(tree.state.rules.about_algorithms.get(tree.algorithm, ""))
        lines = about and f"{tree.algorithm} – {about}", tree.summary().translated(_)
        self.tell("\n".join(filter(None, lines)), alarm=not tree.complete)
        if isinstance(tree, PathTree):
            for radio in self.radios.values():
                radio.state(["!disabled" if tree.spreads else "disabled"])
            self.radios["h"].state(["!disabled" if tree.spreads and tree.informed else "disabled"])
            if not tree.informed and self.label.get() == "h":
                self.label.set("g")
        if self.our_canvas.frame.winfo_manager():
            self._panes.forget(self.our_canvas.frame)
            self._titles[0].place_forget()
        if isinstance(tree, OwnTree) and tree.ours:  # Ours stands to the right, as it ended.
            self.our_player = Player(tree.ours, tree.ours.end)
            self._panes.add(self.our_canvas.frame, weight=3)
            self.update_idletasks()
            self.tk.call(self._panes, "sashpos", 0, self._panes.winfo_width() // 2)
            for title, text in zip(self._titles, (tree.file, _("Ours")), strict=True):
                title["text"] = text
                title.place(x=4, y=4)
            self._clicked_ours(tree.our_parted)
        self.canvas.focus_set()
        self.update_idletasks()
        if not self.puzzle:  # A tree is tallest at its end.
            self.canvas.show(Player(tree, tree.end).drawing(_), None)
            for canvas in (self.canvas, self.our_canvas):
                canvas.fit(theme.scale, 1.8 * theme.scale)
        self._show()

    def _drop(self) -> None:
        self._beat.cancel()
        if self.player is not None:
            self.player.tree.close()
        self.player = self.our_player = None

    def _act(self, action: Callable[..., object], *arguments: object) -> None:
        """Stops playing, and has the player do something."""
        self._beat.cancel()
        if self.player is not None:
            action(self.player, *arguments)
        self._show()

    def _select(self, node: Node | None) -> None:
        if self.player is not None and node not in (None, self.player.selected):
            self._act(Player.select, node)

    def _board_clicked(self, event: tk.Event[tk.Canvas]) -> None:
        node = self.board.node_at(event.x, event.y)
        self._select(node) if node else self.app.show_game()

    def _play_from(self, now: int) -> None:
        assert self.player is not None
        self.player.go(now)
        if now < self.player.tree.end:
            pause = list(SPEEDS.values())[self.speed.current()]
            self._beat.start(pause, partial(self._play_from, now + 1))
        self._show()

    def _clicked_ours(self, node: Node) -> None:
        if (player := self.our_player) is not None:
            player.click(node)
            self.our_canvas.show(player.drawing(_), player.selected)
            self._explain(player)

    def _show(self) -> None:
        player = self.player
        self.buttons["play"].configure(text=_("Pause") if self._beat.pending else _("Autoplay"))
        if player is not None:
            tree, now, node = player.tree, player.now, player.selected
            self.enable("play", tree.end > 0)
            self.transport.show(now, tree.end)
            centred = self.puzzle and node is tree.current(now)
            self.canvas.show(player.drawing(_), node, centred=centred)
            self._explain(player)

    def _explain(self, player: Player[Any]) -> None:
        """Shows what the selected node is: its board, its step in words, and its clause."""
        tree, now, node = player.tree, player.now, player.selected
        said = tree.explain(node, now)
        way = some([n.move for n in node.path()[1:]], 20, "  ›  ") or _("The root")
        rows = [Row(words.translated(_), ("alarm",) * said.alarm) for words in said.words]
        rows = [Row(way, ("bold",)), *rows, Row(said.goal, ("code", "link"))]
        self.source.show(said.place)
        if isinstance(tree, PathTree):
            self.board.show_search(tree, now, node, self.label.get())
            self.app.show_board(self.board)
            self._show_frontier(tree, tree.frontier(now), node)
        elif isinstance(tree, GameTree):
            position, move = tree.board(node)
            if tree.has_board:
                self.board.show_move(tree.state.rules, position, move)
                self.app.show_board(self.board)
            else:
                rows.append(Row(position[:300], ("code", "faint")))
                self.app.show_game()
        self.detail.show(rows)

    def _show_frontier(self, tree: PathTree, nodes: list[PathNode], selected: PathNode) -> None:
        table, self._rows = self.frontier, {}
        table.heading("#0", text=_("Frontier: {count}").format(count=f"{len(nodes):,}"), anchor="w")
        table.delete(*table.get_children())
        for node in nodes[:FRONTIER_ROWS]:
            row = table.insert("", "end", text=node.name, values=tree.figures(node))
            self._rows[row,] = node
            if node is selected:
                table.selection_set(row)
                table.see(row)
