"""Compare searches: their nodes, their time, and the move or the way that they find."""

import argparse

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.play.solving import is_puzzle
from pybridge.trees import compare


def names(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--algorithms", type=names, metavar="NAMES", help="like minimax,alphabeta,expert")
    without = "also run the expert without each of these; all of them if no algorithms are named"
    add("--without", type=options.comma_list, metavar="TECHNIQUES", help=without)
    add("--depth", type=int, metavar="N", help=f"go from 1 to N plies; {compare.DEPTH} by default")
    seconds = "give up on an algorithm once a search needs more"
    add("--seconds", type=float, default=compare.SECONDS, metavar="S", help=seconds)
    add("--file", help="add a row for this file's minimax, alphabeta or maxn")
    add("--seed", type=int, default=0, help="for winB and mcts")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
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
    options.wait_with_bar(comparison, lambda: comparison.done, "search", total=comparison.total)
    if args.json:
        options.print_json([entry.as_json() for entry in entries])
    else:
        print(comparison.as_text())
        for note in comparison.notes():
            options.note(note)
