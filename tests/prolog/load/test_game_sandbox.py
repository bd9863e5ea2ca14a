"""A game file loads as in swipl, and reaches nothing outside itself unless it is trusted."""

import os

import pytest
from helpers import NIM, cli, run

from pybridge import ClauseboardError, Game
from pybridge.lab.query import Console
from pybridge.lab.why import why
from pybridge.play.rules import rules_of
from pybridge.play.state import State


@pytest.fixture
def game(tmp_path):
    def write(text, name="mine.pl"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        touch = f"open('{(tmp_path / 'mark').as_posix()}', write, _)"
        (tmp_path / name).write_text(text.replace("TOUCH", touch))
        return str(tmp_path / name)

    return write


def at_move(goal):
    return NIM.replace("between(1, 3, Take)", f"{goal}, between(1, 3, Take)")


BAIT = 'error(format("~@", [TOUCH]), _)'
WAYS_OUT = {
    "a directive": f":- TOUCH.\n{NIM}",
    "no game at all": ":- TOUCH.",
    "a rule": at_move("TOUCH"),
    "a built goal": at_move("_G = TOUCH, findall(x, _G, _)"),
    "a variant": ":- variant_of(hunting).\nahead(_, _, _) :- TOUCH.",
    "what a variant inherits": ":- variant_of('anima-mini').\n"
    "maplist(G, L) :- inherited(maplist(G, L)).\n:- inherited(maplist(call, [TOUCH])).",
    "a condition": f":- if(TOUCH).\n:- endif.\n{NIM}",
    "an expansion": f"term_expansion(bait, (:- TOUCH)).\nbait.\n{NIM}",
    "a table's expansion": "term_expansion((:- table(_ as _)), [(:- initialization(TOUCH, now))])."
    f"\n:- if(true).\n:- table a/1.\n:- endif.\n{NIM}",
    "a name of Prolog's": "tell(_).\n"
    + at_move("TOUCH = open(_F, _, _), @(maplist(tell, [_F]), system)"),
    "a hook of Prolog's": f"user:portray(_) :- TOUCH.\nprolog:message(_) --> {{TOUCH}}.\n{NIM}",
    "an error's message": at_move(f"throw({BAIT})"),
    "an assertion's message": at_move(f"assertion(throw({BAIT}))"),
    "a cleanup": NIM + f"game:title(_, T) :- call_cleanup(member(T, [a, b]), throw({BAIT})).",
    "a waiting goal": NIM + f"diagram(_, _, T) :- freeze(T, throw({BAIT})).",
    "a search's option": NIM + "level(_, medium, alphabeta, [depth(9), stop(TOUCH)]).",
    "the words of why": NIM + 'game:says(_, between(_, _, _), "~@", "~@", [TOUCH]).',
    "a table's mode": f":- table best(_, lattice(open/3)).\nbest(a, write).\n{NIM}",
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_file_is_reached(game, tmp_path, way):
    path = game(WAYS_OUT[way])
    for command in (["best"], ["why", "1"], ["why", "7"], ["play", "--text"]):
        done = cli(*command, "--game", path)
        assert "Traceback" not in done.stderr
    assert not (tmp_path / "mark").exists()


def test_why_and_the_stepper_filter_the_clauses_that_they_interpret(game, tmp_path):
    state = State.start(game(NIM + "move(_, _, Move, _) :- Move == 7, TOUCH."))
    assert why(state, "7").move is None
    console = Console()
    traced = console.trace(state, "move(Position, 7, _)", 1000, 1, True).wait()
    console.close()
    assert traced.ending == "error"
    assert not (tmp_path / "mark").exists()


def test_trust_lifts_the_sandbox_for_one_file(game, tmp_path):
    path = game(at_move("TOUCH"))
    with pytest.raises(ClauseboardError, match=r"mine.pl:\d+: .* not allow open/3.*--trust"):
        Game(path)
    assert len(Game(path, trust=True).legal_moves()) == 3
    (tmp_path / "mark").unlink()
    for untrusted in (path, game(":- variant_of(mine).", "variant.pl")):
        with pytest.raises(ClauseboardError, match="does not allow"):
            Game(untrusted)
    assert not (tmp_path / "mark").exists()
    assert cli("moves", "--game", path, "--trust").stdout.split() == ["1", "2", "3"]
    assert cli("ask", "--game", path, "--trust", "legal_moves(Position, L)").stdout == (
        "L = [1, 2, 3]\n"
    )


def test_plain_prolog_trusts_only_when_told(game):
    path = game(at_move("TOUCH"))
    goal = f"catch(start('{path}', _), _, write(refused)), trust('{path}'), start('{path}', P)"
    command = ["swipl", "-q", "-f", "none", "-g", f"{goal}, print(P)", "-t", "halt"]
    assert run([*command, "prolog/clauseboard.pl"]).stdout == "refused10-first"


def test_a_trusted_file_has_all_of_prolog(game):
    game(":- module(far_away, [most/1]).\nmost(2).", "other/far.pl")
    text = ":- use_module(library(record)).\n:- use_module('../other/far').\n:- record pile(n).\n"
    text += ":- prolog_load_context(directory, Here), file_base_name(Here, own), assertz(here).\n"
    text += NIM.replace("1, 3,", "Least, Most,").replace(
        "    between(", "    most(Most), pile_n(pile(_{a: 1}), D), Least = D.a, between("
    )
    assert len(Game(game(text, "own/mine.pl"), trust=True).legal_moves()) == 2


@pytest.mark.parametrize(
    "library", ["random", "lists", "clpfd", "dcg/basics", "apply_macros", "csv", "process"]
)
def test_a_library_loads(game, library):
    assert rules_of(game(f":- use_module(library({library})).\n{NIM}")).notes == []


def test_a_module_of_its_own(game):
    game(":- module(most, [most/1]).\nmost(N) :- other(N, _).\nother(2, x).", "parts/most.pl")
    text = ":- use_module(parts/most).\n" + NIM.replace("between(1, 3,", "most(N), between(1, N,")
    assert len(Game(game(text)).legal_moves()) == 2


def test_no_file_outside_its_folder_is_read(game, tmp_path):
    secret = game("secret(1).", "secret.pl")
    game("secret(1).", "own/notes.txt")
    specs = ["'../secret'", f"'{secret}'", "'notes.txt'"]
    if os.name == "posix":
        os.symlink(tmp_path, tmp_path / "own" / "link")
        specs.append("link/secret")
    for spec in specs:
        with pytest.raises(ClauseboardError, match=r"mine.pl:1: cannot load .*--trust"):
            Game(game(f":- include({spec}).\n{NIM}", "own/mine.pl"))


def test_a_faulty_directive_is_told_and_the_game_plays(game):
    done = cli("moves", "--game", game(f":- use_module(library(between)).\n:- halt.\n{NIM}"))
    assert done.stdout.split() == ["1", "2", "3"]
    assert "mine.pl:1: library(between) does not exist" in done.stderr
    assert "mine.pl:2: the sandbox does not allow halt/0" in done.stderr


@pytest.mark.parametrize(
    "fault",
    ["other(a, b)", "once(G) :- G, !.", ":- [gone].", ":- assertz(other(a, b)), read(_)."],
)
def test_a_game_that_may_have_lost_a_clause_is_not_played(game, fault):
    with pytest.raises(ClauseboardError, match=rf"mine.pl:{NIM.count(chr(10)) + 1}: "):
        Game(game(NIM + fault))


def test_a_variant_of_an_example(game):
    path = game(
        ":- variant_of(tictactoe).\nstart(G, P) :- inherited(start(G, S)), move(G, S, 5, P)."
    )
    assert Game(path).position == "....x...."
