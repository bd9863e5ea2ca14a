"""A thread that stops and frees the jobs that were dropped, or are slow to stop."""

from __future__ import annotations

import contextlib
import os
import threading
import weakref
from queue import Empty, SimpleQueue

from pybridge.engine import backstage, door
from pybridge.errors import ClauseboardError

_RETRY_SECONDS = 0.02


class _Ticket(weakref.ref[object]):
    id: int


_tickets: dict[int, _Ticket] = {}
_due: SimpleQueue[_Ticket] = SimpleQueue()
_on_duty = threading.Lock()


def watch(job: object, id: int) -> None:
    """Cancels the job with this id once `job` is garbage."""
    if not _on_duty.locked():
        backstage.start(_work)
    # The callback is a C function that never blocks. One in Python would swallow Ctrl-C.
    ticket = _Ticket(job, _due.put)
    ticket.id = id
    _tickets[id] = ticket


def take_over(id: int) -> None:
    """Cancels the job now, unless it is forgotten."""
    if ticket := _tickets.get(id):
        _due.put(ticket)


def forget(id: int) -> None:
    """Prolog has freed the job."""
    _tickets.pop(id, None)


def _work() -> None:
    if not _on_duty.acquire(blocking=False):
        return
    left: set[int] = set()
    pause = _RETRY_SECONDS
    while True:
        try:
            left.add(_due.get(timeout=pause if left else None).id)
            pause = _RETRY_SECONDS
        except Empty:
            pause = min(pause * 1.5, 1)
        if _due.empty():
            with backstage.no_collection():
                left = {id for id in left if not _freed(id)}


def _freed(id: int) -> bool:
    with contextlib.suppress(ClauseboardError):  # Without Prolog there is no job.
        if not door.ask("job.cancel", id=id)["done"]:
            return False
    forget(id)
    return True


def _after_fork_in_child() -> None:
    global _due, _on_duty
    _tickets.clear()
    _due, _on_duty = SimpleQueue(), threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork_in_child)
