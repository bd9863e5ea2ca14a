"""The tree, the comparison, solving and the review, in games with dice."""

import json
from pathlib import Path

import pytest
from helpers import ROOT, cli

from pybridge import ClauseboardError, Game
from pybridge.lab.review import Review
from pybridge.play.judging import Analysis, DrawOffer
from pybridge.play.state import State
from pybridge.play.values import Scale
from pybridge.trees.export import export
from pybridge.trees.recording import Recording
from pybridge.trees.tree import Player

PIG = (ROOT / "examples" / "pig.pl").read_text()
ROLLING = "pig(rolling,blue,5,10,12)"
ALONE = """
start(_, 0-you).
players(_, _, [you]).
to_move(_, _-Mover, Mover).
move(_, 0-you, Coins, Coins-chance) :- member(Coins, [2, 1]).
move(_, Coins-chance, heads, Left-chance) :- Left is Coins - 1.
move(_, _-chance, tails, lost-you).
outcome(_, 0-chance, win(you, heads)).
"""


@pytest.fixture
def written(tmp_path):
    def write(text):
        Path(path := tmp_path / "game.pl").write_text(text)
        return str(path)

    return write


def data(*arguments):
    return json.loads(cli(*arguments, "--json").stdout)


def played(moves, position=None, game="pig"):
    state = State.start(game, position)
    for move in moves.split():
        state = state.play(move)
    return state


def test_the_tree_has_the_odds_in_every_form():
    tree = Recording(State.start("hog"), None, 2).wait()
    player = Player(tree, tree.end)
    player.opened = tree.opening(tree.end, 2)
    two = json.loads(export(player, "json"))["root"]["children"][1]
    assert (two["side"], two["best"]) == ("chance", None)
    assert two["children"][0]["probability"] == pytest.approx(11 / 36)
    mean = sum(child["probability"] * child["value"] for child in two["children"])
    assert two["value"] == pytest.approx(mean) == pytest.approx(50 / 9 - 3)
    assert "├─ 0  (11/36)  −3" in export(player, "text")
    assert 'label="0 (11/36)"' in export(player, "dot")
    assert ">91/216<" in export(player, "svg")


def test_each_step_at_a_roll_is_explained():
    tree = Recording(State.start("hog", "hog(red,1,0,0)"), None, 1).wait()
    said = [str(tree.explain(tree.current(now), now).words[0]) for now in range(tree.end + 1)]
    assert said[0].startswith("The dice are rolled here.")
    assert said[4].startswith("The roll 2 has the odds 1/6 and is worth −1,")
    assert said[4].endswith("so far −2.")
    assert said[-1].endswith("1/6 × −1 + 1/6 × 0 + 1/6 × 1 + 1/6 × 2 + 1/6 × 3 = 0.333333.")
    assert "expectiminimax gives red the value 0.333333" in str(tree.summary())


def test_monte_carlo_chooses_no_roll():
    tree = Recording(State.start("pig", ROLLING), "mcts", 1, seed=1).wait()
    assert tree.best_line() == [tree.root]
    assert str(tree.explain(tree.root, 0).words[0]).startswith("The dice move here.")
    assert "the dice showed" in str(tree.explain(tree.children(tree.root)[0], 0).words[0])


def test_a_students_search_is_not_drawn_with_dice():
    answer = ROOT / "tests" / "programs" / "answers" / "lesson11.pl"
    with pytest.raises(ClauseboardError, match="only in a game without dice"):
        Recording(State.start("hog"), None, 2, file=str(answer)).wait()


@pytest.mark.parametrize("alone", [False, True])
def test_compare_has_the_searches_that_can(alone, written):
    rows = data("compare", "--game", written(ALONE) if alone else "pig", "--depth", "1")
    assert {row["algorithm"] for row in rows} == {"expectimax", "expectiminimax", "expert", "mcts"}


def test_compare_names_no_move_at_a_roll():
    rows = data("compare", "--game", "pig", "--position", ROLLING, "--depth", "1")
    assert {row["depths"][0]["move"] for row in rows} == {""}


