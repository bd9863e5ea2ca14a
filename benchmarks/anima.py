"""Measures Anima Trio's computer players: python benchmarks/anima.py [PART...]

With no part, all of them run, which takes about half an hour of one core. Matches are on the
quick board, unless the part is named for another. Each opening is two rounds of random moves, and
is played from every seat.
"""

import time
from statistics import mean, median

from common import main, play, played, row

from pybridge import Game, Search
from pybridge.engine.job import wait_for
from pybridge.lab.review import Review
from pybridge.match.table import as_text
from pybridge.play.state import State

MINI, QUICK, FULL = "anima-mini", "anima-quick", "anima"


def table(players, games, args):
    print(as_text(played(QUICK, players, games, args).standings()), flush=True)


def algorithms(args):
    """The three searches and `medium`, three at a table."""
    table(["maxn", "paranoid", "brs", "medium"], 18, args)


def baseline(args):
    play(QUICK, ["easy", "random", "random"], 6, args)
    play(QUICK, ["medium", "greedy", "greedy"], 30, args)


def hard(args):
    play(QUICK, ["hard", "greedy", "greedy"], 60, args)


def ladder(args):
    """Three levels at one table."""
    table(["easy", "medium", "hard"], 30, args)


def finishing(game, games, args):
    ended = played(game, ["medium"] * 3, games, args).played
    won = sum(each.winner is not None for each in ended)
    rounds = mean(each.end.ply / 3 for each in ended)
    figure = f"{won} of {len(ended)} reach a winner, in {rounds:.0f} rounds on average"
    row(f"three medium, {game}", figure)
    moves = [state.move for each in ended for state in each.end.backward() if state.move]
    kinds = [hop.kind for move in moves for hop in move.hops]
    counts = kinds.count("push"), kinds.count("jump"), sum(len(move.hops) == 2 for move in moves)
    figure = "{:.0f} pushes, {:.0f} jumps, {:.0f} double actions"
    row("  in a game", figure.format(*(count / len(ended) for count in counts)))


def mini(args):
    finishing(MINI, 20, args)


def quick(args):
    finishing(QUICK, 20, args)


def full(args):
    finishing(FULL, 3, args)


def pair(args):
    """Two players."""
    table(["medium", "easy"], 20, args)


def speed(args):
    """Seconds a move as Python sees them, at every 20th position of a full game of `easy`."""
    game, positions = Game(FULL), []
    while not game.outcome:
        positions.append(game.position)
        game.play(game.search(level="easy", seed=args.seed + len(positions)).move)
    Game(FULL).search(level="hard")
    baseline_seconds = None
    for level in "easy", "medium", "hard":
        seconds = [move_seconds(position, level) for position in positions[::20]]
        baseline_seconds = baseline_seconds or sum(seconds)
        figure = (
            f"median {median(seconds):.3f} s, slowest {max(seconds):.3f} s of {len(seconds)} "
            f"moves, {sum(seconds) / baseline_seconds:.1f} times easy"
        )
        row(f"{level}, {FULL}", figure)


def review(args):
    """CPU seconds to review a whole game of three `easy`, beside those of playing it."""
    for game in (MINI, QUICK, FULL):
        start = time.process_time()
        end = State.start(game)
        while not end.outcome:
            end = end.play(Search(end, level="easy", seed=args.seed + end.ply).wait().move)
        middle = time.process_time()
        found = wait_for(Review(end.line()))
        seconds = time.process_time() - middle
        figure = (
            f"{seconds:.1f} s for {end.ply} plies, {seconds / (middle - start):.1f} times the "
            f"play, {len(found.mistakes)} mistakes"
        )
        row(f"review, {game}", figure)


def move_seconds(position, level):
    game = Game(FULL, position)
    start = time.perf_counter()
    game.search(level=level, seed=1)
    return time.perf_counter() - start


if __name__ == "__main__":
    main(__doc__, speed, mini, quick, full, hard, ladder, pair, algorithms, baseline, review)
