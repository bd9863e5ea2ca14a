"""What the stepper costs on a run of 100,000 steps: python benchmarks/stepping.py

It needs a display. Each time is from the key press until the window is drawn.
"""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from gui_tk.app import App
from pybridge.lab.query import MOST_STEPS
from pybridge.play.state import State
from pybridge.records.record import Record

RUNS = {
    "three plies of the rules": "move(Position, _, A), move(A, _, B), move(B, _, _), fail",
    "a recursion without end": "count(0)",
}
LOOP = "count(N) :- M is N + 1, count(M).\ncount(_).\n"
KEYS = {"step": "Right", "back": "Left", "over": "Down", "out": "Up"}


def timed(app, action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    app.root.update()
    return 1000 * (time.perf_counter() - start)


def measure(app, file, title, query):
    start = time.perf_counter()
    app.commands["trace"].run(query, file)
    stepper = app.view
    while stepper.busy:
        app.root.update()
        time.sleep(0.01)
    print(f"{title}: {len(stepper.traced):,} steps recorded in {time.perf_counter() - start:.1f} s")
    stepper.focus_force()
    app.root.update()
    last = len(stepper.traced) - 1
    chooser, times = random.Random(0), {name: [] for name in (*KEYS, "jump")}
    for _ in range(100):
        times["jump"].append(timed(app, stepper.go_to, chooser.randrange(1, last)))
        for name, key in KEYS.items():
            before = stepper.now
            times[name].append(timed(app, stepper.event_generate, f"<{key}>"))
            assert stepper.now != before or before == last
    for name, each in times.items():
        print(f"  {name:5} median {statistics.median(each):5.1f} ms, worst {max(each):5.1f} ms")


def main():
    with tempfile.TemporaryDirectory() as home:
        for name in ("CONFIG", "DATA", "STATE", "CACHE"):
            os.environ[f"XDG_{name}_HOME"] = home
        (file := Path(home) / "loop.pl").write_text(LOOP)
        state = State.start("hunting")
        app = App(Record.starting_at(state), None, state.players)
        app.commands["trace"].run("true", file)
        app.view.limit.set(MOST_STEPS)
        for title, query in RUNS.items():
            measure(app, file, title, query)
        app.close()


if __name__ == "__main__":
    main()
