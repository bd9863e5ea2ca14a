"""Compare searches: their nodes, their time, and the move or the way that they find."""

from __future__ import annotations

import argparse
import sys

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.play.solving import is_puzzle
from pybridge.trees import compare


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
    parser.add_argument("--file", help="add a row for this file's minimax, alphabeta or maxn")
    parser.add_argument("--seed", type=int, default=0, help="for winB and mcts")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm  # Slow to import, and --help loads every command.

    state = options.state_from(args)
    if is_puzzle(state):
        options.refuse_for_puzzle(args, "file", "depth", "without")
    depth = compare.DEPTH if args.depth is None else args.depth
    algorithms, techniques = args.algorithms, args.without
    usual = state.job("compare.about").wait()
    if techniques and usual["tunable"] is None:
        raise ClauseboardError(f"no algorithm for {state.game} has techniques to do without")
    if algorithms is None:
        algorithms = usual["algorithms"]
        if techniques is None and args.file is None:
            techniques = usual["techniques"]
    entries = compare.entries(algorithms, usual["tunable"], techniques or [], args.file)
    comparison = compare.Comparison(state, entries, depth, args.seconds, args.seed)
    with tqdm(total=comparison.total, unit="search", disable=None, leave=False) as bar:
        comparison.wait(lambda: bar.update(comparison.done - bar.n))
    if args.json:
        options.print_json([entry.as_json() for entry in entries])
    else:
        print(comparison.as_text())
        for note in comparison.notes():
            print(note, file=sys.stderr)
    return 0
