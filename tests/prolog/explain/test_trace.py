"""clauseboard trace, and what a recorded run knows."""

import json
import re
from contextlib import closing
from xml.etree import ElementTree

import pytest
from helpers import ROOT

from clauseboard.cli import main
from pybridge import ClauseboardError
from pybridge.lab import step_words
from pybridge.lab.query import Console
from pybridge.play.state import State
from pybridge.trees import proof_tree

PROGRAMS = str(ROOT / "tests" / "programs" / "stepping" / "programs.pl")
LESSON = str(ROOT / "tests" / "programs" / "answers" / "lesson1.pl")


def traced(query, file=PROGRAMS, game="hunting", position=None, **limits):
    with closing(Console(file and str(file))) as console:
        return console.trace(State.start(game, position), query, **limits).wait()


def first(run, port, goal=""):
    return next(step for step in run if step.port == port and step.goal.startswith(goal))


def lit(step):
    return step.clause.source.text[slice(*step.span)]


def labels(picture):
    texts = ElementTree.fromstring(picture).iter("{http://www.w3.org/2000/svg}text")
    return [text.text for text in texts if text.get("font-size") == "13"]


def test_json_has_the_four_ports(capsys):
    assert main(["trace", "p(X), q(X), !", "--file", PROGRAMS, "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert [(step["port"], step["depth"], step["goal"]) for step in data["steps"]] == [
        ("call", 1, "p(X)"),
        ("exit", 1, "p(1)"),
        ("call", 1, "q(1)"),
        ("fail", 1, "q(1)"),
        ("redo", 1, "p(X)"),
        ("exit", 1, "p(2)"),
        ("call", 1, "q(2)"),
        ("exit", 1, "q(2)"),
    ]
    assert (data["solutions"], data["ending"]) == (["X = 2"], "done")


def test_bindings_are_made_and_undone_under_the_files_own_names():
    run = traced("big(Answer)")
    assert run.variables(first(run, "exit", "p(1)")) == [("X", "1", "made", None)]
    redo = first(run, "redo")
    assert (lit(redo), run.variables(redo)) == ("p(X)", [("X", None, "undone", "1")])
    assert run.query_variables(redo) == [("Answer", None, "undone", "1")]


def test_a_head_that_does_not_unify_says_where():
    step = first(traced("same(f(A, A), f(a, b))"), "mismatch")
    assert (step.detail, lit(step)) == (["2", "b", "a"], "X")
    step = first(traced("app([a], [], L)"), "mismatch")
    assert (step.detail, lit(step)) == (["1", "[a]", "[]"], "[]")


def test_a_cut_removes_its_own_choice_points_only():
    run = traced("q(Z), big(X)")
    cut = first(run, "cut")

    def words(steps):
        return [str(step_words.choice(run, step)) for step in steps]

    assert words(run.removed(cut)) == ["later clauses for p(X)", "later clauses for big(X)"]
    assert words(run.choices(cut)) == ["later clauses for q(Z)"]


def test_the_same_clause_twice_is_lit_where_it_stands(tmp_path):
    (file := tmp_path / "twice.pl").write_text("a(X) :- b(X).\na(Y) :- b(Y).\nb(é).\n", "utf-8")
    heads = [step for step in traced("a(Z)", file) if step.port == "unify"]
    assert [(step.line, lit(step)) for step in heads] == [
        (1, "a(X)"), (3, "b(é)"), (2, "a(Y)"), (3, "b(é)"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("game", "file"),
    [
        ("hunting", "prolog/games/checkers/rules.pl"),
        ("anima-quick", "prolog/games/anima/rules.pl"),
        (str(ROOT / "examples" / "tictactoe.pl"), "tictactoe.pl"),
        (str(ROOT / "examples" / "connect_four.pl"), "connect_four.pl"),
    ],
)
def test_the_games_own_clauses_are_entered_and_give_its_moves(game, file):
    run = traced("move(Position, Move, Next)", None, game, solutions=3, steps=30_000)
    names = {source.name for source in run.sources}
    assert file in names
    assert not any(name.startswith(("prolog/core", "prolog/sandbox")) for name in names)
    moves = [run.marks(run[number])["Move"] for number in run.solutions]
    assert moves == list(run.state.legal_moves)[:3]
    [after] = run.positions_in(run[run.solutions[0]].goal)
    assert run.positions[after] == run.state.play(moves[0]).position
    assert max(len(step.goal) for step in run) < 250


def test_the_rules_can_be_one_step_each():
    run = traced("safe(Position, M)", LESSON, position="W:W22,K30:B14", rules=False)
    assert [source.name for source in run.sources] == ["query", "lesson1.pl"]
    assert [run[n].goal for n in run.solutions] == ["M = step(30, 25)", "M = step(30, 26)"]


def test_a_square_is_tried_and_fails():
    query = "Position = pos(C, B, W), step(m, X1, Y1, X2, Y2, B, W, C, _)"
    run = traced(query, None, position="W:W22:B17")
    assert run.marks(first(run, "fail", "empty")) == {"X1,Y1": 22, "X2,Y2": 17}
    assert run.marks(first(run, "exit", "empty")) == {"X1,Y1": 22, "X2,Y2": 18}


@pytest.mark.parametrize(
    ("query", "goal"),
    [
        ("path(a, Y)", "path(a, Z)"),
        ("repeat, fail", "repeat"),
        ("catch(path(a, _), _, true)", "path(a, Z)"),
    ],
)
def test_a_loop_stops_and_shows_the_goal_that_repeats(tmp_path, query, goal):
    (file := tmp_path / "loop.pl").write_text("path(X, Y) :- path(X, Z), Z = Y.\n")
    run = traced(query, file, steps=500)
    assert (len(run), run.ending, run.repeating[0].goal) == (500, "steps", goal)
    assert re.match(r"Stopped at the limit of 500 steps.*repeats", str(step_words.ending(run)))


def test_a_long_run_is_no_loop():
    assert traced("perm([1, 2, 3, 4, 5], P), fail", steps=300).repeating is None


def test_a_library_step_that_never_ends():
    run = traced("findnsols(1, x, (repeat, fail), _)")
    assert run.ending == "endless" and "findnsols" in str(step_words.ending(run))


def test_an_error_is_one_line_after_the_steps(capsys):
    assert main(["trace", "sixth(0, R)", "--file", PROGRAMS]) == 1
    out, err = capsys.readouterr()
    assert out.splitlines()[-1].startswith("Exception: sixth(0, R) throws")
    assert re.fullmatch(r"clauseboard: programs.pl:\d+: error: .*\n", err)


@pytest.mark.parametrize(
    "query",
    [
        "open('{file}', write, S), close(S)",
        "G = open('{file}', write, _), call(G)",
        "G =.. [open, '{file}', write], maplist(G, [_])",
        "catch(findall(S, open('{file}', write, S), _), _, fail)",
        "atom_codes(Colon, [58]), G =.. [Colon, system, open('{file}', write, _)], G",
        "assertz((sly :- open('{file}', write, _))), sly",
        "phrase({{open('{file}', write, _)}}, _)",
    ],
)
def test_tracing_opens_no_hole(tmp_path, query):
    file = tmp_path / "written"
    try:
        run = traced(query.format(file=file))
    except ClauseboardError as error:
        assert "sandbox does not allow" in str(error)
    else:
        assert not run.solutions
    assert not file.exists()


@pytest.mark.parametrize("query", ["relay({goal})", "G = {goal}, relay(G)", "relay(G), G = {goal}"])
def test_a_game_files_helper_is_no_way_out(tmp_path, query):
    file, game = tmp_path / "written", tmp_path / "relay.pl"
    game.write_text((ROOT / "examples" / "tictactoe.pl").read_text("utf-8") + "relay(G) :- G.\n")
    try:
        run = traced(query.format(goal=f"open('{file}', write, _)"), None, str(game))
    except ClauseboardError as error:
        assert "sandbox does not allow" in str(error)
    else:
        assert run.ending == "error"
    assert not file.exists()


@pytest.mark.parametrize(
    "arguments",
    [["p("], [""], ["true", "--steps", "0"], ["true", "--depth", "0"], ["true", "--file", "no.pl"]],
)
def test_bad_input_gets_one_line(arguments, capsys):
    assert main(["trace", *arguments]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_what_is_printed_comes_between_the_steps(capsys):
    main(["trace", "writeln(one), writeln(two)"])
    assert capsys.readouterr().out.splitlines()[:3] == [
        "Call: writeln(one)", "| one", "Exit: writeln(one)",
    ]  # fmt: skip


def test_the_tree_has_the_failed_attempts_and_the_proof_has_none(tmp_path):
    tree, proof = tmp_path / "tree.svg", tmp_path / "proof.svg"
    main(["trace", "big(X)", "--file", PROGRAMS, "--tree", str(tree), "--proof", str(proof)])
    assert {"Exit: p(1)", "✗ 1>1", "Cut: !"} <= set(labels(tree.read_text("utf-8")))
    assert labels(proof.read_text("utf-8")) == [
        "?- big(X)", "✓ big(2)", "✓ p(2)", "✓ 2>1", "✓ q(2)", "Solution: X = 2",
    ]  # fmt: skip


def test_a_large_tree_keeps_its_top():
    rows = labels(proof_tree.attempts(traced("perm([1, 2, 3, 4, 5, 6], P), fail")))
    assert len(rows) == proof_tree.MOST_ROWS and "✗ fail" in rows


def test_a_picture_never_replaces_the_program(tmp_path, capsys):
    (file := tmp_path / "mine.pl").write_text("a.\n")
    assert main(["trace", "a", "--file", str(file), "--tree", str(file)]) == 1
    assert file.read_text() == "a.\n"


def test_the_manuals_example(capsys, monkeypatch, tmp_path):
    page = (ROOT / "docs" / "lab.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "size.pl").write_text(re.search(r"```prolog\n(.*?)```", page, re.S)[1])
    examples = re.findall(r'\$ clauseboard trace ([^"\n]*)"(.*?)"\n(.*?)```', page, re.S)
    assert len(examples) == 1
    for options, query, printed in examples:
        main(["trace", *options.split(), query])
        assert capsys.readouterr().out == printed


def test_a_consulted_file_an_asserted_rule_and_a_built_goal_are_entered(tmp_path):
    (tmp_path / "utils.pl").write_text("twice(In, Out) :- Out is 2 * In.\n")
    (file := tmp_path / "main.pl").write_text(":- consult(utils).\n")
    run = traced("assertz((use(F, Y) :- call(F, 2, Y))), use(twice, Z)", file)
    step = first(run, "call", "Out is")
    assert (step.where, step.depth, run[run.solutions[0]].goal) == ("utils.pl:1", 3, "Z = 4")
