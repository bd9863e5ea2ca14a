"""Work in the background: a `Job` is a request to Prolog, and a `Task` is a Python function.

Each has a thread of its own, starts at once, and can be polled, waited for or cancelled.
"""

import os
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import Protocol, TypeVar

from pybridge.engine import finalizers, prolog_client
from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.message import Message

T = TypeVar("T")
R = TypeVar("R")
T_co = TypeVar("T_co", covariant=True)

JOBS_LIMIT = 256
_CANCEL_SECONDS = 0.25

_ids = count()
_this_thread = threading.local()


class Work(Protocol[T_co]):
    """A `Job`, a `Task`, or anything else that answers None until it has a result."""

    def poll(self) -> T_co | None: ...
    def cancel(self) -> None: ...

    def wait(self) -> T_co:
        return wait_for(self)


def wait_for(work: Work[T], waiting: Callable[[], object] = lambda: None) -> T:
    """Blocks until the result, calling `waiting` between polls. Ctrl-C cancels the work.

    So does cancelling the task that waits for it.
    """
    pause = 0.0005
    try:
        while (result := work.poll()) is None:
            stop_if_cancelled()
            waiting()
            time.sleep(pause)
            pause = min(pause * 1.3, 0.006)
    except BaseException:
        work.cancel()
        raise
    return result


class _Cancelled(BaseException):
    """Ends a task as Ctrl-C would, past every handler of errors."""


def stop_if_cancelled() -> None:
    """For a long loop that may run in a task."""
    if (cancelled := getattr(_this_thread, "cancelled", None)) and cancelled.is_set():
        raise _Cancelled


class Task(Work[T]):
    """Calls `function`, which must not give None, nor touch Tk.

    Once cancelled, it ends where it next waits for work or calls `stop_if_cancelled`.
    """

    def __init__(self, function: Callable[[], T]) -> None:
        self._result: T | None = None
        self._error: BaseException | None = None
        self._cancelled = threading.Event()
        self._thread = threading.Thread(target=self._run, name="task", args=[function], daemon=True)
        self._thread.start()

    def poll(self) -> T | None:
        """The result, or None while the function runs. Raises what the function raised."""
        if self._cancelled.is_set():
            raise ClauseboardError(Message("the search was cancelled"))
        if self._error is not None:
            raise self._error
        return self._result

    def cancel(self) -> None:
        self._cancelled.set()

    def join(self) -> None:
        """Blocks until the function has ended, in whatever way."""
        self._thread.join()

    def _run(self, function: Callable[[], T]) -> None:
        _this_thread.cancelled = self._cancelled
        try:
            self._result = function()
        except BaseException as error:
            self._error = error


class Job(Work[Json]):
    """Starts at once. Poll it until it answers, or wait for it, or cancel it, or drop it.

    Each request about a job may be repeated, so that it does no harm to interrupt one.
    """

    def __init__(self, op: str, **arguments: object) -> None:
        self.progress: Json | None = None
        self._answer: Json | None = None
        self._cancelled = False
        self._id = next(_ids)
        self._finalizer = finalizers.when_gone(self, "job.cancel", id=self._id)
        prolog_client.ask("job.start", id=self._id, request=prolog_client.request(op, arguments))

    def poll(self) -> Json | None:
        """The reply, or None while the job runs. Raises what the request raised."""
        if self._answer is None and not self._cancelled:
            news = prolog_client.ask("job.poll", id=self._id)
            self.progress = news["progress"] or self.progress
            if news["answer"] is not None:
                self._answer = news["answer"]
                self._free()
            elif news["gone"] and self._answer is None:  # It stayed in the parent of a fork.
                self._cancelled = True
        if self._cancelled:
            raise ClauseboardError(Message("the search was cancelled"))
        return None if self._answer is None else prolog_client.unwrap(self._answer)

    def hurry(self) -> None:
        """Asks for the best answer so far."""
        prolog_client.ask("job.hurry", id=self._id)

    def cancel(self) -> None:
        """Stops the job. It gives no reply after this, not even one that was ready.

        A job that cannot stop at once, as when it is loading a file, is stopped in the background.
        """
        self._cancelled = True
        try:
            self._free()
        finally:
            self._finalizer.run_soon()

    def _free(self) -> None:
        if prolog_client.ask_until_done("job.cancel", _CANCEL_SECONDS, id=self._id):
            self._finalizer.forget()


def job_count(asked: int | None) -> int:
    """The number of jobs that was asked for, or else one for each core."""
    if asked is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, JOBS_LIMIT)
    if not 1 <= asked <= JOBS_LIMIT:
        raise ClauseboardError(f"the number of jobs must be from 1 to {JOBS_LIMIT}, not {asked}")
    return asked


def in_parallel(
    work: Callable[[T], R], items: Iterator[T], jobs: int, on_result: Callable[[R], object]
) -> None:
    """Does `work` on `jobs` items at a time. The next is taken only after `on_result` of one.

    The tasks only wait for Prolog's threads and for sandboxes, so all cores are used.
    """
    running: list[Task[R]] = []
    try:
        running += (Task(partial(work, item)) for item in islice(items, jobs))
        while running:
            stop_if_cancelled()
            time.sleep(0.005)
            for task in list(running):
                if (result := task.poll()) is not None:
                    running.remove(task)
                    on_result(result)
                    running += (Task(partial(work, item)) for item in islice(items, 1))
    finally:
        for task in running:
            task.cancel()
        for task in running:
            task.join()
