"""A game that breaks the protocol gets a message with the position, and never an answer."""

import pytest
from helpers import NIM, cli

from pybridge import Game, InvalidPosition
from pybridge.play.rules import rules_of

LONG = NIM.replace("10-first", "200-first")  # Loading sees only its first 30 plies.
COMMANDS = [
    ["solve"],
    ["solve", "--algorithm", "tabling"],
    ["best"],
    ["best", "--algorithm", "mcts"],
    ["best", "--bot", "material"],
    ["tree"],
]
FAULTS = {
    "no move and no outcome at 1-": LONG.replace("between(1, 3,", "between(2, 3,"),
    "frist is no player, at 0-": LONG.replace("    other(Player, Winner).", "    Winner = frist."),
    "third is no player, at 2-third": LONG.replace(
        "    other(Player, Other).", "    ( Left =:= 2 -> Other = third ; other(Player, Other) )."
    )
    + "other(third, first).",
    "more than one player at 2-": LONG + "to_move(_, 2-_, first).\nto_move(_, 2-_, second).",
    "two different positions, at 2-": LONG + "move(_, 2-P, 1, 0-P).",
    "the rules use random numbers at 2-": LONG + "move(_, 2-P, 7, 0-P) :- random(6) > 6.",
    "has a variable in it, at 2-": LONG + "move(_, 2-_, 7, _).",
    "outcome/3 must give win(Player, Reason) or draw(Reason), at 2-": LONG
    + "outcome(_, 2-_, over).",
}


@pytest.fixture
def game(tmp_path):
    def write(text):
        (tmp_path / "mine.pl").write_text(text + "\ngame:piece(_, _, _) :- fail.\n")
        return str(tmp_path / "mine.pl")

    return write


@pytest.mark.parametrize("message", FAULTS)
def test_every_search_names_the_fault(game, message):
    path = game(FAULTS[message])
    for command in COMMANDS:
        done = cli(*command, "--game", path, "--position", "4-first")
        assert (done.returncode, done.stdout) == (1, ""), command
        assert message in done.stderr and "mine.pl:" in done.stderr, (command, done.stderr)
        assert "material.pl" not in done.stderr


def test_the_referee_names_it_too(game):
    path = game(FAULTS["no move and no outcome at 1-"])
    for command in (["moves"], ["perft", "2"], ["play", "--text"]):
        done = cli(*command, "--game", path, "--position", "1-first")
        assert done.returncode == 1 and "no move and no outcome at 1-first" in done.stderr


def test_a_position_with_an_unknown_mover_is_refused(game):
    with pytest.raises(InvalidPosition, match="frist is no player"):
        Game(game(NIM), "10-frist")


def test_a_move_that_is_found_twice_counts_once(game):
    played = Game(game(NIM + "other(first, second)."))
    assert ([str(move) for move in played.legal_moves()], played.perft(3)) == (["1", "2", "3"], 27)


def test_rules_that_count_their_calls_are_refused(game):
    done = cli(
        "moves", "--game", game(NIM + "move(_, P, N, P) :- flag(calls, C, C + 1), N = c(C).")
    )
    assert "the rules use random numbers at 10-first" in done.stderr


def test_chance_outside_the_rules_is_allowed(game):
    assert Game(game(NIM + "evaluate(_, _, _, S) :- S is random(3).")).search(depth=2).move


def test_memory_is_blamed_on_no_clause_without_a_recursion(game):
    done = cli("moves", "--game", game(NIM + "move(_, _, _, L) :- length(L, 999_999_999)."))
    assert "out of memory" in done.stderr and "recursion" not in done.stderr


PUZZLE = "start(_, 1).\nplayers(_, _, [me]).\nto_move(_, _, me).\nmove(_, 1, on, 2).\n"
PUZZLE += "outcome(_, 2, win(me, there)).\n"
HUNTING = ":- variant_of(hunting).\n"


@pytest.mark.parametrize(
    ("text", "written", "meant"),
    [
        (HUNTING + "switch(men_take_backward, no).", "switch/2", "switch/3"),
        (HUNTING + "swich(_, men_take_backward, no).", "swich/3", "switch/3"),
        (HUNTING + "ahead(_, _).", "ahead/2", "ahead/3"),
        (PUZZLE + "cost(_, _, 5).", "cost/3", "cost/4"),
        (NIM + "drawn(_, 3, _, repetition).", "drawn/4", "game:drawn/4"),
        (NIM + "evalute(_, _, _, 1).", "evalute/4", "evaluate/4"),
    ],
)
def test_a_near_miss_is_reported(tmp_path, text, written, meant):
    (tmp_path / "mine.pl").write_text(text)
    line = text.count("\n") + 1
    told = f"mine.pl:{line}: warning: nothing calls {written}; did you mean {meant}?"
    assert told in cli("moves", "--game", tmp_path / "mine.pl").stderr


def test_a_helper_that_is_called_is_no_near_miss(tmp_path):
    text = NIM.replace("Left is Sticks - Take", "hops(Sticks, Take, 1, Left)")
    (tmp_path / "mine.pl").write_text(text + "hops(A, B, C, D) :- D is A - B * C.")
    assert rules_of(tmp_path / "mine.pl").notes == []
    assert Game(tmp_path / "mine.pl").perft(3) == 27


def test_a_hook_has_one_spelling(game):
    done = cli("moves", "--game", game(NIM + "game:evaluate(_, _, _, 1)."))
    assert "write evaluate/4 without game: before it" in done.stderr
