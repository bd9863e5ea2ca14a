import threading

import pytest

from pybridge import ClauseboardError, Search
from pybridge.engine.job import Task, stop_if_cancelled
from pybridge.play.state import State


def test_a_task_gives_its_result_or_raises_its_error():
    go = threading.Event()
    task = Task(go.wait)
    assert task.poll() is None
    go.set()
    assert task.wait() is True
    with pytest.raises(ZeroDivisionError):
        Task(lambda: 1 / 0).wait()


def test_cancelling_a_task_cancels_the_job_that_it_waits_for():
    search = Search(State.start("english"), algorithm="minimax", depth=30)
    task = Task(search.wait)
    task.cancel()
    task.join()
    for work in (task, search):
        with pytest.raises(ClauseboardError, match="cancelled"):
            work.poll()


def test_a_cancelled_task_ends_past_its_handlers_of_errors():
    go, reached = threading.Event(), []

    def work():
        go.wait()
        try:
            stop_if_cancelled()
        except Exception:
            reached.append("handler")
        reached.append("end")

    task = Task(work)
    task.cancel()
    go.set()
    task.join()
    assert not reached
