"""The rules of both kinds of checkers, through the public interface."""

import itertools

import pytest
from helpers import random_game, vectors

from pybridge import AmbiguousMove, Game, IllegalMove, InvalidPosition, UnreadableMove
from pybridge.play.board import refusal, scene
from pybridge.play.state import State

BOTH = ["hunting", "english"]
PERFT = {
    "english": [1, 7, 49, 302, 1469, 7361, 36768, 179740],
    "hunting": [1, 7, 49, 302, 1469, 7482, 37986, 190146],
}


def successors(name, position):
    state = State.start(name, position)
    return {str(move): state.play(move).position for move in state.legal_moves}


@pytest.mark.parametrize("name", BOTH)
def test_vectors(name):
    assert Game(name).position == vectors(name)[0]["position"]
    for vector in vectors(name):
        assert successors(name, vector["position"]) == vector["moves"]


@pytest.mark.parametrize("name", BOTH)
@pytest.mark.parametrize("depth", [*range(6), pytest.param(7, marks=pytest.mark.slow)])
def test_perft_by_the_referees_clauses(name, depth):
    assert Game(name).perft(depth, classic=True) == PERFT[name][depth]


ROUND = {"10x17x26x19x10", "10x19x26x17x10"}


@pytest.mark.parametrize(
    ("position", "english", "hunting"),
    [
        ("B:W26,27:B22", {"22x31"}, {"22x31x24"}),
        ("B:W14,23,32:B4,9", {"9x18x27"}, {"9x18x27"}),
        ("B:W14,16,23:B9,K20", {"9x18x27", "20x11"}, {"9x18x27", "20x11"}),
        ("W:WK29:B4,18", {"29-25"}, {"29-25"}),
        ("B:W14,15,22,23:BK10", ROUND, ROUND),
        ("B:W14,15,22,23:B10", {"10x17x26", "10x19x26"}, ROUND),
        ("B:W14,32:B18", {"18-22", "18-23"}, {"18x9"}),
    ],
)
def test_legal_moves(position, english, hunting):
    assert set(successors("english", position)) == english
    assert set(successors("hunting", position)) == hunting


def test_a_man_is_crowned_only_where_its_move_ends():
    assert successors("english", "B:W26,27:B22") == {"22x31": "W:W27:BK31"}
    assert successors("hunting", "B:W26,27:B22") == {"22x31x24": "W:W:B24"}


@pytest.mark.parametrize("name", BOTH)
def test_both_ways_round_give_one_position(name):
    assert set(successors(name, "B:W14,15,22,23:BK10").values()) == {"W:W:BK10"}


@pytest.mark.parametrize("name", BOTH)
def test_undo_gives_back_the_man_and_its_victim(name):
    game = Game(name, "W:W11:B5,7")
    game.play("11x2")
    assert game.position == "B:WK2:B5"
    assert str(game.undo()) == "11x2"
    assert game.position == "W:W11:B5,7"


@pytest.mark.parametrize(
    ("name", "position", "winner"),
    [
        ("english", "B:WK32:B28", "white"),
        ("hunting", "B:WK32:B28", None),
        ("english", "W:W:B21", "black"),
        ("hunting", "W:W:B21", "black"),
        ("hunting", "B:W:B21", "black"),
    ],
)
def test_ends(name, position, winner):
    game = Game(name, position)
    assert game.outcome.winner == winner
    assert game.legal_moves() == []
    assert game.perft(1) == game.perft(1, classic=True) == 0
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("21-25")


@pytest.mark.parametrize("name", BOTH)
def test_third_repetition_draws(name):
    game = Game(name, "W:WK32:BK1")
    for move in ["32-27", "1-6", "27-32", "6-1"] * 2:
        assert game.outcome is None
        game.play(move)
    assert game.outcome.winner is None
    assert "three times" in game.outcome.reason
    assert game.legal_moves() == []
    with pytest.raises(IllegalMove, match="over"):
        game.play("32-27")
    game.undo()
    assert game.outcome is None


