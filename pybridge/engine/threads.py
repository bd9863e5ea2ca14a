"""Threads for work that Ctrl-C must not split: Python raises it in the main thread only."""

from __future__ import annotations

import _thread
import contextlib
import gc
import os
from collections.abc import Callable, Iterator

_disabled_here = False


def start(work: Callable[..., object], *arguments: object) -> None:
    """Runs `work` in a daemon thread. Unlike `Thread.start`, this cannot be left half done."""
    _thread.start_new_thread(work, arguments)


@contextlib.contextmanager
def no_collection() -> Iterator[None]:
    """Keeps the garbage collector from running others' finalizers in such a thread.

    Those of Tk wait for the main thread, which may be waiting for this one.
    """
    global _disabled_here
    if gc.isenabled():
        _disabled_here = True
        gc.disable()
    try:
        yield
    finally:
        _collect_again()


def _collect_again() -> None:
    global _disabled_here
    if _disabled_here:
        _disabled_here = False
        gc.enable()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_collect_again)
