"""How quickly the window starts, answers and moves: python benchmarks/window.py

Each figure stands beside a baseline from the same run: an empty Tk window, an idle event loop,
or plain minimax. It needs a display; without one, run it under xvfb-run.
"""

import gc
import itertools
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time

from gui_tk.editor import editor_of
from gui_tk.launch import open_window
from pybridge import Game
from pybridge.play.state import State
from pybridge.records.record import Record

EMPTY_WINDOW = "import tkinter; tkinter.Tk().update(); print(flush=True)"
REAL_WINDOW = """
import sys, tkinter
def first_picture(root, _n=0):
    while not root.winfo_viewable():
        root.update()
    root.update()
    print(flush=True)
tkinter.Tk.mainloop = first_picture
from clauseboard.cli import main
main(sys.argv[1:])
"""


def row(what, value, unit, baseline, against):
    print(f"{what:48}{value:8.1f} {unit:3}{value / baseline:6.2f}x {against} ({baseline:.1f})")


def start_up(source, arguments=(), checkout=None):
    """From starting the process to its first picture, in milliseconds."""
    began = time.perf_counter()
    command = [sys.executable, "-c", source, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=checkout) as child:
        assert child.stdout.readline()
        return (time.perf_counter() - began) * 1000


def starts(game):
    """Medians of 25 starts in turn. RELEASE may name another checkout to compare with."""
    ways = {"ours": (REAL_WINDOW, ["--game", game]), "empty Tk": (EMPTY_WINDOW,)}
    if "RELEASE" in os.environ:
        ways["the release"] = (*ways["ours"], os.environ["RELEASE"])
    runs = [[start_up(*way) for way in ways.values()] for _ in range(25)]
    medians = dict(zip(ways, map(statistics.median, zip(*runs, strict=True)), strict=True))
    ours = medians.pop("ours")
    for name, baseline in medians.items():
        row(f"window ready, {game}", ours, "ms", baseline, name)


def slowest_answers():
    """The slowest of hard and of minimax to its depth, over the positions of five games."""
    hard = plain = 0
    for seed in range(5):
        game = Game()
        while game.outcome is None:
            began = time.perf_counter()
            move = game.search(level="hard", seed=seed).move
            middle = time.perf_counter()
            game.search("minimax", depth=4)
            hard, plain = max(hard, middle - began), max(plain, time.perf_counter() - middle)
            game.play(move)
    return hard * 1000, plain * 1000


def open_app(record):
    app = open_window(record)
    app.root.after(1000, app.root.quit)
    app.run()
    gc.disable()  # The timer that `run` has started still collects the garbage.
    return app


def longest_gap(app, seconds, action=str):
    """The longest wait, in milliseconds, of a timer that asks to run every millisecond."""
    stamps = [time.perf_counter()]

    def tick():
        stamps.append(time.perf_counter())
        app.root.after(1, tick if stamps[-1] - stamps[0] < seconds else app.root.quit)

    app.root.after(1, tick)
    app.root.after(5, action)
    app.root.mainloop()
    return max(later - earlier for earlier, later in itertools.pairwise(stamps)) * 1000


def gaps(game, level):
    app = open_app(Record.starting_at(State.start(game)))
    idle = longest_gap(app, 3)
    app.session.wanted_level = level
    app.session.seats.update(app.session.usual_seats(app.session.state))
    app.session.set_assisted(True)
    busy = longest_gap(app, 10)
    assert app.session.state.ply > 3 and not app.faults
    app.close()
    row(f"longest event-loop gap, {game}, {level}", busy, "ms", idle, "idle")


def course_gaps():
    """What a student does, each for the first time in this window."""
    app = open_app(Record.starting_at(State.start("hunting")))
    idle, commands = longest_gap(app, 2), app.commands

    def long_trace():
        app.view.limit.set(100_000)
        commands["trace"].run("between(1, inf, X), X < 0")

    for what, seconds, action in (
        ("the tree", 2, commands["tree"].run),
        ("the stepper", 2, lambda: commands["trace"].run("move(Position, Move, Next)")),
        ("100,000 steps", 8, long_trace),
        ("a lesson", 2, lambda: commands["lesson"].run(2)),
        ("its check", 4, lambda: editor_of(app).buttons["check"].invoke()),
        ("a match", 6, lambda: editor_of(app).buttons["match"].invoke()),
    ):
        row(
            f"longest event-loop gap, {what}", longest_gap(app, seconds, action), "ms", idle, "idle"
        )
    assert not app.faults
    app.close()


def clicks(plies):
    """Sixty clicks on the full star, `plies` into a game, each until it has been drawn."""
    record = Record.starting_at(State.start("anima"))
    node = record.root
    for _ in range(plies):
        node = node.play(Game("anima", node.state.position).search(level="easy", seed=1).move)
    from pybridge.play.players import PERSON

    app = open_app(record)
    for player in app.session.seats:
        app.session.set_seat(player, PERSON)
    chooser, times = random.Random(1), []
    while len(times) < 60:
        move = chooser.choice(app.session.state.legal_moves)
        for cell in move.path:
            x, y = app.board.layout.centres[cell]
            began = time.perf_counter()
            app.board.event_generate("<Button-1>", x=x, y=y)
            app.board.event_generate("<ButtonRelease-1>", x=x, y=y)
            app.root.update()
            times.append((time.perf_counter() - began) * 1000)
            longest_gap(app, 0.25)
        app.board.end_turn()
    assert app.session.state.ply >= plies + 20 and not app.faults
    app.close()
    row(
        f"slowest click, anima, {plies} plies in",
        max(times),
        "ms",
        statistics.median(times),
        "median",
    )


def main():
    for game in ("hunting", "anima"):
        starts(game)
    hard, plain = slowest_answers()
    row("slowest answer of hard, hunting", hard, "ms", plain, "minimax")
    gaps("hunting", "hard")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    source = f"{EMPTY_WINDOW}; print(open('/proc/self/status').read().split('VmHWM:')[1])"
    bare = int(subprocess.check_output([sys.executable, "-c", source]).split()[0]) / 1024
    row("peak memory so far", peak, "MB", bare, "empty Tk")
    course_gaps()
    gaps("hunting", "expert")
    gaps("anima", "hard")
    clicks(0)
    clicks(1200)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    row("peak memory after all these windows", peak, "MB", bare, "empty Tk")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "DOCUMENTS_DIR"):
            os.environ[f"XDG_{name}"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Start as an installed copy does.
        main()
