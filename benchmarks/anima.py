"""Measures Anima Trio's computer players: python benchmarks/anima.py [PART...]

With no part, all of them run, which takes about half an hour of one core. Matches are on the
quick board, unless the part is named for another. Each opening is two rounds of random moves, and
is played from every seat.
"""

import argparse
import time
from statistics import mean, median

from tqdm import tqdm

from pybridge import Game, Search
from pybridge.engine.job import wait_for
from pybridge.lab.review import Review
from pybridge.match import Match
from pybridge.match.table import as_text
from pybridge.play.state import State

MINI, QUICK, FULL = "anima-mini", "anima-quick", "anima"


def row(measure, figure, target=None, met=None):
    verdict = "" if target is None else f"  [target {target}: {'met' if met else 'MISSED'}]"
    print(f"{measure}: {figure}{verdict}", flush=True)


def play(game, players, games, args):
    match = Match(game, players, games=args.games or games, seed=args.seed)
    with tqdm(total=len(match.fixtures), unit="game", leave=False, disable=None) as bar:
        match.run(args.jobs, lambda _: bar.update())
    return match


def against_two(player, rival, games, args, target=None):
    """One player against two of another kind, from every seat in turn."""
    result = play(QUICK, [player, rival, rival], games, args).standings()[0]
    share = result.wins / result.games
    figure = f"won {result.wins} of {result.games} ({share:.0%}), drew {result.draws}"
    goal = None if target is None else f"{target:.0%}"
    row(f"{result.name} against two {rival}", figure, goal, target and share >= target)


def algorithms(args):
    """The three searches and `medium`, three at a table."""
    players = ["maxn", "paranoid", "brs", "medium"]
    print(as_text(play(QUICK, players, 18, args).standings()), flush=True)


def baseline(args):
    against_two("easy", "random", 6, args)
    against_two("medium", "greedy", 30, args)


def hard(args):
    against_two("hard", "greedy", 60, args, target=0.6)


def ladder(args):
    """The three levels at one table."""
    print(as_text(play(QUICK, ["easy", "medium", "hard"], 30, args).standings()), flush=True)


def finishing(game, games, share, args):
    played = play(game, ["medium"] * 3, games, args).played
    won = sum(each.winner is not None for each in played)
    rounds = mean(each.end.ply / 3 for each in played)
    figure = f"{won} of {len(played)} reach a winner, in {rounds:.0f} rounds on average"
    row(f"three medium, {game}", figure, f"{share:.0%}", won >= share * len(played))
    moves = [state.move for each in played for state in each.end.backward() if state.move]
    kinds = [hop.kind for move in moves for hop in move.hops]
    counts = kinds.count("push"), kinds.count("jump"), sum(len(move.hops) == 2 for move in moves)
    figure = "{:.0f} pushes, {:.0f} jumps, {:.0f} double actions"
    row("  in a game", figure.format(*(count / len(played) for count in counts)))


def mini(args):
    finishing(MINI, 20, 0.95, args)


def quick(args):
    finishing(QUICK, 20, 0.95, args)


def full(args):
    finishing(FULL, 3, 1, args)


def pair(args):
    """Two players."""
    print(as_text(play(QUICK, ["medium", "easy"], 20, args).standings()), flush=True)


def speed(args):
    """Seconds a move as Python sees them, at every 20th position of a full game of `easy`."""
    game, positions = Game(FULL), []
    while not game.outcome:
        positions.append(game.position)
        game.play(game.search(level="easy", seed=args.seed + len(positions)).move)
    Game(FULL).search(level="hard")
    baseline_seconds = None
    for level, limit in (("easy", None), ("medium", 0.2), ("hard", 1)):
        seconds = [move_seconds(position, level) for position in positions[::20]]
        baseline_seconds = baseline_seconds or sum(seconds)
        figure = (
            f"median {median(seconds):.3f} s, slowest {max(seconds):.3f} s of {len(seconds)} "
            f"moves, {sum(seconds) / baseline_seconds:.1f} times easy"
        )
        row(f"{level}, {FULL}", figure, limit and f"{limit} s", limit and max(seconds) <= limit)


def review(args):
    """CPU seconds to review a whole game of three `easy`, beside those of playing it."""
    for game in (MINI, QUICK, FULL):
        start = time.process_time()
        end = State.start(game)
        while not end.outcome:
            end = end.play(Search(end, level="easy", seed=args.seed + end.ply).wait().move)
        played = time.process_time()
        found = wait_for(Review(end.line()))
        seconds = time.process_time() - played
        figure = (
            f"{seconds:.1f} s for {end.ply} plies, {seconds / (played - start):.1f} times the "
            f"play, {len(found.mistakes)} mistakes"
        )
        row(f"review, {game}", figure)


def move_seconds(position, level):
    game = Game(FULL, position)
    start = time.perf_counter()
    game.search(level=level, seed=1)
    return time.perf_counter() - start


PARTS = {
    part.__name__: part
    for part in (speed, mini, quick, full, hard, ladder, pair, algorithms, baseline, review)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, help="games in each match, instead of the usual")
    parser.add_argument("--jobs", type=int, default=1, help="games at a time")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]}; choose from {', '.join(PARTS)}")
    for name in args.parts or PARTS:
        PARTS[name](args)


if __name__ == "__main__":
    main()
