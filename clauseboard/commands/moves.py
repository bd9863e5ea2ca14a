"""List the legal moves, one a line. The odds of a roll follow on stderr."""

import argparse

from clauseboard import options
from pybridge.message import sentence


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    state = options.state_from(args)
    moves = [str(move) for move in state.legal_moves]
    if moves or args.json:
        options.show(args, moves, "\n".join(moves))
    if odds := state.odds():
        shares = ", ".join(f"{move} ({100 * share:.4g}%)" for move, share in odds.items())
        options.note(f"The dice decide: {shares}")
    if state.outcome is not None:
        options.note(sentence(f"The game is over; {state.outcome}"))
