"""The options that several commands share."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterable, Mapping

from pybridge.errors import ClauseboardError
from pybridge.play.rules import Rules
from pybridge.play.search import replacement
from pybridge.play.state import State


def comma_list(text: str) -> list[str]:
    return [part.strip().lower() for part in text.split(",") if part.strip()]


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game", help="a built-in game (see doctor), an example (see examples), or your FILE.pl"
    )
    add_trust(parser)


def add_trust(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trust", action="store_true", help="let the game's file run outside the sandbox"
    )


def add_position(parser: argparse.ArgumentParser) -> None:
    """Adds --game, and the two ways to start from somewhere else."""
    add_game(parser)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--position", help="the position as text, as the game writes it")
    start.add_argument("--players", type=comma_list, help="who takes part, with commas between")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def state_from(args: argparse.Namespace) -> State:
    return State.start(args.game or None, args.position, args.players)


def print_json(data: object) -> None:
    print(json.dumps(data))


def tell_replacement(rules: Rules, searches: Iterable[Mapping[str, object]]) -> None:
    """Says, once, if one of the searches is replaced under these rules."""
    for text in {str(note) for options in searches if (note := replacement(rules, options))}:
        print(f"note: {text}", file=sys.stderr)


def refuse_for_puzzle(args: argparse.Namespace, *names: str) -> None:
    for name in names:
        if getattr(args, name) is not None:
            raise ClauseboardError(f"the search of a puzzle takes no --{name}")
