"""List the legal moves, one a line."""

from __future__ import annotations

import argparse
import sys

from clauseboard import options
from pybridge.message import sentence


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    state = options.state_from(args)
    moves = [str(move) for move in state.legal_moves]
    if args.json:
        options.print_json(moves)
    elif moves:
        print("\n".join(moves))
    if state.outcome is not None:
        print(sentence(f"The game is over; {state.outcome}"), file=sys.stderr)
    return 0
