"""How the parts of the window hear about each other."""

from __future__ import annotations

import tkinter as tk
from collections import defaultdict
from collections.abc import Callable

Handler = Callable[[], object]


class Events:
    """Named events with no arguments: a handler reads what it needs from the session.

    game      another record has been started or opened; "position" follows
    rules     the same record goes on under another version of its rules; "position" follows
    position  the session's node has changed, by a move or by going back or forth
    record    a move, a comment or the order of variations has changed
    ended     a player has just resigned, or a draw has been agreed
    seats     who plays whom has changed, or play has been paused or resumed
    entry     a person has picked up a piece, made part of a move, or let it be
    analysis  the computer has a new best line
    error     the status line tells of `App.error`
    mode      Play, Learn or Lab has been chosen
    view      a view has opened, closed, or changed its size
    settings  a setting has changed
    language  everything must be labelled again
    theme     the colours or the size of the text have changed
    shown     the window is on the screen for the first time
    closing   the window is about to go
    """

    def __init__(self) -> None:
        self._handlers: dict[str, list[Handler]] = defaultdict(list)

    def on(self, names: str, handler: Handler, owner: tk.Misc | None = None) -> None:
        """Calls `handler` on each of the space-separated events, until `owner` is destroyed."""
        for name in names.split():
            self._handlers[name].append(handler)

        def forget(event: tk.Event[tk.Misc]) -> None:
            if str(event.widget) == str(owner):
                for name in names.split():
                    self._handlers[name].remove(handler)

        if owner is not None:
            owner.bind("<Destroy>", forget, add="+")

    def emit(self, *names: str) -> None:
        for name in names:
            for handler in list(self._handlers[name]):
                if handler in self._handlers[name]:
                    handler()
