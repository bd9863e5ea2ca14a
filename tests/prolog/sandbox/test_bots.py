"""A student's file as a player, and all that it may do wrong."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import ROOT, cli, random_game

from pybridge import ClauseboardError, Game, Search
from pybridge.engine.sandbox import Sandbox
from pybridge.match import Match
from pybridge.play.state import State

BOTS = ROOT / "examples" / "bots"
FIRST = "choose(_, [Move|_], Move)"
sandbox = Sandbox()


@pytest.fixture(autouse=True)
def no_bot_stays():
    yield
    sandbox.close()


@pytest.fixture
def bot(tmp_path):
    def write(text, name="ann.pl"):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return str(path)

    return write


def ask(path, state=None, **options):
    return Search(
        state or State.start("hunting"), bot=str(path), sandbox=sandbox.id, **options
    ).wait()


def fault(path, **options):
    with pytest.raises(ClauseboardError) as caught:
        ask(path, **options)
    assert caught.value.message.rule == "bot_fault"
    return str(caught.value)


@pytest.mark.parametrize("game", ["english", "anima-quick", str(ROOT / "examples/tictactoe.pl")])
def test_an_evaluating_bot_gets_the_real_search(bot, game):
    path = bot("evaluate(Position, Player, Score) :- score(Position, Player, Score).")
    played = random_game(game, 3, 4)
    found = ask(path, State.start(game, played.position), depth=2, seat="white")
    real = played.search("alphabeta", depth=2)
    assert (found.score, found.depth) == (real.score, 2)


def test_the_examples_play_from_the_command_line():
    done = cli("best", "--bot", BOTS / "material.pl", "--position", "B:W14,16,23:B9,K20", "--json")
    assert json.loads(done.stdout)["move"] == "9x18x27"
    assert str(ask(BOTS / "squeeze.pl", State.start("hunting", "W:W22,30:B14")).move) == "22-17"
    assert len({ask(BOTS / "dice.pl", seed=5).move for _ in range(4)}) == 1
    assert len({ask(BOTS / "dice.pl", seed=seed).move for seed in range(8)}) > 1


def test_ordinary_prolog_just_works(bot):
    path = bot(
        """:- module(mine, [choose/3]).
        :- use_module(library(lists)).
        :- op(700, xfx, likes).
        :- table fib/2.
        :- initialization(assertz(seen(start))).
        fib(N, F) :- N < 2, F = N.
        fib(N, F) :- N >= 2, A is N-1, B is N-2, fib(A, X), fib(B, Y), F is X+Y.
        other(mine, own).
        twice --> [X], [X].
        sign(N, S), N > 0 => S = plus.
        ann likes Move :- Move = step(24, _).
        choose(pos(C,B,W), Moves, Move) :-
            step(m, X, Y, _, _, B, W, C, _), square(24, X, Y),
            other(mine, _), phrase(twice, [a,a]), sign(1, plus), seen(start),
            include([M]>>(ann likes M), Moves, [Move|_]),
            fib(80, F), print(F), nl."""
    )
    assert str(ask(path).move) == "24-19"
    assert sandbox.output() == "23416728348467685\n"


MISTAKES = {
    "a.\n\nchoose(_, _, X) :- foo(X.": "ann.pl:3: syntax error",
    "a.\nchoose(_, _, X) :-\n a, membre(X, []).": "ann.pl:3: membre/2 is not defined",
    "evaluate(_, _, S) :- w(S).\nw(S) :- S is _ + 1.": "ann.pl:2: error: Arguments are not",
    "a :- b.\nc, d.": "ann.pl:2: ','/2 is part of Prolog",
    "choose(P, _, M) :- move(P, M).": "ann.pl:1: move/2 is not defined, but move/3 is",
    "": "ann.pl: a bot must define",
    "choose(_, _, step(1, 32)).": "gave step(1,32), which is not a legal move",
    "choose(_, _, _).": "gave _, which is not a legal move",
    "choose(_, _, _) :- fail.": "choose/3 failed in the position W:W21",
    "evaluate(_, _, S) :- S is nan.": "which is not a number",
    "evaluate(_, _, _) :- throw(out_of_time).": "ann.pl:1: error: out_of_time",
    f'{FIRST} :- throw(fault(1, error("\\e[2J"))).': r'error: fault(1,error("\u001B[2J"))',
    f"{FIRST} :- a.\nb.\na :- halt.": "ann.pl:3: the sandbox does not allow halt/0",
    f"{FIRST} :- deep(1).\ndeep(N) :- deep(s(N)), N = 1.": "ann.pl:2: deep/1 ran out of memory",
    f"{FIRST} :- numlist(1, 9999, L), repeat, assertz(f(L)), fail.": "out of memory",
    f"{FIRST} :- X is 9**(9**9), X > 0.": "out of memory",
    "% long\n" * 50_000: "longer than 262144 bytes",
}


@pytest.mark.parametrize("text", MISTAKES, ids=lambda text: MISTAKES[text][:40])
def test_a_mistake_is_named(bot, text):
    assert MISTAKES[text] in fault(bot(text), seconds=30)


NOTED = {
    ":- halt.": "ann.pl:1: the sandbox does not allow halt/0",
    "prolog:message(_).": "ann.pl:1: the sandbox does not allow prolog:message(_)",
    ":- set_prolog_flag(stack_limit, 1).": "ann.pl:1: the sandbox does not allow set_prolog_flag/2",
    ":- include(bob).": "ann.pl:1: cannot load bob;",
    ":- use_module(library(between)).": "ann.pl:1: library(between) does not exist",
    "once(Goal) :- Goal, !.": "ann.pl:1: once/1 is part of Prolog",
    "a :- b c.": "ann.pl:1: syntax error",
    ":- fail.": "ann.pl:1: the directive failed",
}


def test_a_faulty_line_is_named_and_the_rest_plays(bot):
    assert str(ask(bot("\n".join([*NOTED, f"{FIRST}.", "last :- no_stop"]))).move) == "21-17"
    expected = [told.replace(":1:", f":{n}:") for n, told in enumerate(NOTED.values(), 1)]
    expected.append(f"ann.pl:{len(NOTED) + 2}: syntax error")
    lines = sandbox.output().splitlines()
    assert [line[: len(told)] for line, told in zip(lines, expected, strict=True)] == expected


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST} :- findall(x, TOUCH, _).",
        ":- initialization(TOUCH).",
        ":- if(TOUCH).\n:- endif.",
        f'{FIRST} :- throw(error(format("~@", [TOUCH]), _)).',
    ],
)
def test_a_bot_cannot_reach_the_files(bot, tmp_path, text):
    mark = tmp_path / "mark"
    fault(bot(text.replace("TOUCH", f"open('{mark.as_posix()}', write, _)")))
    assert not mark.exists()


@pytest.mark.parametrize(
    "body", ["spin.\nspin :- catch((repeat, fail), _, true), spin", "repeat, writeln(spam), fail"]
)
def test_a_bot_that_never_answers_is_stopped(bot, body):
    assert "no answer after 1.1 s" in fault(bot(f"{FIRST} :- {body}."), seconds=0.1)
    assert len(sandbox.output()) < 10_010


@pytest.mark.slow
@pytest.mark.parametrize("loop", ["repeat, fail", "between(1, inf, _), fail"])
def test_a_loop_while_loading_is_stopped(bot, loop):
    """By the clock or by the count of inferences: either way it is the bot's own fault."""
    assert "loop" in fault(bot(f":- {loop}.\n{FIRST}."))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_huge_atoms_end_only_the_bot(bot):
    path = bot(f"{FIRST} :- grow(a).\ngrow(A) :- atom_concat(A, A, B), grow(B), atom(A).")
    assert "memory" in fault(path, seconds=60)
    assert ask(BOTS / "dice.pl").move


