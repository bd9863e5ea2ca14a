"""Check that everything Clauseboard needs is there, and say how to get what is not."""

import argparse
import importlib
import platform
import sys
from contextlib import closing
from typing import NamedTuple

from clauseboard import options
from pybridge import ClauseboardError, Game
from pybridge.engine import prolog_client
from pybridge.lab.query import Console
from pybridge.play.rules import built_ins, rules_of
from pybridge.play.search import flaws
from pybridge.play.state import State

# These are imported only when they are needed, so a lack would show late.
PACKAGES = "chardet filelock PIL.Image polib pygments resvg_py tabulate tqdm yaml"
TK_HELP = (
    "this Python has no Tk, so only --text will work (Debian, Ubuntu: sudo apt install "
    "python3-tk; Fedora: sudo dnf install python3-tkinter; macOS: brew install python-tk)"
)


class Check(NamedTuple):
    """`state` is "ok", "warning" if games can still be played, or "missing"."""

    name: str
    state: str
    detail: str


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    found = [_python(), *_prolog(), *_window()]
    lines = [f"{check.state:8}{check.name}: {check.detail}" for check in found]
    options.show(args, [check._asdict() for check in found], "\n".join(lines))
    return int(any(check.state == "missing" for check in found))


def _python() -> Check:
    for package in PACKAGES.split():
        try:
            importlib.import_module(package)
        except ImportError as error:
            return Check("Python", "missing", f"{error}; install Clauseboard again")
    return Check("Python", "ok", f"{platform.python_version()} at {sys.executable}")


def _prolog() -> list[Check]:
    try:
        swipl = prolog_client.ask("system.version")
    except ClauseboardError as error:
        return [Check("SWI-Prolog", "missing", str(error))]
    if int(swipl["version"].split(".")[0]) < 9:
        return [Check("SWI-Prolog", "missing", f"{swipl['version']}: {prolog_client.INSTALL_HELP}")]
    found = [Check("SWI-Prolog", "ok", f"{swipl['version']} at {swipl['home']}")]
    for name, _title, _pdn in built_ins():
        try:
            move = Game(name).search(level="easy").move
            found.append(Check(name, "ok", f"the computer opens with {move}"))
            damage = flaws(rules_of(name), thorough=True)
            found += [Check(name, "warning", str(flaw)) for flaw in damage]
        except ClauseboardError as error:
            found.append(Check(name, "missing", str(error)))
    try:
        with closing(Console()) as console:
            list(console.answers(State.start(None), "true"))
    except ClauseboardError as error:
        return [*found, Check("sandbox", "missing", f"no bots or queries: {error}")]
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
