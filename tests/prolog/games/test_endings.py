"""The endgame tables as users meet them. tests/prolog/games/endings.plt checks their values."""

import json
import shutil
from dataclasses import replace

import pytest
from helpers import ROOT, cli, cli_process, python

from pybridge import Game
from pybridge.engine.job import wait_for
from pybridge.play.judging import Analysis
from pybridge.play.state import State

FIRST_POSITION = "W:WK23,K32:B12,K24"
BEST = ("best", "--game", "english", "--algorithm", "expert", "--position")
DATA = "prolog/games/checkers/data"


def test_they_take_at_most_6_mb():
    assert 10**6 < sum(path.stat().st_size for path in (ROOT / DATA).rglob("*.gz")) <= 6 * 10**6


def test_a_hint_and_solve_know_the_only_win():
    found = Game("english", FIRST_POSITION).search(seconds=30)
    assert (str(found.move), found.score, len(found.line)) == ("23-18", 32000 - 55, 55)
    told = cli("solve", "--game", "english", "--position", FIRST_POSITION).stdout
    assert "won in 55 plies: 23-18" in told


def test_analysis_promises_no_win_that_the_clock_cuts_short():
    fresh = State.start("english", "W:WK29,K32:BK1")
    scores = [
        wait_for(Analysis(state, seconds=0.3, most=1)).lines[0].score
        for state in (fresh, replace(fresh, clock="77"))
    ]
    assert scores[0] > 31000 and scores[1] <= 1000


def test_review_sees_the_win_thrown_away(tmp_path):
    path = tmp_path / "ending.pdn"
    path.write_text(f'[GameType "21"]\n[FEN "{FIRST_POSITION}"]\n1... 23-26 *\n')
    told = cli("review", path).stdout
    assert "23-26" in told
    assert "23-18" in told


def test_a_variant_with_other_rules_has_no_tables(tmp_path):
    giveaway = ROOT / "examples" / "variants" / "giveaway.pl"
    done = cli("solve", "--game", giveaway, "--position", "W:W18:B14", "--json")
    assert json.loads(done.stdout)["result"] == "lost"


def test_only_the_tables_that_are_needed_are_loaded():
    done = python(
        "from pybridge import Game\n"
        "Game('english').search('expert', depth=4)\n"
        "from pyswip import Prolog\n"
        "def loaded(): return len(list(Prolog.query('checkers_endings:loaded_table(_, _, _)')))\n"
        "before = loaded(); Game('english', 'W:WK1:BK32').search('expert'); print(before, loaded())"
    )
    assert done.stdout.split() == ["0", "1"], done.stderr


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    for folder in ("clauseboard", "pybridge", "prolog"):
        shutil.copytree(ROOT / folder, root / folder)
    return root


def flipped(content, at):
    return content[:at] + bytes([content[at] ^ 4]) + content[at + 1 :]


DAMAGE = {
    "missing": None,
    "empty": lambda content: b"",
    "cut short": lambda content: content[:-2000],
    "without its checksum": lambda content: content[:-8],
    "a flipped bit": lambda content: flipped(content, len(content) // 2),
    "a wrong checksum": lambda content: flipped(content, len(content) - 6),
    "another table": lambda content: (ROOT / DATA / "hunting" / "kk-mk.gz").read_bytes(),
}


@pytest.mark.parametrize(
    ("name", "damage"),
    [*(("kk-mk", damage) for damage in DAMAGE), ("patterns", "a flipped bit"), ("book", "empty")],
)
def test_a_damaged_file_is_reported_and_the_expert_plays_on(copy, name, damage):
    path = copy / DATA / "english" / f"{name}.gz"
    content = path.read_bytes()
    position = Game("english").position if name in ("patterns", "book") else FIRST_POSITION
    budget = ("--seconds", 0.05) if name == "book" else ("--depth", 3)
    there = {"cwd": copy, "env": {"PYTHONPATH": str(copy)}}
    try:
        path.write_bytes(DAMAGE[damage](content)) if DAMAGE[damage] else path.unlink()
        done = cli_process(*BEST, position, *budget, **there)
        doctor = cli_process("doctor", **there).stdout if damage == "a flipped bit" else done.stderr
    finally:
        path.write_bytes(content)
    report = f"{path} is {'missing' if damage == 'missing' else 'damaged'}, so the expert plays"
    assert (done.returncode, done.stderr.count(report)) == (0, 1)
    assert report in doctor
    Game("english", position).play(done.stdout.split()[0])
