"""An installed Clauseboard is whole, and works far from the checkout."""

import csv
import os
import shutil
import sys
from pathlib import Path

import pytest
from helpers import ROOT, copy_of_source, run

pytestmark = pytest.mark.slow

PIP = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
# The folders of the checkout, and where a wheel has them.
SHIPPED = {name: name for name in ("clauseboard", "gui_tk", "pybridge")} | {
    name: f"pybridge/{name}" for name in ("prolog", "examples")
}

AGAINST_THE_EXPERT = """
import gui_tk
from gui import Driver
ui = Driver("hunting", settings={"level": "expert", "seconds": 0.1})
session = ui.session
while not session.state.outcome:
    ply = session.state.ply
    ui.click(*session.state.legal_moves[0].path)
    ui.until(lambda: session.state.outcome or session.state.ply == ply + 2)
print(gui_tk.__file__, session.seats["black"].value, session.state.outcome.winner, sep="\\n")
ui.app.close()
"""


def succeeds(command, **options):
    done = run(command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in paths if path.is_file()}


def left_out(site):
    pairs = SHIPPED.items()
    return [file for name, place in pairs for file in files(ROOT / name) - files(site / place)]


def test_a_wheel(tmp_path, display):
    site, work = tmp_path / "site", tmp_path / "work"
    succeeds([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist"])
    succeeds([*PIP, "--target", site, *(tmp_path / "dist").glob("*.whl")])
    assert left_out(site) == []
    (work / "class").mkdir(parents=True)
    away = {"cwd": work, "env": {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT / "tests")])}}

    def clauseboard(line):
        return succeeds([site / "bin" / "clauseboard", *line.split()], **away)

    def python(source):
        return succeeds([sys.executable, "-c", source], **away)

    assert "missing" not in clauseboard("doctor")
    package, player, winner = python(AGAINST_THE_EXPERT).splitlines()
    assert (Path(package).parents[1], player, winner) == (site, "expert", "black")

    clauseboard("exercise 1")
    (work / "lesson1.pl").rename(work / "class" / "Ann.pl")
    shutil.copy(ROOT / "tests" / "programs" / "answers" / "lesson1.pl", work / "class" / "Bob.pl")
    assert "Bob.pl passes lesson 1" in clauseboard("exercise 1 --check class/Bob.pl")
    clauseboard("mark class --exercise 1")
    rows = csv.DictReader((work / "marks.csv").read_text("utf-8-sig").splitlines())
    assert {row["student"]: row["total"] for row in rows} == {"Ann": "0", "Bob": "10"}

    assert clauseboard("best --game connect_four --level hard --seed 1")[0] in "1234567"
    assert clauseboard("perft 1 --game russian") == "7\n"
    assert "dice" in clauseboard("match dice random --games 1 --max-plies 4")
    assert python("from pybridge import Game; print(Game('reversi').perft(2))") == "12\n"
    clauseboard("examples eight_puzzle")
    assert clauseboard("solve --game eight_puzzle.pl --position 413726058").startswith("7 4 1")


@pytest.mark.skipif(shutil.which("git") is None, reason="needs git")
def test_a_git_url(tmp_path):
    source = copy_of_source(tmp_path / "source")
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, source)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        succeeds([*git, *step], cwd=source)
    succeeds([*PIP, "--target", tmp_path / "site", f"git+{source.as_uri()}"])
    assert left_out(tmp_path / "site") == []
