"""Each known trap of pyswip, and the way round it."""

import os
import signal
import subprocess
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT, cli, cli_process, copy_of_source, posix_only, python, random_game, run

from pybridge import ClauseboardError, Game


def test_only_one_module_imports_pyswip():
    sources = [p for d in ("clauseboard", "gui_tk", "pybridge") for p in (ROOT / d).rglob("*.py")]
    assert [p.name for p in sources if "import pyswip" in p.read_text("utf-8")] == ["swipl.py"]


@pytest.mark.parametrize(
    "text", ["it's", 'a"b', "a\\b", "%p ~w {x}", "Đất ▢ 😀", '"), halt, ("', "a\nb", "a\0b"]
)
def test_text_crosses_both_ways_unchanged(text):
    with pytest.raises(ClauseboardError) as caught:
        Game().search(level=text)
    assert caught.value.message.values["level"] == text


@posix_only
def test_undecodable_bytes_are_bad_input():
    with pytest.raises(ClauseboardError, match="cannot read"):
        Game(position=os.fsdecode(b"W:\xff"))


def test_large_integers_cross():
    assert Game().search(seed=2**70) == Game().search(seed=2**70)
    with pytest.raises(ClauseboardError, match=str(2**70)):
        Game().search(depth=2**70)


def test_games_in_many_threads_are_independent():
    def play(seed):
        game = random_game("english" if seed % 2 else "hunting", seed, 5)
        return game.position, game.search(level="easy", seed=seed)

    expected = [play(seed) for seed in range(6)]
    for _ in range(2):  # The second pool's threads come after the first's have ended.
        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(play, range(6))) == expected


def test_first_use_from_a_thread_that_then_ends():
    done = python(
        "import threading; from pybridge import Game\n"
        "thread = threading.Thread(target=Game); thread.start(); thread.join()\n"
        "print(Game().search(level='easy').depth)"
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "2\n", "")


@pytest.mark.parametrize("times", [1, pytest.param(8, marks=pytest.mark.slow)])
def test_exit_just_after_a_search_has_started(times):
    source = "from pybridge import Game; Game().start_search('minimax', depth=40)"
    for _ in range(times):
        done = python(source)
        assert (done.returncode, done.stderr) == (0, "")


def test_exit_with_a_text():
    done = python("import sys; from pybridge import Game; Game(); sys.exit('goodbye')")
    assert (done.returncode, done.stderr) == (1, "goodbye\n")


