"""Matches, round robins and their statistics."""

import csv
import json
import math
import random
from collections import Counter

import pytest
from helpers import ROOT

from clauseboard.cli import main
from pybridge import ClauseboardError
from pybridge.match import Match, Standing, table
from pybridge.play.players import Player
from pybridge.play.rules import rules_of
from pybridge.records.pdn import read_game

TICTACTOE = str(ROOT / "examples" / "tictactoe.pl")


def moves(game):
    return [str(state.move) for state in game.end.backward()][::-1]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("hard", {"level": "hard"}),
        ("alphabeta:depth=4", {"algorithm": "alphabeta", "depth": 4}),
        ("mcts:playouts=9,exploration=1", {"algorithm": "mcts", "playouts": 9, "exploration": 1}),
        (
            "hard:without=table,ordering,seconds=0.2",
            {"level": "hard", "without": ["table", "ordering"], "seconds": 0.2},
        ),
    ],
)
def test_a_player_with_settings(text, options):
    assert Player.parse(text, rules_of("english")).options == options


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["easy"], "at least 2 players"),
        (["easy", "genius"], 'no player "genius"'),
        (["easy", "gone.pl"], "no file gone.pl"),
        (["easy", "."], "no .pl file in"),
        (["easy", "easy:deep=3"], 'no setting "deep"'),
        (["easy", "easy:depth=x"], 'depth cannot be "x"'),
        (["easy", "easy:depth=0"], "depth must be"),
        (["easy", "easy:seconds=nan"], "the time must be above 0"),
        (["easy", "easy", "--games", "0"], "number of games"),
        (["easy", "easy", "--jobs", "0"], "number of jobs"),
        (["easy", "easy", "--position", "W:W:B21"], "the game is over"),
        (["easy", "easy", "--save", "nowhere/games.pdn"], "no such file"),
        (["easy", "easy", "--save", "a", "--csv", "a"], "different files"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["match", *arguments]) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_each_opening_is_played_from_both_sides():
    fixtures = Match("english", ["easy", "hard"], games=20).fixtures
    for one, other in zip(fixtures[::2], fixtures[1::2], strict=True):
        assert one.opening is other.opening and one.opening.ply == 4
        assert one.seats["white"] is other.seats["black"] is not other.seats["white"]
    assert len({fixture.opening.position for fixture in fixtures}) == 10


def test_three_players_take_every_order():
    fixtures = Match("anima-quick", ["easy", "greedy", "random"], games=6).fixtures
    assert len({tuple(fixture.seats.values()) for fixture in fixtures}) == 6
    assert len(Match("anima-quick", ["easy", "random"], games=1).sides) == 2


def test_a_seed_gives_the_same_games_however_many_run_at_once():
    def played(seed, jobs):
        match = Match("hunting", ["easy", "random"], games=4, seed=seed, max_plies=20)
        match.run(jobs)
        return [moves(game) for game in match.played]

    assert played(1, 1) == played(1, 3) != played(2, 1)


