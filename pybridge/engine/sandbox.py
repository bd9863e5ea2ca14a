"""The processes in which bots, queries and exercises run. A seat is the name of one.

A bot that plays through `Search(state, bot=PATH)` sits at the seat named after its side.
"""

from __future__ import annotations

from pybridge.engine import door
from pybridge.engine.job import Job


def output(seat: str) -> str:
    """What was printed at `seat` during its last request, as whole lines, safe for a terminal."""
    text = printable(door.ask("bots.output", seat=seat)["text"])
    return text if not text or text.endswith("\n") else text + "\n"


def dismiss(seat: str) -> None:
    """Ends the process at `seat`, with all that it remembers."""
    door.ask("bots.dismiss", seat=seat)


def reload_bot(game: str, file: str, seat: str) -> Job:
    """Starts loading a bot afresh. The job raises the bot's first mistake, if it has one."""
    return Job("bots.check", game=game, file=file, seat=seat)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() or char in "\n\t" else "?" for char in text)
