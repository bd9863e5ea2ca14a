"""What several commands share: options, and ways to print results, notes and progress."""

import argparse
import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from pybridge.engine.job import Work, wait_for
from pybridge.errors import ClauseboardError
from pybridge.play.state import State

T = TypeVar("T")


def comma_list(text: str) -> list[str]:
    return [part.strip().lower() for part in text.split(",") if part.strip()]


def add_file_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", help="what a game with no tag is, or the FILE.pl to load")
    add_trust(parser)


def add_trust(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trust", action="store_true", help="let the game's file run outside the sandbox"
    )


def add_position(parser: argparse.ArgumentParser) -> None:
    """Adds --game, and the two ways to start from somewhere else."""
    parser.add_argument(
        "--game", help="a built-in game (see doctor), an example (see examples), or your FILE.pl"
    )
    add_trust(parser)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--position", help="the position as text, as the game writes it")
    start.add_argument("--players", type=comma_list, help="who takes part, with commas between")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def state_from(args: argparse.Namespace) -> State:
    return State.start(args.game or None, args.position, args.players)


def print_json(data: object) -> None:
    print(json.dumps(data))


def show(args: argparse.Namespace, data: object, text: object) -> None:
    """Prints a result: its `data` with --json, and otherwise its `text`."""
    print(json.dumps(data) if args.json else text)


def note(text: object) -> None:
    with contextlib.suppress(OSError):  # The terminal may be gone, and the files are still due.
        print(text, file=sys.stderr)


def progress_bar(unit: str, **more: Any) -> Any:
    """It shows only in a terminal, and is wiped at its end."""
    from tqdm import tqdm  # Slow to import, and --help loads every command.

    return tqdm(unit=unit, leave=False, disable=None, **more)


def wait_with_bar(work: Work[T], done: Callable[[], int], unit: str, **more: Any) -> T:
    with progress_bar(unit, **more) as bar:
        return wait_for(work, lambda: bar.update(done() - bar.n))


def refuse_for_puzzle(args: argparse.Namespace, *names: str) -> None:
    for name in names:
        if getattr(args, name) is not None:
            raise ClauseboardError(f"the search of a puzzle takes no --{name}")
