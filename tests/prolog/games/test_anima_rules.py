"""Each rule of Anima Trio, on the quick board. `show/2` prints its cell numbers.

Pink cells used here: 81, 82, 92-94, 104-107. Sky blue: 78-80, 90, 91, 103. Dark yellow: 72, 83, 95.
The pink corner 71 touches 72, 81 and 82.
"""

import pytest
from helpers import vectors

from pybridge import Game, IllegalMove, UnreadableMove

QUICK, MINI = "anima-quick", "anima-mini"
TRIO = "E81,A82"


def game(red, green="E11", turn="red"):
    return Game(QUICK, f"{turn}:red={red}:green={green}")


def armies(played):
    return [part.partition("=")[2] for part in played.position.split(":")[1:]]


@pytest.mark.parametrize("name", ["anima", QUICK, MINI])
def test_vectors(name):
    cases = vectors(name)
    assert Game(name).position == cases[0]["position"]
    for case in cases:
        played = Game(name, case["position"])
        assert played.position == case["position"]
        assert sorted(map(str, played.legal_moves())) == sorted(case["moves"])
        for move, after in case["moves"].items():
            played.play(move)
            assert played.position == after
            played.undo()


@pytest.mark.parametrize(
    ("name", "counts"),
    [("anima", [14, 196, 2744, 53312]), (QUICK, [8, 64, 512, 6656]), (MINI, [6, 36, 216, 2304])],
)
def test_perft(name, counts):
    assert [Game(name).perft(depth) for depth in (1, 2, 3, 4)] == counts


# The rule; red and green before; the move; red and green after.
ALLOWED = [
    ("a step", "E92", "E11", "92-93", "E93", "E11"),
    ("a step back into the own house", "E104", "E11", "104-112", "E112", "E11"),
    ("a step into the goal", "E16,E92", "E11", "16-7", "E7,E92", "E11"),
    ("a step out of the goal", "E7,E92", "E11", "7-16", "E16,E92", "E11"),
    ("fire goes one cell, and the pusher rests", "F91", "F92", "91>92", "F92*", "F93"),
    ("air goes two cells", "F91", "A92", "91>92", "F92", "A94"),
    ("empowered air goes one cell", "F90", "A91", "90>91", "F91", "A92"),
    ("empowered fire pushes earth", "F92", "E93", "92>93", "F93", "E94"),
    ("even empowered earth", "F82", "E83", "82>83", "F83", "E84"),
    ("a push into the victim's own house", "F39", "F38", "39>38", "F38*", "F37"),
    ("answering a resting fire needs no rest", "F91", "F92*", "91>92", "F92", "F93*"),
    ("a resting fire steps, and its rest ends", "F91*", "E11", "91-92", "F92", "E11"),
    ("a rest ends whichever piece moves", "F91*,E94", "F50*", "94-95", "F91,E95", "F50*"),
    ("air jumps fire", "A91", "F92", "91^93", "A93", "F92"),
    ("air jumps plain earth", "A91", "E92", "91^93", "A93", "E92"),
    ("air jumps empowered air", "A92", "A91", "92^90", "A90", "A91"),
    ("a Trio gives a second step", f"{TRIO},F91", "E11", "91-92-93", f"{TRIO},F93", "E11"),
    ("which may be declined", f"{TRIO},F91", "E11", "91-92", f"{TRIO},F92", "E11"),
    ("and may leave the warzone", f"F29,{TRIO}", "E11", "29-16-7", f"F7,{TRIO}", "E11"),
    ("or end the Trio", TRIO, "E11", "82-72-73", "A73,E81", "E11"),
    ("a step, then a push", f"{TRIO},F91", "E93", "91-92>93", f"{TRIO},F93", "E94"),
    ("a push, then a step", f"{TRIO},F103", "A104", "103>104-105", f"{TRIO},F105", "A106"),
    ("a push, a step and a rest", f"{TRIO},F91", "F92", "91>92-104", f"{TRIO},F104*", "F93"),
    ("two jumps", f"{TRIO},A103", "F104,F106", "103^105^107", f"{TRIO},A107", "F104,F106"),
    ("a Trio at an air corner", "F80,E81,A91", "E11", "91-92-93", "F80,E81,A93", "E11"),
    ("a Trio at an earth corner", "F63,A72,E91", "E11", "91-92-93", "F63,A72,E93", "E11"),
]


