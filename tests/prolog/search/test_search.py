"""Searching from Python: winB, the budgets, and the background."""

import pytest

from pybridge import ClauseboardError, Game
from pybridge.play.rules import rules_of

MIDDLE = "W:W17,21,22,23,25,26,28,30,31:B1,2,3,6,7,9,10,12,15"


@pytest.mark.parametrize(
    ("name", "position", "depth", "minimax", "alphabeta"),
    [
        # Minimax visits the root and every position that perft counts.
        ("hunting", None, 4, 1 + 7 + 49 + 302 + 1469, 379),
        ("english", None, 5, 1 + 7 + 49 + 302 + 1469 + 7361, 1621),
        ("english", MIDDLE, 5, 5593, 1375),
    ],
)
def test_node_counts(name, position, depth, minimax, alphabeta):
    game = Game(name, position)
    full, pruned = game.search("minimax", depth=depth), game.search("alphabeta", depth=depth)
    assert (full.nodes, pruned.nodes) == (minimax, alphabeta)
    assert (full.score, full.line) == (pruned.score, pruned.line)


def test_levels_are_the_originals_depths():
    depths = [Game().search(level=level).depth for level in ("easy", "medium", "hard", None)]
    assert depths == [2, 3, 4, 3]


def test_the_quicker_win_is_preferred():
    # Every move wins, but only these two do so in three plies.
    for seed in range(8):
        found = Game("english", "W:WK22,K23:B10").search("winB", depth=6, seed=seed)
        assert str(found.move) in ("22-18", "23-18")
        assert found.score == 32000 - 3


def test_equal_moves_vary_unless_seeded():
    game = Game("hunting", "W:WK18:BK1")
    assert len({game.search(level="easy").move for _ in range(40)}) > 1
    assert len({game.search(level="easy", seed=5) for _ in range(5)}) == 1


def test_the_line_can_be_played():
    game = Game("english", MIDDLE)
    found = game.search("alphabeta", depth=4)
    assert found.line[0] == found.move
    assert [game.play(move) for move in found.line] == game.moves
    assert len(game.moves) == 4


def test_seconds_give_the_result_of_the_last_finished_depth():
    timed = Game().search("alphabeta", seconds=0.1)
    assert timed.score == Game().search("alphabeta", depth=timed.depth).score


def test_a_search_runs_in_the_background_and_can_be_cancelled():
    game = Game()
    search = game.start_search("minimax", depth=40)
    game.play("22-18")
    assert game.search(level="easy").move in game.legal_moves()
    assert search.poll() is None
    search.cancel()
    with pytest.raises(ClauseboardError, match="cancelled"):
        search.poll()


@pytest.mark.parametrize("budget", [{"depth": 40}, {"seconds": 3600}])
def test_move_now(budget):
    search = Game().start_search("minimax", **budget)
    search.move_now()
    assert search.wait().move in Game().legal_moves()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"algorithm": "halt"}, "no algorithm"),
        ({"level": "brutal"}, "easy, medium, hard"),
        ({"depth": 0}, "from 1 to 64"),
        ({"depth": 2.5}, "whole number"),
        ({"seconds": -1}, "above 0"),
        ({"seconds": float("nan")}, "the time must be above 0"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(ClauseboardError, match=words):
        Game().search(**options)


def test_a_finished_game_cannot_be_searched():
    with pytest.raises(ClauseboardError, match="over"):
        Game("hunting", "W:W:B21").search()


@pytest.mark.parametrize("name", ["hunting", "anima-mini", "russian", "tictactoe", "pig"])
def test_seconds_go_to_the_expert_in_every_game(name):
    rules = rules_of(name)
    assert rules.levels[-1] == "expert"
    assert rules.ask("think.plan", options={"seconds": 1})["algorithm"] == "expert"
    game = Game(name)
    assert game.search(seconds=0.05).move in game.legal_moves()
