"""What runs in plain swipl runs in the sandbox, and none of it is a way out."""

import os
import shutil
import sys
from contextlib import closing

import pytest
from helpers import ROOT, cli, posix_only, run

from pybridge import ClauseboardError
from pybridge.lab.query import Console
from pybridge.play.state import State

PROGRAM = """
:- use_module(library(clpfd)).
:- use_module(library(clpq)).
:- use_module(library(process)).
:- use_module(library(dcg/basics)).
:- use_module(library(plunit)).
:- consult(utils).
better(Who, A, B) :- ( Who == max -> Test = (>) ; Test = (<) ), call(Test, A, B).
partition(_, [], [], []).
partition(P, [X|Xs], [X|L], G) :- X =< P, !, partition(P, Xs, L, G).
partition(P, [X|Xs], L, [X|G]) :- partition(P, Xs, L, G).
solve(true) :- !.
solve((A, B)) :- !, solve(A), solve(B).
solve(G) :- clause(G, B), solve(B).
run(G) :- G.
p(X) :- q(X), q(X).
q(1).
later(X) :- Fact =.. [noted, 5], assertz(Fact), noted(X).
pick(person, Text) :- read(Text).
pick(machine, 1).
main :- missing, halt.
:- if(current_prolog_flag(dialect, sicstus)).
dialect(sicstus) with other syntax.
:- elif(exists_source(library(lists))).
dialect(swi).
:- else.
dialect(other).
:- endif.
term_expansion(squares(Most), Facts) :-
    findall(squared(N, Square), (between(1, Most, N), Square is N * N), Facts).
squares(5).
:- begin_tests(good).
test(plain) :- better(max, 2, 1).
test(value, X == 4) :- double(2, X).
test(every, all(X == [1, 2])) :- member(X, [1, 2]).
test(never, fail) :- better(min, 2, 1).
test(error, error(instantiation_error)) :- _ is _ + 1.
test(each, [forall(member(X, [1, 2])), true(X > 0)]).
test(skipped, blocked(why)) :- fail.
:- end_tests(good).
:- begin_tests(bad).
test(wrong, X == 5) :- double(2, X).
:- end_tests(bad).
"""


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    (folder / "mine.pl").write_text(PROGRAM)
    (folder / "utils.pl").write_text("double(X, Y) :- Y is 2 * X.\nrun_there(G) :- call(G).")
    with closing(Console(str(folder / "mine.pl"))) as opened:
        yield opened


def first(console, query):
    return str(next(console.answers(State.start("hunting"), query), "false"))


def with_file(folder, text, query="true"):
    (folder / "ann.pl").write_text(text)
    with closing(Console(str(folder / "ann.pl"))) as console:
        return first(console, query)


def refusal(folder, text, query="true"):
    with pytest.raises(ClauseboardError) as caught:
        with_file(folder, text, query)
    return str(caught.value)


ANSWERS = {
    "better(max, 2, 1), \\+ better(min, 2, 1)": "true",
    "_G =.. [succ, 1, X], _G": "X = 2",
    "_F = [A, B]>>(B is A + 1), maplist(_F, [1], L)": "L = [2]",
    "_Op = plus, foldl(_Op, [1, 2], 0, Sum)": "Sum = 3",
    "_G = _Y^member(X-_Y, [2-a, 1-b]), setof(X, _G, L)": "L = [1, 2]",
    "_G = (member(X, [1, 2]), !), findall(X, _G, L)": "L = [1]",
    '_Rule = integer(N), phrase(_Rule, `42`), format(atom(A), "~a~@", [x, write(N)])': (
        "N = 42, A = x42"
    ),
    "member(K:V, [a:1]), nb_setval(K, K:V), nb_getval(a, W)": "K = a, V = 1, W = a:1",
    "partition(2, [1, 3], L, G)": "L = [1], G = [3]",
    "solve(p(X)), clause(run(a), Body)": "X = 1, Body = a",
    "later(X)": "X = 5",
    "assertz((twice(_G) :- _G, _G)), twice(true), retract((twice(a) :- B))": "B = (a, a)",
    "X #= Y + 2, Y in 1..3, X #> 4, label([X])": "X = 5, Y = 3",
    "transpose([[1, 2], [3, 4]], T)": "T = [[1, 3], [2, 4]]",
    "double(4, X)": "X = 8",
    "flag(n, A, A + 2), flag(n, B, 0)": "A = 0, B = 2",
    "recordz(k, 1), recordz(k, 2), once(recorded(k, 1, _R)), erase(_R), recorded(k, X)": "X = 2",
    "set_random(seed(1)), divmod(7, 2, Q, R)": "Q = 3, R = 1",
    "score(Position, white, _), flag(bot_scores, N, N)": "N = 0",
    "with_output_to(string(S), write_term('A', [quoted(true)]))": "S = \"'A'\"",
    "copy_term(f(A, A, B), T)": "T = f(_A, _A, _B)",
    "lists:reverse([1, 2], L), garbage_collect": "L = [2, 1]",
    "_C = lists:append([]), call(_C, [], L)": "L = []",
    "apply:partition([_X]>>double(_X, 2), [1, 2], A, B)": "A = [1], B = [2]",
    "user:double(1, X)": "X = 2",
    "pick(machine, X)": "X = 1",
    "catch(nowhere, error(E, _), true)": "E = existence_error(procedure, nowhere/0)",
    "{X = 2 * Y + 1, Y = 1 / 2}": "X = 2, Y = 1r2",
    "dialect(D), squared(3, N)": "D = swi, N = 9",
    "_K = '$clpfd_queue', nb_setval(_K, x), X #= 1 + _Y, _Y = 1": "X = 2",
}


