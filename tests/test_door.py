"""Each known trap of pyswip, and the way round it."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT, cli, python, random_game, run

from pybridge import ClauseboardError, Game


def test_only_the_door_imports_pyswip():
    sources = [p for d in ("clauseboard", "gui_tk", "pybridge") for p in (ROOT / d).rglob("*.py")]
    assert [p.name for p in sources if "import pyswip" in p.read_text("utf-8")] == ["door.py"]


@pytest.mark.parametrize(
    "text", ["it's", 'a"b', "a\\b", "%p ~w {x}", "Đất ▢ 😀", '"), halt, ("', "a\nb", "a\0b"]
)
def test_text_crosses_both_ways_unchanged(text):
    with pytest.raises(ClauseboardError) as caught:
        Game().search(level=text)
    assert caught.value.message.values["level"] == text


def test_undecodable_bytes_are_bad_input():
    with pytest.raises(ClauseboardError, match="cannot read"):
        Game(position=os.fsdecode(b"W:\xff"))


def test_large_integers_cross():
    assert Game().search(seed=2**70) == Game().search(seed=2**70)
    with pytest.raises(ClauseboardError, match=str(2**70)):
        Game().search(depth=2**70)


def test_games_in_many_threads_are_independent():
    def play(seed):
        game = random_game("english" if seed % 2 else "hunting", seed, 15)
        return game.position, game.search(level="easy", seed=seed)

    expected = [play(seed) for seed in range(12)]
    for _ in range(2):  # The second pool's threads come after the first's have ended.
        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(play, range(12))) == expected


def test_first_use_from_a_thread_that_then_ends():
    done = python(
        "import threading; from pybridge import Game\n"
        "thread = threading.Thread(target=Game); thread.start(); thread.join()\n"
        "print(Game().search(level='easy').depth)"
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "2\n", "")


def test_exit_just_after_a_search_has_started():
    source = "from pybridge import Game; Game().start_search('minimax', depth=40)"
    assert {(done.returncode, done.stderr) for done in (python(source) for _ in range(8))} == {
        (0, "")
    }


def test_exit_with_a_text():
    done = python("import sys; from pybridge import Game; Game(); sys.exit('goodbye')")
    assert (done.returncode, done.stderr) == (1, "goodbye\n")


def interrupted(source):
    """Runs `source` until it prints a line, then presses Ctrl-C."""
    with subprocess.Popen(
        [sys.executable, "-c", source],
        cwd=ROOT,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            return child.communicate(timeout=60)[1].strip(), child.returncode
        finally:
            child.kill()


def test_ctrl_c_stops_a_search():
    assert interrupted(
        "import sys, threading; from clauseboard.cli import main; from pybridge import Game\n"
        "Game(); threading.Timer(1, lambda: print(flush=True)).start()\n"
        "sys.exit(main(['best', '--algorithm', 'minimax', '--depth', '40']))"
    ) == ("", 130)


def test_ctrl_c_closes_the_window(display):
    assert interrupted(
        "from gui_tk.app import *; from pybridge.play.state import State\n"
        "app = App(Record.starting_at(State.start('hunting')))\n"
        "app.session.set_assisted(True)\n"
        "app.root.after(200, lambda: print(flush=True)); app.run()"
    ) == ("", 0)


@pytest.fixture
def awkward_copy(tmp_path):
    folder = tmp_path / 'it\'s a \\ "trò chơi"'
    for package in ("clauseboard", "pybridge", "prolog"):
        shutil.copytree(ROOT / package, folder / package)
    return folder


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_awkward_paths_and_locales(awkward_copy, locale):
    env = {"PYTHONPATH": str(awkward_copy), "LC_ALL": locale}
    source = "from pybridge import *; print(Game().play('22–18'), 'chơi' in str(door.PROLOG_DIR))"
    done = python(f"from pybridge.engine import door; {source}", cwd=awkward_copy, env=env)
    assert (done.stdout, done.stderr) == ("22-18 True\n", "")


@pytest.mark.parametrize("file", ["games/checkers/rules.pl", "api/dispatch.pl"])
def test_a_syntax_error_stops_the_game_with_file_and_line(awkward_copy, file):
    path = awkward_copy / "prolog" / file
    text = path.read_text("utf-8")
    path.write_text(text + "broken(:- .\n", "utf-8")
    done = cli("moves", cwd=awkward_copy, env={"PYTHONPATH": str(awkward_copy)})
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{file}:{len(text.splitlines()) + 1}:" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_the_users_init_file_changes_nothing(tmp_path):
    (tmp_path / "swi-prolog").mkdir()
    flags = {
        "double_quotes": "codes",
        "prefer_rationals": "true",
        "occurs_check": "error",
        "iso": "true",
    }
    lines = [f":- set_prolog_flag({flag}, {value})." for flag, value in flags.items()]
    (tmp_path / "swi-prolog" / "init.pl").write_text("\n".join([":- writeln(hello).", *lines, ""]))
    done = cli("best", "--seed", "1", env={"XDG_CONFIG_HOME": str(tmp_path)})
    assert (done.stdout, done.stderr) == (cli("best", "--seed", "1").stdout, "")


def test_without_swi_prolog(tmp_path):
    env = {"LIBSWIPL_PATH": str(tmp_path / "none.so"), "SWI_HOME_DIR": str(tmp_path)}
    assert "perft" in cli("--help", env=env).stdout
    doctor, moves = cli("doctor", env=env), cli("moves", env=env)
    assert (doctor.returncode, moves.returncode) == (1, 1)
    assert "missing SWI-Prolog" in doctor.stdout
    assert "apt install swi-prolog" in moves.stderr
    assert len(moves.stderr.splitlines()) == 1


def test_a_game_at_the_prolog_top_level():
    goal = 'play(hunting, [position("W:W22,30:B18")])'
    command = ["swipl", "-f", "none", "-g", goal, "-t", "halt", "prolog/clauseboard.pl"]
    done = run(command, stdin="22-17\n22x15\n")
    assert "capture is compulsory" in done.stdout
    assert "white wins: black has no pieces left" in done.stdout
