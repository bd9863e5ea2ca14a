"""The computer players of Anima Trio, and the searches for any number of players."""

import pytest
from helpers import random_game

from pybridge import ClauseboardError, Game

QUICK = "anima-quick"
LEVELS = {name: {"level": name} for name in ("easy", "medium", "hard")}
LEVELS["expert"] = {"level": "expert", "depth": 9}  # A depth takes the place of its clock.


def red_alone(pieces, level, turns):
    """The game after red's turns, while green shuffles about at home."""
    game = Game(QUICK, f"red:red={pieces}:green=E11")
    loop = [11, 12, 13, 25, 24]
    for turn in range(turns):
        assert game.outcome is None
        game.play(game.search(**level, seed=turn).move)
        if not game.outcome:
            game.play(f"{loop[turn % 5]}-{loop[(turn + 1) % 5]}")
    return game


def in_goal(*empty):
    return ",".join(f"E{cell}" for cell in range(1, 11) if cell not in empty)


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
class TestEveryLevel:
    def test_goes_round_the_core(self, level):
        assert red_alone("E81", level, 8).outcome.winner == "red"

    def test_walks_along_the_front_to_the_last_cell(self, level):
        assert red_alone(f"{in_goal(10)},E15", level, 4).outcome.winner == "red"

    def test_makes_room_for_the_last_pieces(self, level):
        assert red_alone(f"{in_goal(9, 10)},E15,E16", level, 6).outcome.winner == "red"

    def test_jumps_ahead(self, level):
        game = Game(QUICK, "red:red=A41:green=E11,E30")
        assert str(game.search(**level, seed=1).move) == "41^18"

    def test_pushes_a_trio_apart(self, level):
        game = Game(QUICK, "red:red=F82:green=A72,E81,F11,F12,F13,F14,F24,F25")
        assert ">" in str(game.search(**level, seed=1).move)

    def test_builds_a_trio_and_uses_it(self, level):
        moves = red_alone("E93,A94,F103,F104,F105,F106,F107", level, 12).moves[::2]
        assert sum(len(move.hops) == 2 for move in moves) >= 4

    def test_stops_pushing_when_nobody_gains(self, level):
        game = Game(QUICK, "red:red=F82,E113:green=A72,E81,F11,F12,F13,F14,F24,F25")
        for move in ("113-114", "14-26", "114-115", "26-14"):
            game.play(move)
        assert ">" not in str(game.search(**level, seed=1).move)


@pytest.mark.parametrize("name", ["anima-mini", pytest.param(QUICK, marks=pytest.mark.slow)])
def test_three_players_finish_a_game(name):
    game = Game(name)
    while not game.outcome:
        game.play(game.search(level="easy", seed=len(game.moves)).move)
    assert game.outcome.winner


def test_a_seed_repeats_a_level():
    game = random_game(QUICK, 1, 30)
    assert len({game.search(level="medium", seed=3) for _ in range(3)}) == 1


@pytest.mark.parametrize("name", ["hunting", QUICK])
def test_random_plays_every_move(name):
    game = Game(name)
    assert {game.search("random", seed=seed).move for seed in range(60)} == set(game.legal_moves())


@pytest.mark.parametrize("name", ["english", QUICK])
def test_greedy_is_one_ply_whatever_the_budget(name):
    for seed in range(4):
        game = random_game(name, seed, 25)
        found = game.search("greedy", depth=5)
        assert (found.depth, found.score) == (1, game.search("minimax", depth=1).score)


@pytest.mark.parametrize("algorithm", ["maxn", "paranoid", "brs"])
def test_with_two_players_each_is_minimax(algorithm):
    for seed in range(4):
        game = random_game("english", seed, 14)
        found, expected = game.search(algorithm, depth=3), game.search("minimax", depth=3)
        assert (found.score, found.line) == (expected.score, expected.line)


def test_best_reply_sees_the_third_players_win_sooner():
    # Blue wins by 67-66 or 67-77, unless red pushes it away from its goal.
    game = Game(QUICK, "red:red=F57,E16:green=E11:blue=F67")
    assert str(game.search("brs", depth=2).move) == "57>67"
    assert str(game.search("paranoid", depth=3).move) == "57>67"


def test_the_expert_hands_its_trio_on():
    """Green stays at home. The last pieces are quicker with a second Trio."""

    def turns(**options):
        game = Game("anima-mini", "red:red=F68,F69,F70,E71,E72,A73:green=E7")
        for turn in range(60):
            game.play(game.search("expert", depth=13, seed=turn, **options).move)
            if game.outcome:
                return turn + 1
            game.play(["7-8", "8-17", "17-7"][turn % 3])

    assert turns() <= 42 < turns(without=["relay"])


def test_the_experts_line_is_legal_and_as_long_as_asked():
    game = Game(QUICK)
    found = game.search("expert", depth=8)
    for move in found.line:
        game.play(move)
    assert (found.depth, len(found.line)) == (8, 8)


def test_the_expert_has_techniques_of_its_own():
    game = Game("anima-mini")
    narrow, wide = (game.search("expert", depth=7, without=off) for off in (["beam"], []))
    assert narrow.nodes < wide.nodes
    with pytest.raises(ClauseboardError, match="beam, relay, haste"):
        game.search("expert", without=["table"])


def test_under_another_evaluation_the_general_expert_plays(tmp_path):
    text = ":- variant_of('anima-mini').\nevaluate(_, _, _, 7).\n"
    (path := tmp_path / "flat.pl").write_text(text)
    assert Game(path).search("expert", depth=2, without=["table"]).score == 7
