"""A game in one Prolog file."""

import json

import pytest
from helpers import ROOT, cli

from clauseboard.cli import main
from pybridge import ClauseboardError, Game, IllegalMove, InvalidPosition, Search
from pybridge.match import Match
from pybridge.play.search import abilities
from pybridge.play.state import State

TICTACTOE = str(ROOT / "examples" / "tictactoe.pl")
NIM = next(
    block
    for block in (ROOT / "docs" / "own-game.md").read_text().split("```")
    if block.startswith("prolog\n% Nim")
).removeprefix("prolog\n")


def own(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "my gâme.pl"
    path.write_bytes(text.encode(encoding))
    return str(path)


def test_tic_tac_toe_has_its_known_counts():
    game = Game(TICTACTOE)
    assert [game.perft(depth) for depth in (1, 5, 6)] == [9, 15120, 54720]


def test_playing_it():
    game = Game(TICTACTOE, "xx.oo....")
    with pytest.raises(IllegalMove, match="legal moves are 3, 6, 7, 8, 9"):
        game.play("1")
    game.play("3")
    assert (str(game.outcome), game.legal_moves()) == ("x wins: three in a row", [])
    with pytest.raises(InvalidPosition, match=r"starts from \.{9}"):
        Game(TICTACTOE, "xxx......")


def test_every_search_plays_it():
    algorithms = abilities(TICTACTOE).algorithms
    assert {"minimax", "alphabeta", "mcts", "maxn", "paranoid", "brs"} <= set(algorithms)
    game = Game(TICTACTOE, "xx.o.....")
    for algorithm in set(algorithms) - {"random", "greedy"}:
        assert str(game.search(algorithm, depth=2, seed=1).move) == "3", algorithm


def test_its_hard_level_draws_against_itself():
    match = Match(TICTACTOE, ["hard", "hard"], games=2, opening=1)
    assert [standing.draws for standing in match.run()] == [2, 2]


def test_the_terminal():
    done = cli("play", "--text", "--game", TICTACTOE, "--position", "xx.oo....", stdin="3\n")
    assert done.returncode == 0 and "three in a row" in done.stdout


@pytest.mark.parametrize("command", ["tree", "compare"])
def test_the_lab(command, capsys):
    assert main([command, "--game", TICTACTOE, "--depth", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("header", "encoding"),
    [("", "utf-8"), ("% é\r\n", "cp1252"), (":- module(game, []).\n", "utf-16")],
)
def test_five_predicates_are_enough(tmp_path, header, encoding):
    game = Game(own(tmp_path, header + NIM, encoding))
    assert str(game.search("alphabeta", depth=10).move) == "2"
    game.play("2")
    assert Game(game.name, game.position).to_move == "second"
    assert len(Game("hunting").legal_moves()) == 7


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("start(_, ", "start(_ ", r"gâme.pl:\d+:\d+: Syntax error"),
        ("to_move(", "turn(", "does not define to_move/3"),
        ("Left >= 0", "Left >= 1", "no move and no outcome at"),
        ("win(Winner, ", "won(Winner, ", "outcome/3 must give"),
        ("[first, second]", "[one, two]", "players/3 must give"),
        ("10-first", "10-_", "has a variable in it"),
        ("between(1, 3, Take)", "between(1, inf, Take)", "loop for ever"),
        ("between(", "betwen(", "betwen/3"),
    ],
)
def test_a_mistake_is_named_and_can_be_mended(tmp_path, old, new, message):
    assert old in NIM
    with pytest.raises(ClauseboardError, match=message):
        Game(own(tmp_path, NIM.replace(old, new)))
    assert len(Game(own(tmp_path, NIM)).legal_moves()) == 3


def test_a_path_is_relative_to_the_present_folder(tmp_path, monkeypatch):
    Game("hunting")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nim.pl").write_text(NIM)
    (tmp_path / "bot.pl").write_text("choose(_, Moves, Move) :- last(Moves, Move).")
    assert str(Search(State.start("nim.pl"), bot="bot.pl").wait().move) == "3"


def test_a_missing_file():
    with pytest.raises(ClauseboardError, match=r"no game file gone\.pl"):
        Game("gone.pl")
