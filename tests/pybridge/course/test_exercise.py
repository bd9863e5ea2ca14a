"""A teacher's exercise: its page runs, a hand-out leaks nothing, and mistakes are named."""

import csv
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from helpers import ROOT
from nim_exercise import EXERCISE, GOOD, LEFT, NIM

from clauseboard.cli import main
from pybridge import ClauseboardError, Game, course
from pybridge.play.rules import trust_file

PAGE = (ROOT / "docs" / "teaching.md").read_text("utf-8")
THREATS = re.search(r"```prolog\n(.*?)```", PAGE, re.S)[1]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("nim.pl").write_text(NIM)
    Path("ex.pl").write_text(EXERCISE)


def marked(answer, exercise="ex.pl"):
    Path("mine.pl").write_text(answer)
    return course.lesson(exercise).mark(Path("mine.pl"))


def test_the_teachers_page(capsys):
    Path("threats.pl").write_text(THREATS)
    pages = PAGE + (ROOT / "docs" / "marking.md").read_text("utf-8")
    blocks = re.findall(r"(<!-- with a download -->\n)?```console\n(.*?)```", pages, re.S)
    assert len(blocks) == 3
    for with_download, block in blocks:
        if with_download:
            for name in ("One", "Two"):
                Path("download", name).mkdir(parents=True)
            shutil.copy("answer.pl", "download/One")
            Path("download/Two/answer.pl").write_text(THREATS.partition(":- reference.")[2])
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *lines = step.splitlines()
            assert main(shlex.split(command)[1:]) == ("Wrong:" in step)
            pattern = "".join(r"(.*\n)+" if n == "..." else re.escape(n) + "\n" for n in lines)
            assert re.fullmatch(pattern, capsys.readouterr().out), command
    rows = list(csv.reader(Path("marks.csv").read_text().splitlines()))
    assert [row[:4] for row in rows[1:]] == [["One", "0", "0", "0"], ["Two", "2", "3", "5"]]


def test_a_hand_out_checks_work_with_nothing_secret_in_it(capsys):
    Path("out").mkdir()
    assert main(["exercise", "ex.pl", "--hand-out", "out/week1.pl"]) == 0
    assert "out/week1.pl and out/nim.pl" in capsys.readouterr().out
    assert not re.search("4711|ecret|mod 3", Path("out/week1.pl").read_text())
    Path("nim.pl").write_text(NIM + "% Changed.")
    assert main(["exercise", "ex.pl", "--hand-out", "out/week1.pl"]) == 1
    assert "out/nim.pl is not the exercise's game" in capsys.readouterr().err
    Path("ex.pl").unlink()
    Path("nim.pl").unlink()
    assert course.lesson("out/week1.pl").file == Path("ex_answer.pl")
    assert marked(LEFT + GOOD, "out/week1.pl").points == 3.5
    marks = marked("left(_, 7).\ngood(_, 1).", "out/week1.pl")
    assert [(str(part.reason), part.state.position) for part in marks.parts] == [
        ("left/2 gives 7, but should give 5", "5-b"),
        ("good/2 gives 1, but [2] is better", "5-b"),
    ]


def test_a_lesson_as_a_hand_out_gives_the_same_verdicts():
    for number in ("2", "9"):
        lesson = course.lesson(number)
        starter = lesson.write_for_students(Path("out.pl"))
        assert marked(lesson.starter, "out.pl").text() == starter.text()
        assert (
            course.lesson("out.pl").mark(ROOT / "tests/programs/answers" / lesson.file).points == 10
        )


def test_a_part_with_only_hidden_positions_is_left_to_the_marking():
    Path("ex.pl").write_text(EXERCISE.replace("hidden(", "hidden(good, "))
    course.lesson("ex.pl").write_for_students(Path("out.pl"))
    marks = marked(LEFT, "out.pl")
    assert marks.passed and (marks.points, marks.worth) == (1, 1)
    assert not marked(LEFT).passed


