"""Measures matches, bots and mcts: python benchmarks/matches.py [PART...]

parallel  one match with one job, and with one for each core
sandbox   a search in the sandbox beside the same search outside, and the time to start one
mcts      its score against other players, which takes some minutes
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from pybridge import Search
from pybridge.engine.sandbox import Sandbox
from pybridge.match import Match
from pybridge.play.state import State

TICTACTOE = str(Path(__file__).resolve().parent.parent / "examples" / "tictactoe.pl")


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def parallel():
    def play(jobs):
        return seconds(
            lambda: Match("english", ["hard", "medium"], games=8, max_plies=40).run(jobs)
        )

    one, every = play(1), play(None)
    print(
        f"8 games: {one:.1f} s on one core, {every:.1f} s on {os.cpu_count()}: {one / every:.2f}x"
    )


def in_the_sandbox():
    state, sandbox = State.start("english"), Sandbox()
    with tempfile.TemporaryDirectory() as folder:
        bot = Path(folder) / "own.pl"
        bot.write_text("evaluate(Position, Player, Score) :- score(Position, Player, Score).")

        def search(seed, depth=5, **options):
            return Search(
                state, depth=depth, seconds=60, seed=seed, sandbox=sandbox.id, **options
            ).wait()

        def start():
            sandbox.close()
            search(0, 1, bot=str(bot))

        starting = median(seconds(start) for _ in range(5))
        # winB is alpha-beta with the same shuffle, so a seed gives both the same tree.
        assert search(0, bot=str(bot)).nodes == search(0, algorithm="winB").nodes
        inside = seconds(lambda: [search(seed, bot=str(bot)) for seed in range(5)])
        outside = seconds(lambda: [search(seed, algorithm="winB") for seed in range(5)])
    print(f"starting a bot: {starting:.2f} s; its search: {inside / outside:.2f}x the time outside")


def mcts():
    for game, playouts, rivals, games, opening in [
        (TICTACTOE, 100, ["hard"], 20, 0),
        (TICTACTOE, 2000, ["hard"], 20, 0),
        ("english", 100, ["random"], 10, None),
        ("english", 100, ["easy"], 10, None),
    ]:
        players = [f"mcts:playouts={playouts}", *rivals]
        own = Match(game, players, games=games, opening=opening).run()[0]
        print(
            f"{Path(game).stem}, {own.name} against {' and '.join(rivals)}: "
            f"+{own.wins} ={own.draws} -{own.losses}, {own.score:.0%}",
            flush=True,
        )


PARTS = {"parallel": parallel, "sandbox": in_the_sandbox, "mcts": mcts}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    for name in parser.parse_args().parts or PARTS:
        if name not in PARTS:
            parser.error(f"the parts are {', '.join(PARTS)}")
        PARTS[name]()
