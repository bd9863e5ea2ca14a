"""The basic commands, as a shell runs them."""

import json
import os
import subprocess
import sys
import tkinter
from functools import partial

import pytest
from helpers import cli, cli_process, posix_only


def test_moves():
    assert cli("moves", "--position", "B:W26,27:B22").stdout == "22x31x24\n"
    done = cli("moves", "--game", "english", "--position", "B:W26,27:B22", "--json")
    assert json.loads(done.stdout) == ["22x31"]


def test_moves_of_a_finished_game():
    done = cli("moves", "--position", "W:W:B21")
    assert (done.returncode, done.stdout) == (0, "")
    assert "black wins" in done.stderr


def test_perft():
    assert cli("perft", 5).stdout == "7482\n"
    assert cli("perft", 5, "--classic", "--game", "english").stdout == "7361\n"


def test_best():
    arguments = ["best", "--position", "W:W22,30:B18", "--algorithm", "alphabeta", "--depth", 2]
    assert cli(*arguments).stdout.splitlines()[0] == "22x15"
    assert json.loads(cli(*arguments, "--json").stdout) == {
        "move": "22x15", "score": 31999, "depth": 2, "nodes": 2, "line": ["22x15"]
    }  # fmt: skip


@posix_only
def test_doctor(monkeypatch):
    monkeypatch.setattr(tkinter, "Tk", partial(tkinter.Tk, screenName="no screen"))
    done = cli("doctor", "--json")
    states = {check["name"]: check["state"] for check in json.loads(done.stdout)}
    assert done.returncode == 0
    assert (states["SWI-Prolog"], states["anima"], states["display"]) == ("ok", "ok", "warning")


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["moves", "--position", "nonsense"], 1, "cannot read the position"),
        (["moves", "--position", "W:W1:B2"], 1, "far row"),
        (["best", "--game", "chess"], 1, "hunting, english"),
        (["moves", "--players", "white,white"], 1, "cannot be played by"),
        (["perft", "-1"], 1, "depth"),
        (["play", "--level", "brutal"], 1, "no level"),
        (["play", "--people", "red"], 1, "red is not playing"),
        (["missing.pdn"], 1, "missing.pdn"),
        (["perft", "deep"], 2, "invalid int"),
        (["best", "--depth", "2", "--level", "hard"], 2, "not allowed with"),
        (["dance"], 2, "invalid choice"),
    ],
)
def test_bad_input_is_one_line(arguments, code, words):
    done = cli(*arguments)
    assert (done.returncode, done.stdout) == (code, "")
    assert words in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_game_in_the_terminal(tmp_path):
    saved = tmp_path / "my game.pdn"
    done = cli("play", "--text", stdin=f"22-18\nundo\nposition\n23-19\nsave {saved}\nquit\n")
    assert done.returncode == 0
    assert done.stdout.count("black plays") == 2
    assert "W:W21,22,23,24,25,26,27,28,29,30,31,32" in done.stdout
    resumed = cli(saved, "--text", stdin="position\n")
    assert "W:W19,21,22,24" in resumed.stdout


@posix_only
def test_a_persons_game_in_the_terminal_is_kept():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"22-18\n22-99\nquit\n")
    command = [sys.executable, "-m", "clauseboard", "--text", "--people", "white,black"]
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == 0
    kept = done.stderr.split("The game is kept in ")[1].strip()
    assert cli("replay", kept).stdout.startswith("B:W18,21,23")


def test_the_terminal_does_not_save_over_another_file(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "there already" in cli("--text", stdin=f"save {tmp_path / 'notes'}\n").stderr
    assert (tmp_path / "notes").read_text() == "mine"


def test_an_illegal_move_in_piped_input_is_bad_input():
    done = cli("--text", "--position", "W:W22,30:B18", stdin="22-17\n22x15\n")
    assert done.returncode == 1
    assert done.stderr == 'cannot play "22-17": capture is compulsory: you can capture from 22\n'
    assert "white wins" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_is_in_the_terminal(monkeypatch):
    monkeypatch.setenv("DISPLAY", "")
    done = cli("--people", "none", "--level", "easy", "--position", "W:W22,30:B18")
    assert "no display" in done.stderr
    assert "Game over" in done.stdout


# As on Windows, where Python gives a pipe the code page of the system.
CODE_PAGE = {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}


def test_output_to_a_pipe_is_utf8():
    assert "Nguyễn Văn Đức" in cli_process("moves", "Nguyễn Văn Đức", env=CODE_PAGE).stderr


def test_input_from_a_pipe_is_utf8_with_or_without_a_mark():
    done = cli_process("--text", stdin="\ufeff22–18\nĐức\n", env=CODE_PAGE)
    assert "black plays" in done.stdout
    assert done.stderr.startswith('cannot play "Đức"')


def test_a_pipe_that_is_closed_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "clauseboard", "doctor"]
    env = os.environ | {"LIBSWIPL_PATH": "none", "SWI_HOME_DIR": "none", "DISPLAY": ""}
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=env, timeout=60)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
