"""Play in the window, or in the terminal with --text or when there is no display."""

from __future__ import annotations

import argparse
import contextlib
import gc
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.play.players import PERSON, Player
from pybridge.play.rules import cards, file_of, is_file, rules_of
from pybridge.play.state import State
from pybridge.play.table import Table
from pybridge.records.record import Record
from pybridge.records.settings import load_settings

if TYPE_CHECKING:
    import tkinter

ABOUT_THE_GAME = ("game", "position", "players", "people", "level")
"""With none of these, the window opens with the game that it had last."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a saved game, or a game FILE.pl")
    parser.add_argument("--text", action="store_true", help="play in the terminal")
    parser.add_argument("--level", help="easy, medium (the default), hard or expert")
    parser.add_argument(
        "--people",
        type=options.comma_list,
        metavar="PLAYERS",
        help="the sides that people play, with commas between, or none; by default the one to move",
    )
    parser.add_argument("--seconds", type=float, help="how long the expert thinks about a move")
    parser.add_argument("--seed", type=int, help="in the terminal, make the computer repeat itself")
    options.add_position(parser)


def run(args: argparse.Namespace) -> int:
    if args.file is not None and is_file(args.file) and args.game is None:
        args.game, args.file = args.file, None
    if args.file is not None:
        record = saved_record(args)
        return 0 if record is None else play(args, record)
    with head_start(args) as root:
        return play(args, Record.starting_at(options.state_from(args)), root)


def play(args: argparse.Namespace, record: Record, root: tkinter.Tk | None = None) -> int:
    state = record.root.end().state
    levels = state.rules.levels
    if args.level is not None and args.level not in levels:
        raise ClauseboardError(f'there is no level "{args.level}"; choose from {", ".join(levels)}')
    if args.seconds is not None:
        state.rules.ask("think.plan", options={"seconds": args.seconds})  # Checks its range.
    people = [] if args.people == ["none"] else args.people
    for player in people or ():
        if player not in state.players:
            raise ClauseboardError(f"{player} is not playing; {' and '.join(state.players)} are")
    if not args.text:
        problem = play_in_window(args, record, people, root=root)
        if problem is None:
            return 0
        print(f"clauseboard: {problem}, so the game is in the terminal", file=sys.stderr)
    from clauseboard.terminal import Terminal
    from pybridge.records.problems import attempt, is_problem

    level = args.level or "medium"
    if is_problem(record):
        record = attempt(record)
        state, level = record.root.state, args.level or levels[-1]
    people = [state.turn] if people is None else people
    seconds = args.seconds if level in state.rules.timed else None
    computer = Player("level", level, {"seed": args.seed, "seconds": seconds})
    seats = {side: PERSON if side in people else computer for side in state.players}
    options.tell_stand_in(state.rules, [computer.options])
    return Terminal(record, Table(seats)).play()


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


@contextlib.contextmanager
def head_start(args: argparse.Namespace) -> Iterator[tkinter.Tk | None]:
    """Gets a window ready while Prolog loads the game on another core. Also settles which game.

    Whatever goes wrong here is met again later, and reported then.
    """
    if args.text or not has_display():
        yield None
        return
    is_chosen = any(getattr(args, name) for name in ABOUT_THE_GAME)
    name = args.game if is_chosen else load_settings().get("game")

    def load() -> None:
        with contextlib.suppress(Exception):
            if any(card.name == name for card in cards()):
                args.game = name
            if args.game is None or not file_of(args.game):
                rules_of(args.game)

    root, thread = None, threading.Thread(target=load)
    gc.disable()  # As in play_in_window.
    try:
        thread.start()
        with contextlib.suppress(Exception):
            from gui_tk.launch import prepare

            root = prepare()
        thread.join()
        gc.enable()
        yield root
    finally:
        gc.enable()
        if root is not None:
            with contextlib.suppress(Exception):  # Usually the user has closed it.
                root.destroy()


def saved_record(args: argparse.Namespace) -> Record | None:
    """None if the file has been dealt with in the window, which can ask about its rules."""
    from pybridge.records.pdn import RulesNeeded, read_game  # A new game starts sooner without.

    if args.position is not None or args.players is not None:
        raise ClauseboardError("a file has its own start: leave out --position and --players")
    try:
        record = read_game(args.file, game=args.game)
    except RulesNeeded:
        blank = Record.starting_at(State.start(None))
        if args.text or play_in_window(args, blank, None, Path(args.file)) is not None:
            raise
        return None
    for note in record.notes:
        print(f"clauseboard: {note}", file=sys.stderr)
    return record


def play_in_window(
    args: argparse.Namespace,
    record: Record,
    people: list[str] | None,
    file: Path | None = None,
    root: tkinter.Tk | None = None,
) -> str | None:
    """Returns why not, if there can be no window."""
    try:
        import tkinter
    except ImportError:
        return "this Python has no Tk (see clauseboard doctor)"
    gc.disable()  # Starting makes much that lasts, and next to no garbage.
    try:
        from gui_tk.launch import open_window

        app = open_window(
            record, level=args.level, seconds=args.seconds, people=people, file=file, root=root
        )
    except tkinter.TclError as error:
        if "display" not in str(error):
            raise
        return "there is no display"
    finally:
        gc.enable()
    app.run()
    return None
