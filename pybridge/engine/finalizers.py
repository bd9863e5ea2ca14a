"""Frees what Prolog keeps for a Python object, once that object is gone."""

import contextlib
import weakref
from collections.abc import Callable
from queue import Empty, SimpleQueue

_RETRY_SECONDS = 0.02


class Finalizer(weakref.ref[object]):
    """A request that is made in the background, and again while its reply is not `done`."""

    op: str
    arguments: dict[str, object]

    def run_soon(self) -> None:
        _due.put(self)

    def forget(self) -> None:
        _pending.pop(id(self), None)


_pending: dict[int, Finalizer] = {}
_due: SimpleQueue[Finalizer] = SimpleQueue()


def when_gone(owner: object, op: str, **arguments: object) -> Finalizer:
    """Makes this request once `owner` is garbage."""
    # Unlike that of weakref.finalize, this callback is a C function, and cannot swallow Ctrl-C.
    finalizer = Finalizer(owner, _due.put)
    finalizer.op, finalizer.arguments = op, arguments
    _pending[id(finalizer)] = finalizer
    return finalizer


def run_forever(is_freed: Callable[[Finalizer], bool]) -> None:
    left: list[Finalizer] = []
    while True:
        with contextlib.suppress(Empty):
            left.append(_due.get(timeout=_RETRY_SECONDS if left else None))
        if _due.empty():
            for finalizer in left:
                if id(finalizer) in _pending and is_freed(finalizer):
                    finalizer.forget()
            left = [finalizer for finalizer in left if id(finalizer) in _pending]


def forget_all() -> None:
    """In the child of a fork: all that was to be freed has stayed in the parent."""
    global _due
    _pending.clear()
    _due = SimpleQueue()
