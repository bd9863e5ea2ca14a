"""Variant files: a game with some of its clauses changed."""

import itertools
import random

import pytest
from helpers import ROOT, vectors

from pybridge import ClauseboardError, Game, IllegalMove, Search
from pybridge.lab.query import Console
from pybridge.lab.why import outline, why
from pybridge.match import Match
from pybridge.play.board import compulsory, refusal
from pybridge.play.rules import rules_of
from pybridge.play.state import State
from pybridge.records.pdn import Collection, game_text
from pybridge.records.record import Record
from pybridge.trees.recording import Recording

EXAMPLES = ROOT / "examples"
RUSSIAN, OPTIONAL, GIVEAWAY, ANY_PIECE = (
    str(EXAMPLES / "variants" / f"{name}.pl")
    for name in ("russian", "optional_capture", "giveaway", "trio_any_piece")
)
SWITCHES = {
    "first": ["w", "b"],
    "men_take_backward": ["yes", "no"],
    "crowning_ends_move": ["yes", "no"],
    "blocked_side": ["draws", "loses"],
}
MUST_TAKE = "B:W14,32:B18"
TRIO = "red:red=E81,A82,F91:green=E11"


@pytest.fixture
def variant(tmp_path):
    def write(base, clauses="", name="mine.pl"):
        (tmp_path / name).write_text(f":- variant_of('{base}').\n{clauses}\n")
        return str(tmp_path / name)

    return write


def legal(game, position=None):
    return {str(move) for move in State.start(game, position).legal_moves}


def words(state, move):
    explanation = why(state, move)
    points = (str(point.words) for _, point in outline(explanation.points))
    return "\n".join([str(explanation.verdict), *points])


def test_russian_vectors():
    for vector in vectors("russian"):
        state = State.start(RUSSIAN, vector["position"])
        assert {str(m): state.play(m).position for m in state.legal_moves} == vector["moves"]


