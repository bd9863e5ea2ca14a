"""Waiting for background work without stopping the event loop."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import Generic, TypeVar

from pybridge import ClauseboardError
from pybridge.engine.job import Work

T = TypeVar("T")

POLL_MS = 10


class Watch(Generic[T]):
    """Polls `work` and calls `done` or `failed` once. After `cancel`, it calls nothing."""

    def __init__(
        self,
        root: tk.Misc,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[ClauseboardError], object],
        waiting: Callable[[], object] | None = None,
    ) -> None:
        self._root, self._work = root, work
        self._done, self._failed, self._waiting = done, failed, waiting
        self._timer: str | None = root.after(POLL_MS, self._poll)

    @property
    def running(self) -> bool:
        return self._timer is not None

    def cancel(self) -> None:
        if self._timer is not None:
            self._root.after_cancel(self._timer)
            self._timer = None
            self._work.cancel()

    def _poll(self) -> None:
        self._timer = None
        try:
            result = self._work.poll()
        except ClauseboardError as error:
            self._failed(error)
            return
        if result is not None:
            self._done(result)
            return
        self._timer = self._root.after(POLL_MS, self._poll)
        if self._waiting is not None:
            self._waiting()


class Timer:
    """At most one pending call: starting it again replaces the last."""

    def __init__(self, widget: tk.Misc) -> None:
        self._root = widget.nametowidget(".")
        self._id: str | None = None

    @property
    def pending(self) -> bool:
        return self._id is not None

    def start(self, milliseconds: float, action: Callable[[], object]) -> None:
        def fire() -> None:
            self._id = None
            action()

        self.cancel()
        self._id = self._root.after(max(1, round(milliseconds)), fire)

    def cancel(self) -> None:
        if self._id is not None:
            self._root.after_cancel(self._id)
            self._id = None
