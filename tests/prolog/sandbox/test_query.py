"""Asking Prolog about a position."""

import json
from itertools import islice

import pytest
from helpers import ROOT, cli

from pybridge import ClauseboardError
from pybridge.lab.query import Console
from pybridge.play.state import State


@pytest.fixture(scope="module")
def console():
    opened = Console()
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def ask(console):
    state = State.start("hunting")
    return lambda text, count=50: list(islice(console.answers(state, text), count))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("member(X, [a, 'B'])", ["X = a", "X = 'B'"]),
        ("?- to_move(Position, Who).", ["Who = white"]),
        ("X = Game, _Hidden = 1 % a comment", ["X = hunting"]),
        ("dif(X, a)", ["dif(X, a)"]),
        ("X = Y", ["Y = X"]),
        ("true", ["true"]),
        ("fail", []),
        ('X = "é\\"), halt, (\\""', ['X = "é\\"), halt, (\\""']),
        ("limit(2, between(1, inf, N))", ["N = 1", "N = 2"]),
        ('position_text(_P, "W:W21:B1"), piece(_P, S, black, K)', ["S = 1, K = man"]),
    ],
)
def test_answers(ask, query, expected):
    assert [str(answer) for answer in ask(query)] == expected


def test_a_new_query_replaces_an_open_one(ask):
    assert [answer.more for answer in ask("between(1, inf, N)", 3)] == [True] * 3
    assert [(str(answer), answer.more) for answer in ask("N = done")] == [("N = done", False)]


@pytest.mark.parametrize(
    ("query", "moves"),
    [
        ("move(Position, M, _)", ["21-17"]),
        ("legal_moves(Position, Ms), last(Ms, M)", ["24-20"]),
        ("findall(step(24,T), move(Position, step(24,T), _), Ms)", ["24-19", "24-20"]),
        ("move(Position, step(From, 19), _)", ["23-19"]),
        ("Position = pos(C,B,W), step(m, 6, 5, 7, _, B, W, C, _)", ["24-20"]),
        ("M = step(1, 5)", []),
    ],
)
def test_the_moves_that_an_answer_speaks_of(ask, query, moves):
    assert [str(move) for move in ask(query, 1)[0].moves] == moves


def test_cells_that_an_answer_speaks_of(ask):
    assert ask("Squares = [3, 99], Square = 5, Count = 7")[0].cells == (3, 5)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("foo(", "query: syntax error"),
        (" ", "nothing to ask"),
        ("true. true.", "one query at a time"),
        ("foo(1)", "foo/1 is not defined"),
        ("X is foo + 1", "is not a function"),
        ("halt", "does not allow halt/0"),
        ("shell(true)", "does not allow shell/1"),
        ("vocabulary:set_now(a, 0)", "names another module"),
        ("Goal = halt, call(Goal)", "does not allow halt/0"),
        ("print_message(error, x)", "does not allow print_message/2"),
        ('format("~W", [a, []])', "does not allow format/2"),
        ("T = f(a), setarg(1, T, b)", "does not allow setarg/3"),
        ("use_module(library(lists))", "does not allow"),
        ("length(L, 1000000000)", "out of memory"),
        pytest.param("a" * 10_001, "longer than 10000", id="long"),
    ],
)
def test_a_bad_query_is_named_and_the_next_one_works(ask, query, message):
    with pytest.raises(ClauseboardError, match=message):
        ask(query)
    assert str(ask("X = 1")[0]) == "X = 1"


@pytest.mark.parametrize("game", ["english", "anima-quick", str(ROOT / "examples/tictactoe.pl")])
def test_every_example_has_an_answer(console, game):
    crowded = "red:red=F79,E81,A82:green=F68:blue=F93"
    state = State.start(game, crowded if game == "anima-quick" else None)
    for query in State.start(game).rules.queries().values():
        assert next(console.answers(state, query), None), query


def test_the_command(tmp_path):
    (tmp_path / "mine.pl").write_text("edge(P, M) :- move(P, M, _), M = step(_, 20), writeln(hi).")
    done = cli("ask", "edge(Position, M)", "--file", tmp_path / "mine.pl", "--json")
    assert json.loads(done.stdout) == [
        {"bindings": {"M": "step(24, 20)"}, "constraints": [], "moves": ["24-20"]}
    ]
    assert done.stderr == "hi\n"
    done = cli("ask", "between(1, inf, N)", "--limit", 2)
    assert (done.stdout, done.returncode) == ("N = 1\nN = 2\n", 0)
    assert "there may be more" in done.stderr
