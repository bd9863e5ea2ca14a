import itertools
import json

import pytest
from helpers import cli

from pybridge import ClauseboardError, Game
from pybridge.engine.job import wait_for
from pybridge.lab.annotate import annotate
from pybridge.lab.review import Review
from pybridge.play.values import WIN
from pybridge.records.pdn import Collection, game_text, read_game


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
    assert review.views["green"][1] == WIN - 1 == -review.views["blue"][1]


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


BLUNDER = '[FEN "W:WK23:BK14"] 23-18 14x23 *'


def written(text, depth=4):
    """The moves of the game, once a review has been written into it."""
    record = Collection(text).record(1)
    nodes = record.root.line()
    annotate(wait_for(Review([node.state for node in nodes], depth)), nodes)
    return game_text(record)


def test_a_second_review_takes_the_place_of_the_first():
    once = written(BLUNDER)
    assert "23-18?? (1. 23-" in once and once.count("Clauseboard: 23-") == 1
    assert written(once) == once
    assert written(written(BLUNDER, 2)) == once
    mistaken = "1. 11-15? (1. 9-13 {Clauseboard: 9-13 +1.00, 11-15? -1.00}) 23-19 *"
    assert written(mistaken).endswith("\n1. 11-15 23-19 *\n")


@pytest.mark.parametrize("mark", ["!?", "?", " $5"])
def test_the_players_own_marks_stay(mark):
    once = written(BLUNDER.replace("23-18", "23-18" + mark))
    assert f"1. 23-18{mark} (1. " in once and "??" not in once
    assert written(once) == once


def test_a_line_that_the_player_has_worked_on_stays():
    for old, new in (("{Clauseboard", "{Aha. Clauseboard"), (" {Clauseboard", "! {Clauseboard")):
        worked = written(BLUNDER).replace("\n{Clause", " {Clause").replace(old, new)
        assert written(worked).split() == worked.split()


def test_it_is_no_mistake_to_lose_a_lost_game_sooner():
    review = reviewed('[FEN "W:WK23:BK14,K1,K2,K3"] 23-18 14x23 *', 2)
    assert (review.scores[0] < 1000, review.scores[1], review.mistakes) == (True, WIN - 1, [])


def test_the_review_command_writes_into_the_game(tmp_path):
    path, other = tmp_path / "three.pdn", tmp_path / "other.pdn"
    head, tail = b"10-14 {caf\xe9} *\r\n", b'\r\n[Event "c"] 9-13 resigns *'
    path.write_bytes(head + BLUNDER.encode() + tail)
    cli("review", path, "--number", 2, "--depth", 4, "--write")
    once = path.read_bytes()
    assert once.startswith(head) and once.endswith(tail)
    assert game_text(read_game(path, 2)) == written(BLUNDER)
    assert "adds nothing" in cli("review", path, "--number", 2, "--depth", 4, "--write").stderr
    assert "would lose" in cli("review", path, "--number", 3, "--write").stderr
    assert "reads it" in cli("review", path, "--save", path).stderr
    cli("review", path, "--number", 2, "--depth", 4, "--save", other)
    assert (path.read_bytes(), other.read_text()) == (once, written(BLUNDER))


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
    kinds = [panel.graph.type(item) for item in panel.graph.find_all()]
    assert (kinds.count("image"), kinds.count("line")) == (1, 1)  # The curve, and one marker.


def test_the_panel_writes_the_review_into_the_game(window):
    driver = window(record=Collection(BLUNDER).record(1), people="all")
    driver.key("Control-r")
    panel, root = driver.app.panels.open["review"], driver.session.record.root
    driver.until(lambda: not panel.running)
    driver.click_at(panel.write)
    once = game_text(driver.session.record)
    assert "23-18??" in driver.app.panels.open["moves"].list.get("1.0", "end")
    driver.app.panels.show("review")
    driver.session.go(root.children[1].end())
    position = driver.position
    driver.click_at(panel.write)
    assert (game_text(driver.session.record), len(root.children)) == (once, 2)
    assert (driver.position, driver.session.node.last_kept()) == (position, driver.session.node)
    assert "nothing to add" in driver.status


def test_the_curves_of_three_players_do_not_swing_with_the_turn():
    game = Game("anima-mini")
    for _ in range(12):
        game.play(game.search(level="easy", seed=1).move)
    moves = " ".join(map(str, game.moves))
    review = reviewed(f'[Variant "anima-mini"] {moves} *', 4)

    def swing(scores):
        return sum(abs(after - before) for before, after in itertools.pairwise(scores[2:]))

    for player, scores in review.views.items():
        assert swing(review.curve(player)) < swing(scores) / 2


def test_the_panel_has_a_curve_for_each_of_three_players(window):
    position = "red:red=E18,F1,F2,F3,F4,F5,F6,F7,F8,F9:green=E107:blue=E54,E64"
    record = Collection(f'[Variant "anima-quick"] [FEN "{position}"] 18-30 *').record(1)
    driver = window(record=record, people="all")
    driver.key("Control-r")
    panel = driver.app.panels.open["review"]
    driver.until(lambda: not panel.running)
    assert panel.table.item("0", "values")[0] == "1. Red 18-30??"
    assert "Red, Green, Blue: -#1, +#1, -#1" in panel.caption["text"]
    driver.click_at(panel.write)
    assert "1. 18-30?? (1. 18-10 " in game_text(record)


def test_a_new_game_ends_the_review(window):
    driver = window(record=Collection("11-15 22-17 8-11 24-20 4-8 *").record(1), people="all")
    driver.key("Control-r")
    panel = driver.app.panels.open["review"]
    driver.command("new")
    assert (panel.running, panel.review, panel.graph.find_all()) == (False, None, ())
