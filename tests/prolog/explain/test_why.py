"""Explanations. tests/prolog/explain/why.plt compares their verdicts with the referee's."""

import json

import pytest
from helpers import cli, vectors

from pybridge import AmbiguousMove, ClauseboardError, UnreadableMove
from pybridge.lab.why import outline, why
from pybridge.play.state import State

FIGHT = "red:red=F218,E201,A237:green=F202,A219"

REFUSED = [
    ("hunting", None, "25-22", "square 22 is taken", "empty(X2, Y2, B, W)"),
    ("hunting", None, "18-14", "white has no piece on 18", "owns("),
    ("hunting", None, "22-15", "there is no enemy piece on 18", "enemy("),
    ("hunting", None, "22-99", "there is no square 99", "square(To"),
    ("hunting", "W:W18:B1", "18-22", "that is backward for white", "ahead("),
    ("hunting", "B:W14,32:B18", "18-22", "black can capture", "\\+ can("),
    ("english", "B:W14,32:B18", "18x9", "that is backward for black", "ahead("),
    ("english", "B:W14,23,32:B4,9", "9x18", "must jump again from 18", "further_jumps("),
    ("english", "B:W14,23,32:B4,9", "9x18x25", "no enemy piece on 22", "enemy("),
    ("english", "B:W26,27:B22", "22x31x24", "the turn is over", "further_jumps("),
    ("anima", None, "1-2", "red has no piece on 1", "stands("),
    ("anima", None, "pass", "a piece can act", "\\+ action("),
    ("anima", FIGHT, "237-202", "cell 202 is taken", "empty("),
    ("anima", FIGHT, "237^201", "201", "adjacent("),
    ("anima", FIGHT, "201-202", "red has no fire on 201", "stands("),
    ("anima", FIGHT, "218-217-216", "red has no Trio", "has_trio("),
    ("anima", FIGHT.replace("F218", "F218*"), "218>219", "the fire is resting", "may_push("),
    ("anima", "red:red=A237,E219:green=F29", "237-202", "no enemy piece on 219", "enemy("),
]


@pytest.mark.parametrize(("game", "position", "move", "words", "source"), REFUSED)
def test_the_failed_goal_and_its_line(game, position, move, words, source):
    found = why(State.start(game, position), move)
    assert found.move is None
    assert words in str(found.failed.words)
    place = found.failed.place
    assert place.name.endswith("/rules.pl")
    assert source in place.clause()[place.line - place.first]


@pytest.mark.parametrize("game", ["hunting", "english", "anima", "anima-quick"])
def test_each_legal_move_has_a_proof_in_words(game):
    for vector in [v for v in vectors(game) if v.get("moves")][-4:]:
        state = State.start(game, vector["position"])
        for move in state.legal_moves[::3]:
            found = why(state, str(move))
            points = [point for _, point in outline(found.points)]
            assert (found.move, found.failed) == (move, None)
            assert all(point.holds and point.words.template != "{reason}" for point in points)
            assert set(move.path) <= {cell for point in points for cell in point.cells}


def test_a_shortened_capture_is_proved_in_full():
    found = why(State.start("english", "B:W14,23,32:B4,9"), "9x27")
    assert str(found.verdict) == "9x18x27 is legal."


def test_a_piece_that_cannot_be_picked_up_is_explained_by_its_best_step():
    state = State.start("hunting", "B:W14,32:B4,18")
    found = why(state, [4])
    assert (found.text, str(found.failed.words)) == (
        "4-8",
        "black can capture, and so may not step",
    )


@pytest.mark.parametrize(
    ("game", "position", "text", "error"),
    [
        ("hunting", None, "halt.", UnreadableMove),
        ("hunting", None, "", UnreadableMove),
        ("anima", None, "x" * 10_000, UnreadableMove),
        ("english", "B:W14,15,22,23:B10", "10x26", AmbiguousMove),
        ("english", "W:W:B21", "21-17", ClauseboardError),
    ],
)
def test_what_cannot_be_explained(game, position, text, error):
    with pytest.raises(error):
        why(State.start(game, position), text)


def test_the_command():
    legal = cli("why", "22-17")
    assert (legal.returncode, legal.stdout.splitlines()[0]) == (0, "22-17 is legal.")
    illegal = cli("why", "25-22").stdout
    assert illegal.startswith("25-22 is illegal: square 22 is taken.")
    assert "prolog/games/checkers/rules.pl:" in illegal
    assert any(line.startswith(">") and "empty(X2" in line for line in illegal.splitlines())
    data = json.loads(cli("why", "25-22", "--json").stdout)
    assert (data["legal"], data["failed"]["goal"]) == (False, "empty(2, 5, B, W)")
    bad = cli("why", "up")
    assert (bad.returncode, bad.stdout, bad.stderr.count("\n")) == (1, "", 1)
