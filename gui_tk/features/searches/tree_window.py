"""The search, step by step: the tree, the board and the Prolog source in one window."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk
from typing import TYPE_CHECKING

from gui_tk.features.searches.search_window import SearchWindow
from gui_tk.features.searches.tree_canvas import TreeCanvas
from gui_tk.features.searches.tree_detail import TreeDetail
from gui_tk.features.searches.tree_player import TreePlayer
from gui_tk.shell.i18n import N_, _
from gui_tk.shell.watch import Timer
from pybridge import ClauseboardError
from pybridge.lab import tree_export
from pybridge.lab.tree import (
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
from pybridge.lab.tree_drawing import draw
from pybridge.lab.tree_words import summary
from pybridge.play.state import State

if TYPE_CHECKING:
    from gui_tk.app import App

SPEEDS = {N_("slow"): 1500, N_("normal"): 600, N_("fast"): 80}
"""The milliseconds that a step stays while the search plays."""


class TreeWindow(SearchWindow):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("The search, step by step"), 1340, 700)
        self.player: TreePlayer | None = None
        self.our_player: TreePlayer | None = None
        self._beat, self._sliding = Timer(self), Timer(self)
        self._build_top()
        panes = ttk.PanedWindow(self, orient="vertical")
        panes.pack(fill="both", expand=True)
        upper = ttk.Frame(panes, padding=(8, 0))
        self._build_canvas(upper)
        self._build_transport(ttk.Frame(upper, padding=(0, 4)))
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

    def go(self, where: Callable[[TreePlayer], int | None]) -> None:
        """Stops playing, and goes to the step that `where` gives, if it gives one."""
        self._beat.cancel()
        self.canvas.focus_set()
        if self.player is not None and (number := where(self.player)) is not None:
            self.player.go(number)
        self._show()

    def play(self) -> None:
        if self._beat.pending or self.player is None:
            self._beat.cancel()
        else:
            self._beat.start(1, self._advance)
            if self.player.now == self.player.end:
                self.player.go(0)
                self._beat.start(self._pause(), self._advance)
        self._show()

    def save(self) -> None:
        """Writes the tree as it is on the screen."""
        kinds = [("SVG", "*.svg"), ("PNG", "*.png"), ("PDF", "*.pdf")]
        kinds += [("Graphviz", "*.dot"), ("JSON", "*.json"), (_("Text"), "*.txt")]
        name = filedialog.asksaveasfilename(
            parent=self, initialfile="tree.svg", defaultextension=".svg", filetypes=kinds
        )
        if name and (player := self.player) is not None:
            try:
                form = tree_export.format_of(Path(name))
                text = tree_export.written(player.tree, form, player.opened, player.now, _)
                tree_export.output(Path(name), form, player.tree.state).write(f"{text}\n".encode())
                self.tell(_("Saved {name}.").format(name=Path(name).name))
            except ClauseboardError as error:
                self.complain(error)

    def destroy(self) -> None:
        self._drop()
        super().destroy()

    def _recording(self, state: State, depth: int) -> Recording:
        return Recording(state, "" if self.file else self.algorithm.get(), depth, file=self.file)

    def _build_top(self) -> None:
        self.algorithm = ttk.Combobox(self.bar, state="readonly", width=9)
        self.algorithm.bind("<<ComboboxSelected>>", lambda _event: self._again())
        self.add_field(_("Algorithm"), self.algorithm)
        self.depth = self.add_number(_("Depth"), DEPTH, 64, self.start)
        self.add_button(self.bar, "record", _("Search the board's position"), self.start)
        self.buttons["record"].configure(style="Accent.TButton")
        self.add_button(self.bar, "save", _("Save…"), self.save).pack(side="right")
        self.add_button(self.bar, "file", _("Your search…"), self.choose_file).pack(side="right")
        self.typed = ttk.Entry(self.bar, width=12)
        self.typed.insert(0, TEXTBOOK_EXAMPLE)
        self.typed.bind("<Return>", lambda _event: self.record_typed())
        ttk.Frame(self.bar, width=24).pack(side="left")
        self.add_field(_("Textbook tree"), self.typed)
        self.typed.pack(fill="x", expand=True)
        self.add_button(self.bar, "typed", _("Search it"), self.record_typed).pack(padx=(0, 24))

    def _build_canvas(self, parent: ttk.Frame) -> None:
        self.canvas = canvas = TreeCanvas(parent, self._clicked)
        across = ttk.Scrollbar(parent, orient="horizontal", command=partial(canvas.scroll, 0))
        down = ttk.Scrollbar(parent, command=partial(canvas.scroll, 1))
        canvas.grid(row=0, column=0, sticky="nsew")
        down.grid(row=0, column=1, sticky="ns")
        across.grid(row=1, column=0, sticky="ew")
        parent.rowconfigure(0, weight=1)
        parent.columnconfigure(0, weight=1)
        self.our_canvas = TreeCanvas(parent, self._clicked_ours)
        self._titles = [ttk.Label(c, style="Bold.TLabel") for c in (canvas, self.our_canvas)]

        def scrolled(x: tuple[float, float], y: tuple[float, float]) -> None:
            across.set(*x)
            down.set(*y)

        canvas.scrolled = scrolled

    def _build_transport(self, bar: ttk.Frame) -> None:
        bar.grid(row=2, column=0, columnspan=3, sticky="ew")
        self._moves: dict[str, tuple[str, str, Callable[[TreePlayer], int | None]]] = {
            "start": (_("Start"), "Home", lambda p: 0 if p.now else None),
            "previous_cut": (_("Previous cut-off"), "Prior", TreePlayer.previous_cut),
            "back": ("‹ " + _("Back"), "Left", lambda p: p.now - 1 if p.now else None),
            "step": (_("Step") + " ›", "Right", lambda p: p.now + 1 if p.now < p.end else None),
            "next_cut": (_("Next cut-off"), "Next", TreePlayer.next_cut),
            "end": (_("End"), "End", lambda p: p.end if p.now < p.end else None),
        }
        for name, (text, _key, where) in self._moves.items():
            self.add_button(bar, name, text, partial(self.go, where)).configure(takefocus=False)
        self.add_button(bar, "play", _("Play"), self.play).configure(width=-7, takefocus=False)
        self.buttons["play"].pack(padx=(14, 2))
        self.speed = ttk.Combobox(bar, state="readonly", width=8, values=[_(s) for s in SPEEDS])
        self.speed.current(1)
        self.speed.pack(side="left")
        for name, text, factor in (("larger", "+", 1.15), ("smaller", "−", 1 / 1.15)):
            self.add_button(bar, name, text, partial(self.canvas.zoom_by, factor))
            self.buttons[name].pack(side="right")
        self.counter = ttk.Label(bar, style="Faint.TLabel", width=-20, anchor="center")
        self.counter.pack(side="right")
        self._at = tk.DoubleVar(self)
        self.slider = ttk.Scale(bar, variable=self._at, command=self._slid, takefocus=False)
        self.slider.pack(side="left", fill="x", expand=True, padx=(14, 4))

    def _bind_keys(self) -> None:
        keys: dict[str, Callable[[], object]] = {
            key: partial(self.go, where) for _text, key, where in self._moves.values()
        }
        keys |= {
            "space": self.play,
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
        self.slider.configure(to=max(1, self.player.end))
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

    def _pause(self) -> int:
        return list(SPEEDS.values())[self.speed.current()]

    def _advance(self) -> None:
        assert self.player is not None
        self.player.go(self.player.now + 1)
        if self.player.now < self.player.end:
            self._beat.start(self._pause(), self._advance)
        self._show()

    def _slid(self, value: str) -> None:
        self._sliding.start(1, partial(self.go, lambda _player: round(float(value))))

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
        player = self.player
        stepping = player is not None and player.tree.length > 0
        for name, (_text, _key, where) in self._moves.items():
            self.enable(name, stepping and player is not None and where(player) is not None)
        self.enable("play", stepping)
        self.enable("save", player is not None)
        self.buttons["play"].configure(text=_("Pause") if self._beat.pending else _("Play"))
        if player is not None:
            tree = player.tree
            self._at.set(player.now)
            counted = _("Step {number} of {steps}") if stepping else ""
            self.counter["text"] = counted.format(
                number=f"{player.now + 1:,}", steps=f"{tree.length:,}"
            )
            self.canvas.show(draw(tree, player.opened, player.now, _), player.selected)
            self.detail.show(player)