def test_printing_is_neither_an_answer_nor_a_terminal_command(bot):
    done = cli("best", "--bot", bot(FIRST + ' :- format("answer(reply(x)).~n\\e[2J").'))
    assert done.stdout.splitlines()[0] == "21-17"
    assert done.stderr == "answer(reply(x)).\n?[2J\n"


def test_a_changed_file_is_read_again(bot):
    assert str(ask(bot(f"{FIRST}.")).move) == "21-17"
    assert str(ask(bot("choose(_, Moves, M) :- last(Moves, M).")).move) == "24-20"


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_a_file_as_editors_save_it(bot, encoding, newline):
    text = f"% café{newline}{FIRST} :-{newline}  writeln('é').{newline}"
    ask(bot(text.encode(encoding), "à 'b'.pl"))
    assert sandbox.output() == "é\n"


def test_move_now_and_cancel():
    search = Search(State.start("hunting"), bot=str(BOTS / "material.pl"), seconds=600)
    while search.poll() is None and search.progress is None:
        time.sleep(0.01)
    search.move_now()
    assert search.wait().depth >= 1
    Search(State.start("hunting"), bot=str(BOTS / "material.pl"), seconds=600).cancel()
    assert ask(BOTS / "material.pl", depth=1).depth == 1


def test_a_bot_remembers_its_own_game_and_nothing_else(bot):
    """It forfeits when it finds a note that is not its own, or misses one that is."""
    path = bot(
        """choose(Position, [Move|_], Move) :-
            to_move(Position, Me), findall(Who, note(Who), Notes), assertz(note(Me)),
            (   piece(Position, 21, white, _), Me == white -> Notes == []
            ;   piece(Position, 9, black, _), Me == black -> Notes == []
            ;   Notes = [_|_], maplist(==(Me), Notes)
            )."""
    )
    match = Match("hunting", [path, path], games=2, opening=0, max_plies=4)
    match.run(jobs=1)
    assert [(game.end.ply, game.forfeit) for game in match.played] == [(4, None)] * 2


def children(pid):
    paths = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in paths for child in path.read_text().split()]


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(not Path(f"/proc/self/task/{os.getpid()}/children").exists(), reason="no /proc")
def test_a_looping_bot_does_not_outlive_us(bot):
    source = (
        "import sys, time\n"
        "from pybridge import Search\nfrom pybridge.engine.sandbox import Sandbox\n"
        "from pybridge.play import state\n"
        "box, start = Sandbox(), state.State.start('hunting')\n"
        "search = Search(start, bot=sys.argv[1], seconds=600, sandbox=box.id)\n"
        "while not box.output(): time.sleep(0.01)\n"
        "print(flush=True); time.sleep(600)"
    )
    command = [sys.executable, "-c", source, bot(f"{FIRST} :- writeln(on), repeat, fail.")]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        bots = children(parent.pid)
        parent.kill()
    assert len(bots) == 1
    deadline = time.monotonic() + 30
    while running(bots[0]):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_bots_memory_belongs_to_one_game(bot):
    path = bot(
        ":- dynamic moved/0.\n"
        "choose(_, Moves, Move) :- moved, !, last(Moves, Move).\n"
        "choose(_, [Move|_], Move) :- assertz(moved)."
    )
    one, other = Game(), Game()
    chosen = [str(game.search(bot=path).move) for game in (one, other, one)]
    assert chosen == ["21-17", "21-17", "24-20"]
