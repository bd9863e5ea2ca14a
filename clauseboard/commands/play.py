"""Play in the window, or in the terminal with --text or when there is no display."""

from __future__ import annotations

import argparse
import sys

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.play.search import abilities
from pybridge.records.record import Record


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a saved game to go on with")
    parser.add_argument("--text", action="store_true", help="play in the terminal")
    parser.add_argument("--level", help="easy, medium (the default), hard or expert")
    parser.add_argument(
        "--people",
        type=options.comma_list,
        metavar="PLAYERS",
        help="the sides that people play, like white,black, or none; by default the one to move",
    )
    parser.add_argument("--seed", type=int, help="in the terminal, make the computer repeat itself")
    options.add_position(parser)


def run(args: argparse.Namespace) -> int:
    record = first_record(args)
    state = record.root.end().state
    levels = abilities(state.game).levels
    if args.level is not None and args.level not in levels:
        raise ClauseboardError(f'there is no level "{args.level}"; choose from {", ".join(levels)}')
    people = [] if args.people == ["none"] else args.people
    for player in people or ():
        if player not in state.players:
            raise ClauseboardError(f"{player} is not playing; {' and '.join(state.players)} are")
    if not args.text:
        problem = play_in_window(args, record, people)
        if problem is None:
            return 0
        print(f"clauseboard: {problem}, so the game is in the terminal", file=sys.stderr)
    from clauseboard.terminal import Terminal

    people = [state.turn] if people is None else people
    return Terminal(record, people, {"level": args.level, "seed": args.seed}).play()


def first_record(args: argparse.Namespace) -> Record:
    if args.file is None:
        return Record.starting_at(options.state_from(args))
    if args.position is not None or args.players is not None:
        raise ClauseboardError("a file has its own start: leave out --position and --players")
    from pybridge.records.pdn import read_game

    record = read_game(args.file, game=args.game)
    for note in record.notes:
        print(f"clauseboard: {note}", file=sys.stderr)
    return record


def play_in_window(
    args: argparse.Namespace, record: Record, people: list[str] | None
) -> str | None:
    """Returns why not, if there can be no window."""
    try:
        import tkinter
    except ImportError:
        return "this Python has no Tk (see clauseboard doctor)"
    from gui_tk.art import STYLES
    from gui_tk.launch import open_window

    if record.root.state.game not in STYLES:
        return "this game has no board for the window"
    try:
        app = open_window(record, level=args.level, people=people)
    except tkinter.TclError as error:
        if "display" not in str(error):
            raise
        return "there is no display"
    app.run()
    return None
