"""Tries each thing that Clauseboard depends on."""

from __future__ import annotations

import platform
import sys
from typing import NamedTuple

from pybridge import ClauseboardError, Game
from pybridge.engine import door
from pybridge.lab.query import Console
from pybridge.play.rules import cards
from pybridge.play.state import State

TK_HELP = (
    "this Python has no Tk, so only --text will work (Debian, Ubuntu: sudo apt install "
    "python3-tk; Fedora: sudo dnf install python3-tkinter; macOS: brew install python-tk)"
)


class Check(NamedTuple):
    """`state` is "ok", "warning" if games can still be played, or "missing"."""

    name: str
    state: str
    detail: str


def checks() -> list[Check]:
    python = Check("Python", "ok", f"{platform.python_version()} at {sys.executable}")
    return [python, *_prolog(), *_window()]


def _prolog() -> list[Check]:
    try:
        swipl = door.ask("system.version")
    except ClauseboardError as error:
        return [Check("SWI-Prolog", "missing", str(error))]
    if int(swipl["version"].split(".")[0]) < 9:
        return [Check("SWI-Prolog", "missing", f"{swipl['version']}: {door.INSTALL_HELP}")]
    found = [Check("SWI-Prolog", "ok", f"{swipl['version']} at {swipl['home']}")]
    for name, _title, _pdn in cards():
        try:
            move = Game(name).search(level="easy").move
            found.append(Check(name, "ok", f"the computer opens with {move}"))
        except ClauseboardError as error:
            found.append(Check(name, "missing", str(error)))
    try:
        Console().answers(State.start(None), "true")
    except ClauseboardError as error:
        return [*found, Check("sandbox", "warning", f"no bots or queries: {error}")]
    return [*found, Check("sandbox", "ok", "bots and queries can run")]


def _window() -> list[Check]:
    try:
        import tkinter
    except ImportError:
        return [Check("Tk", "warning", TK_HELP)]
    found = [Check("Tk", "ok", str(tkinter.TkVersion))]
    try:
        root = tkinter.Tk()
    except tkinter.TclError as error:
        detail = f"{str(error).splitlines()[0]}; games will be played in the terminal"
        return [*found, Check("display", "warning", detail)]
    size = f"{root.winfo_screenwidth()}x{root.winfo_screenheight()}"
    root.destroy()
    return [*found, Check("display", "ok", size)]
