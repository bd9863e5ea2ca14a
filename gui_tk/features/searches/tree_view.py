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
from gui_tk.look.fonts import code_font
from gui_tk.widgets.fit_to_screen import flow, wrap
from gui_tk.widgets.source_view import SourceView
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

Target = Callable[[Player[Any]], "int | None"]
"""The step to go to, if there is one."""


class TreeView(SearchView):
    """A game has a small board below the tree. A puzzle has a large one, and its frontier."""

    title = N_("The search, step by step")

    def __init__(self, app: App, puzzle: bool) -> None:
        super().__init__(app)
        self.puzzle = puzzle
        self.player: Player[Any] | None = None
        self.our_player: Player[Any] | None = None
        self._beat, self._sliding = Timer(self), Timer(self)
        self._state: State | None = None
        """Where the search starts, if not on the board."""
        self._for: str | None = None
        self._typed = False
        """The tree is the typed one, and not that of the board's position."""
        rows = ttk.PanedWindow(self, orient="vertical")
        rows.pack(fill="both", expand=True, padx=8, pady=(0, 8))
        upper, lower = (
            ttk.Frame(rows),
            ttk.Frame(rows, height=theme.dense(170 if self.puzzle else 226)),
        )
        rows.add(upper, weight=1)
        rows.add(lower, weight=0)
        self._panes = ttk.PanedWindow(upper, orient="horizontal")
        self.canvas = TreeCanvas(self._panes, partial(self._act, Player.click))
        self.our_canvas = TreeCanvas(self._panes, self._clicked_ours)
        self._titles = [ttk.Label(c, style="Bold.TLabel") for c in (self.canvas, self.our_canvas)]
        self._build_transport(ttk.Frame(upper, padding=(0, 4)))
        self._panes.pack(fill="both", expand=True)
        self._panes.add(self.canvas.frame, weight=3)
        self._build_detail(lower)
        self.algorithm = ttk.Combobox(self.bar, state="readonly", width=11)
        self.algorithm.bind("<<ComboboxSelected>>", lambda _event: self.start(self._typed))
        self.add_field(_("Algorithm"), self.algorithm)
        self.add_button(self.bar, "save", _("Save…"), self.save).pack(side="right")
        (self._build_puzzle if self.puzzle else self._build_game)(lower)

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
        self.file, self._state, self._for = file, state, player
        self.algorithm.set(algorithm or self.algorithm.get())
        if not self.puzzle:
            self.buttons["file"]["text"] = _("Ours only") if file else _("Your search…")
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
        self._show()

    def go(self, target: Target) -> None:
        self.canvas.focus_set()
        self._act(lambda player: (now := target(player)) is None or player.go(now))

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

    def _build_game(self, lower: ttk.Frame) -> None:
        self.depth = self.add_number(_("Depth"), recording.DEPTH, 64, self.start)
        self._add_start_button()
        self.add_file_button(lambda: self.start(self._typed)).pack(side="right")
        self.typed = self.add_tree_field(_("Search it"), partial(self.start, True))
        self.typed.insert(0, recording.TEXTBOOK_EXAMPLE)
        self.board = SearchBoard(lower, self.app.session.rules, theme.dense(226))
        self.board.numbered = not self.board.style.crowded
        self.board.grid(row=0, column=0, rowspan=4, sticky="nsew", padx=(0, 12))
        # The board stays square when the pane is dragged.
        self.board.bind("<Configure>", lambda e: self.board.configure(width=e.height), add="+")

    def _build_puzzle(self, _lower: ttk.Frame) -> None:
        self._add_start_button()
        self._labels = ttk.Frame(self.bar, padding=(24, 0))
        ttk.Label(self._labels, text=_("On the cells")).pack(side="left")
        texts = dict(zip(LABELS, (_("order of expansion"), *LABELS[1:]), strict=True))
        self.label = self.add_choice(self._labels, texts, self._show)
        self.board = SearchBoard(self._panes, self.app.session.rules, theme.dense(440))
        self.board.bind("<Button-1>", lambda e: self._select(self.board.node_at(e.x, e.y)))
        self._panes.insert(0, self.board, weight=1)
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

    def _add_start_button(self) -> None:
        button = self.add_button(
            self.bar, "record", _("Search the board's position"), self._from_board
        )
        button.configure(style="Accent.TButton")

    def _from_board(self) -> None:
        self._state = None
        self.start()

    def _build_transport(self, bar: ttk.Frame) -> None:
        bar.pack(side="bottom", fill="x")
        rounds, cuts = (
            (_("Previous round"), _("Next round")),
            (_("Previous cut-off"), _("Next cut-off")),
        )
        earlier, later = rounds if self.puzzle else cuts
        self._targets: dict[str, tuple[str, str, Target]] = {
            "start": (_("Start"), "Home", lambda p: 0),
            "previous": (earlier, "Prior", lambda p: p.stop(later=False)),
            "back": ("‹ " + _("Back"), "Left", lambda p: max(0, p.now - 1)),
            "step": (_("Step") + " ›", "Right", lambda p: min(p.now + 1, p.tree.end)),
            "next": (later, "Next", lambda p: p.stop(later=True)),
            "end": (_("End"), "End", lambda p: p.tree.end),
        }
        keys: dict[str, Callable[[], object]] = {
            "space": self.play,
            "Return": partial(self.go, lambda p: p.tree.entered(p.selected)),
            "Up": partial(self._act, Player.walk, -1, 0),
            "Down": partial(self._act, Player.walk, 1, 0),
            "Shift-Left": partial(self._act, Player.walk, 0, -1),
            "Shift-Right": partial(self._act, Player.walk, 0, 1),
        }
        for name, (text, key, target) in self._targets.items():
            keys[key] = partial(self.go, target)
            self.add_button(bar, name, text, keys[key]).configure(takefocus=False)
        for key, action in keys.items():
            self.canvas.bind(f"<{key}>", partial(lambda action, _event: action(), action))
        self.add_button(bar, "play", _("Play"), self.play).configure(width=-7, takefocus=False)
        self.buttons["play"].pack(padx=(14, 2))
        self.speed = ttk.Combobox(bar, state="readonly", width=8, values=[_(s) for s in SPEEDS])
        self.speed.current(1)
        self.speed.pack(side="left")
        flow(bar := ttk.Frame(bar))
        for name, text, factor in (("larger", "+", 1.15), ("smaller", "−", 1 / 1.15)):
            self.add_button(bar, name, text, partial(self.canvas.zoom_by, factor)).pack(
                side="right"
            )
        self.counter = ttk.Label(bar, style="Faint.TLabel", width=-20, anchor="center")
        self.counter.pack(side="right")
        self._at = tk.DoubleVar(self)
        self.slider = ttk.Scale(bar, variable=self._at, command=self._slid, takefocus=False)
        self.slider.pack(side="left", fill="x", expand=True, padx=(2, 4))

    def _build_detail(self, lower: ttk.Frame) -> None:
        lower.grid_propagate(False)
        self.way = ttk.Label(lower, style="Bold.TLabel")
        self.words = ttk.Label(lower)
        self.goal = ttk.Label(lower, font=code_font(self), foreground=theme.ACCENT)
        self.position = ttk.Label(lower, font=code_font(self), style="Faint.TLabel")
        for row, label in enumerate((self.way, self.words, self.goal, self.position)):
            label.configure(width=1)
            label.grid(row=row, column=1, sticky="new", pady=(0, 8))
            wrap(label, 12)
        self.source = SourceView(lower)
        self.source.grid(row=0, column=2, rowspan=4, sticky="nsew")
        lower.rowconfigure(3, weight=1)
        lower.columnconfigure(1, weight=3, uniform="text")
        lower.columnconfigure(2, weight=5, uniform="text")

    def _recorded(self, tree: Tree[Any]) -> None:
        self._drop()
        self.player = Player(tree)
        self.algorithm.set(tree.algorithm)
        self.tell(tree.summary().translated(_), alarm=not tree.complete)
        if isinstance(tree, PathTree):
            self._labels.pack(side="left") if tree.spreads else self._labels.pack_forget()
            self.radios["h"].state(["!disabled" if tree.informed else "disabled"])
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
        self._sliding.cancel()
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

    def _slid(self, value: str) -> None:
        self._sliding.start(1, partial(self.go, lambda _player: round(float(value))))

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
        for name, (_text, _key, target) in self._targets.items():
            self.enable(name, player is not None and target(player) not in (None, player.now))
        self.enable("play", player is not None and player.tree.end > 0)
        self.enable("save", player is not None)
        self.buttons["play"].configure(text=_("Pause") if self._beat.pending else _("Play"))
        if player is not None:
            tree, now, node = player.tree, player.now, player.selected
            self.slider.configure(to=max(1, tree.end))
            self._at.set(now)
            counted = _("Step {number} of {steps}") if tree.end else ""
            self.counter["text"] = counted.format(number=f"{now + 1:,}", steps=f"{tree.end + 1:,}")
            centred = self.puzzle and node is tree.current(now)
            self.canvas.show(player.drawing(_), node, centred=centred)
            self._explain(player)

    def _explain(self, player: Player[Any]) -> None:
        """Shows what the selected node is: its board, its step in words, and its clause."""
        tree, now, node = player.tree, player.now, player.selected
        said = tree.explain(node, now)
        self.way["text"] = some([n.move for n in node.path()[1:]], 20, "  ›  ") or _("The root")
        self.words["text"] = "\n".join(words.translated(_) for words in said.words)
        self.words["style"] = "Alarm.TLabel" if said.alarm else "TLabel"
        self.goal["text"] = said.goal
        self.source.show(said.place)
        if isinstance(tree, PathTree):
            self.board.show_search(tree, now, node, self.label.get())
            self._show_frontier(tree, tree.frontier(now), node)
        elif isinstance(tree, GameTree):
            position, move = tree.board(node)
            self.position["text"] = "" if tree.has_board else position[:300]
            self.board.grid() if tree.has_board else self.board.grid_remove()
            if tree.has_board:
                self.board.show_move(tree.state.rules, position, move)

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
