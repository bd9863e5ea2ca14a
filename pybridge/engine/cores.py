"""How much can run at once."""

from __future__ import annotations

import os

from pybridge.errors import ClauseboardError

JOBS_LIMIT = 256


def job_count(asked: int | None) -> int:
    """The number of jobs that was asked for, or else one for each core."""
    if asked is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, JOBS_LIMIT)
    if not 1 <= asked <= JOBS_LIMIT:
        raise ClauseboardError(f"the number of jobs must be from 1 to {JOBS_LIMIT}, not {asked}")
    return asked
