"""Nobody chooses a roll: it follows the odds, repeats with a seed, and is kept as a move."""

import json
import math
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from helpers import ROOT, cli, run

from pybridge import ClauseboardError, Game, course
from pybridge.lab.effect import effect_of
from pybridge.match import Match
from pybridge.match.schedule import Openings
from pybridge.play.players import Player, Table
from pybridge.play.state import State
from pybridge.records.pdn import Collection, game_text, read_game
from pybridge.records.record import Record

COINS = str(ROOT / "tests" / "programs" / "games" / "coins.pl")
RULES = Path(COINS).read_text()
FAIR = RULES.partition("game:weight")[0]
ODDS = {"0-0": 1 / 16, "0-1": 3 / 16, "1-0": 3 / 16, "1-1": 9 / 16}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, text):
    Path(name).write_text(text)
    return name


def rolls(end):
    return [str(state.move) for state in end.line()[1:] if state.parent.roller]


def assert_follows(drawn, odds):
    """Each count is within 3.5 standard deviations of what the odds expect."""
    counts = Counter(drawn)
    assert set(counts) <= set(odds)
    for face, share in odds.items():
        expected = len(drawn) * share
        assert abs(counts[face] - expected) < 3.5 * math.sqrt(expected * (1 - share)), counts


def test_a_game_stands_at_a_roll_until_it_is_rolled():
    game = Game("pig", seed=1)
    assert (game.players, game.odds()) == (["red", "blue"], {})
    with pytest.raises(ClauseboardError, match="nothing to roll: red is to move"):
        game.roll()
    game.play("roll")
    assert game.to_move == "chance"
    assert game.odds() == pytest.approx(dict.fromkeys("123456", 1 / 6))
    assert str(game.roll()) == "4"  # On every version of Prolog.
    game.undo()
    game.resign()
    assert (game.outcome.winner, game.odds()) == ("blue", {})
    game = Game(COINS)
    game.agree_draw()
    assert game.outcome.winner is None


@pytest.mark.parametrize("roll", [Game.roll, lambda game: game.play(game.search(seed=1).move)])
def test_rolls_are_independent_when_a_position_comes_back(roll):
    game, drawn = Game(COINS, seed=1), []
    for _ in range(400):
        drawn.append(str(roll(game)))
        game.play("pass")
    assert_follows(drawn, ODDS)
    pairs = {(a, b): ODDS[a] * ODDS[b] for a in ODDS for b in ODDS}
    assert_follows(list(pairwise(drawn))[::2], pairs)


def test_a_match_follows_the_odds_and_resumes_with_the_same_games():
    match = ["match", "random", "greedy", "--game", COINS, "--games", 12, "--save", "m.pdn"]
    assert cli(*match, cwd=".").returncode == 0
    whole, games = Path("m.pdn").read_text(), Collection.read("m.pdn", COINS)
    ends = [games.record(number).root.end().state for number in range(1, 13)]
    assert_follows([roll for end in ends for roll in rolls(end)[2:]], ODDS)
    assert len({tuple(rolls(end)) for end in ends}) == 12
    assert all(rolls(a)[:2] == rolls(b)[:2] for a, b in zip(ends[::2], ends[1::2], strict=True))
    Path("m.pdn").write_text(whole[: whole.rindex("\n[Event")])
    assert cli(*match, "--resume", cwd=".").returncode == 0
    assert Path("m.pdn").read_text() == whole


def test_openings_follow_the_odds_and_leave_a_deciding_roll_to_the_game():
    openings = Openings(State.start(COINS), 1, 0)
    assert_follows([str(openings[number].move) for number in range(100)], ODDS)
    near_the_end = Openings(State.start("pig", "pig(rolling,red,14,0,0)"), 4, 0)
    assert {near_the_end[number].ply for number in range(10)} == {0}


def test_a_bot_is_not_asked_at_a_roll_and_cannot_steer_one():
    bot = "choose(P, Ms, take) :- \\+ odds(P, _, _), memberchk(take, Ms), set_random(seed(7))."
    match = Match(COINS, [written("bot.pl", bot), "random"], games=1, opening=0)
    match.run(1)
    (played,) = match.played
    assert played.forfeit is None
    table = Table(dict.fromkeys(match.sides, Player("algorithm", "random")), "0/1")
    *_, end = table.play_on(match.start)
    assert all(a == b for a, b in zip(rolls(played.end), rolls(end), strict=False))


def test_a_bots_evaluation_is_searched_with_the_weights():
    """After a pass the rival gets 1.5 heads, or 1 if the weights were lost."""
    bot = written("bot.pl", "evaluate(race(_, H, _, 0), _, H) :- number(H).\nevaluate(_, _, -9).")
    found = Game(COINS, "race(first,2,0,0)").search(bot=bot, depth=2)
    assert (str(found.move), found.score) == ("pass", pytest.approx(1.5))


