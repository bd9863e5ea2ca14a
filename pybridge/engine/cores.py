"""Runs several jobs at once.

Each has a task, which only waits: searches run in Prolog's own threads, and users'
programs in their own processes, so the jobs do use all cores.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from pybridge.engine.job import Task, stop_if_cancelled
from pybridge.errors import ClauseboardError

JOBS_LIMIT = 256

T = TypeVar("T")
R = TypeVar("R")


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
    """Does `work` on `jobs` items at a time. The next is taken only after `on_result` of one."""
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
