"""The command that opens the window."""

import pytest
from helpers import ROOT, cli, python

from gui_tk.app import App
from pybridge.records.settings import save_settings


@pytest.fixture(autouse=True)
def no_event_loop(window, monkeypatch):
    def report(app):
        print(app.session.state.game)
        app.close()

    monkeypatch.setattr(App, "run", report)


FILE = str(ROOT / "examples" / "tictactoe.pl")


@pytest.mark.parametrize(
    ("last", "arguments", "opened"),
    [
        ("anima-mini", [], "anima-mini"),
        ("anima-mini", ["--game", "english"], "english"),
        ("anima-mini", ["--level", "easy"], "hunting"),
        ("anima-mini", [FILE], FILE),
        ("no such game", [], "hunting"),
        (FILE, [], FILE),
        ("gone.pl", [], "hunting"),
        (7, [], "hunting"),
    ],
)
def test_the_window_opens_with_the_game_asked_for_or_the_last(last, arguments, opened):
    save_settings({"game": last})
    done = cli(*arguments)
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{opened}\n", "")


@pytest.mark.parametrize("flag", ["--game", "--level", "--position"])
def test_a_bad_argument_is_told_once_and_opens_no_window(flag):
    done = cli(flag, "nonsense")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("clauseboard: ") and done.stderr.count("\n") == 1


def test_a_new_process_opens_it_without_the_slow_imports():
    done = python("""
import sys, tkinter
from clauseboard.cli import main
tkinter.Tk.mainloop = lambda root: print(root.title(), {"pygments", "tabulate"} & set(sys.modules))
main([])
""")
    assert (done.stdout, done.stderr) == ("Hunting set()\n", "")
