"""Waiting for the lab's background work, with a chance to show its progress."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Work(Protocol[T_co]):
    def poll(self) -> T_co | None: ...
    def cancel(self) -> None: ...


def wait_for(work: Work[T], waiting: Callable[[], object] = lambda: None) -> T:
    """Calls `waiting` between polls. Ctrl-C cancels the work."""
    try:
        while (result := work.poll()) is None:
            waiting()
            time.sleep(0.004)
    except BaseException:
        work.cancel()
        raise
    return result