@pytest.mark.parametrize("query", ANSWERS)
def test_it_answers(console, query):
    assert first(console, query) == ANSWERS[query]


PRINTED = {
    'format("~w~n", thinking)': "thinking\n",
    '_F = "~w and ~w", format(_F, [a, b])': "a and b\n",
    'write(count:3), format(" ~w", a:b)': "count:3 a:b\n",
    'format(user_error, "~a", x), writeln(user_error, y), nl(user_output)': "xy\n\n",
    "writef('%w and %w', [a, b])": "a and b",
    "time(double(1, _))": " inferences, ",
    "run_tests(good)": "% 7 of 7 tests passed\n",
    "\\+ run_tests": "test wrong failed\n% 7 of 8 tests passed\n",
}


@pytest.mark.parametrize("query", PRINTED)
def test_it_prints(console, query):
    assert first(console, query) == "true"
    assert PRINTED[query] in console.output()


# Each of these calls _G, which the text of the query does not show.
ROUTES = [
    "_G",
    "run(_G)",
    "run_there(_G)",
    "_G =.. [_N|_As], append(_Front, [_A], _As), _C =.. [_N|_Front], maplist(_C, [_A])",
    "_C = call, call(_C, _G)",
    "_L = ([]>>_G), call(_L)",
    "maplist([_X]>>_X, [_G])",
    "_B = _^_G, bagof(x, _B, _)",
    "_R = {_G}, phrase(_R, [])",
    'format("~@", [_G])',
    'format("~@", _G)',
    "_F = `~@`, format(user_error, _F, [_G])",
    "with_output_to(string(_), _G)",
    "time(_G)",
    "apply(call, [_G])",
    "freeze(_X, _G), _X #= 1",
    "assertz((made :- _G)), made",
    "_Rule = (arrow => _G), assertz(_Rule), arrow",
    "_Key:_Value = _:_G, call(_Value)",
]


def forbidden(mark):
    return {
        f"open('{mark.as_posix()}', write, _)": "open/3",
        f"shell('touch {mark.as_posix()}')": "shell/1",
        "vocabulary:set_now(a, 0)": "names another module",
    }


@pytest.mark.parametrize("route", ROUTES)
def test_a_goal_that_is_built_is_checked_when_it_is_called(console, tmp_path, route):
    assert first(console, f"_G = atom(a), {route}") == "true"
    for goal, named in forbidden(tmp_path / "mark").items():
        first(console, "retractall(made), retractall(arrow)")
        with pytest.raises(ClauseboardError, match=f"does not allow.*{named}"):
            first(console, f'term_string(_G, "{goal}"), {route}')
    assert not (tmp_path / "mark").exists()


