"""Reading, saving and reviewing games: python benchmarks/records.py [PART...] [--file FILE]

replay    games a second, beside the same moves played one at a time as the board does
growth    time and memory for ten times the file
list      a 20,000-game file in the window: until its list is up, and the longest pause
autosave  what saving adds to each move of a long Anima Trio game
review    time a game, and how many of the marked mistakes a deeper search agrees with
peer      pydraughts reads what we write; needs --peer PYTHON, an interpreter that has it

The games are seeded random ones of up to 60 plies, unless --file names a collection.
pydraughts 0.6.7 misreads two kinds of game: it plays the first move twice after a FEN with Black
to move, and it ends a game at a score such as 1-0 inside a comment.
"""

import argparse
import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path

from pybridge import ClauseboardError, Game, Search
from pybridge.engine.job import wait_for
from pybridge.lab.review import Review
from pybridge.play.state import State
from pybridge.records import autosave, settings
from pybridge.records.pdn import Collection, GamesFile, game_text
from pybridge.records.record import Record

PEER = """
import json, sys
from draughts import Board, Move
from draughts.PDN import PDNReader
for game in PDNReader(filename=sys.argv[1]).games:
    board = Board(game.variant, game.tags.get("FEN", "startpos"))
    try:
        for move in game.moves:
            board.push(Move(board, pdn_move=move))
    except Exception:  # A game that it misreads counts as a miss.
        continue
    print(json.dumps([game.tags.get("Event"), board.fen]))
"""


def random_record(game, seed, plies):
    chooser = random.Random(seed)
    record = Record.starting_at(State.start(game))
    record.tags = {"Event": f"Game {seed}", "Date": "2026.01.01", "Black": "A", "White": "B"}
    node = record.root
    while node.state.ply < plies and node.state.legal_moves:
        node = node.play(chooser.choice(node.state.legal_moves))
    return record


def sample(path):
    if path is None:
        return [random_record("english", seed, 60) for seed in range(50)]
    games, records = Collection.read(path), []
    for number in range(1, len(games) + 1):
        try:
            records.append(games.record(number))
        except ClauseboardError as error:
            print(f"left out: {error}", file=sys.stderr)
    return records


def collection_file(records, count, folder):
    path = folder / f"{count}.pdn"
    texts = [game_text(record) for record in records]
    path.write_text("\n".join(islice(cycle(texts), count)), encoding="utf-8")
    return path


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def replay(records, folder, _args):
    games = Collection.read(collection_file(records, len(records), folder))
    numbers = range(1, len(games) + 1)

    def one_at_a_time():
        for record in records:
            state = record.root.state
            for node in record.root.line()[1:]:
                state = state.play(node.state.move, past_draws=True)

    plies = statistics.mean(record.root.end().state.ply for record in records)
    print(f"replay: {len(records)} games, {plies:.0f} plies on average")
    ways = {
        "one move a request": one_at_a_time,
        "whole record, as the window does": lambda: [games.record(n) for n in numbers],
        "final position, as replay does": lambda: [games.ending(n) for n in numbers],
    }
    times = {name: min(seconds(work) for _ in range(3)) for name, work in ways.items()}
    for name, taken in times.items():
        ratio = times["one move a request"] / taken
        print(f"  {name}: {len(records) / taken:.0f} games/s ({ratio:.1f}x)")


def growth(records, folder, _args):
    print("growth: the whole replay command")
    times = []
    for count in (500, 5000):
        path = collection_file(records, count, folder)
        start = time.perf_counter()
        command = [sys.executable, "-m", "clauseboard", "replay", path]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        times.append(time.perf_counter() - start)
        print(f"  {count} games: {times[-1]:.2f} s, {usage.ru_maxrss / 1024:.0f} MB at most")
    print(f"  ten times the file: {times[1] / times[0]:.1f} times the time")
    small, large = (collection_file(records, count, folder) for count in (10_000, 100_000))
    listing = [seconds(lambda path=path: Collection.read(path)) for path in (small, large)]
    print(f"  listing alone, 10,000 and 100,000 games: {listing[0]:.2f} s and {listing[1]:.2f} s")


def timed_in_window(app, start, finished):
    """The seconds that it takes, and the longest gap in the event loop."""
    beats = [time.perf_counter()]

    def beat():
        beats.append(time.perf_counter())
        if finished():
            app.root.quit()
        else:
            app.root.after(1, beat)

    app.root.after(1, beat)
    app.root.after(0, start)
    app.root.mainloop()
    gap = max(later - earlier for earlier, later in pairwise(beats))
    return f"{beats[-1] - beats[0]:.2f} s, longest pause {gap * 1000:.0f} ms"


