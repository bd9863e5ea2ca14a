"""A window that steps through a recorded search: its tree, and the buttons that move in time."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from gui_tk.features.searches.tree_canvas import TreeCanvas
from gui_tk.i18n import N_, _
from gui_tk.shell.lab_window import LabWindow
from gui_tk.widgets.fit_to_screen import flow
from gui_tk.widgets.watch import Timer
from pybridge import ClauseboardError
from pybridge.play.state import State
from pybridge.trees import tree_export
from pybridge.trees.tree import TreeNode

if TYPE_CHECKING:
    from gui_tk.app import App

SPEEDS = {N_("slow"): 1500, N_("normal"): 600, N_("fast"): 80}
"""The milliseconds that a step stays while the search plays."""


class Player(Protocol):
    """It stands at the step `now`, from 0 to `end`."""

    now: int
    end: int

    def go(self, number: int) -> None: ...


P = TypeVar("P", bound=Player)
Leap = tuple[str, str, Callable[[P], int | None]]
"""A button's name and text, and the step that it goes to, if there is one."""


class SteppingWindow(LabWindow, Generic[P]):
    """It needs a button "save" that calls `save`."""

    def __init__(self, app: App) -> None:
        super().__init__(app, _("The search, step by step"), 1340, 700)
        self.player: P | None = None
        self._beat, self._sliding = Timer(self), Timer(self)

    def written(self, player: P, form: str) -> tuple[str, State]:
        """What is on the screen in a format of `tree_export`, and where its search began."""
        raise NotImplementedError

    def go(self, where: Callable[[P], int | None]) -> None:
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
                text, state = self.written(player, form)
                tree_export.output(Path(name), form, state).write(f"{text}\n".encode())
                self.tell(_("Saved {name}.").format(name=Path(name).name))
            except ClauseboardError as error:
                self.complain(error)

    def destroy(self) -> None:
        self._beat.cancel()
        self._sliding.cancel()
        super().destroy()

    def build_canvas(self, parent: ttk.Frame, clicked: Callable[[TreeNode], object]) -> None:
        self.canvas = canvas = TreeCanvas(parent, clicked)
        across = ttk.Scrollbar(parent, orient="horizontal", command=partial(canvas.scroll, 0))
        down = ttk.Scrollbar(parent, command=partial(canvas.scroll, 1))
        canvas.grid(row=0, column=0, sticky="nsew")
        down.grid(row=0, column=1, sticky="ns")
        across.grid(row=1, column=0, sticky="ew")
        parent.rowconfigure(0, weight=1)
        parent.columnconfigure(0, weight=1)

        def scrolled(x: tuple[float, float], y: tuple[float, float]) -> None:
            across.set(*x)
            down.set(*y)

        canvas.scrolled = scrolled

    def build_transport(self, bar: ttk.Frame, earlier: Leap[P], later: Leap[P]) -> None:
        self.canvas.bind("<space>", lambda _event: self.play())
        self._moves: dict[str, tuple[str, str, Callable[[P], int | None]]] = {
            "start": (_("Start"), "Home", lambda p: 0 if p.now else None),
            earlier[0]: (earlier[1], "Prior", earlier[2]),
            "back": ("‹ " + _("Back"), "Left", lambda p: p.now - 1 if p.now else None),
            "step": (_("Step") + " ›", "Right", lambda p: p.now + 1 if p.now < p.end else None),
            later[0]: (later[1], "Next", later[2]),
            "end": (_("End"), "End", lambda p: p.end if p.now < p.end else None),
        }
        for name, (text, key, where) in self._moves.items():
            self.canvas.bind(f"<{key}>", partial(lambda to, _event: self.go(to), where))
            self.add_button(bar, name, text, partial(self.go, where)).configure(takefocus=False)
        self.add_button(bar, "play", _("Play"), self.play).configure(width=-7, takefocus=False)
        self.buttons["play"].pack(padx=(14, 2))
        self.speed = ttk.Combobox(bar, state="readonly", width=8, values=[_(s) for s in SPEEDS])
        self.speed.current(1)
        self.speed.pack(side="left")
        bar = ttk.Frame(bar)
        flow(bar)
        for name, text, factor in (("larger", "+", 1.15), ("smaller", "−", 1 / 1.15)):
            self.add_button(bar, name, text, partial(self.canvas.zoom_by, factor))
            self.buttons[name].pack(side="right")
        self.counter = ttk.Label(bar, style="Faint.TLabel", width=-20, anchor="center")
        self.counter.pack(side="right")
        self._at = tk.DoubleVar(self)
        self.slider = ttk.Scale(
            bar, variable=self._at, command=self._slid, takefocus=False, length=60
        )
        self.slider.pack(side="left", fill="x", expand=True, padx=(2, 4))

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

    def _show(self) -> None:
        player = self.player
        stepping = player is not None and player.end > 0
        for name, (_text, _key, where) in self._moves.items():
            self.enable(name, stepping and player is not None and where(player) is not None)
        self.enable("play", stepping)
        self.enable("save", player is not None)
        self.buttons["play"].configure(text=_("Pause") if self._beat.pending else _("Play"))
        if player is not None:
            self.slider.configure(to=max(1, player.end))
            self._at.set(player.now)
            counted = _("Step {number} of {steps}") if stepping else ""
            self.counter["text"] = counted.format(
                number=f"{player.now + 1:,}", steps=f"{player.end + 1:,}"
            )