@pytest.mark.parametrize(
    "query",
    [
        "_C = user:portray(_), assertz(_C)",
        "_C = (user:portray(_) :- true), assertz(_C)",
        "_C = term_expansion(a, b), assertz(_C)",
        "system:shell(true)",
        "user:shell(true)",
        "apply:maplist(shell, [true])",
        "lists:(true, shell(true))",
        "@(shell(true), user)",
        "throw(unwind(halt(0)))",
        "_C = vocabulary:now(_, _), retract(_C)",
        "_C = vocabulary:now(_, _), retractall(_C)",
        "_C = parent_channel:line(_, _), clause(_C, _)",
        "_C = vocabulary:set_now(a), call(_C, 0)",
        "assertz(:(a, b, c)), _C = vocabulary:set_now(a), call(_C, 0)",
        "clpfd:make_queue",
        "put_attr(_X, freeze, true)",
        '_F = "~W", format(_F, [a, [portray_goal(x)]])',
        "write_term(a, [portray_goal(x)])",
        'format(user_input, "x", [])',
        "write(protocol, x)",
        'format_to_chars("~@", [true], _)',
        "_G = consult(utils), _G",
    ],
)
def test_what_is_not_the_students_stays_out_of_reach(console, query):
    with pytest.raises(ClauseboardError, match="does not allow"):
        first(console, query)


def test_a_unit_test_is_checked_too(tmp_path):
    goals = forbidden(tmp_path / "mark")
    tests = "".join(f"test(a) :- {g}.\ntest(b, setup({g})).\n" for g in goals)
    (tmp_path / "ann.pl").write_text(f":- begin_tests(t).\n{tests}:- end_tests(t).")
    with closing(Console(str(tmp_path / "ann.pl"))) as console:
        assert first(console, "run_tests") == "false"
        assert console.output().count("does not allow") == 6
    assert not (tmp_path / "mark").exists()


NAMED = {
    "a :- G = halt,\n  call(G).": "ann.pl:2: the sandbox does not allow halt/0",
    "b.\na :- time(shell(x)).": "ann.pl:2: the sandbox does not allow shell/1",
    "a :- G = membre(_, []), G.": "ann.pl:1: membre/2 is not defined",
    ":- use_module(library(process)).\na :- process_kill(0).": "ann.pl:2: the sandbox does not",
    "b.\na :- 1 <= 2.": "ann.pl:2: syntax error; write =< instead of <=",
    "a :- 1 != 2.": "ann.pl:1: syntax error; write \\= instead of !=",
    "a :- b, 2 => 1.": "ann.pl:1: syntax error; write >= instead of =>",
    "a :- write('<=') b. % !=": "ann.pl:1: syntax error; is a comma",
    'b.\na :- format("~w ~w", [x]).': "ann.pl:2: error: Format error: not enough arguments",
}


@pytest.mark.parametrize("text", NAMED)
def test_a_refusal_names_what_was_written(tmp_path, text):
    assert NAMED[text].lower() in refusal(tmp_path, text, "a").lower()


def test_equals_in_place_of_is(tmp_path):
    (tmp_path / "ann.pl").write_text("evaluate(_, _, S) :- N = 3, S = N - 1.")
    done = cli("best", "--bot", tmp_path / "ann.pl")
    assert "gave 3-1, which is not a number; write is instead of =" in done.stderr
    done = cli("ask", "true", "--file", tmp_path / "ann.pl")
    assert "ann.pl:1: warning: S=N-1 does no arithmetic" in done.stdout


@pytest.mark.parametrize(
    "load", ["[utils]", "ensure_loaded('utils.pl')", "use_module('./utils')", "include(utils)"]
)
def test_a_file_beside_it(tmp_path, load):
    (tmp_path / "utils.pl").write_text(
        ":- module(utils, [op(700, xfx, likes), likes/2]).\n:- consult(ann).\nann likes bob."
    )
    assert with_file(tmp_path, f":- {load}.\na(X) :- ann likes X.", "a(X)") == "X = bob"


def test_a_file_beside_it_is_blamed_for_its_own_lines(tmp_path):
    (tmp_path / "utils.pl").write_text("a.\nb :- shell(x).\nc :- _ is foo + 1.")
    assert refusal(tmp_path, ":- [utils].", "b").startswith("utils.pl:2: the sandbox does not")
    assert refusal(tmp_path, ":- [utils].", "c").startswith("utils.pl:3: error")


def test_a_predicate_of_two_files_is_the_later_ones(tmp_path):
    (tmp_path / "utils.pl").write_text("a(1).\n:- dynamic b/1.\nb(1).")
    (tmp_path / "ann.pl").write_text(":- [utils].\na(2).\nb(2).")
    done = cli("ask", "findall(_A-_B, (a(_A), b(_B)), L)", "--file", tmp_path / "ann.pl")
    assert "ann.pl:2: a/1 is already defined in utils.pl" in done.stdout
    assert "L = [2-1, 2-2]" in done.stdout


