"""What makes a match cheap: the sequential test, and adjudication by the endgame tables."""

import json
import random

import pytest
from helpers import cli

from pybridge import ClauseboardError
from pybridge.match import Match
from pybridge.match.sequential import SequentialTest


def verdict(chooser, score, elo):
    """Of a match in which half of the games are drawn."""
    test, chances = SequentialTest(elo), [0.75 - score, 0.5, score - 0.25]
    while test.verdict.better is None:
        test.add(sum(chooser.choices([0, 0.5, 1], chances, k=2)) / 2)
    return test.verdict.better


@pytest.mark.parametrize(("score", "right"), [(0.5, False), (0.5715, True)])
def test_a_verdict_is_seldom_wrong(score, right):
    chooser = random.Random(1)
    wrong = sum(verdict(chooser, score, elo=50) is not right for _ in range(1000))
    assert 10 < wrong < 70


def test_a_clear_match_stops_early_and_the_same_on_any_number_of_cores():
    verdicts = set()
    for jobs in (1, 3):
        match = Match("tictactoe", ["alphabeta:depth=3", "random"], sprt=200, opening=1)
        match.run(jobs)
        assert len(match.played) < 30
        verdicts.add(match.test.verdict)
    assert [each.better for each in verdicts] == [True]


def test_the_command_gives_each_verdict():
    def told(*flags):
        match = ["match", "random", "alphabeta:depth=2", "--game", "tictactoe", "--no-save"]
        return cli(*match, "--sprt", 200, *flags).stdout

    assert "random is not 200 Elo stronger than alphabeta:depth=2." in told()
    assert "After 2 games the test is still open" in told("--games", 2)


@pytest.mark.parametrize(
    ("players", "elo", "cause"),
    [(["easy", "hard", "random"], 20, "just two"), (["easy", "hard"], float("nan"), "1 to 1000")],
)
def test_a_test_that_cannot_be_made_is_refused(players, elo, cause):
    with pytest.raises(ClauseboardError, match=cause):
        Match("english", players, sprt=elo)


@pytest.mark.parametrize(
    ("position", "winner", "reason"),
    [
        ("W:WK23,K32:B12,K24", "white", "with best play white wins in 55 plies"),
        ("B:WK18,K32:B12,K24", "white", "with best play white wins in 54 plies"),
        ("B:WK26,K32:B12,K24", None, "with best play it is a draw"),
    ],
)
def test_an_adjudged_game_is_saved_and_resumed(tmp_path, position, winner, reason):
    command = ["match", "random", "easy", "--game", "english", "--position", position, "--json"]
    command += ["--games", 2, "--adjudicate", "--save", tmp_path / "games.pdn"]
    first = json.loads(cli(*command).stdout)
    assert [(game["winner"], game["reason"]) for game in first["games"]] == [(winner, reason)] * 2
    assert json.loads(cli(*command, "--resume").stdout) == first


def test_a_game_is_played_until_the_tables_know_it():
    players, position = ["expert:depth=8", "expert:depth=2"], "W:WK5,K19,28:B8,K24"
    match = Match("english", players, games=1, adjudicate=True, position=position)
    match.run()
    (played,) = match.played
    assert (played.winner, played.end.outcome) == ("white", None)
    assert [state.position.count(",") + 2 for state in played.end.line()[-2:]] == [5, 4]