def test_queries_read_the_odds_and_a_file_may_have_its_own():
    def answer(*arguments):
        return cli("ask", *arguments, cwd=".").stdout.strip()

    assert answer("--game", COINS, "odds(Position, 1-1, P)") == "P = 0.5625"
    own = written("own.pl", "odds(a, b, 3).")
    assert answer("--game", COINS, "--file", own, "odds(a, b, P)") == "P = 3"
    helped = written("helped.pl", RULES + "odds(a, b, 4).")
    assert answer("--game", helped, "odds(a, b, P)") == "P = 4"


def test_moves_tells_the_odds_and_keeps_its_list():
    done = cli("moves", "--game", COINS)
    assert done.stdout.split() == list(ODDS) and "1-1 (56.25%)" in done.stderr
    assert json.loads(cli("moves", "--game", COINS, "--json").stdout) == list(ODDS)


def test_the_terminal_rolls_and_undo_returns_to_a_choice():
    def play(typed, *more):
        return cli("--text", "--game", "pig", "--seed", 1, *more, stdin=typed).stdout

    text = play("roll\nroll\nundo\nposition\n")
    assert "red rolls 4" in text and "pig(choosing,red,4,0,0)" in text and "chance" not in text
    assert play("", "--people", "none") == play("", "--people", "none")
    done = cli("--text", "--game", COINS, stdin="undo\n")
    assert "first rolls" in done.stdout and "no move of yours to undo" in done.stderr


def test_the_prolog_top_level_rolls_and_tells_the_odds():
    goal = "play(pig, [people([]), seed(1)]), start(einstein, S), odds(einstein, S, 6, P), print(P)"
    text = run(["swipl", "-f", "none", "-g", goal, "-t", "halt", "prolog/clauseboard.pl"]).stdout
    assert len({line for line in text.splitlines() if line.startswith("The dice show")}) > 1
    assert " wins: " in text and "0.1666" in text


def test_a_saved_game_with_rolls_opens_whole():
    path = ROOT / "tests" / "saved" / "pig-1.pdn"
    assert cli("replay", path).stdout == "pig(rolling,blue,3,7,0)\n"
    assert game_text(read_game(path)).split("\n\n")[1] == path.read_text().split("\n\n")[1]


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (COINS, "1. 1-0 take 0-1 pass 2. 1-1 take 0-0 *"),
        ("pig", "1. roll 1 roll 2 roll 1 2. roll 6 *"),
        ("hog", "1. two 9 three 16 2. one 0 *"),
        ("kalah", "1. 3 6 2 1 2. 1 *"),
    ],
)
def test_moves_are_numbered_by_turns(game, text):
    record = Collection(text, game).record(1)
    assert game_text(Record.of_line(record.root.end().state)).endswith(f"\n\n{text}\n")


def test_a_game_may_say_whose_roll_it_is():
    assert State.start("hog").play("two").roller == "red"


def test_a_roll_belongs_to_the_player_who_chooses_after_several():
    twice = RULES.replace("( Heads == none ->", "( atom(Heads) ->")
    twice += "move(_, race(P, shaken, A, B), throw, race(P, none, A, B)).\n"
    assert State.start(written("twice.pl", twice), "race(second,shaken,0,0)").roller == "second"


@pytest.mark.parametrize("weight", ["0", "-1", "often", "1/2", "_"])
def test_a_bad_weight_is_named_at_loading(weight):
    with pytest.raises(ClauseboardError, match=r"bad.pl:\d+: game:weight/4 must give a number"):
        Game(written("bad.pl", f"{FAIR}game:weight(_, _, 1-1, {weight})."))


def marked(exercise, answer):
    return course.lesson(written("ex.pl", exercise)).mark(Path(written("mine.pl", answer)))


def test_an_exercise_notices_wrong_weights():
    exercise = "part(rules, 1, rules([moves, mover, result])).\npositions([random(2, 1)]).\n"
    exercise += f":- starter.\n{FAIR}\n:- reference.\n{RULES}"
    assert marked(exercise, FAIR + "game:weight(_, _, A-B, W) :- W is 0.1 * 3^(A+B).").points == 1
    (part,) = marked(exercise, FAIR).parts
    assert "1-1 (56.25%), and not 0-0 (25%)" in str(part.reason)


def test_an_exercise_rolls_in_its_games():
    takes, passes = "choose(_, _, take).", "choose(_, _, pass)."
    exercise = f'game("{written("coins.pl", RULES)}").\npart(wins, 1, plays(random, 6, 60)).\n'
    exercise += f"positions([start]).\n:- starter.\n{passes}\n:- reference.\n{takes}\n"
    assert [marked(exercise, answer).points for answer in (takes, passes)] == [1, 0]


def test_the_effect_of_a_variant_shows_other_weights():
    loaded = written("loaded.pl", ":- variant_of(pig).\ngame:weight(_, _, 6, 5).")
    difference = effect_of(loaded, games=2).difference
    assert difference.moves == ["roll"]
    assert (difference.came[-1], difference.went[-1]) == ("6 (50%)", "6 (16.67%)")