@pytest.mark.parametrize("case", ALLOWED, ids=lambda case: case[0])
def test_allowed(case):
    _, red, green, move, *after = case
    played = game(red, green)
    assert move in map(str, played.legal_moves())
    played.play(move)
    assert armies(played) == after


# Red and green; the move; the rule that is named; some of its words.
REFUSED = [
    ("E92", "E11", "92-94", "too_far", "one cell"),
    ("A92", "E11", "92-94", "air_too_far", "jumps straight"),
    ("E92", "E11", "92-92", "same_cell", "leave"),
    ("E92", "E11", "92-122", "no_cell", "1 to 121"),
    ("E92", "E11", "93-94", "cell_empty", "93"),
    ("E92", "E11", "11-12", "rivals_piece", "belongs to green"),
    ("E92,E93", "E11", "92-93", "cell_taken", "93"),
    ("F92,F93", "E11", "92>93", "cell_taken", "93"),
    ("E81", "E11", "81-71", "core_closed", "71"),
    ("E95", "E11", "95-96", "house_closed", "house of yellow"),
    ("E90", "E11", "90-89", "house_closed", "house of cyan"),
    ("E92", "F93", "92>93", "only_fire_pushes", "only fire"),
    ("A92", "F93", "92>93", "only_fire_pushes", "only fire"),
    ("F91*", "F92", "91>92", "fire_rests", "resting"),
    ("F91*", "A92", "91>92", "fire_rests", "resting"),
    ("F91", "E92", "91>92", "earth_stands_firm", "empowered fire"),
    ("F91", "F92,E93", "91>92", "pushed_to_taken", "93"),
    ("F91,E93", "A92", "91>92", "pushed_to_taken", "93"),
    ("F91", "A92,E94", "91>92", "pushed_to_taken", "94"),
    ("F92", "F81", "92>81", "pushed_to_closed", "71"),
    ("F92", "F104", "92>104", "pushed_to_closed", "112, which green"),
    ("F64", "F65", "64>65", "pushed_off_board", "off the board"),
    ("F95", "F96,E11", "95>96", "house_closed", "which red may not"),
    ("F91", "F92", "91^93", "only_air_jumps", "only air"),
    ("A91,E92", "E11", "91^93", "jumps_own_side", "own side"),
    ("A91", "F92,F93", "91^93", "cell_taken", "93"),
    ("A92", "F81", "92^71", "core_closed", "71"),
    ("A94", "F95", "94^96", "house_closed", "96"),
    ("A82", "E83", "82^84", "earth_bars_air", "83"),
    ("A103", "F104,F106", "103^105^107", "no_trio", "Trio"),
    ("E92", "E11", "pass", "must_act", "only when"),
    ("F81,A82,F91", "E11", "91-92-93", "no_trio", "Trio"),
    ("E81,E82,F91", "E11", "91-92-93", "no_trio", "Trio"),
    ("E81,F91", "A82", "91-92-93", "no_trio", "Trio"),
    ("E80,A82,F91", "E11", "91-92-93", "no_trio", "Trio"),
    ("E81,A83", "E11", "83-82-72", "no_trio", "start of the turn"),
    (TRIO, "E11", "82-83-84", "trio_broken", "breaks"),
    (f"{TRIO},F112", "E11", "112-104-105", "second_outside_warzone", "warzone"),
    (f"{TRIO},F104", "E11", "104-112-113", "second_outside_warzone", "warzone"),
    (f"{TRIO},F91", "E11", "91-92-91", "back_to_start", "91"),
    (f"{TRIO},F91", "E11", "91-92-93-94", "two_actions_at_most", "two"),
    (f"{TRIO},F91", "F92", "91>92>93", "fire_rests", "resting"),
    (f"{TRIO},F90*", "F92", "90-91>92", "fire_rests", "resting"),
    (f"{TRIO},F94", "F95", "94>95-84", "pushed_home", "green"),
    ("E92", "E11", "92>93", "wrong_mark", "92-93"),
    ("F91", "F92", "91^92", "wrong_mark", "91>92"),
]


