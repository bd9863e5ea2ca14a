"""Waiting for background work without stopping the event loop."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import Any, TypeVar

from pybridge import ClauseboardError
from pybridge.engine.job import Work

T = TypeVar("T")

POLL_MS = 10

_running: set[Watch] = set()


class Watch:
    """Polls at most one piece of work, which is cancelled once the `owner` has been destroyed."""

    def __init__(self, owner: tk.Misc) -> None:
        self._owner, self.root = owner, owner.nametowidget(".")
        self._timer = Timer(self.root)
        self._work: Work[Any] | None = None

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(
        self,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[ClauseboardError], object] | None = None,
        waiting: Callable[[], object] = lambda: None,
    ) -> None:
        """Cancels any earlier work. With no `failed`, an error goes to the window's handler."""

        def poll() -> None:
            if not self._owner.winfo_exists():
                self.cancel()
                return
            self._forget()
            try:
                result = work.poll()
            except ClauseboardError as error:
                if failed is None:
                    raise
                failed(error)
                return
            if result is None:
                wait()
                waiting()
            else:
                done(result)

        def wait() -> None:
            self._work = work
            _running.add(self)
            self._timer.start(POLL_MS, poll)

        self.cancel()
        wait()

    def cancel(self) -> None:
        """After this, nothing is called."""
        if (work := self._work) is not None:
            self._forget()
            work.cancel()

    def _forget(self) -> None:
        self._work = None
        self._timer.cancel()
        _running.discard(self)


def cancel_all(root: tk.Tk) -> None:
    """Stops all the work and all the timers of a window that is closing."""
    for watch in [watch for watch in _running if watch.root is root]:
        watch.cancel()
    for timer in root.tk.splitlist(root.tk.call("after", "info")):
        root.tk.call("after", "cancel", timer)


class Timer:
    """At most one pending call, which is dropped if the `owner` has been destroyed."""

    def __init__(self, owner: tk.Misc) -> None:
        self._owner, self._root = owner, owner.nametowidget(".")
        self._id: str | None = None

    @property
    def pending(self) -> bool:
        return self._id is not None

    def start(self, milliseconds: float, action: Callable[[], object]) -> None:
        def fire() -> None:
            self._id = None
            if self._owner.winfo_exists():
                action()

        self.cancel()
        self._id = self._root.after(max(1, round(milliseconds)), fire)

    def cancel(self) -> None:
        if self._id is not None:
            self._root.after_cancel(self._id)
            self._id = None
