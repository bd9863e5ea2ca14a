"""A thread that frees what Prolog keeps for a Python object, once that object is gone."""

from __future__ import annotations

import contextlib
import os
import threading
import weakref
from queue import Empty, SimpleQueue

from pybridge.engine import prolog_client, threads
from pybridge.errors import ClauseboardError

_RETRY_SECONDS = 0.02


class Ticket(weakref.ref[object]):
    """A request that is made until its reply does not say that it is not `done`."""

    op: str
    arguments: dict[str, object]


_tickets: dict[int, Ticket] = {}
_due: SimpleQueue[Ticket] = SimpleQueue()
_on_duty = threading.Lock()


def when_gone(owner: object, op: str, **arguments: object) -> Ticket:
    """Makes this request once `owner` is garbage."""
    if not _on_duty.locked():
        threads.start(_work)
    # The callback is a C function that never blocks. One in Python would swallow Ctrl-C.
    ticket = Ticket(owner, _due.put)
    ticket.op, ticket.arguments = op, arguments
    _tickets[id(ticket)] = ticket
    return ticket


def take_over(ticket: Ticket) -> None:
    """Makes the request now, unless it is forgotten."""
    if id(ticket) in _tickets:
        _due.put(ticket)


def forget(ticket: Ticket) -> None:
    _tickets.pop(id(ticket), None)


def _work() -> None:
    if not _on_duty.acquire(blocking=False):
        return
    left: list[Ticket] = []
    pause = _RETRY_SECONDS
    while True:
        try:
            left.append(_due.get(timeout=pause if left else None))
            pause = _RETRY_SECONDS
        except Empty:
            pause = min(pause * 1.5, 1)
        if _due.empty():
            with threads.no_collection():
                left = [ticket for ticket in left if not _freed(ticket)]


def _freed(ticket: Ticket) -> bool:
    with contextlib.suppress(ClauseboardError):  # Without Prolog there is nothing to free.
        if id(ticket) in _tickets and not prolog_client.ask(ticket.op, **ticket.arguments).get(
            "done", True
        ):
            return False
    forget(ticket)
    return True


def _after_fork_in_child() -> None:
    global _due, _on_duty
    _tickets.clear()
    _due, _on_duty = SimpleQueue(), threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork_in_child)
