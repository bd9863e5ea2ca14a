"""Frees what Prolog keeps for a Python object, once that object is gone."""

from __future__ import annotations

import contextlib
import weakref
from collections import deque

from pybridge.engine import door

# A finalizer may run in the middle of another request, so it only leaves a note.
_due: deque[tuple[str, dict[str, object]]] = deque()


def when_gone(owner: object, op: str, **arguments: object) -> None:
    """Makes this request after `owner` is garbage, and those now that are due."""
    weakref.finalize(owner, _due.append, (op, arguments)).atexit = False
    with contextlib.suppress(IndexError):
        while True:
            op, arguments = _due.popleft()
            door.ask(op, **arguments)
