"""Compare searches: their nodes, their time, and the move or the way that they find."""

from __future__ import annotations

import argparse
import sys

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.play.solving import is_puzzle
from pybridge.play.state import State
from pybridge.trees import compare, path_compare
from pybridge.trees.path import path_algorithms


def names(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--algorithms", type=names, metavar="NAMES", help="like minimax,alphabeta,expert"
    )
    parser.add_argument(
        "--without",
        type=options.comma_list,
        metavar="TECHNIQUES",
        help="also run the expert without each of these; all of them if no algorithms are named",
    )
    parser.add_argument(
        "--depth", type=int, metavar="N", help=f"go from 1 to N plies; {compare.DEPTH} by default"
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=compare.SECONDS,
        metavar="S",
        help="give up on an algorithm once a search needs more",
    )
    parser.add_argument("--file", help="add a row for this file's minimax/4, alphabeta/6 or maxn/3")
    parser.add_argument("--seed", type=int, default=0, help="for winB and mcts")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm  # Slow to import, and --help loads every command.

    state = options.state_from(args)
    if is_puzzle(state):
        return _run_puzzle(args, state)
    depth = compare.DEPTH if args.depth is None else args.depth
    algorithms, techniques = args.algorithms, args.without
    usual = compare.choices(state).wait()
    if techniques and usual["tunable"] is None:
        raise ClauseboardError(f"no algorithm for {state.game} has techniques to do without")
    if algorithms is None:
        algorithms = usual["algorithms"]
        if techniques is None and args.file is None:
            techniques = usual["techniques"]
    entries = compare.entries(algorithms, usual["tunable"], techniques or [])
    if args.file is not None:
        entries.insert(0, compare.own_entry(args.file))
    comparison = compare.Comparison(state, entries, depth, args.seconds, args.seed)
    with tqdm(total=depth * len(entries), unit="search", disable=None, leave=False) as bar:
        comparison.wait(lambda: bar.update(comparison.done - bar.n))
    if args.json:
        options.print_json([entry.as_json() for entry in entries])
    else:
        print(compare.as_text(comparison))
        for note in comparison.notes():
            print(note, file=sys.stderr)
    return 0


def _run_puzzle(args: argparse.Namespace, state: State) -> int:
    from tqdm import tqdm

    for name in ("file", "depth", "without"):
        if getattr(args, name) is not None:
            raise ClauseboardError(f"the search of a puzzle takes no --{name}")
    algorithms = path_algorithms(state) if args.algorithms is None else args.algorithms
    race = path_compare.Race(state, algorithms, args.seconds)
    with tqdm(total=len(race.algorithms), unit="search", disable=None, leave=False) as bar:
        race.wait(lambda: bar.update(len(race.runs) - bar.n))
    if args.json:
        options.print_json([each.as_json() for each in race.runs])
    else:
        print(path_compare.as_text(race))
        for note in race.notes():
            print(note, file=sys.stderr)
    return 0
