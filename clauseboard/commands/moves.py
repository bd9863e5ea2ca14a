"""List the legal moves, one a line."""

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
    if state.outcome is not None:
        options.note(sentence(f"The game is over; {state.outcome}"))