def test_the_better_player_wins_and_the_games_are_saved(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["match", "random", "easy", "--game", "english", "--games", "2", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert [(row["player"], row["wins"]) for row in result["table"]] == [("easy", 2), ("random", 0)]
    (saved,) = tmp_path.glob("match-*-1.pdn")
    record = read_game(saved)
    assert record.tags["White"] == "easy"
    assert record.root.end().state.outcome.winner == "white"
    assert record.root.end().state.ply == result["games"][0]["plies"]


def test_an_interruption_keeps_what_has_finished(capsys, tmp_path, monkeypatch):
    real = Match.run

    def interrupt(_played):
        raise KeyboardInterrupt

    monkeypatch.setattr(Match, "run", lambda self, jobs, _on_game: real(self, jobs, interrupt))
    saved = tmp_path / "games.pdn"
    assert main(["match", "random", "random", "--jobs", "1", "--save", str(saved)]) == 130
    printed = capsys.readouterr()
    assert "Stopped after 1 of 20 games" in printed.err and "random (2)" in printed.out
    assert saved.read_text().count("[Event ") == 1


def test_a_round_robin_over_a_folder_with_a_broken_bot(capsys, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "first.pl").write_text("choose(_, [M|_], M).")
    (folder / "=broken.pl").write_text("% Oops.\nchoose(_, [M|_], M")
    (folder / "notes.txt").write_text("not a bot")
    sheet = tmp_path / "table.csv"
    options = ["--game", TICTACTOE, "--games", "2", "--opening", "0", "--no-save"]
    assert main(["match", str(folder), "medium", "--csv", str(sheet), *options]) == 0
    assert capsys.readouterr().err.count("=broken.pl:2: syntax error") == 1
    rows = list(csv.DictReader(sheet.read_text().splitlines()))
    assert [row["games"] for row in rows] == ["4"] * 3
    assert sum(float(row["points"]) for row in rows) == 6
    last = rows[-1]
    assert (last["rank"], last["player"], last["forfeits"]) == ("3", "'=broken", "4")


@pytest.mark.parametrize(
    ("game", "others", "points", "result"),
    [("english", 1, [0, 1], "0-1"), ("anima-quick", 2, [0, 0.5, 0.5], "1/2-1/2")],
)
def test_a_forfeit_gives_the_point_to_the_others(tmp_path, game, others, points, result):
    (tmp_path / "bad.pl").write_text("choose(_, _, resign).")
    match = Match(game, [str(tmp_path / "bad.pl"), *["random"] * others], games=1)
    assert [standing.points for standing in match.run()] == points
    record = match.played[0].record()
    assert record.tags["Result"] == result and "not a legal move" in record.root.end().comment


def test_known_figures():
    standing = Standing("a", (1,) * 60 + (0.5,) * 30 + (0,) * 10)
    assert (standing.score, round(standing.elo)) == (0.75, 191)
    assert [round(end, 3) for end in standing.interval] == [0.674, 0.807]
    sweep = Standing("a", (1,) * 10)
    assert sweep.elo == math.inf and sweep.interval == pytest.approx((0.674, 1), abs=0.001)
    assert Standing("a", (1, 0, 0), sides=3).elo == pytest.approx(0)
    assert [rank for rank, _ in table.ranked([standing, sweep, sweep])] == [1, 1, 3]


@pytest.mark.parametrize("chances", [(0.5, 0, 0.5), (0.3, 0.6, 0.1), (0.9, 0.05, 0.05)])
@pytest.mark.parametrize("games", [20, 100])
def test_the_interval_holds_the_true_score_95_times_in_100(chances, games):
    chooser, truth, held = random.Random(1), chances[0] + chances[1] / 2, Counter()
    for _ in range(2000):
        low, high = Standing("a", tuple(chooser.choices((1, 0.5, 0), chances, k=games))).interval
        held[low <= truth <= high] += 1
    assert 0.93 <= held[True] / 2000 <= 0.995


def test_an_error_of_a_built_in_player_is_no_forfeit():
    match = Match("hunting", [Player("algorithm", "none", name="odd"), "easy"], games=1)
    with pytest.raises(ClauseboardError, match="no algorithm"):
        match.run()
    assert not match.played


def test_a_bot_that_calls_a_forbidden_word_forfeits(tmp_path):
    (tmp_path / "lazy.pl").write_text("evaluate(P, Me, S) :- G = score(P, Me, S), call(G).")
    (tmp_path / "own.pl").write_text("evaluate(_, _, 0).")
    lazy, own = Match("tictactoe", [str(tmp_path)], games=2, forbid=["score/3"]).run(1)
    assert (lazy.forfeits, own.forfeits, own.wins) == (2, 0, 2)


@pytest.mark.parametrize("word", ["score/2", "score", "a/b"])
def test_a_word_that_forbids_nothing_is_refused(word, capsys):
    assert main(["match", "easy", "random", "--no-save", "--forbid", word]) == 1
    assert f"there is no {word} to forbid" in capsys.readouterr().err


def test_a_file_that_is_no_bot_wins_no_game(tmp_path, capsys):
    (tmp_path / "empty.pl").write_text("hello.")
    (tmp_path / "illegal.pl").write_text("choose(_, _, nothing).")
    command = ["match", str(tmp_path), "--games", "2", "--save", str(tmp_path / "games.pdn")]
    for more in ([], ["--resume"]):
        assert main([*command, *more, "--json"]) == 0
        games = json.loads(capsys.readouterr().out)["games"]
        winners = [game["players"].get(game["winner"]) for game in games]
        assert winners == ["illegal", None]