def test_nothing_of_a_hidden_position_reaches_the_student():
    spy = ":- dynamic seen/1.\nleft(N-_, N) :- assertz(seen(N)), print(N), nl.\n"
    spy += "good(N-_, M) :- listing_of_seen, ( N > 7 -> throw(N) ; M is N mod 3 ).\n"
    marks = marked(spy + "listing_of_seen :- forall(seen(N), print(N)).")
    assert "4711" in marks.text() and "7\n5\n3\n" in marks.output and "4711" not in marks.output
    told = marks.parts[1].for_student()
    assert told.text() == "Wrong: there is an error in a hidden position."


@pytest.mark.parametrize(
    "answer",
    [
        "left(_, _).\ngood(_, _).",
        "left(_, X) :- freeze(X, true).\ngood(_, X) :- dif(X, 0).",
        "left(_, X) :- X = f(X).\ngood(_, X) :- numlist(1, 300000, X).",
        "left(_, _) :- throw(right(holds(own_work))).\ngood(_, _) :- throw(course_complaint(a)).",
        'left(_, 0) :- format("answer(reply([7])).~n").\n'
        'good(_, 0) :- writeln("answer(reply(true)).").',
        "starter. reference. checks. game(_). :- consult(ex).",
        "left(P, N) :- course_key:known_key(P, N).",
        "left(_, _) :- wrong(a, []).\ngood(P, M) :- one_of(M, P).",
    ],
)
def test_an_answer_cannot_forge_its_marks(answer):
    assert [part.verdict for part in marked(answer).parts] == ["wrong", "wrong"]


def test_the_exercise_cannot_be_loaded_by_an_answer_beside_it():
    assert "cannot load ex;" in str(marked(":- consult(ex).").wrong)


@pytest.mark.parametrize(
    "loop",
    ["repeat, fail", "repeat, catch(( repeat, fail ), _, fail)", "repeat, sleep(100), fail"],
)
def test_a_loop_costs_only_its_own_part(loop):
    left, good = marked(f"left(_, _) :- {loop}.\n{GOOD}").parts
    assert "no answer within the limit" in str(left.reason) and left.state.position == "7-a"
    assert good.points == 2.5


def test_seconds_end_a_loop_that_the_count_would_allow():
    Path("ex.pl").write_text(EXERCISE.replace("1_000_000).", "10_000_000_000).\nseconds(2)."))
    course.lesson("ex.pl").write_for_students(Path("out.pl"))
    assert "seconds(2)." in Path("out.pl").read_text()
    assert marked(f"left(_, _) :- repeat, fail.\n{GOOD}", "out.pl").points == 2.5


def test_a_crash_in_tabling_is_told_and_costs_only_its_own_part():
    crash = "thread_self(worker), current_prolog_flag(pid, Pid), process_kill(Pid, kill)"
    Path("nim.pl").write_text(f"{NIM}outcome(_, -1-_, _) :- {crash}.\n")
    trust_file("nim.pl")
    answer = ":- table w/1.\nw(P) :- move(P, _, N), tnot(w(N)).\nleft(_, _) :- w(-1-a).\n"
    left, good = marked(answer + GOOD).parts
    assert "SWI-Prolog crashed, as its tnot/1 can" in str(left.reason) and good.points == 2.5