@pytest.mark.parametrize(
    ("game", "counts"),
    [(RUSSIAN, [7, 49, 302, 1469, 7482]), (OPTIONAL, [7, 49, 379, 2872, 23597])],
    ids=["russian", "optional"],
)
def test_perft(game, counts):
    assert [Game(game).perft(depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("settings", list(itertools.product(*SWITCHES.values())), ids="-".join)
def test_the_twin_and_the_expert_follow_the_switches(variant, settings):
    chosen = dict(zip(SWITCHES, settings, strict=True))
    path = variant("hunting", "\n".join(f"switch(_, {k}, {v})." for k, v in chosen.items()))
    assert Game(path).to_move[0] == chosen["first"]
    # The expert searches with the twin, and is offered only where the twin counts.
    assert rules_of(path).ask("think.plan", options={"level": "expert"})["algorithm"] == "expert"
    chooser = random.Random("".join(settings))
    positions = [vector["position"] for vector in chooser.sample(vectors("hunting"), 6)]
    for position in [*positions, "B:W26,27:B22", MUST_TAKE, "B:W14,15,22,23:B10", "W:W10:B6,7"]:
        game = Game(path, position)
        assert game.perft(3) == game.perft(3, classic=True), position
        if game.outcome is None:
            for move in game.search("expert", depth=3).line:
                game.play(move)
    assert ("18x9" in legal(path, MUST_TAKE)) == (chosen["men_take_backward"] == "yes")
    goes_on = chosen["men_take_backward"] == "yes" and chosen["crowning_ends_move"] == "no"
    assert legal(path, "B:W26,27:B22") == {"22x31x24" if goes_on else "22x31"}
    blocking = Game(path, "W:WK27:B28").search("expert", depth=3)
    assert (blocking.score == 31999) == (chosen["blocked_side"] == "loses")


@pytest.mark.parametrize("game", [RUSSIAN, OPTIONAL, GIVEAWAY], ids=lambda path: path[-10:])
def test_the_expert_plays_by_the_variants_rules(game):
    plain = ["quiescence", "reductions", "reuse"]
    found = Game(game, MUST_TAKE).search("expert", depth=3, without=plain)
    assert found.score == Game(game, MUST_TAKE).search("minimax", depth=3).score


def test_a_variant_and_its_base_side_by_side():
    games = [Game(name, MUST_TAKE) for name in ("hunting", OPTIONAL, "hunting")]
    searches = [game.start_search(depth=3) for game in games]
    assert [len(game.legal_moves()) for game in games] == [1, 3, 1]
    assert [str(search.wait().move) for search in searches[::2]] == ["18x9", "18x9"]
    games[1].play("18-22")
    with pytest.raises(IllegalMove, match="compulsory"):
        games[2].play("18-22")
    assert [Game(name).perft(3, classic=True) for name in (OPTIONAL, "hunting")] == [379, 302]


def test_a_variant_of_a_game_file(variant):
    base = EXAMPLES / "tictactoe.pl"
    path = variant(
        base.as_posix(),
        "free(C, B, O) :- inherited(free(C, B, O)), once((C \\== 5 ; memberchk(x, B))).",
    )
    assert legal(str(base)) - legal(path) == {"5"}
    assert "cell 5 is not free" not in words(State.start(path), "5")


def test_a_variant_of_a_variant(variant):
    variant("hunting", "switch(_, first, b).\nswitch(_, blocked_side, loses).", "lower.pl")
    path = variant("lower", "switch(_, blocked_side, draws).")
    assert (Game(path).to_move, Game(path, "B:WK32:B28").outcome.winner) == ("black", None)
    short = (
        "step(K, X1, Y1, X2, Y2, B, W, C, N) :-"
        " inherited(step(K, X1, Y1, X2, Y2, B, W, C, N)), abs(X2 - X1) =< 2."
    )
    assert legal(variant(RUSSIAN, short, "upper.pl"), "W:WK29:B1") == {"29-25", "29-22"}


@pytest.mark.parametrize(
    ("clauses", "error"),
    [
        ("switch(_, men_take_back, no).", 'mine.pl:2: there is no switch "men_take_back"'),
        ("\nswitch(_, first, red).", "mine.pl:3: the switch first must be one of"),
        ("ahead(C, A, B) :- ahead(C, A, B).", "mine.pl:2: ahead/3 seems to loop"),
        (
            "ahead(C, A, B) :- length(L, 999_999), ahead(C, A, B), L = [].",
            "mine.pl:2: ahead/3 ran out of memory",
        ),
        ("ahead(_, _, _) :- nowhere.", "nowhere/0 is not defined"),
        ("ahead(_, _, _) :- .", "mine.pl:2"),
    ],
)
def test_a_fault_is_named(variant, clauses, error):
    with pytest.raises(ClauseboardError, match=error):
        Game(variant("hunting", clauses))
    assert len(legal("hunting")) == 7


def test_a_loop_that_comes_late_is_named(variant):
    clauses = """stops_to_be_crowned(R, C, K, Y) :-
        K == k, stops_to_be_crowned(R, C, K, Y)."""
    with pytest.raises(ClauseboardError, match="stops_to_be_crowned/4 seems to loop"):
        Game(variant("hunting", clauses), "W:WK18:B14,1").legal_moves()


def test_optional_capture_is_never_called_compulsory():
    state = State.start(OPTIONAL, "B:W14,32:B1,18")
    assert compulsory(state.rules, state.position) == []
    assert refusal(state, [1]) is None
    for move in ("18-22", "1-5", "18x9", "18-15", "1-10"):
        assert not {"compulsory", "must", "so"} & set(words(state, move).split()), move


def test_a_flying_king():
    state = State.start(RUSSIAN, "W:WK29:B1")
    (hop,) = state.play("29-4").move.hops
    assert (str(state.play("29-4").move), hop.kind) == ("29-4", "step")
    for move in ("29-4", "29-5", "29-30"):
        assert "one square" not in words(state, move)
    taking = State.start(RUSSIAN, "W:WK29:B1,18")
    assert [(hop.kind, hop.victim) for hop in taking.play("29x8").move.hops] == [("capture", 18)]
    assert compulsory(taking.rules, taking.position) == [29]
    assert why(taking, "29x8").move is not None
    assert why(taking, "29-25").refusal.rule == "must_capture"
    further = State.start(RUSSIAN, "W:WK29:B1,7,18")
    assert "must land where it can go on" in str(why(further, "29x8").verdict)


def test_giveaway():
    game = Game(GIVEAWAY, "B:W22:B18")
    assert game.search(depth=2).score < -31000
    game.play("18x25")
    assert game.outcome.winner == "white"


def test_a_second_action_by_another_piece():
    state = State.start(ANY_PIECE, TRIO)
    came = legal(ANY_PIECE, TRIO) - legal("anima-quick", TRIO)
    assert "91-92,82-83" in came
    assert legal("anima-quick", TRIO) <= legal(ANY_PIECE, TRIO)
    assert all(str(state.play(move).move) == move for move in came)
    assert why(state, "91-92,82-83").move is not None
    for move in ("91-92,82-83", "91-92,82-84", "82-83,91-92"):
        assert "the piece may" not in words(state, move)


def test_the_lab_and_a_bot_see_the_variant():
    state = State.start(OPTIONAL, MUST_TAKE)
    tree = Recording(state, "minimax", 2).wait()
    assert len(tree.children(tree.root)) == 3
    console = Console()
    assert len(list(console.answers(state, "move(Position, Move, _)"))) == 3
    console.close()
    # Only a capture is legal in the base, and here it would lose the last piece.
    game = Game(OPTIONAL, "B:W22,29,30,K21:B18")
    assert Search(state, depth=2).wait().move in state.legal_moves
    assert str(game.search(bot=EXAMPLES / "bots" / "material.pl", depth=2).move) == "18-23"


def test_a_match():
    match = Match(RUSSIAN, ["easy", "random"], games=2, position="W:WK29:B1,2", max_plies=10)
    assert [standing.games for standing in match.run(1)] == [2, 2]


@pytest.mark.parametrize(
    ("base", "position", "move"),
    [
        (RUSSIAN, "W:WK29:B1", "29-4"),
        (OPTIONAL, MUST_TAKE, "18-22"),
        (ANY_PIECE, TRIO, "91-92,82-83"),
    ],
    ids=["russian", "optional", "any piece"],
)
def test_a_saved_game_knows_its_text(variant, base, position, move):
    path = variant(base)
    end = State.start(path, position).play(move)
    text = game_text(Record.of_line(end))
    again = Collection(text, path).record(1)
    assert (again.root.end().state.position, again.notes) == (end.position, [])
    (note,) = Collection(text, variant(base, "% More.")).record(1).notes
    assert "mine.pl has changed since this game was saved" in str(note)


def test_a_saved_game_notices_a_changed_base(variant):
    variant("hunting", name="lower.pl")
    text = game_text(Record.starting_at(State.start(path := variant("lower"))))
    variant("hunting", "switch(_, blocked_side, loses).", "lower.pl")
    assert len(Collection(text, path).record(1).notes) == 1


def test_a_reload_leaves_nothing_to_the_next(variant):
    backward = "forward(w, 1).\nforward(b, -1).\nstart(_, pos(w, [[m,1,0]], [[m,3,4]]))."
    for number in range(7):
        assert legal(variant("hunting", f"{backward} % {number}")) == {"18-22", "18-23"}
        assert legal(variant("hunting", f"% {number}")) == legal("hunting")