def interrupted(source):
    """Runs `source` until it prints a line, then presses Ctrl-C."""
    with subprocess.Popen(
        [sys.executable, "-c", source],
        cwd=ROOT,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            return child.communicate(timeout=60)[1].strip(), child.returncode
        finally:
            child.kill()


@posix_only
def test_ctrl_c_stops_a_search():
    assert interrupted(
        "import sys; from clauseboard.cli import main; from pybridge.engine.job import Job\n"
        "poll = Job.poll; Job.poll = lambda job: print(flush=True) or poll(job)\n"
        "sys.exit(main(['best', '--algorithm', 'minimax', '--depth', '40']))"
    ) == ("", 130)


def test_ctrl_c_closes_the_window(display):
    assert interrupted(
        "from gui_tk.app import *; from pybridge.play.state import State\n"
        "app = App(Record.starting_at(State.start('hunting')))\n"
        "app.session.set_assisted(True)\n"
        "app.root.after(200, lambda: print(flush=True)); app.run()"
    ) == ("", 0)


@pytest.fixture(scope="module")
def awkward_copy(tmp_path_factory):
    name = 'it\'s a \\ "trò chơi"' if os.name == "posix" else "it's a trò chơi"
    return copy_of_source(tmp_path_factory.mktemp("copy") / name)


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_awkward_paths_and_locales(awkward_copy, locale):
    env = {"PYTHONPATH": str(awkward_copy), "LC_ALL": locale}
    source = (
        "from pybridge import Game; from pybridge.engine.prolog_client import PROLOG_DIR\n"
        "print(Game().play('22–18'), 'chơi' in str(PROLOG_DIR))"
    )
    done = python(source, cwd=awkward_copy, env=env)
    assert (done.stdout, done.stderr) == ("22-18 True\n", "")


@pytest.mark.parametrize("file", ["games/checkers/rules.pl", "api/terms.pl"])
def test_a_syntax_error_stops_the_game_with_file_and_line(awkward_copy, file):
    path = awkward_copy / "prolog" / file
    text = path.read_text("utf-8")
    path.write_text(text + "broken(:- .\n", "utf-8")
    done = cli_process("moves", cwd=awkward_copy, env={"PYTHONPATH": str(awkward_copy)})
    path.write_text(text, "utf-8")
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{file}:{len(text.splitlines()) + 1}:" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_the_users_init_file_changes_nothing(tmp_path):
    (tmp_path / "swi-prolog").mkdir()
    flags = {
        "double_quotes": "codes",
        "prefer_rationals": "true",
        "occurs_check": "error",
        "iso": "true",
    }
    lines = [f":- set_prolog_flag({flag}, {value})." for flag, value in flags.items()]
    (tmp_path / "swi-prolog" / "init.pl").write_text("\n".join([":- writeln(hello).", *lines, ""]))
    done = cli_process("best", "--seed", "1", env={"XDG_CONFIG_HOME": str(tmp_path)})
    assert (done.stdout, done.stderr) == (cli("best", "--seed", "1").stdout, "")


def test_without_swi_prolog(tmp_path):
    env = {"LIBSWIPL_PATH": str(tmp_path / "none.so"), "SWI_HOME_DIR": str(tmp_path)}
    assert "perft" in cli_process("--help", env=env).stdout
    doctor, moves = cli_process("doctor", env=env), cli_process("moves", env=env)
    assert (doctor.returncode, moves.returncode) == (1, 1)
    assert "missing SWI-Prolog" in doctor.stdout
    assert "apt install swi-prolog" in moves.stderr
    assert len(moves.stderr.splitlines()) == 1


def library():
    variables = run(["swipl", "--dump-runtime-variables"]).stdout
    return variables.partition('PLLIBSWIPL="')[2].partition('"')[0]


def home():
    return run(["swipl", "--home"]).stdout.strip()


START = """
from pybridge import Game, PrologMissing
for _ in range(2):
    try:
        print(Game().play("22-18"))
    except PrologMissing as error:
        print(error)
"""


@pytest.mark.parametrize(
    ("library_is", "home_is", "cause"),
    [
        ("absent", "right", "none.so"),
        ("text", "right", "boot.prc"),
        ("right", "empty", "Could not find system resources"),
        ("unset", "empty", "Could not find system resources"),
        ("right", "absent", "Could not find system resources"),
        ("right", "spoilt", "resource"),
    ],
)
def test_a_failed_start_names_its_cause(tmp_path, library_is, home_is, cause):
    (tmp_path / "spoilt").mkdir()
    (tmp_path / "empty").mkdir()
    text = tmp_path / "spoilt" / "boot.prc"
    text.write_text("not Prolog")
    libraries = {"absent": tmp_path / "none.so", "text": text, "right": library(), "unset": ""}
    env = {
        "LIBSWIPL_PATH": str(libraries[library_is]),
        "SWI_HOME_DIR": home() if home_is == "right" else str(tmp_path / home_is),
    }
    done = python(START, env=env, cwd=tmp_path)
    first, second = done.stdout.splitlines()
    assert (done.returncode, done.stderr, first) == (0, "", second)
    assert cause in first.partition("; check")[0]
    assert all((f"check {name} ({path})" in first) == bool(path) for name, path in env.items())


def test_the_right_home_and_library_are_accepted():
    done = python(START, env={"LIBSWIPL_PATH": library(), "SWI_HOME_DIR": home()})
    assert (done.stdout, done.stderr) == ("22-18\n22-18\n", "")


def output(source):
    """What `source` prints in a fresh process, which must end well."""
    prelude = "import os, signal, sys, time\nfrom pybridge import *\n"
    done = python(prelude + textwrap.dedent(source), timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@posix_only
def test_ctrl_c_again_and_again_while_prolog_starts():
    assert output("""
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for interrupts in range(10_000):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.001 * (1 + interrupts))
                Game()
                signal.setitimer(signal.ITIMER_REAL, 0)
                break
            except KeyboardInterrupt:
                pass
        print(interrupts > 1, Game().search(level="easy").depth)
    """) == ["True", "2"]


@posix_only
def test_exit_after_ctrl_c_while_prolog_starts():
    assert output("""
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.03)
            Game()
        except KeyboardInterrupt:
            print("interrupted")
    """) == ["interrupted"]


@pytest.fixture
def own_game(tmp_path):
    """Makes a game whose evaluation runs `goal` in a search, after making the file `begun`."""

    def make(goal, clauses=""):
        path = tmp_path / "own.pl"
        path.write_text(f"""
            start(_, 0).
            players(_, _, [a, b]).
            to_move(_, N, Player) :- ( N mod 2 =:= 0 -> Player = a ; Player = b ).
            move(_, N, Step, Next) :- between(1, 2, Step), Next is N + Step.
            outcome(_, N, draw(over)) :- N > 200.
            evaluate(_, N, _, 0) :- ( N > 100 -> {goal} ; true ).
            mark(Name) :- atom_concat('{tmp_path}/', Name, File), open(File, write, S), close(S).
            spin :- mark(begun), repeat, fail.
            {clauses}
        """)
        return Game(str(path), position="101", trust=True)

    return make


def await_file(path):
    deadline = time.monotonic() + 20
    while not path.exists():
        assert time.monotonic() < deadline, f"no {path.name}"
        time.sleep(0.002)


@pytest.mark.parametrize(
    "loop",
    [
        "loop :- repeat, catch(spin, _, true), fail.",
        "loop :- catch(spin, _, true), loop.",
        "loop :- catch(spin, _, loop).",
        "loop :- catch(spin, _, spin).",
    ],
)
def test_catching_everything_does_not_stop_a_cancel(own_game, tmp_path, loop):
    search = own_game("call_cleanup(loop, mark(ended))", loop).start_search("alphabeta", depth=1)
    await_file(tmp_path / "begun")
    search.cancel()
    await_file(tmp_path / "ended")


def test_a_dropped_search_is_cancelled(own_game, tmp_path):
    search = own_game("call_cleanup(spin, mark(ended))").start_search("alphabeta", depth=1)
    await_file(tmp_path / "begun")
    del search
    await_file(tmp_path / "ended")


@pytest.mark.parametrize(
    ("goal", "clauses"),
    [
        ("lazy", ":- use_module(lazy)."),
        ("use_module(SLOW)", ""),
        ("open(SLOW, read, In), load_files(SLOW, [stream(In)])", ""),
    ],
)
def test_a_cancel_neither_waits_for_loading_nor_spoils_it(own_game, tmp_path, goal, clauses):
    slow, module = tmp_path / "slow.pl", f"'{tmp_path.name}'"
    slow.write_text(f"""
        :- module({module}, [slow/0]).
        :- open('{tmp_path}/loading', write, S), close(S).
        :- repeat, sleep(0.005), exists_file('{tmp_path}/go'), !.
        slow.
    """)
    lazy = f":- module('lazy {tmp_path.name}', [lazy/0]).\n:- autoload(slow, [slow/0]).\n"
    (tmp_path / "lazy.pl").write_text(lazy + "lazy :- slow.")
    game = own_game(
        f"( exists_file('{tmp_path}/go') -> {module}:slow"
        f"; call_cleanup(({goal.replace('SLOW', repr(str(slow)))}, spin), mark(ended)) )",
        clauses,
    )
    search = game.start_search("alphabeta", depth=1)
    await_file(tmp_path / "loading")
    search.cancel()
    (tmp_path / "go").touch()
    await_file(tmp_path / "ended")
    assert game.search("alphabeta", depth=1).depth == 1


def test_a_cancel_does_not_land_in_the_autoloader(own_game, tmp_path):
    hook = f"""
        :- multifile user:message_hook/3.
        user:message_hook(autoload(_:opt_help/2, _), _, _) :-
            mark(loading), once((repeat, exists_file('{tmp_path}/go'))), mark(whole), fail.
    """
    search = own_game("opt_help([], _), spin", hook).start_search("alphabeta", depth=1)
    await_file(tmp_path / "loading")
    search.cancel()
    (tmp_path / "go").touch()
    await_file(tmp_path / "whole")


def test_a_cancel_does_not_spoil_the_library_index(own_game, tmp_path):
    game = own_game(
        f"( exists_file('{tmp_path}/go') -> known ; repeat, reload_library_index, known, fail )",
        "known :- predicate_property(www_open_url(_), autoload(_)).",
    )
    for wait in range(10):
        search = game.start_search("alphabeta", depth=1)
        time.sleep(0.01 + 0.003 * wait)
        search.cancel()
        (tmp_path / "go").touch()
        assert game.search("alphabeta", depth=1).depth == 1
        (tmp_path / "go").unlink()


def test_a_garbage_collection_inside_the_rules(tmp_path):
    """SWI-Prolog 10.0.1 crashes here without before_inference_limit/0."""
    (tmp_path / "own.pl").write_text("""
        start(_, 0).
        players(_, _, [a, b]).
        to_move(_, N, Player) :- garbage_collect, ( N mod 2 =:= 0 -> Player = a ; Player = b ).
        move(_, N, Step, Next) :- between(1, 2, Step), Next is N + Step.
        outcome(_, N, draw(over)) :- N > 9.
    """)
    assert Game(tmp_path / "own.pl", trust=True).perft(3) == 8


def test_what_a_game_throws_is_named(own_game):
    game = own_game("throw(tantrum)", "diagram(_, _, _) :- throw(tantrum).")
    for ask in (lambda: str(game), lambda: game.search("alphabeta", depth=1)):
        with pytest.raises(ClauseboardError, match="tantrum"):
            ask()


FORKS = """
    import warnings
    warnings.simplefilter("ignore", DeprecationWarning)
    def in_a_child(work):
        sys.stdout.flush()
        if (pid := os.fork()) == 0:
            signal.alarm(30)
            work()
            sys.exit()
        assert os.waitpid(pid, 0)[1] == 0
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_forked_child_has_its_own_bots_and_leaves_the_parents_alone():
    children, child, after = output(
        FORKS
        + """
    from pathlib import Path
    def bots():
        return ",".join(
            pid for path in Path("/proc/self/task").glob("*/children")
            for pid in path.read_text().split()
        )
    game = Game()
    def ask_bot():
        game.search(bot="dice")
        print(bots())
    ask_bot()
    in_a_child(ask_bot)
    ask_bot()
    """
    )
    assert children == after != child


@posix_only
def test_forks_while_searches_run():
    assert output(
        FORKS
        + """
    game = Game("english")
    running = [game.start_search("expert", seconds=600), Game("anima").start_search(level="hard")]
    def search():
        print(game.search("expert", depth=3).depth)
        try:
            running[0].wait()
        except ClauseboardError:
            pass
    for _ in range(2):
        in_a_child(search)
    in_a_child(lambda: in_a_child(search))
    running[0].move_now()
    print(all(each.wait().move for each in running))
    """
    ) == ["3"] * 3 + ["True"]


@posix_only
def test_a_pool_of_forked_workers():
    assert output(
        FORKS
        + """
    import multiprocessing
    def best(seed):
        game = Game()
        game.play("22-18")
        return game.search(level="easy", seed=seed), game.search(bot="dice", seed=seed).move
    expected = [best(seed) for seed in range(2)]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        print(pool.map(best, range(2)) == expected, best(0) == expected[0])
    """
    ) == ["True", "True"]


def test_a_sandbox_that_cannot_kill_itself_still_ends():
    goal = (
        "wrap_predicate(process:process_kill(P, _), as_on_windows, _, existence_error(process, P)),"
        "thread_create((repeat, catch(thread_signal(worker, abort), _, fail), !), _),"
        "sandbox_child:serve"
    )
    command = ["swipl", "-f", "none", "-q", "-g", goal, "prolog/sandbox/child.pl"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        try:
            assert child.wait(20) == 1
            assert child.stdout.read().endswith(b"end_of_file.\n")
        finally:
            child.kill()


def test_a_game_at_the_prolog_top_level():
    goal = 'play(hunting, [position("W:W22,30:B18")])'
    command = ["swipl", "-f", "none", "-g", goal, "-t", "halt", "prolog/clauseboard.pl"]
    done = run(command, stdin="22-17\n22x15\n")
    assert "capture is compulsory" in done.stdout
    assert "white wins: black has no pieces left" in done.stdout
