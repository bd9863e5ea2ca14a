"""Long work in Python, written as a generator that yields wherever it can pause."""

from __future__ import annotations

import time
from collections.abc import Generator
from typing import Generic, TypeVar

from pybridge.engine.job import Work

T = TypeVar("T")
Steps = Generator[None, None, T]

_SLICE_SECONDS = 0.018


def awaiting(work: Work[T]) -> Steps[T]:
    """Waits for work that runs elsewhere. Giving up the steps cancels it."""
    try:
        while (result := work.poll()) is None:
            time.sleep(0.001)
            yield
    except BaseException:
        work.cancel()
        raise
    return result


def finish(steps: Steps[T]) -> T:
    """Does all the work now."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result


class Sliced(Generic[T]):
    """Does a little at each poll, so that a window stays alive. The result must not be None."""

    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps

    def poll(self) -> T | None:
        pause_at = time.monotonic() + _SLICE_SECONDS
        try:
            while time.monotonic() < pause_at:
                next(self._steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
        return None

    def cancel(self) -> None:
        self._steps.close()
