"""No level drifts into a draw while it is ahead, and a plain search is left as it is."""

from dataclasses import replace

import pytest

from pybridge import Game, Search
from pybridge.play.state import State

LEVELS = ["easy", "medium", "hard"]

# Two counters go round rings of three. The first player is ahead, and best off on 0.
RINGS = """
start(_, p(a, 0, 0)).
players(_, _, [a, b]).
to_move(_, p(Player, _, _), Player).
move(_, p(a, A, B), To, p(b, To, B)) :- between(0, 2, To), To \\== A.
move(_, p(b, A, B), To, p(a, A, To)) :- between(0, 2, To), To \\== B.
outcome(_, _, _) :- fail.
evaluate(_, p(_, A, _), Player, Score) :-
    nth0(A, WORTH, Lead), ( Player == a -> Score = Lead ; Score is -Lead ).
notation(_, Move, Text) :- term_string(Move, Text).
position_text(_, Position, Text) :- term_string(Position, Text).
read_position(_, Text, Position) :- term_string(Position, Text).
game:drawn(_, Times, _, "three times") :- Times >= 3.
level(_, easy, mcts, [playouts(40)]).
level(_, medium, alphabeta, [depth(2)]).
"""


def played(game, moves):
    for move in moves:
        game.play(move)
    return game


def draws_follow(game, move):
    """The game is drawn by `move`, or the rivals can draw it before the mover's next turn."""
    mover = game.to_move

    def drawn_after(move):
        game.play(move)
        if game.outcome:
            drawn = game.outcome.winner is None
        else:
            drawn = game.to_move != mover and any(map(drawn_after, game.legal_moves()))
        game.undo()
        return drawn

    return drawn_after(move)


def there_and_back(*moves):
    return [*moves, *("-".join(reversed(str(move).split("-"))) for move in moves)]


@pytest.mark.parametrize("level", [*LEVELS, "expert"])
@pytest.mark.parametrize(
    ("name", "position", "rivals"),
    [
        ("hunting", "W:WK27,K30,K31,K32:BK1,K4", ["1-5"]),
        ("english", "W:WK27,K30,K31,K32:BK1,K4", ["1-5"]),
        ("anima-mini", "red:red=E20,E21:green=E7,E8", ["8-9"]),
        ("anima-mini", "red:red=E20,E21:green=E7,E8:blue=E15,E16", ["8-9", "15-14"]),
    ],
)
def test_a_level_that_is_ahead_leaves_the_cycle(name, position, rivals, level):
    game = Game(name, position)
    options = {"level": level, "seed": 1, "depth": 4 if level == "expert" else None}
    favourite = game.search(**options).move
    cycle = there_and_back(favourite, *rivals)
    # The cycle is entered at its second half, so that the favourite move would close it.
    half = len(rivals) + 1
    game = played(
        Game(name, played(game, cycle[:half]).position), (cycle[half:] + cycle)[: 3 * half]
    )
    assert game.position == Game(name, position).position and draws_follow(game, favourite)
    found = game.search(**options)
    assert found.score > 0 and not draws_follow(game, found.move)


def test_a_level_that_is_ahead_does_not_let_the_clock_run_out():
    fresh = State.start("english", "W:WK18,K19,32:BK4")
    late = replace(fresh, clock="78")
    assert Search(fresh, level="medium", seed=1).wait().move.path[0] != 32
    assert Search(late, level="medium", seed=1).wait().move.path[0] == 32


@pytest.fixture
def rings(tmp_path):
    def start(worth):
        (tmp_path / "rings.pl").write_text(RINGS.replace("WORTH", str(worth)))
        return played(Game(tmp_path / "rings.pl"), "110011")

    return start


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_game_files_level_plays_on(rings, level):
    game = rings([900, 5, 1])
    assert {str(game.search(level=level, seed=seed).move) for seed in range(4)} == {"2"}


def test_a_draw_is_taken_when_no_other_move_stays_ahead(rings):
    assert str(rings([9, 5, -1]).search(level="medium").move) == "0"


def test_a_plain_search_knows_nothing_of_the_past(rings):
    game = rings([9, 5, 1])
    fresh = Game(game.name, game.position)
    assert game.search("alphabeta", depth=2) == fresh.search("alphabeta", depth=2)
    assert str(game.search("alphabeta", depth=2).move) == "0"
