"""The buttons, keys and slider that go through the steps of a recording."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from gui_tk.i18n import _
from gui_tk.widgets.fit_to_screen import Flow
from gui_tk.widgets.watch import Timer

Target = Callable[[], "int | None"]
"""Gives the step to go to, if there is one."""


class Transport(Flow):
    """The keys work while `keyed` has the focus. `jumps` are further buttons: text, key, target."""

    def __init__(
        self,
        parent: tk.Misc,
        keyed: tk.Misc,
        go: Callable[[int], object],
        **jumps: tuple[str, str, Target],
    ) -> None:
        super().__init__(parent)
        self._keyed, self._go, self._sliding = keyed, go, Timer(self)
        self._now, self._last = 0, -1
        self._moves: dict[str, tuple[str, str, Target]] = {
            "start": ("|◀", "Home", lambda: 0),
            "back": ("‹ " + _("Back"), "Left", lambda: max(0, self._now - 1)),
            "step": (_("Step") + " ›", "Right", lambda: min(self._now + 1, self._last)),
            "end": ("▶|", "End", lambda: self._last),
            **jumps,
        }
        self.buttons: dict[str, ttk.Button] = {}
        for name, (text, key, target) in self._moves.items():
            press = partial(self.press, target)
            button = ttk.Button(self, text=text, command=press, takefocus=False, state="disabled")
            self.buttons[name] = self.add(button)
            keyed.bind(f"<{key}>", press)
        self._at = tk.DoubleVar(self)
        self.slider = ttk.Scale(self, variable=self._at, command=self._slid, takefocus=False)
        self.add(self.slider, stretch=True)
        self.counter = self.add(ttk.Label(self, style="Faint.TLabel", anchor="e"))

    def show(self, now: int, last: int) -> None:
        """The steps count from 0."""
        self._now, self._last = now, last
        for name, (_text, _key, target) in self._moves.items():
            self.buttons[name].state(["disabled" if target() in (None, now) else "!disabled"])
        self.slider.configure(to=max(1, last))
        self._at.set(now)
        steps = f"{last + 1:,}"
        self.counter.configure(text=f"{now + 1:,} / {steps}", width=2 * len(steps) + 2)

    def press(self, target: Target, _event: object = None) -> str:
        self._keyed.focus_set()
        if self._last >= 0 and (step := target()) is not None:
            self._go(step)
        return "break"  # The window has a use of its own for Home, End and the page keys.

    def _slid(self, value: str) -> None:
        self._sliding.start(1, partial(self.press, lambda: min(round(float(value)), self._last)))
