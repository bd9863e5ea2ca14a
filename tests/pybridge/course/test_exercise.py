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


@pytest.mark.parametrize("number", ["2", pytest.param("9", marks=pytest.mark.slow)])
def test_a_lesson_as_a_hand_out_gives_the_same_verdicts(number):
    lesson = course.lesson(number)
    starter = lesson.write_for_students(Path("out.pl"))
    assert marked(lesson.starter, "out.pl").text() == starter.text()
    assert course.lesson("out.pl").mark(ROOT / "tests/programs/answers" / lesson.file).points == 10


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


@pytest.mark.slow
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
        ("limit(1_000_000)", "share(god)", "no part called god"),
        ("limit(1_000_000)", "forbidden([findall/2])", "ex.pl:4: there is no findall/2 to forbid"),
        ("first(left(Position, Count))", "rules([moves])", "ex.pl:5: leave out game/1"),
        ("first(left(Position, Count))", "evaluation(kings)", "ex.pl:5: outside checkers"),
        (
            "first(left(Position, Count))",
            "plays(esy, 2, 50)",
            'ex.pl:5: there is no algorithm "esy"',
        ),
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


@pytest.mark.parametrize(
    ("stray", "points"),
    [
        ("this is no Prolog.", 3.5),
        (":- use_module(library(nothing)).", 3.5),
        (":- halt.", 3.5),
        (":- initialization(main).", 3.5),
        ("?- repeat, fail.", 3.5),
        ("main :- read(X), shell(X).", 3.5),
        ("write(_).", 3.5),
        ("left(N-_ N).", 2.5),
        ("left(_, N) :- read(N).", 2.5),
    ],
)
def test_a_stray_line_costs_only_the_parts_that_depend_on_it(stray, points):
    assert marked(f"{stray}\n{GOOD}{LEFT * (points == 3.5)}").points == points


def test_a_share_counts_shown_and_hidden_questions():
    Path("ex.pl").write_text(EXERCISE.replace("hidden(", "share(left).\nhidden("))
    assert marked("left(N-_, N) :- N < 8.").points == 0.75
    assert marked("left(7-_, N) :- N is a.\nleft(N-b, N).\nleft(4711-_, 4711).").points == 0.5
    course.lesson("ex.pl").write_for_students(Path("out.pl"))
    assert marked("left(N-a, N).", "out.pl").points == 0.66


def test_a_forbidden_word_is_kept_from_the_answer_and_not_from_the_game():
    Path("nim.pl").write_text(
        NIM.replace("between(1, 2, Take)", "G = between(1, 2), call(G, Take)")
    )
    Path("ex.pl").write_text(EXERCISE.replace("hidden(", "forbidden([between/3, ins/2]).\nhidden("))
    left, good = marked(
        "left(N-_, M) :- between(N, N, M).\ngood(P, M) :- move(P, M, N-_), 0 is N mod 3."
    ).parts
    assert "between/3 is forbidden here" in str(left.reason) and good.points == 2.5


def test_a_game_file_that_is_the_answer_is_not_handed_out():
    Path("nim.pl").write_text(NIM + LEFT)
    with pytest.raises(ClauseboardError, match="as an answer it earns points"):
        course.lesson("ex.pl").write_for_students(Path("out.pl"))
    assert not Path("out.pl").exists()


def test_a_check_may_begin_with_a_word_of_the_vocabulary():
    Path("ex.pl").write_text(
        EXERCISE.replace("left(Position, C", "(move(Position, 1, N), left(N, C").replace(
            "Count))", "Count)))"
        )
    )
    assert marked(LEFT + GOOD).passed
    assert "left/2 is not defined" in str(marked(GOOD).wrong)


def reference(name):
    text = course.lesson(name).path.read_text("utf-8")
    return text.partition(":- reference.")[2].partition(":- checks.")[0]