def test_the_limit_is_counted_and_not_timed():
    slow = "left(N-_, N) :- forall(between(1, {}, X), id(X)).\n"
    assert marked(slow.format(300_000) + GOOD + "id(_).").passed
    assert not marked(slow.format(1_000_001) + GOOD + "id(_).").passed
    assert "within the limit" in str(
        marked(":- repeat, catch(left(_, _), _, true), fail.\n" * 5).wrong
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (":- starter.", "", 'no line ":- starter."'),
        (":- reference.", ":- refrence.", 'no line ":- reference."'),
        ("limit(1_000_000).", "limit(5", "ex.pl:4: syntax error"),
        ("limit(1_000_000)", "limit(5)", "ex.pl:4: write this as limit(100_000_000)"),
        ("limit(1_000_000)", "points(5)", "ex.pl:4: above"),
        ("limit(1_000_000)", "game(english)", "ex.pl:4: game/1 is given twice"),
        ("limit(1_000_000)", 'file("../a.pl")', "ex.pl:4: write this as file"),
        ("limit(1_000_000)", "needs(left, good)", "only need a part that stands above"),
        ("limit(1_000_000)", "hidden(god, [start])", "no part called god"),
        ("nim.pl", "chess", 'ex.pl:3: the game "chess" is neither'),
        ("first(left(Position, Count))", "left(Position, Count)", "ex.pl:5: the check must be"),
        ("part(left", "part(total", "cannot be called total"),
        ('"5-b"', '"5-"', "ex.pl:9: in"),
        ('"5-b"', "random(5)", "random(5) is no position"),
        ("left(_, 0).", 'hidden(["9-a"]).', "hidden/1 must stand above"),
        ("left(_, 0).", LEFT + GOOD, "the starter passes every part"),
        ("left(Secret-_, Secret).", "left(S-_, S", "ex.pl:15: syntax error"),
        ("left(Secret-_, Secret).", "", "left/2 is not defined"),
        ("left(Secret-_, Secret).", "left(_, X) :- X is a.", "position 7-a: ex.pl:15: error"),
        ("left(Secret-_, Secret).", "left(_, _) :- repeat, fail.", "a tenth of limit/1"),
        ("left(Secret-_, Secret).", LEFT + "one_of(_, _).", "in both the reference and the checks"),
        ("Best \\== []", "fail", "the part good asks nothing"),
        (
            "memberchk(Move, Best)",
            "Move > 1",
            "fails the part good in the position 7-a: good/2 gives 1",
        ),
        ("memberchk(Move, Best)", "left(Move-a, _)", "the checks cannot call the reference"),
    ],
)
def test_a_mistake_in_the_exercise_is_named(old, new, message, capsys):
    assert old in EXERCISE
    Path("ex.pl").write_text(EXERCISE.replace(old, new))
    assert main(["exercise", "ex.pl", "--hand-out", "out.pl"]) == 1
    assert message in capsys.readouterr().err
    assert not Path("out.pl").exists()


def test_a_hand_out_replaces_nothing_else():
    lesson = course.lesson("ex.pl")
    Path("other.pl").write_text(EXERCISE)
    for name in ("ex.pl", "nim.pl", "other.pl", "ex_answer.pl"):
        with pytest.raises(ClauseboardError):
            lesson.write_for_students(Path(name))
    assert Path("other.pl").read_text() == Path("ex.pl").read_text() == EXERCISE


def test_an_exercise_saved_on_windows(capsys):
    Path("ex.pl").write_bytes(
        EXERCISE.replace("Nim", "Nim é").replace("\n", "\r\n").encode("utf-16")
    )
    assert main(["exercise", "ex.pl", "--json"]) == 0
    file = Path(json.loads(capsys.readouterr().out)["file"])
    assert file.read_text("utf-8") == "% Nim é.\n\nleft(_, 0).\n"


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("russian", "W:WK29,14:B18,11,K4"),
        ("optional_capture", "W:W22,27:B18,K3"),
        ("trio_any_piece", None),
    ],
)
def test_a_variant_in_the_sandbox_has_the_moves_of_the_real_one(name, position, capsys):
    path = ROOT / "examples" / "variants" / f"{name}.pl"
    game = re.search(r"variant_of\('?([\w-]+)", path.read_text("utf-8"))[1]
    real = Game(path, position=position)
    query = "findall(_T, (move(Game, Position, _M, _), notation(_M, _T)), _L), length(_L, N)"
    where = ["--game", game, "--position", real.position, "--file", str(path)]
    assert main(["ask", *where, query]) == 0
    assert capsys.readouterr().out == f"N = {len(real.legal_moves())}\n"


def test_tabling_with_modes_in_the_sandbox(capsys):
    Path("way.pl").write_text(
        ":- table way(_, _, min).\nway(A, B, N) :- road(A, B, N).\n"
        "way(A, C, N) :- way(A, B, L), road(B, C, M), N is L + M.\n"
        "road(a, b, 1). road(b, a, 1). road(b, c, 1). road(a, c, 5)."
    )
    assert main(["ask", "--file", "way.pl", "way(a, c, N)"]) == 0
    assert capsys.readouterr().out == "N = 2\n"
