"""Runs several jobs at once.

Each has a Python thread, which only waits: searches run in Prolog's own threads, and users'
programs in their own processes, so the jobs do use all cores.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from pybridge.errors import ClauseboardError

JOBS_LIMIT = 256

T = TypeVar("T")
R = TypeVar("R")


class _Stopped(Exception):
    """The run was ended while this job was going on."""


def job_count(asked: int | None) -> int:
    """The number of jobs that was asked for, or else one for each core."""
    if asked is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, JOBS_LIMIT)
    if not 1 <= asked <= JOBS_LIMIT:
        raise ClauseboardError(f"the number of jobs must be from 1 to {JOBS_LIMIT}, not {asked}")
    return asked


def in_parallel(
    work: Callable[[T, Callable[[], None]], R],
    items: Iterator[T],
    jobs: int,
    on_result: Callable[[R], object],
) -> None:
    """Does `work` on `jobs` items at a time. The next is taken only after `on_result` of one.

    `work` also gets a function to call while it waits, which raises after Ctrl-C or an error.
    """
    stop = threading.Event()

    def unless_stopped() -> None:
        if stop.is_set():
            raise _Stopped

    pool = ThreadPoolExecutor(jobs)
    try:
        running = {pool.submit(work, item, unless_stopped) for item in islice(items, jobs)}
        while running:
            # Windows delivers Ctrl-C only between waits.
            done, running = wait(running, timeout=0.2, return_when=FIRST_COMPLETED)
            for future in done:
                on_result(future.result())
                running |= {pool.submit(work, item, unless_stopped) for item in islice(items, 1)}
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
