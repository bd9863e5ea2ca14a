"""Count the ways to play DEPTH plies."""

import argparse

from clauseboard import options
from pybridge import Game


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("depth", type=int, metavar="DEPTH")
    parser.add_argument(
        "--classic", action="store_true", help="count by the referee's clauses, with no shortcut"
    )
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    game = Game(args.game or None, args.position, args.players)
    count = game.perft(args.depth, classic=args.classic)
    options.show(args, {"depth": args.depth, "count": count}, count)
