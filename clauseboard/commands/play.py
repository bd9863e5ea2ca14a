"""Play in the window, or in the terminal with --text or when there is no display."""

from __future__ import annotations

import argparse
import contextlib
import gc
import importlib
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.play.players import PERSON, Player, Table
from pybridge.play.rules import is_file, trust_file
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.records.settings import load_settings

if TYPE_CHECKING:
    from gui_tk.app import App

ABOUT_THE_GAME = ("game", "position", "players", "people", "level")
"""With none of these, the window opens as it was left."""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a saved game, or a game FILE.pl")
    add("--text", action="store_true", help="play in the terminal")
    add("--level", help="easy, medium (the default), hard or expert")
    people = "the sides that people play, with commas between, or none; by default the one to move"
    add("--people", type=options.comma_list, metavar="PLAYERS", help=people)
    add("--seconds", type=float, help="how long the expert thinks about a move")
    add("--seed", type=int, help="make the computer and the dice repeat themselves")
    options.add_position(parser)


def run(args: argparse.Namespace) -> int:
    if args.file is not None and is_file(args.file) and args.game is None:
        args.game, args.file = args.file, None
        if args.trust:
            trust_file(args.game)
    if args.file is not None:
        record = saved_record(args)
        return 0 if record is None else play(args, record)
    if args.text or not has_display():
        return play(args, Record.starting_at(options.state_from(args)))
    gc.disable()  # Nearly all that the start makes is kept, so collecting would only delay it.
    try:
        start = Task(partial(window_start, args))  # Prolog loads the game meanwhile.
        with contextlib.suppress(ImportError):  # `play` says so.
            importlib.import_module("gui_tk.app").prepare()
        return play(args, Record.starting_at(start.wait()))
    finally:
        gc.enable()


def is_resuming(args: argparse.Namespace) -> bool:
    return args.file is None and not any(getattr(args, name) for name in ABOUT_THE_GAME)


def window_start(args: argparse.Namespace) -> State:
    if is_resuming(args) and isinstance(last := load_settings().get("game"), str):
        with contextlib.suppress(ClauseboardError):  # Its file may have gone, or be half written.
            return State.start(last)
    return options.state_from(args)


def play(args: argparse.Namespace, record: Record) -> int:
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
        problem = play_in_window(args, record, people, resuming=is_resuming(args))
        if problem is None:
            return 0
        options.note(f"clauseboard: {problem}, so the game is in the terminal")
        gc.enable()
    from clauseboard.terminal import Terminal
    from pybridge.records.problems import attempt, is_problem

    level = args.level or "medium"
    if is_problem(record):
        record = attempt(record)
        state, level = record.root.state, args.level or levels[-1]
    people = [state.side] if people is None else people
    seconds = args.seconds if level in state.rules.timed else None
    computer = Player("level", level, {"seed": args.seed, "seconds": seconds})
    seats = {side: PERSON if side in people else computer for side in state.players}
    return Terminal(record, Table(seats, args.seed)).play()


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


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
        options.note(f"clauseboard: {note}")
    return record


def play_in_window(
    args: argparse.Namespace,
    record: Record,
    people: list[str] | None,
    file: Path | None = None,
    begin: Callable[[App], object] = id,
    resuming: bool = False,
) -> str | None:
    """Returns why not, if there can be no window."""
    try:
        import tkinter
    except ImportError:
        return "this Python has no Tk (see clauseboard doctor)"
    try:
        from gui_tk.launch import open_window

        app = open_window(
            record,
            level=args.level,
            seconds=args.seconds,
            seed=args.seed,
            people=people,
            file=file,
            resuming=resuming,
        )
    except tkinter.TclError as error:
        if "display" not in str(error):
            raise
        return "there is no display"
    begin(app)
    app.run()
    return None