def wander(state, plies):
    """Plays king moves that neither repeat a position nor offer a capture."""
    for _ in range(plies):
        assert state.outcome is None
        kings = [p.cell for p in scene(state.rules, state.position).pieces if p.kind == "king"]
        options = (state.play(move) for move in state.legal_moves if move.path[0] in kings)
        state = next(
            s for s in options if s.times == 1 and "x" not in "".join(map(str, s.legal_moves))
        )
    return state


def test_forty_moves_draw_and_a_man_restarts_the_count():
    start = State.start("english", "W:WK29,K30,32:BK1,K2,4")
    assert "40 moves" in wander(start, 80).outcome.reason
    late = wander(start, 78)
    man_move = next(move for move in late.legal_moves if move.path[0] == 32)
    assert wander(late.play(man_move), 5).outcome is None


@pytest.mark.parametrize(
    ("name", "position", "move", "words"),
    [
        ("english", "B:W14,23,32:B4,9", "9x18", "unfinished: the piece must jump again from 18"),
        ("hunting", "B:W14,23,32:B4,9", "9x18", "unfinished"),
        ("hunting", "B:W14,32:B18", "18-22", "capture is compulsory: you can capture from 18"),
        ("english", "B:W14,32:B18", "18x9", "a man only captures forward"),
        ("english", "B:W26,27:B22", "22x31x24", "crowned on 31"),
        ("hunting", "W:W18:B1", "18-22", "a man only steps forward"),
        ("hunting", None, "22-15", "no enemy piece on 18"),
        ("hunting", None, "26-22", "square 22 is taken"),
        ("hunting", None, "22-14", "diagonally"),
        ("hunting", None, "18-14", "no piece on 18"),
        ("hunting", None, "9-13", "white's turn"),
        ("hunting", None, "22-33", "no square 33"),
        ("hunting", None, "22-18-14", "ends on 18"),
        ("hunting", None, "22-22", "must leave"),
    ],
)
def test_a_refusal_names_its_rule(name, position, move, words):
    game = Game(name, position)
    before = game.position
    with pytest.raises(IllegalMove, match=words):
        game.play(move)
    assert game.position == before


@pytest.mark.parametrize("name", BOTH)
@pytest.mark.parametrize("seed", range(3))
def test_exactly_the_illegal_moves_have_a_refusal(name, seed):
    state = State.start(name, random_game(name, seed, 20 + 10 * seed).position)
    legal = {move.path for move in state.legal_moves}
    for path in itertools.product(range(1, 33), repeat=2):
        assert (refusal(state, path) is None) == (path in legal)


def test_a_short_capture_must_fit_one_route():
    assert str(Game("english", "B:W14,23,32:B4,9").play("9x27")) == "9x18x27"
    with pytest.raises(AmbiguousMove, match="10x17x26, 10x19x26"):
        Game("english", "B:W14,15,22,23:B10").play("10x26")


@pytest.mark.parametrize("text", ["", "22", "e2-e4", "22-", "halt.", '"),halt,("', "2" * 10_000])
def test_unreadable_moves(text):
    with pytest.raises(UnreadableMove) as caught:
        Game().play(text)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize("text", ["W:W30,k9,21:B5,1-3.", " w : b 1,2,3,5 : w K9, 21, 30\n"])
def test_positions_are_read_leniently(text):
    assert Game("english", text).position == "W:WK9,21,30:B1,2,3,5"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "cannot read"),
        ("W:W21", "cannot read"),
        ("W:W21:W22", "cannot read"),
        ("W:W21:B1,x", "cannot read"),
        ("W:W33:B1", "no square 33"),
        ("W:W21:B0", "no square 0"),
        ("W:W21:B1-99999999999", "no square 99999999999"),
        ("W:W21:B9-5", "backward"),
        ("W:W21:B21", "square 21 has two"),
        ("W:W21,K21:B1", "square 21 has two"),
        ("W:W2:B9", "white man on 2"),
        ("W:W21:B32", "black man on 32"),
        ("W:W20-32:B1", "white has 13"),
        ("W:W:B", "no pieces"),
    ],
)
def test_impossible_positions(text, words):
    with pytest.raises(InvalidPosition, match=words):
        Game("hunting", text)
