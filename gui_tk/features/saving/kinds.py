"""Tells the kinds of our files apart by their text, without running any."""

import re
from pathlib import Path

from pybridge.course.exercise import FILE_LIMIT, has_section, lesson_of
from pybridge.play.rules import is_file
from pybridge.records.files import read_text

_BOT = re.compile(r"^(choose|evaluate)\(", re.MULTILINE)
_GAME = re.compile(r"^(start\(|:-\s*variant_of\b)", re.MULTILINE)


def kind_of(path: Path) -> str:
    """One of record, handout, answer, bot and game_file. A game has evaluate/4, a bot /3."""
    if not is_file(path.name):
        return "record"
    text = read_text(path, FILE_LIMIT)
    if has_section(text, "starter"):
        return "handout"
    if lesson_of(path) is not None:
        return "answer"
    return "bot" if _BOT.search(text) and not _GAME.search(text) else "game_file"
