"""What several test files share."""

import io
import json
import os
import random
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from clauseboard.cli import main
from pybridge import Game

ROOT = Path(__file__).resolve().parent.parent
TICTACTOE = str(ROOT / "examples" / "tictactoe.pl")
HEX = str(ROOT / "tests" / "programs" / "games" / "hex.pl")
NIM = next(
    block
    for block in (ROOT / "docs" / "own-game.md").read_text("utf-8").split("```")
    if block.startswith("prolog\n% Nim")
).removeprefix("prolog\n")

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, fork or a POSIX shell")


def vectors(game):
    lines = (ROOT / "tests" / "vectors" / f"{game}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def run(command, stdin="", env=None, cwd=ROOT, timeout=300):
    return subprocess.run(
        [str(part) for part in command],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": str(ROOT)} | (env or {}),
        cwd=cwd,
        timeout=timeout,
    )


def cli(*arguments, stdin="", cwd=ROOT):
    """Runs a command in this process, which is far quicker than `cli_process`."""
    out, err = io.StringIO(), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.chdir(cwd)
        patch.setattr(sys, "stdin", io.StringIO(stdin))
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
    return subprocess.CompletedProcess(arguments, code, out.getvalue(), err.getvalue())


def cli_process(*arguments, **options):
    """For what only a new process shows: its start, its streams, signals and environment."""
    return run([sys.executable, "-m", "clauseboard", *arguments], **options)


def python(source, **options):
    return run([sys.executable, "-c", source], **options)


def copy_of_source(folder):
    """For a test that changes the source. Run it with `folder` as cwd and PYTHONPATH."""
    for name in ("clauseboard", "docs", "examples", "gui_tk", "prolog", "pybridge"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def random_game(name, seed, plies):
    """A game after at most `plies` seeded random moves, and not over."""
    chooser = random.Random(seed)
    game = Game(name)
    for _ in range(plies):
        game.play(chooser.choice(game.legal_moves()))
        if game.outcome:
            game.undo()
            break
    return game
