"""What the views have in common: the tree, the stepper, the quiz and the like."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING, Any, TypeVar

from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Work
from pybridge.message import Message, excerpt

if TYPE_CHECKING:
    from gui_tk.app import App

W = TypeVar("W", bound=Work[Any])


class View(ttk.Frame):
    """A frame with a `bar` of controls, a `status` line, and one piece of work at a time."""

    title: str
    """English, marked with N_."""

    def __init__(self, app: App) -> None:
        super().__init__(app.frame.view)
        self.app = app
        self.bar = ttk.Frame(self, padding=(8, 2, 8, 2))
        self.bar.pack(fill="x")
        self.status = Note(self, padding=(10, 3, 10, 4))
        self.status.pack(fill="x")
        self.buttons: dict[str, ttk.Button] = {}
        self.radios: dict[str, ttk.Radiobutton] = {}
        self._watch = Watch(self)

    @property
    def busy(self) -> bool:
        return self._watch.running

    def add_field(self, label: str, field: ttk.Widget) -> None:
        ttk.Label(self.bar, text=label).pack(side="left", padx=(2, 4))
        field.pack(side="left", padx=(0, 8))

    def add_choice(
        self, bar: ttk.Frame, texts: dict[str, str], chosen: Callable[[], object]
    ) -> tk.StringVar:
        """One of the `radios` for each name in `texts`. The first is chosen."""
        choice = tk.StringVar(self, next(iter(texts)))
        for name, text in texts.items():
            radio = ttk.Radiobutton(bar, text=text, value=name, variable=choice, command=chosen)
            radio.pack(side="left", padx=6)
            self.radios[name] = radio
        return choice

    def add_number(
        self, label: str, value: int, most: int, enter: Callable[[], object]
    ) -> ttk.Spinbox:
        box = ttk.Spinbox(self.bar, from_=1, to=most, width=3)
        box.set(value)
        box.bind("<Return>", lambda _event: enter())
        self.add_field(label, box)
        return box

    def add_button(
        self, bar: ttk.Frame, name: str, text: str, action: Callable[[], object]
    ) -> ttk.Button:
        self.buttons[name] = ttk.Button(bar, text=text, command=action)
        self.buttons[name].pack(side="left", padx=2)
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
        start: Callable[[], W],
        done: Callable[[Any], object],
        waiting: Callable[[W], object] = lambda _work: None,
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