def test_an_exercise_with_no_game():
    right = reference("missionaries")
    course.lesson("missionaries").write_for_students(Path("out.pl"))
    assert "s(s(2, 2, left)" not in Path("out.pl").read_text()
    assert marked(right, "out.pl").points == 10
    marks = marked(right.replace("0-2, 1-1]", "1-1]").replace("solve(", "other("), "out.pl")
    assert (
        str(marks.wrong) == "s(s(3, 3, left), Next) should also give s(3,1,right)"
        and not marks.state
    )
    sly = right.replace("between(0, 3, C),", "between(0, 3, C), M0 \\== 1,").replace("solve(", "x(")
    steps = marked(sly, "missionaries").parts[1]
    assert steps.points == 3.33
    assert steps.for_student().text() == "Wrong: the answer is wrong in a hidden question."
    assert "move/3 is not defined" in str(marked("goal(S) :- move(S, _, _).", "out.pl").wrong)


@pytest.mark.parametrize("positions", ["", "positions([start])."])
def test_a_question_that_uses_no_position_shows_no_board(positions):
    part = "part(twice, 1, all(twice(N, M))) :- between(1, 3, N)."
    Path("ex.pl").write_text(
        f"{positions}\n{part}\n:- starter.\n:- reference.\ntwice(N, M) :- M is 2*N."
    )
    assert marked("twice(1, 2).").parts[0].text() == "Wrong: twice(2, M) fails, but should give 4."


HEAPS = """
start(_, at(first, h(3, 4, 5))).
players(_, _, [first, second]).
to_move(_, at(Player, _), Player).
move(_, at(Player, Heaps), take(I, N), at(Other, Later)) :-
    Heaps =.. [h|Sizes], append(Before, [Size|After], Sizes), length([_|Before], I),
    between(1, Size, N), Left is Size - N, append(Before, [Left|After], New), Later =.. [h|New],
    other(Player, Other).
notation(_, take(I, N), Text) :- format(atom(Text), "~d-~d", [I, N]).
outcome(_, at(Player, h(0, 0, 0)), win(Other, done)) :- other(Player, Other).
other(first, second).
other(second, first).
"""


@pytest.mark.parametrize(
    ("old", "new", "points", "said"),
    [
        ("", "", 10, "None"),
        (
            "win(Other,",
            "win(Player,",
            7,
            "in your game second has won, but by the rules first has won",
        ),
        ("Size, N),", "Size, N), N < 5,", 0, "at the start, your game should also allow 3-5"),
        (
            "(second, first)",
            "(second, second)",
            1,
            "after 1-3, 2-4, second is to move in your game",
        ),
        ("h(0, 0, 0)", "h(9, 9, 9)", 6, "there is no move and no outcome at"),
        ("h(3, 4, 5)", "_", 0, "has a variable in it"),
        ("outcome(", "result(", 0, "outcome/3 is not defined"),
        ("start(", ":- consult(write_nim).\nbegin(", 0, "start/2 is not defined"),
    ],
)
def test_a_whole_game_is_compared_by_the_text_of_its_moves(old, new, points, said):
    shutil.copy(course.lesson("write_nim").path, ".")
    marks = marked(HEAPS.replace(old, new), "write_nim.pl")
    assert int(marks.points) == points and said in str(marks.wrong)


def test_a_pair_is_not_blamed_for_a_wrong_answer():
    assert marked("left(P, 0) :- Q = P-1, Q = _.").wrong.rule == "wrong_answer"


def test_the_teachers_game_is_not_in_the_hand_out(capsys):
    assert main(["exercise", "write_nim", "--hand-out", "out.pl"]) == 0
    assert "Give the students out.pl.\n" in capsys.readouterr().out
    assert "nth1" not in Path("out.pl").read_text()


PLAY = """game("nim.pl").
part(some, 1, plays(random, 6, 10)).
part(most, 4, plays(random, 6, 80)).
share(most).
positions(["30-a"]).
:- starter.
:- reference.
choose(N-_, _, Move) :- Move is max(1, N mod 3).
"""


