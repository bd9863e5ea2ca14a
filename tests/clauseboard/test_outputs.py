"""No command loses a file, and a match that is stopped loses no game."""

import csv
import errno
import itertools
import os
import signal
import subprocess
import sys
import time

import pytest
from helpers import ROOT, cli, posix_only, run

from clauseboard.cli import main
from pybridge import ClauseboardError
from pybridge.match import Match
from pybridge.records.output import Output, anything
from pybridge.records.pdn import Collection

MATCH = ["match", "random", "random", "--games", "4", "--max-plies", "6"]
TREE = ["tree", "--depth", "1"]
BOT = "choose(_, [Move|_], Move).  % It opens with 21-17.\n"
OLD = '[Event "Club"]\r\n[Site "Café"]\r\n\r\n1. 10-14 22-17 1-0\r\n'
STALLS_AT_GAME_4 = """
import sys, time
from clauseboard.cli import main
from pybridge.match import Match

from pybridge.engine.job import stop_if_cancelled
def play(match, fixture, usual=Match._play):
    while fixture.number == 4:
        stop_if_cancelled()
        time.sleep(0.01)
    return usual(match, fixture)

Match._play = play
sys.exit(main())
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ([*MATCH, "--no-save", "--csv"], "mine.pl", BOT),
        ([*MATCH, "--no-save", "--csv"], "marks.csv", "student,mark\nann,9\n"),
        ([*MATCH, "--no-save", "--csv"], "old.pdn", OLD),
        ([*MATCH, "--save"], "mine.pl", BOT),
        ([*MATCH, "--save"], "notes.txt", "Read pages 11-15 and 22-18 by Monday.\n"),
        ([*MATCH, "--save"], "essay.pdn", "Only words.\n"),
        ([*TREE, "-o"], "notes.txt", "Mine.\n"),
        ([*TREE, "-o"], "settings.json", '{"level": "hard"}'),
        ([*TREE, "-o"], "mine.dot", "digraph family { a -> b }"),
        ([*TREE, "--format", "svg", "-o"], "mine.pl", BOT),
    ],
)
def test_a_file_of_another_kind_is_left_alone(tmp_path, capsys, command, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert main([*command, name]) == 1
    assert f"cannot save {name}: a file of another kind" in capsys.readouterr().err
    assert (tmp_path / name).read_bytes() == text.encode()


@posix_only
def test_an_input_is_left_alone_under_any_name(tmp_path, capsys):
    (tmp_path / "ann.pl").write_text(BOT)
    (tmp_path / "link.csv").symlink_to("ann.pl")
    assert main(["match", "ann.pl", "random", "--no-save", "--csv", "link.csv"]) == 1
    assert "this command reads it" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["t.svg", "t.dot", "t.json", "t.txt"])
def test_a_picture_replaces_an_earlier_one(tmp_path, name):
    assert main([*TREE, "-o", name]) == 0
    first = (tmp_path / name).read_bytes()
    assert main(["tree", "--depth", "2", "-o", name]) == 0
    assert (tmp_path / name).read_bytes() != first


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_games_are_added_and_a_table_is_replaced(tmp_path, encoding):
    (tmp_path / "old.pdn").write_bytes(OLD.encode(encoding))
    for more in ([], ["--seed", "1"], ["--seed", "1", "--resume"]):
        assert main([*MATCH, "--save", "old.pdn", "--csv", "t.csv", *more]) == 0
    games = Collection.read("old.pdn")
    assert (tmp_path / "old.pdn").read_bytes().startswith(OLD.encode(encoding))
    assert [games.tags(n).get("Round") for n in range(1, len(games) + 1)] == [None, *"12341234"]
    assert [row["games"] for row in csv.DictReader(open("t.csv"))] == ["4", "4"]  # noqa: SIM115


def test_the_terminal_adds_its_game_once(tmp_path):
    (tmp_path / "old.pdn").write_bytes(OLD.encode())
    typed = "22-18\nsave old.pdn\n9-13\nsave old.pdn\n"
    assert cli("--text", "--people", "white,black", stdin=typed, cwd=tmp_path).returncode == 0
    games = Collection.read("old.pdn")
    assert (len(games), games.record(2).root.end().state.ply) == (2, 2)


def limited(arguments, tmp_path, size):
    """No file can grow past `size`, as on a disk that is full."""
    source = (
        "import resource, sys; from clauseboard.cli import main\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size})); sys.exit(main())"
    )
    return run([sys.executable, "-B", "-c", source, *arguments], cwd=tmp_path)


@posix_only
def test_an_output_that_fails_does_not_stop_the_others(tmp_path):
    done = limited([*MATCH, "--save", "games.pdn", "--csv", "t.csv"], tmp_path, 800)
    assert (done.returncode, "cannot save games.pdn" in done.stderr) == (1, True)
    assert "random (2)" in done.stdout and "random (2)" in (tmp_path / "t.csv").read_text()
    assert (tmp_path / "games.pdn").read_text().endswith(" *\n")


@posix_only
def test_a_full_disk_leaves_the_older_picture(tmp_path):
    main([*TREE, "-o", "t.svg"])
    old = (tmp_path / "t.svg").read_bytes()
    done = limited(["tree", "-o", "t.svg"], tmp_path, 800)
    assert (done.returncode, "cannot save t.svg" in done.stderr) == (1, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [old]


def test_an_addition_that_fails_is_taken_back(tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "")

    (tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ClauseboardError, match="cannot save a: the disk is full"):
        Output("a", anything).append(b"new")
    assert (tmp_path / "a").read_bytes() == b"old"


@posix_only
@pytest.mark.parametrize(
    "name", [pytest.param("SIGHUP", marks=pytest.mark.slow), "SIGTERM", "SIGKILL"]
)
def test_a_match_that_is_stopped_is_resumed(tmp_path, name):
    number = signal.Signals[name]
    (tmp_path / "bad.pl").write_text("choose(_, _, resign).")
    match = ["match", "random", "greedy", "bad.pl", "--games", "2", "--max-plies", "8"]
    whole = cli(*match, "--save", "whole.pdn", "--json", cwd=tmp_path)
    command = [sys.executable, "-c", STALLS_AT_GAME_4, *match, "--jobs", "1"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    # If the tests run under nohup, the child would ignore SIGHUP too.
    quiet["preexec_fn"] = lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **quiet) as child:
        while not (found := [p for p in tmp_path.glob("match-*") if b'"3"' in p.read_bytes()]):
            assert child.poll() is None
            time.sleep(0.005)
        child.send_signal(number)
        assert b"Traceback" not in child.stderr.read()
    kept = len(Collection.read(found[0]))
    resumed = cli(*match, "--resume", "--json", cwd=tmp_path)
    assert f"Saved so far: {kept} of 6 games" in resumed.stderr and kept == 3
    assert resumed.stdout == whole.stdout
    assert found[0].read_text() == (tmp_path / "whole.pdn").read_text()


@pytest.mark.parametrize("game", [1, 3])
@pytest.mark.parametrize("is_written", [False, True])
def test_ctrl_c_while_a_game_is_saved_keeps_it_once(tmp_path, monkeypatch, game, is_written):
    main([*MATCH, "--save", "whole.pdn"])
    append, calls = Output.append, itertools.count(1)

    def interrupted(output, data):
        is_due = next(calls) == game
        if is_written or not is_due:
            append(output, data)
        if is_due:
            raise KeyboardInterrupt

    monkeypatch.setattr(Output, "append", interrupted)
    assert main([*MATCH, "--save", "a.pdn", "--jobs", "1"]) == 130
    assert len(Collection.read(tmp_path / "a.pdn")) == game
    main([*MATCH, "--save", "a.pdn", "--resume"])
    assert (tmp_path / "a.pdn").read_text() == (tmp_path / "whole.pdn").read_text()


@pytest.mark.parametrize("lost", [5, 200, 9999])
def test_a_game_that_is_torn_is_played_again(tmp_path, lost):
    main([*MATCH, "--save", "a.pdn"])
    whole = (tmp_path / "a.pdn").read_bytes()
    (tmp_path / "a.pdn").write_bytes(whole[: max(10, len(whole) - lost)])
    assert main([*MATCH, "--save", "a.pdn", "--resume"]) == 0
    assert (tmp_path / "a.pdn").read_bytes() == whole


def test_a_changed_bot_begins_another_match(tmp_path, capsys):
    match = ["match", "ann.pl", "random", "--games", "2", "--max-plies", "6", "--resume"]
    for text, saved in ((BOT, 0), (BOT, 2), (BOT + "% Changed.", 0)):
        (tmp_path / "ann.pl").write_text(text)
        main(match)
        assert f"Saved so far: {saved} of 2" in capsys.readouterr().err


def test_a_long_match_plays_no_opening_before_its_game(monkeypatch):
    monkeypatch.setattr(
        "pybridge.match.schedule._random_opening", lambda *_: pytest.fail("too early")
    )
    assert len(Match("english", ["random", "random"], games=5000).fixtures) == 5000
