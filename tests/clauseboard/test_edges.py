"""Odd surroundings give the real cause, and never a traceback."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from helpers import NIM, ROOT, cli, cli_process, posix_only, python, run

from clauseboard.cli import main
from gui_tk.features.analysis import score_text
from pybridge import ClauseboardError, Game
from pybridge.engine import prolog_client
from pybridge.message import Message, sentence

COMMAND = f"{sys.executable} -m clauseboard"
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@posix_only
@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("play --text <&-", 0),
        ("moves >&-", 0),
        ("tree --depth 1 >&-", 0),
        ("match random random --games 1 --no-save <&- >&- 2>&-", 0),
        ("ask true <&- 2>&-", 0),
        ("moves >/dev/full", 1),
    ],
)
def test_streams_that_are_closed_or_full(line, code):
    done = run(["sh", "-c", f"{COMMAND} {line}"])
    assert (done.returncode, len(done.stderr.splitlines())) == (code, code)


@posix_only
@pytest.mark.parametrize("module", ["argparse", "pybridge", "pyswip.core", "tqdm"])
def test_ctrl_c_during_an_import(module):
    done = python(
        "import os, signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # A background job ignores it.
        "class Finder:\n"
        "    def find_spec(name, *_):\n"
        f"        if name == {module!r}: os.kill(os.getpid(), signal.SIGINT)\n"
        "sys.meta_path.insert(0, Finder); sys.argv[1:] = ['tree']\n"
        "from clauseboard.cli import main; sys.exit(main())"
    )
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.parametrize(
    "line",
    [
        "best --seconds nan",
        "best --seconds inf",
        "compare --seconds nan",
        "match easy mcts:seconds=nan --no-save",
        "match easy mcts:exploration=inf --no-save",
    ],
)
def test_a_number_that_is_none(line, capsys):
    assert main(line.split()) == 1
    assert "must be" in (error := capsys.readouterr().err) and error.endswith(("nan\n", "inf\n"))


def test_a_name_outside_ascii_in_the_c_locale(tmp_path):
    folder = tmp_path / "é"
    folder.mkdir()
    game, bot = folder / "gameé.pl", folder / "boté.pl"
    game.write_text(NIM)
    bot.write_text("choose(_, Moves, Move) :- last(Moves, Move).")
    done = cli_process("match", bot, "easy", "--game", game, "--games", 1, env=ASCII, cwd=folder)
    assert (done.returncode, "forfeit" in done.stdout) == (0, False)
    assert '"boté"' in next(folder.glob("*.pdn")).read_text("utf-8")


@posix_only
@pytest.mark.parametrize("command", [("moves", "--game"), ("best", "--bot")])
def test_a_path_that_is_not_utf8_is_refused(tmp_path, command):
    path = tmp_path / os.fsdecode(b"caf\xe9.pl")
    path.write_text(NIM)
    done = cli(*command, path)
    assert done.returncode == 1 and done.stderr.endswith(".pl: its path is not in UTF-8\n")


def test_a_dash_outside_ascii_in_the_c_locale():
    assert "22-18 is legal" in cli_process("why", "22–18", env=ASCII).stdout


def test_a_file_in_windows_1252(tmp_path):
    path = tmp_path / "game.pl"
    path.write_bytes((NIM + 'words:wording(last_stick, "“5 €”", []).').encode("cp1252"))
    assert Game(path, "0-first").outcome.reason == "“5 €”"


@pytest.mark.parametrize("text", ["take~n~w", "take\\t~w", "~i "])
def test_a_move_whose_text_cannot_be_typed(tmp_path, text):
    path = tmp_path / "game.pl"
    path.write_text(NIM + f'notation(_, M, T) :- format(string(T), "{text}", [M]).')
    with pytest.raises(ClauseboardError, match=r"game\.pl:20: (a move's text|two different)"):
        Game(path)


def test_a_move_with_loose_spaces_can_be_played(tmp_path):
    path = tmp_path / "game.pl"
    path.write_text(NIM + 'notation(_, M, T) :- format(string(T), " take  ~w ", [M]).')
    game = Game(path)
    assert str(game.play(game.search(depth=10).move)) == "take 2"


def test_why_in_a_checkout_with_crlf(tmp_path):
    for top in ("clauseboard", "pybridge", "prolog"):
        shutil.copytree(ROOT / top, tmp_path / top)
    for path in tmp_path.rglob("*.pl"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    done = cli_process("why", "25-22", cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)})
    assert done.stdout == cli("why", "25-22").stdout and "\n> " in done.stdout


def test_a_deep_tree_shows_its_top():
    lines = cli("tree", "--algorithm", "minimax", "--depth", 4).stdout.splitlines()
    assert len(lines) < 110 and "Nodes: 1,828" in lines[-2]
    assert lines[-1].startswith("These are the top 2 plies") and "--open N" in lines[-1]


def test_no_score_is_minus_zero(tmp_path):
    (tmp_path / "zero.pl").write_text("evaluate(_, _, Score) :- Score is -0.0.")
    assert "score 0," in cli("best", "--bot", tmp_path / "zero.pl", "--depth", 1).stdout
    assert "-0" not in cli("tree", "[-0.0,[-0.0,-0.0]]", "--json").stdout.partition("root")[2]


def test_one_stop_and_singulars():
    assert (sentence("Beta?"), sentence("Beta")) == ("Beta?", "Beta.")
    assert str(Message("It is illegal: {reason}.", {"reason": "why?"})) == "It is illegal: why?"
    assert (score_text(31999), score_text(-31998)) == ("wins in 1 ply", "loses in 2 plies")
    assert str(Message("{a} nodes, {b} games", {"a": "1", "b": 11})) == "1 node, 11 games"


def states(**options):
    done = cli_process("doctor", "--json", **options)
    return done.returncode, {check["name"]: check["state"] for check in json.loads(done.stdout)}


@posix_only
def test_doctor_with_no_swipl_program(tmp_path):
    home = Path(prolog_client.ask("system.version")["home"])
    for entry in home.iterdir():
        if entry.name != "bin":
            (tmp_path / entry.name).symlink_to(entry)
    maps = Path("/proc/self/maps").read_text().split()
    library = next(word for word in maps if "libswipl" in word)
    code, found = states(env={"PATH": "", "SWI_HOME_DIR": str(tmp_path), "LIBSWIPL_PATH": library})
    assert (code, found["SWI-Prolog"], found["sandbox"]) == (1, "ok", "missing")


def test_doctor_with_a_broken_game_and_no_display(tmp_path):
    for top in ("clauseboard", "pybridge", "prolog"):
        shutil.copytree(ROOT / top, tmp_path / top)
    (tmp_path / "prolog" / "games" / "anima" / "rules.pl").write_text("broken(")
    code, found = states(cwd=tmp_path, env={"PYTHONPATH": str(tmp_path), "DISPLAY": ""})
    assert (code, found["hunting"], found["anima"]) == (1, "ok", "missing")
    assert found["display"] == "warning"


@pytest.mark.parametrize(("module", "check"), [("polib", "Python"), ("tkinter", "Tk")])
def test_doctor_with_a_package_missing(monkeypatch, module, check):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setenv("DISPLAY", "")
    found = json.loads(cli("doctor", "--json").stdout)
    assert {each["name"]: each["state"] for each in found}[check] != "ok"


def test_doctor_with_no_prolog():
    code, found = states(env={"LIBSWIPL_PATH": "/nowhere/libswipl.so", "SWI_HOME_DIR": "/nowhere"})
    assert (code, found["SWI-Prolog"]) == (1, "missing")
