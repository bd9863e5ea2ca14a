"""The examples work by name anywhere, and can be copied."""

import json
import shutil

import pytest
from helpers import ROOT, cli

from pybridge import ClauseboardError, Game
from pybridge.play.examples import examples
from pybridge.play.state import State
from pybridge.records.pdn import Collection, RulesNeeded, game_text
from pybridge.records.record import Record

GAMES = [path.stem for folder in (".", "variants") for path in ROOT.glob(f"examples/{folder}/*.pl")]


def saved(game):
    state = State.start(game)
    state = state.play(state.legal_moves[0])
    return game_text(Record.of_line(state)), state.position


@pytest.mark.parametrize("name", sorted(GAMES))
def test_a_game_works_by_name_and_is_saved_by_name(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, position = saved(name)
    assert f'[Variant "{name}"]' in text
    assert Collection(text).ending(1) == (name, position, [])
    assert Game(name).name == name


def test_an_example_that_was_named_by_its_path_is_saved_by_name():
    assert '[Variant "tictactoe"]' in saved(str(ROOT / "examples" / "tictactoe.pl"))[0]


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("tictactoe", "/home/ann/clauseboard/examples/tictactoe.pl"),
        ("tictactoe", r"C:\\Users\\Ann\\clauseboard\\examples\\tictactoe.pl"),
        ("tictactoe", str(ROOT / "examples" / "tictactoe.pl")),
        ("russian", "/home/ann/clauseboard/examples/variants/russian.pl"),
    ],
)
def test_a_path_that_an_earlier_version_saved_means_the_example(name, path):
    text, position = saved(name)
    assert Collection(text.replace(f'"{name}"', f'"{path}"')).ending(1) == (name, position, [])


@pytest.mark.parametrize("folder", ["examples", "mine"])
def test_the_users_own_file_of_the_same_name_is_not_taken_for_the_example(folder, tmp_path):
    (tmp_path / folder).mkdir()
    own = shutil.copy(examples()["tictactoe"].path, tmp_path / folder)
    with pytest.raises(RulesNeeded):
        Collection(saved(own)[0]).record(1)
    assert Collection(saved("tictactoe")[0], own).ending(1).game == own


def test_another_programs_russian_draughts_is_not_taken_for_the_variant():
    with pytest.raises(ClauseboardError, match="does not play"):
        Collection('[Variant "russian"] 1. c3-d4 *').record(1)


def test_a_bot_works_by_name(tmp_path):
    game = Game("english")
    assert game.search(bot="material", depth=1).move in game.legal_moves()
    assert cli("best", "--bot", "material", "--depth", 1, cwd=tmp_path).returncode == 0
    done = cli("match", "dice", "random", "--game", "tictactoe", "--games", 2, cwd=tmp_path)
    assert done.returncode == 0 and "dice" in done.stdout and "forfeit" not in done.stderr
    with pytest.raises(ClauseboardError, match="no game called"):
        Game("material")


def test_all_are_listed_with_a_few_words():
    listed = json.loads(cli("examples", "--json").stdout)
    files = [file for file in ROOT.glob("examples/**/*.pl") if file.parent.name != "starters"]
    assert {row["name"] for row in listed} == {file.stem for file in files}
    assert all(5 < len(row["about"]) < 110 for row in listed)
    assert "connect_four" in cli("examples").stdout


def test_a_copy_never_replaces_a_file(tmp_path):
    copy = tmp_path / "russian.pl"
    assert cli("examples", "russian", cwd=tmp_path).returncode == 0
    assert copy.read_bytes() == examples()["russian"].path.read_bytes()
    copy.write_text("mine")
    assert "there already" in cli("examples", "russian", tmp_path).stderr
    assert copy.read_text() == "mine"
    assert cli("examples", "russian", tmp_path / "other.pl").returncode == 0
    assert "ends in .pl" in cli("examples", "russian", tmp_path / "other").stderr
    assert "choose from" in cli("examples", "chess").stderr