def test_a_part_that_is_marked_by_play_repeats():
    Path("ex.pl").write_text(PLAY)
    course.lesson("ex.pl").write_for_students(Path("out.pl"))
    chance = "choose(_, Moves, Move) :- random_member(Move, Moves)."
    marks = marked(chance)
    assert 1 < marks.points < 5 and marks.text() == marked(chance, "out.pl").text()
    assert "of the points from random in 6 games, and 80% would pass" in str(marks.wrong)
    illegal = marked("choose(_, _, 3).")
    assert illegal.points == 0 and "not a legal move" in str(illegal.wrong) and illegal.state
    Path("ex.pl").write_text(
        PLAY.replace('"nim.pl"', "english").replace('"30-a"', "start").replace("random", "expert")
    )
    with pytest.raises(ClauseboardError, match="stops by the clock"):
        marked(chance)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["missionaries", "write_nim", "beat_easy"])
def test_an_example_is_sound_and_works_by_name(name, capsys):
    assert main(["exercise", name]) == 0
    assert f"run: clauseboard exercise {name} --check" in capsys.readouterr().out


def test_forbidding_score_forbids_the_games_evaluation():
    for word in ("score(", "evaluate(_, "):
        marks = marked(f"evaluate(P, Me, S) :- {word}P, Me, S).", "beat_easy")
        assert marks.points == 0 and "is forbidden here" in str(marks.wrong)


@pytest.mark.parametrize(
    ("saved", "answer", "points"),
    [
        ("hand-outs-1/week1.pl", LEFT + GOOD, 3.5),
        ("hand-outs-1/week1.pl", LEFT + "good(P, M) :- legal_moves(P, [M|_]).", 1),
        ("hand-outs-1/evaluation.pl", (ROOT / "tests/programs/answers/lesson2.pl").read_text(), 10),
        ("hand-outs-2/rules.pl", HEAPS, 10),
        (
            "hand-outs-2/no_game.pl",
            "goal(s(0, 0, right)).\ns(s(3, 1, _), s(3, C, left)) :- between(2, 3, C).",
            2.33,
        ),
        ("hand-outs-2/play.pl", PLAY.partition(":- reference.")[2], 5),
    ],
    ids=range(6),
)
def test_a_hand_out_of_an_earlier_version(saved, answer, points):
    assert marked(answer, str(ROOT / "tests" / "saved" / saved)).points == points


def test_copies_are_found_clause_by_clause(capsys):
    left = "left(N-_, M) :- count(N, M).\n"
    base, step = "count(0, 0).\n", "count(N, M) :- N > 0, K is N - 1, count(K, L), M is L + 1.\n"
    answers = {
        "Ann": left + base + step + GOOD,
        "Junk": left
        + base
        + step
        + GOOD
        + "junk(X) :- member(X, [a, b, c, d, e, f]).\ngood(x, y).",
        "Swapped": (GOOD + step + base + left).replace("count", "tally"),
        "Half": GOOD,
        "Own": LEFT + GOOD,
    }
    Path("all").mkdir()
    for name, text in answers.items():
        Path("all", f"{name}.pl").write_text(text)
    assert main(["mark", "all", "--exercise", "ex.pl", "--json"]) == 0
    sheet = json.loads(capsys.readouterr().out)
    assert sheet["copies"] == [["Ann", "Junk", "Swapped"]]
    assert sheet["rows"][0]["remark"] == "nearly the same as Junk, Swapped"


def test_a_hand_out_replaces_nothing_else():
    lesson = course.lesson("ex.pl")
    Path("other.pl").write_text(EXERCISE)
    for name in ("ex.pl", "nim.pl", "other.pl", "ex_answer.pl"):
        with pytest.raises(ClauseboardError):
            lesson.write_for_students(Path(name))
    assert Path("other.pl").read_text() == Path("ex.pl").read_text() == EXERCISE


@pytest.mark.parametrize("comment", ["", "% One.\n% Two.", "/* One.\n\nTwo. */"])
def test_the_top_comment_and_what_is_given_begin_the_students_file(comment):
    text = EXERCISE.replace("% Nim.", f"\n{comment}").replace(":- ref", ":- given.\nid(_).\n:- ref")
    Path("ex.pl").write_text(text)
    assert course.lesson("ex.pl").starter == f"{comment}\n\nleft(_, 0).\n\nid(_).\n".lstrip()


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