def test_a_module_keeps_its_own_predicates(tmp_path):
    (tmp_path / "utils.pl").write_text(
        ":- module(utils, [twice/2, mine/1, unwanted/0]).\n:- meta_predicate twice(1, ?).\n"
        "twice(G, [A, B]) :- call(G, A), shell(B).\nmine(X) :- helper(X).\n"
        "helper(utils).\nunwanted."
    )
    text = ":- use_module(utils, [twice/2, mine/1]).\nhelper(ann).\nshell(own)."
    query = "helper(A), mine(B), utils:helper(C), twice(helper, D)"
    assert with_file(tmp_path, text, query) == "A = ann, B = utils, C = utils, D = [ann, own]"
    assert refusal(tmp_path, text, "unwanted") == "query: unwanted/0 is not defined"


@posix_only
def test_only_prolog_files_of_that_folder(tmp_path):
    folder = tmp_path / "ann"
    (folder / "sub").mkdir(parents=True)
    for path in (tmp_path / "above.pl", folder / "sub" / "below.pl", folder / "notes.txt"):
        path.write_text("a.")
    specs = ["'../above'", f"'{tmp_path.as_posix()}/above'", "sub/below", "'notes.txt'"]
    if sys.platform != "win32":
        os.symlink(tmp_path / "above.pl", folder / "link.pl")
        specs.append("link")
    for spec in specs:
        assert "ann.pl:1: cannot load" in refusal(folder, f":- consult({spec}).", "a")


def test_a_changed_file_beside_it_gives_a_fresh_sandbox(tmp_path):
    (tmp_path / "ann.pl").write_text(":- consult(utils).")
    with closing(Console(str(tmp_path / "ann.pl"))) as console:
        for value, asked in [(1, 0), (1, 1), (2, 0)]:
            (tmp_path / "utils.pl").write_text(f"a({value}).")
            assert first(console, "a(X), flag(n, N, N + 1)") == f"X = {value}, N = {asked}"


@pytest.mark.parametrize(
    ("arguments", "query", "answer"),
    [
        (["tests/programs/answers/lesson3.pl"], "minimax(_P, 3, white, X)", "X = 2"),
        (["tests/programs/answers/lesson6.pl"], "maxn(_P, 1, [X-_|_])", "X = red"),
        (
            ["tests/programs/answers/lesson1.pl", "--position", "W:W22:B1"],
            "mobility(_P, X)",
            "X = 2",
        ),
        (
            ["examples/bots/squeeze.pl", "--game", "examples/tictactoe.pl"],
            "legal_moves(_P, _Ms), choose(_P, _Ms, _), length(_Ms, X)",
            "X = 9",
        ),
    ],
)
def test_plain_swipl(arguments, query, answer):
    command = [sys.executable, "-m", "clauseboard", "swipl", *arguments]
    done = run(command, stdin=f"position(_P), once(({query})).\n", cwd=ROOT)
    assert answer in done.stdout, done.stderr
    assert done.returncode == 0 and "Warning" not in done.stderr


def test_plain_swipl_from_an_installed_copy(tmp_path):
    """The layout that pip makes, with prolog/ inside the package."""
    site = tmp_path / "site"
    for folder in ("clauseboard", "pybridge"):
        shutil.copytree(ROOT / folder, site / folder)
    for folder in ("prolog", "examples"):
        shutil.copytree(ROOT / folder, site / "pybridge" / folder)
    (tmp_path / "my answer.pl").write_text("% Lesson 6: three players.\nme(red).")
    done = run(
        [sys.executable, "-m", "clauseboard", "swipl", "my answer.pl"],
        stdin="me(X), current_game(G), module_property(vocabulary, file(F)).\n",
        cwd=tmp_path,
        env={"PYTHONPATH": str(site)},
    )
    assert "G = 'anima-quick'" in done.stdout and "site/pybridge/prolog" in done.stdout


def test_a_students_own_library_predicates_do_not_reach_ours(tmp_path):
    (tmp_path / "mine.pl").write_text("member(_, _) :- fail.\nappend(_, _, odd).\noption(_, _).")
    query = "start(connect_four, _P), search(connect_four, _P, [depth(2)], found(_, _, D, _, _))"
    command = ["swipl", "-q", "-f", "none", "-g", f"{query}, print(D)", "-t", "halt"]
    assert run([*command, "prolog/clauseboard.pl", tmp_path / "mine.pl"]).stdout == "2"


def test_plain_swipl_needs_its_file():
    done = cli("swipl", "gone.pl")
    assert (done.returncode, done.stderr) == (1, "clauseboard: there is no file gone.pl\n")
