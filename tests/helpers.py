"""What several test files share."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

from pybridge import Game

ROOT = Path(__file__).resolve().parent.parent


def vectors(game):
    lines = (ROOT / "tests" / "vectors" / f"{game}.jsonl").read_text().splitlines()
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


def cli(*arguments, **options):
    return run([sys.executable, "-m", "clauseboard", *arguments], **options)


def python(source, **options):
    return run([sys.executable, "-c", source], **options)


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
