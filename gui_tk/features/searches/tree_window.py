"""The search, step by step: the tree, the board and the Prolog source in one window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.features.searches.search_window import SearchWindow
from gui_tk.features.searches.stepping_window import SteppingWindow
from gui_tk.features.searches.tree_canvas import TreeCanvas
from gui_tk.features.searches.tree_detail import TreeDetail
from gui_tk.features.searches.tree_player import TreePlayer
from gui_tk.i18n import _
from pybridge.play.state import State
from pybridge.trees import tree_export
from pybridge.trees.tree import (
    DEPTH,
    TEXTBOOK_EXAMPLE,
    OwnTree,
    Recording,
    Tree,
    TreeNode,
    textbook,
    tree_algorithms,
    usual_algorithm,
)
from pybridge.trees.tree_drawing import draw
from pybridge.trees.tree_words import summary

if TYPE_CHECKING:
    from gui_tk.app import App


class TreeWindow(SteppingWindow[TreePlayer], SearchWindow):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.our_player: TreePlayer | None = None
        self._build_top()
        panes = ttk.PanedWindow(self, orient="vertical")
        panes.pack(fill="both", expand=True)
        upper = ttk.Frame(panes, padding=(8, 0))
        self._build_canvas(upper)
        bar = ttk.Frame(upper, padding=(0, 4))
        bar.grid(row=2, column=0, columnspan=3, sticky="ew")
        self.build_transport(
            bar,
            ("previous_cut", _("Previous cut-off"), TreePlayer.previous_cut),
            ("next_cut", _("Next cut-off"), TreePlayer.next_cut),
        )
        self.detail = TreeDetail(panes, app.session.rules)
        panes.add(upper, weight=1)
        panes.add(self.detail, weight=0)
        self._bind_keys()
        self.start()

    def start(self) -> None:
        """Records a search from the position on the main board."""
        state = self.app.session.state
        self.algorithm["values"] = algorithms = tree_algorithms(state)
        if self.algorithm.get() not in algorithms:
            self.algorithm.set(usual_algorithm(state))
        self._again = self.start
        self._record(lambda: self._recording(state, self.number(self.depth)))

    def record_typed(self) -> None:
        def begin() -> Recording:
            state, height = textbook(self.typed.get())
            if self.algorithm.get() not in tree_algorithms(state) or (
                len(state.players) > 2 and self.algorithm.get() == "alphabeta"
            ):
                self.algorithm.set(usual_algorithm(state))
            return self._recording(state, height)

        self._again = self.record_typed
        self._record(begin)

    def file_changed(self) -> None:
        self.algorithm.state(["disabled" if self.file else "!disabled"])
        self._again()

    def written(self, player: TreePlayer, form: str) -> tuple[str, State]:
        text = tree_export.written(player.tree, form, player.opened, player.now, _)
        return text, player.tree.state

    def destroy(self) -> None:
        self._drop()
        super().destroy()

    def _recording(self, state: State, depth: int) -> Recording:
        return Recording(state, "" if self.file else self.algorithm.get(), depth, file=self.file)

    def _build_top(self) -> None:
        self.algorithm = ttk.Combobox(self.bar, state="readonly", width=11)
        self.algorithm.bind("<<ComboboxSelected>>", lambda _event: self._again())
        self.add_field(_("Algorithm"), self.algorithm)
        self.depth = self.add_number(_("Depth"), DEPTH, 64, self.start)
        self.add_button(self.bar, "record", _("Search the board's position"), self.start)
        self.buttons["record"].configure(style="Accent.TButton")
        self.add_button(self.bar, "save", _("Save…"), self.save).pack(side="right")
        self.add_button(self.bar, "file", _("Your search…"), self.choose_file).pack(side="right")
        self.typed = self.add_tree_field(_("Search it"), self.record_typed)
        self.typed.insert(0, TEXTBOOK_EXAMPLE)

    def _build_canvas(self, parent: ttk.Frame) -> None:
        self.build_canvas(parent, self._clicked)
        self.our_canvas = TreeCanvas(parent, self._clicked_ours)
        self._titles = [ttk.Label(c, style="Bold.TLabel") for c in (self.canvas, self.our_canvas)]

    def _bind_keys(self) -> None:
        keys: dict[str, Callable[[], object]] = {
            "Return": partial(self.go, lambda p: p.selected.first if p.selected.id else None),
            "Up": partial(self._walk, -1, 0),
            "Down": partial(self._walk, 1, 0),
            "Shift-Left": partial(self._walk, 0, -1),
            "Shift-Right": partial(self._walk, 0, 1),
        }
        for key, action in keys.items():
            self.canvas.bind(f"<{key}>", partial(lambda action, _event: action(), action))

    def _record(self, start: Callable[[], Recording]) -> None:
        def progress(recording: Recording) -> None:
            self.tell(_("Recording… Nodes: {nodes}").format(nodes=f"{recording.nodes:,}"))

        self._beat.cancel()
        self.run(start, self._recorded, progress)
        self._show()

    def _recorded(self, tree: Tree) -> None:
        self._drop()
        self.player = TreePlayer(tree)
        self.tell(summary(tree).translated(_), alarm=not tree.complete)
        self._set_beside(tree)
        self.canvas.focus_set()
        self._show()
        self.canvas.fit()

    def _set_beside(self, tree: Tree) -> None:
        """Our tree stands to the right of a student's, as it ended."""
        frame = self.our_canvas.master
        if isinstance(tree, OwnTree):
            self.algorithm.set(tree.algorithm)
            self.our_player = TreePlayer(tree.ours)
            self.our_player.reveal(tree.our_parted)
            self.our_canvas.grid(row=0, column=2, sticky="nsew", padx=(6, 0))
            frame.columnconfigure((0, 2), weight=1, uniform="trees")
            for title, text in zip(self._titles, (tree.file, _("Ours")), strict=True):
                title["text"] = text
                title.place(x=4, y=4)
            self.update_idletasks()
            self._show_ours()
            self.our_canvas.fit()
        elif self.our_canvas.winfo_manager():
            self.our_canvas.grid_forget()
            self._titles[0].place_forget()
            frame.columnconfigure(2, weight=0, uniform="")
            self.update_idletasks()

    def _clicked_ours(self, node: TreeNode) -> None:
        if self.our_player is not None:
            self.our_player.click(node)
            self._show_ours()
            self.detail.show(self.our_player)

    def _show_ours(self) -> None:
        if (player := self.our_player) is not None:
            self.our_canvas.show(draw(player.tree, player.opened, None, _), player.selected)

    def _drop(self) -> None:
        self._beat.cancel()
        self._sliding.cancel()
        if self.player is not None:
            self.player.tree.close()
            self.player = self.our_player = None

    def _clicked(self, node: TreeNode) -> None:
        assert self.player is not None
        self._beat.cancel()
        self.player.click(node)
        self._show()

    def _walk(self, down: int, across: int) -> None:
        if self.player is not None:
            self.player.walk(down, across)
            self._show()

    def _show(self) -> None:
        super()._show()
        if (player := self.player) is not None:
            self.canvas.show(draw(player.tree, player.opened, player.now, _), player.selected)
            self.detail.show(player)
