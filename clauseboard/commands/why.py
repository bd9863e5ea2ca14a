"""Explain why MOVE is legal or not, by running the rule clauses."""

import argparse

from clauseboard import options
from pybridge.lab.why import why


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("move", metavar="MOVE", help="a move, legal or not, like 22-17")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    explanation = why(options.state_from(args), args.move)
    options.show(args, explanation.as_json(), explanation.as_text())