@pytest.mark.parametrize(
    ("goal", "value"),
    [(2, 6 / 7), (10, 0.709424), pytest.param(20, 0.615559, marks=pytest.mark.slow)],
)
def test_the_value_of_pig(goal, value, written):
    found = data("solve", "--game", written(PIG.replace("goal(20)", f"goal({goal})")))
    assert (found["result"], found["player"], found["moves"]) == ("odds", "red", ["roll"])
    assert found["value"] == found["choices"][0]["value"] == pytest.approx(value, abs=1e-6)


def test_a_roll_is_solved_for_the_first_player():
    found = Game("pig", "pig(rolling,blue,0,18,18)").solve()
    assert (found.moves, found.value) == ((), pytest.approx(1 / 7))
    assert [found.choices[roll].value for roll in "12"] == pytest.approx([6 / 7, 0])
    said = cli("solve", "--game", "pig", "--position", "pig(rolling,blue,0,18,18)").stdout
    assert said.startswith("red before the roll: wins 14.2857%\n  wins 85.7143%: 1\n")


def test_a_game_without_dice_has_a_value_too():
    found = Game("tictactoe", "xo.......").solve()
    assert (found.value, found.choices["3"].value) == (1, 0.5)
    assert found.choices["4"] == ("won", 5)


def test_a_player_alone_has_the_chance_of_the_goal(written):
    game = Game(written(ALONE))
    found = game.solve()
    assert (found.moves, found.value, found.choices["2"].value) == (("1",), 0.5, 0.25)
    assert all(str(game.search(algorithm="mcts", seed=seed).move) == "1" for seed in range(5))


@pytest.mark.parametrize(
    ("text", "algorithm", "words"),
    [
        (PIG, "tabling", "choose from value_iteration"),
        (PIG, "retrograde", "choose from value_iteration"),
        (ALONE, "astar", "choose from value_iteration"),
        (PIG + "game:drawn(_, 3, _, again).", None, "no draw by repetition"),
        (PIG.replace("_, [red, blue])", "_, [red, blue, green])"), None, "this has 3"),
    ],
    ids=["tabling", "retrograde", "astar", "draw rules", "three"],
)
def test_solve_says_what_it_cannot(text, algorithm, words, written):
    with pytest.raises(ClauseboardError, match=words):
        Game(written(text)).solve(algorithm)


def test_the_limit_holds_with_dice():
    found = Game("pig").solve(limit=50)
    assert (found.result, found.limit, found.value) == ("limit", "positions", None)


def test_a_review_blames_a_choice_and_never_the_dice():
    moves = "roll 6 roll 1 roll 6 roll 6 roll 5 hold roll 1 roll 3"
    line = played(moves, "pig(choosing,red,0,12,0)").line()
    review = Review(line, depth=4).wait()
    assert [(each.player, str(each.move)) for each in review.mistakes] == [("blue", "hold")]
    assert review.scores[3] > review.scores[4] + review.scale.lead
    assert all("#" not in review.scale.text(score) for score in review.scores[:-1])
    assert review.scale.text(review.scores[-1]) == "-#0"


@pytest.mark.parametrize(
    ("position", "best"), [("pig(choosing,blue,5,10,12)", "roll"), (ROLLING, "1")]
)
def test_analysis_shows_no_mean_as_a_win(position, best):
    work = Analysis(State.start("pig", position), 60, 3)
    while not (work.poll() or (work.progress and work.progress.depth >= 4)):
        pass
    ranking = work.progress
    work.cancel()
    assert str(ranking.lines[0].move) == best
    assert abs(ranking.lines[0].score) <= 3 * ranking.scale.lead


def test_only_a_whole_score_is_a_win_in_so_many_plies():
    assert [Scale().text(score) for score in (31997, 31997.0, -31200.5)] == [
        "+#3",
        "+31997",
        "-31200.5",
    ]


@pytest.mark.parametrize("stage", ["choosing", "rolling"])
@pytest.mark.parametrize(("offerer", "taken"), [("red", True), ("blue", False)])
def test_a_draw_is_taken_by_the_player_who_is_behind(stage, offerer, taken):
    state = State.start("pig", f"pig({stage},red,2,15,0)")
    assert (DrawOffer(state, offerer).wait().refusal is None) == taken
