import json

import pytest
from helpers import cli

from pybridge import ClauseboardError
from pybridge.engine.job import wait_for
from pybridge.lab.review import Review
from pybridge.play.values import WIN
from pybridge.records.pdn import Collection


def reviewed(text, depth=6):
    review = Review([node.state for node in Collection(text).record(1).root.line()], depth)
    return wait_for(review)


def test_a_move_that_loses_at_once_is_a_mistake():
    review = reviewed('[FEN "W:WK23:BK14"] 23-18 14x23 *')
    (mistake,) = review.worst
    assert (mistake.index, mistake.player, str(mistake.move)) == (0, "white", "23-18")
    assert (mistake.score, review.scores[1:]) == (-(WIN - 1), [WIN - 1, WIN])
    assert mistake.better != mistake.move and mistake.better_score > -100


def test_a_forced_move_is_no_mistake():
    review = reviewed('[FEN "B:W18,27,32:B14"] 14x23 27x18 *')
    assert review.mistakes == []
    assert all(score < -WIN + 10 for score in review.scores)


def test_a_game_that_was_played_on_past_a_draw():
    review = reviewed('[FEN "B:WK32:BK1"]' + "1-5 32-28 5-1 28-32 " * 3, depth=2)
    assert (len(review.scores), review.scores[-1], review.mistakes) == (13, 0, [])


def test_a_game_with_no_moves():
    with pytest.raises(ClauseboardError, match="no moves"):
        reviewed('[Event "x"] *')


def test_with_three_players_each_move_is_judged_for_its_mover():
    position = "red:red=E18,F1,F2,F3,F4,F5,F6,F7,F8,F9:green=E107:blue=E54,E64"
    review = reviewed(f'[Variant "anima-quick"] [FEN "{position}"] 18-30 *', 2)
    (mistake,) = review.worst
    assert (mistake.player, str(mistake.better), mistake.better_score) == ("red", "18-10", WIN)
    assert review.scores == [WIN - 1, -(WIN - 1)]  # Green steps home.


def test_the_review_command(tmp_path):
    path = tmp_path / "two.pdn"
    path.write_text('10-14 * [FEN "W:WK23:BK14"] 23-18 14x23 *')
    _, first, second = cli("review", path, "--number", 2, "--depth", 4).stdout.splitlines()
    assert first.split()[:6] == ["1...", "23-18", "+#1", "mistake:", "better", "was"]
    assert second.split() == ["2.", "14x23", "+#0"]
    data = json.loads(cli("review", path, "--number", 2, "--json").stdout)
    assert (data["view"], data["moves"]) == ("black", ["23-18", "14x23"])
    assert [(mistake["ply"], mistake["move"]) for mistake in data["mistakes"]] == [(1, "23-18")]
    for arguments in (
        [path, "--number", 3],
        [path, "--depth", 0],
    ):
        done = cli("review", *arguments)
        assert (done.returncode, len(done.stderr.splitlines()), done.stdout) == (1, 1, "")


def test_the_panel_shows_the_better_move_on_the_board(window):
    driver = window("english", "W:WK23:BK14", people="all")
    driver.click(23, 18, 14, 23)
    driver.answer("Not now")
    driver.press("review_now")
    panel = driver.app.panels.open["review"]
    driver.until(lambda: not panel.running)
    (line,) = panel.table.get_children()
    x, y, *_ = driver.until(lambda: panel.table.bbox(line))
    driver.click_at(panel.table, x + 20, y + 5)
    better = panel.review.worst[0].better
    assert driver.position == "W:WK23:BK14"
    assert [arrow[:2] for arrow in driver.board.arrows["better"]] == [better.path]
    assert [arrow[:2] for arrow in driver.board.arrows["played"]] == [(23, 18)]
    assert f"Better was {better}" in panel.caption["text"]
    driver.click_at(panel.graph, panel.graph.x(1), 30)
    assert (driver.position, driver.board.arrows["better"]) == ("B:WK18:BK14", [])


def test_a_new_game_ends_the_review(window):
    driver = window(record=Collection("11-15 22-17 8-11 24-20 4-8 *").record(1), people="all")
    driver.key("Control-r")
    panel = driver.app.panels.open["review"]
    driver.command("new")
    assert (panel.running, panel.review, panel.graph.find_all()) == (False, None, ())