def list_(records, folder, _args):
    from gui_tk.app import App
    from gui_tk.features.saving.chooser import Chooser

    path = collection_file(records, 20_000, folder)
    app = App(Record.starting_at(State.start("english")))
    app.root.tk.createcommand("tk_getOpenFile", lambda *_options: str(path))
    app.root.after(500, app.root.quit)
    app.root.mainloop()

    def chooser():
        shown = (w for w in app.root.children.values() if isinstance(w, Chooser))
        return next((w for w in shown if w.table.winfo_viewable()), None)

    print(f"list: 20,000 games, {path.stat().st_size / 1e6:.1f} MB")
    print("  open:", timed_in_window(app, app.commands["open"].run, chooser))
    shown, everything = chooser(), chooser().found
    searching = lambda: shown.query.insert(0, "11-15 22-17"), lambda: shown.found is not everything
    print("  search:", timed_in_window(app, *searching))
    app.close()


def autosave_(_records, _folder, _args):
    record = random_record("anima", 1, 2000)
    kept, slot = autosave.Kept(record, record.root.end(), {}), autosave.Slot()
    data = autosave.snapshot(kept)
    after_click = statistics.median(seconds(lambda: autosave.snapshot(kept)) for _ in range(21))
    on_disk = statistics.median(seconds(lambda: slot.write(data)) for _ in range(21))
    reading = seconds(lambda: Collection.read(slot.path).record(1))
    print(f"autosave: {kept.node.state.ply} plies, {len(data) / 1000:.0f} kB")
    print(
        f"  after the click {after_click * 1000:.1f} ms, in the background {on_disk * 1000:.1f} ms"
    )
    print(f"  opening it again: {reading:.2f} s")


def self_play(seed):
    game, record = Game("english"), Record.starting_at(State.start("english"))
    node = record.root
    while game.outcome is None and node.state.ply < 80:
        node = node.play(game.play(game.search(level="medium", seed=seed + node.state.ply).move))
    return record


DEPTH = 8


def review(records, _folder, args):
    records = records[:6] if args.file else [self_play(seed * 100) for seed in range(6)]

    def deep_score(state, move):
        after = State.start(state.game, state.play(move, past_draws=True).position)
        if after.outcome is not None:
            return math.inf if after.outcome.winner else 0
        found = Search(after, algorithm="expert", depth=DEPTH + 4, analyse=True).wait()
        return -found.score

    taken = plies = 0
    harms = []
    for record in records:
        states = [node.state for node in record.root.line()]
        start, found = time.perf_counter(), wait_for(Review(states, DEPTH))
        taken, plies = taken + time.perf_counter() - start, plies + len(states) - 1
        for mistake in found.worst:
            state = states[mistake.index]
            harms.append(deep_score(state, mistake.better) > deep_score(state, mistake.move))
    print(f"review: {len(records)} games at depth {DEPTH}, {taken / plies * 60:.1f} s for 60 plies")
    agreed = sum(harms)
    print(f"  depth {DEPTH + 4} also prefers the better move in {agreed} of {len(harms)} mistakes")


def peer(records, folder, args):
    if args.peer is None:
        print("peer: left out, since --peer is not given")
        return
    path = folder / "peer.pdn"
    GamesFile(path).replace(
        [replace(r, tags=r.tags | {"Event": str(n)}) for n, r in enumerate(records)]
    )
    start = time.perf_counter()
    lines = subprocess.check_output([args.peer, "-c", PEER, path], text=True).splitlines()
    theirs = time.perf_counter() - start
    ours = seconds(
        lambda: subprocess.check_output([sys.executable, "-m", "clauseboard", "replay", path])
    )
    same = sum(
        State.start("english", fen).position == records[int(event)].root.end().state.position
        for event, fen in map(json.loads, lines)
        if event is not None
    )
    print(f"peer: pydraughts reaches our final position in {same} of {len(records)} games")
    print(f"  it takes {theirs:.2f} s, and replay {ours:.2f} s ({theirs / ours:.1f}x)")


def main():
    parts = {p.__name__.rstrip("_"): p for p in (replay, growth, list_, autosave_, review, peer)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--file")
    parser.add_argument("--peer", metavar="PYTHON")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part called {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        # The user's own games and settings are left alone.
        autosave.folder = lambda: Path(folder, "games")
        settings.settings_path = lambda: Path(folder, "settings.json")
        records = sample(args.file)
        for name in args.parts or parts:
            parts[name](records, Path(folder), args)


if __name__ == "__main__":
    main()
