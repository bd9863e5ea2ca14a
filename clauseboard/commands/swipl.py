"""Start SWI-Prolog's own top level, with your file and the vocabulary loaded.

This is no sandbox: trace, make and all the rest work, so use it for your own files only.
A lesson's file gets the game of its lesson. position(P) gives the position, and halt leaves.
"""

import argparse
import os
import signal
import subprocess
import sys
from pathlib import Path

from clauseboard import options
from pybridge import ClauseboardError, course
from pybridge.play.examples import bot_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a lesson's file, or a bot")
    options.add_position(parser)


def run(args: argparse.Namespace) -> int:
    args.file = Path(bot_file(args.file))
    if not args.file.is_file():
        raise ClauseboardError(f"there is no file {args.file}")
    if not args.game and (lesson := course.lesson_of(args.file)):
        args.game = lesson.game
    command = [*options.state_from(args).ask("bots.plain")["command"], os.path.abspath(args.file)]
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for Prolog's debugger.
    return subprocess.call(command)
