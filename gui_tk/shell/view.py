"""What the views have in common: the tree, the stepper, the quiz and the like."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING, Any, TypeVar

from gui_tk.i18n import _
from gui_tk.shell.frame import BOARD_SHARE
from gui_tk.widgets.fit_to_screen import Flow
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Work
from pybridge.message import Message, excerpt

if TYPE_CHECKING:
    from gui_tk.app import App

W = TypeVar("W", bound=tk.Widget)
J = TypeVar("J", bound=Work[Any])


class View(ttk.Frame):
    """A frame with a `bar` of controls, a `status` line, and one piece of work at a time.

    Controls that few people need go into `more`, which `add_more_button` unfolds.
    """

    title: str
    """English, marked with N_."""
    board_share = BOARD_SHARE
    """Of the window's width. With 0, the view is only as wide as the side panels."""
    shows_clauses = False

    def __init__(self, app: App) -> None:
        super().__init__(app.frame.view)
        self.app = app
        self.bar, self.more = Flow(self), Flow(self)
        self.bar.pack(fill="x", padx=8)
        self.status = Note(self, padding=(10, 2, 10, 2))
        self.status.pack(fill="x")
        self.buttons: dict[str, ttk.Button] = {}
        self.radios: dict[str, ttk.Radiobutton] = {}
        self._watch = Watch(self)

    @property
    def busy(self) -> bool:
        return self._watch.running

    def own(self, board: W) -> W:
        """A board for `App.show_board` is no child of the view, but goes when that does."""
        self.bind("<Destroy>", lambda _event: board.destroy(), add="+")
        return board

    def add_more_button(self) -> None:
        def fold() -> None:
            shown = not self.more.winfo_manager()
            self.more.pack(after=self.bar, fill="x", padx=8) if shown else self.more.pack_forget()
            button.configure(text=_("More") + (" ▴" if shown else " ▾"))

        button = self.add_button(self.bar, "more", _("More") + " ▾", fold)
        button.configure(style="Toolbutton")

    def add_field(
        self, bar: Flow, label: str, make: Callable[[tk.Misc], W], *, stretch: bool = False
    ) -> W:
        group = bar.add(ttk.Frame(bar), stretch=stretch)
        ttk.Label(group, text=label).pack(side="left", padx=(2, 4))
        field = make(group)
        field.pack(side="left", fill="x", expand=True, padx=(0, 4))
        return field

    def add_choice(
        self, bar: Flow, texts: dict[str, str], chosen: Callable[[], object]
    ) -> tk.StringVar:
        """One of the `radios` for each name in `texts`. The first is chosen."""
        choice = tk.StringVar(self, next(iter(texts)))
        for name, text in texts.items():
            radio = ttk.Radiobutton(bar, text=text, value=name, variable=choice, command=chosen)
            self.radios[name] = bar.add(radio)
        return choice

    def add_number(
        self, bar: Flow, label: str, value: int, most: int, enter: Callable[[], object]
    ) -> ttk.Spinbox:
        box = self.add_field(bar, label, ttk.Spinbox)
        box.configure(from_=1, to=most, width=max(3, len(str(most))))
        box.set(value)
        box.bind("<Return>", lambda _event: enter())
        return box

    def add_button(
        self, bar: Flow, name: str, text: str, action: Callable[[], object], *, main: bool = False
    ) -> ttk.Button:
        style = "Accent.TButton" if main else "TButton"
        self.buttons[name] = bar.add(ttk.Button(bar, text=text, command=action, style=style))
        return self.buttons[name]

    def enable(self, name: str, enabled: bool) -> None:
        self.buttons[name].state(["!disabled" if enabled else "disabled"])

    def number(self, box: ttk.Spinbox) -> int:
        try:
            return int(box.get())
        except ValueError:
            values = {"text": excerpt(box.get())}
            raise ClauseboardError(Message('"{text}" is not a whole number', values)) from None

    def run(
        self,
        start: Callable[[], J],
        done: Callable[[Any], object],
        waiting: Callable[[J], object] = lambda _work: None,
    ) -> None:
        """Stops any earlier work, and starts this. Its errors go to the status line."""
        self.stop()
        try:
            work = start()
        except ClauseboardError as error:
            self.complain(error)
        else:
            self._watch.start(work, done, self.complain, lambda: waiting(work))

    def stop(self) -> None:
        self._watch.cancel()

    def tell(self, text: str, *, alarm: bool = False) -> None:
        self.status.tell(text, alarm=alarm)

    def complain(self, error: ClauseboardError) -> None:
        self.status.complain(error)

    def destroy(self) -> None:
        self.stop()
        super().destroy()
