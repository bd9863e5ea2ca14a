"""The command that opens the window, each time in a new process."""

import pytest
from helpers import ROOT, python

OPEN = """
import tkinter
from gui_tk.app import App
from clauseboard.cli import main
from pybridge.records.settings import save_settings

def report(app):
    print(app.session.state.game, app.root is tkinter._default_root)
    app.close()

App.run = report
save_settings({{"game": {last!r}}})
code = main({arguments!r})
assert tkinter._default_root is None
raise SystemExit(code)
"""
FILE = str(ROOT / "examples" / "tictactoe.pl")


@pytest.mark.parametrize(
    ("last", "arguments", "opened"),
    [
        ("anima-mini", [], "anima-mini"),
        ("anima-mini", ["--game", "english"], "english"),
        ("anima-mini", ["--level", "easy"], "hunting"),
        ("anima-mini", [FILE], FILE),
        ("no such game", [], "hunting"),
        (FILE, [], "hunting"),
        (7, [], "hunting"),
    ],
)
def test_one_window_opens_with_the_game_asked_for_or_the_last(display, last, arguments, opened):
    done = python(OPEN.format(last=last, arguments=arguments))
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{opened} True\n", "")


@pytest.mark.parametrize("flag", ["--game", "--level", "--position"])
def test_a_bad_argument_is_told_once_and_leaves_no_window(display, flag):
    done = python(OPEN.format(last="english", arguments=[flag, "nonsense"]))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("clauseboard: ") and done.stderr.count("\n") == 1