@pytest.mark.parametrize(("red", "green", "move", "rule", "words"), REFUSED)
def test_refused(red, green, move, rule, words):
    played = game(red, green)
    assert move not in map(str, played.legal_moves())
    with pytest.raises(IllegalMove, match=words) as refusal:
        played.play(move)
    assert refusal.value.message.rule == rule


def test_the_second_action_is_by_the_same_piece():
    doubles = [move.hops for move in game(f"{TRIO},F91,F28").legal_moves() if len(move.hops) == 2]
    assert doubles
    assert all(first.end == second.start for first, second in doubles)


def test_a_rest_lasts_one_turn():
    played = game("F90,E107", "E11,F91")
    for move in ("90>91", "11-12"):
        played.play(move)
    with pytest.raises(IllegalMove, match="resting"):
        played.play("91>92")
    for move in ("107-106", "12-11", "91>92"):
        played.play(move)
    assert armies(played) == ["F92*,E106", "E11,F93"]


def test_an_enemy_pushes_a_trio_apart():
    assert "91-92-93" in map(str, game("A72,E81,F91", "F82").legal_moves())
    played = game("A72,E81,F91", "F82", turn="green")
    played.play("82>81")
    with pytest.raises(IllegalMove, match="Trio"):
        played.play("91-92-93")


def test_a_player_with_no_action_passes():
    played = game("E57", "E48,E58,E67")
    assert list(map(str, played.legal_moves())) == ["pass"]
    assert played.play("Pass").hops == ()
    assert played.to_move == "green"


def test_turns_go_clockwise():
    played = Game(QUICK, players=["yellow", "purple", "cyan"])
    turns = []
    for _ in range(4):
        turns.append(played.to_move)
        played.play(played.legal_moves()[0])
    assert turns == ["cyan", "purple", "yellow", "cyan"]


def test_the_last_piece_in_the_goal_wins():
    played = game("F9,E16,A17")
    for move in ("16-7", "11-12"):
        played.play(move)
    assert played.outcome is None
    played.play("17-8")
    assert str(played.outcome) == "red wins: red has every piece in the goal"
    assert played.legal_moves() == []
    assert played.perft(1) == 0


def test_a_push_can_make_its_victim_win():
    played = game("F94", "F95")
    played.play("94>95")
    assert played.outcome.winner == "green"


def test_the_third_occurrence_is_a_draw():
    played = game("E92")
    for move in ["92-93", "11-12", "93-92", "12-11"] * 2:
        assert played.outcome is None
        played.play(move)
    assert (played.outcome.winner, played.outcome.message.rule) == (None, "repetition")


def wander(played, rounds):
    """Each player circles behind their first cell. No position comes back within 35 rounds."""
    loops = {
        "red": [113, 114, 118, 117, 116],
        "green": [37, 36, 24, 11, 12, 13, 26],
        "blue": [33, 34, 45],
    }
    for turn in range(rounds):
        for player in played.players:
            assert played.outcome is None
            loop = loops[player]
            played.play(f"{loop[turn % len(loop)]}-{loop[(turn + 1) % len(loop)]}")


@pytest.mark.parametrize("third", ["", ":blue=E33"])
def test_sixty_idle_rounds_are_a_draw(third):
    played = Game(QUICK, f"red:red=E113:green=E37{third}")
    wander(played, 60)
    assert (played.outcome.winner, played.outcome.message.rule) == (None, "sixty_rounds")


def test_progress_by_anyone_starts_the_sixty_rounds_again():
    played = game("E113,E119", "E37,E58")
    wander(played, 35)
    played.play("119-120")
    played.play("58-59")
    wander(played, 60)
    assert played.outcome.message.rule == "sixty_rounds"


@pytest.mark.parametrize("text", ["91>92", "91-92", " 91 92 ", "91 – 92"])
def test_the_cells_are_enough_to_name_a_move(text):
    assert str(game("F91", "F92").play(text)) == "91>92"


@pytest.mark.parametrize(
    "text", ["", "92", "92-", "9293x", "a1-a2", "ÿµ", "92--93", "1-" * 500 + "1"]
)
def test_unreadable_moves(text):
    with pytest.raises(UnreadableMove, match="cell numbers"):
        game("E92").play(text)
