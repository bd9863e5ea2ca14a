"""The course: its page runs as it is written, model answers pass, and typical mistakes fail."""

import json
import re
import shlex
import shutil

import pytest
from helpers import ROOT

from clauseboard.cli import main
from pybridge import course

ANSWERS = ROOT / "tests" / "programs" / "answers"
LESSONS = re.split(r"^## \d", (ROOT / "docs" / "course.md").read_text("utf-8"), flags=re.M)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("number", range(12))
def test_the_commands_of_a_lesson(number, capsys):
    """This is also where each model answer passes."""
    blocks = re.findall(r"(<!-- with the answer.*?)?```console\n(.*?)```", LESSONS[number], re.S)
    for solved, block in blocks:
        if solved:
            shutil.copy(ANSWERS / f"lesson{number}.pl", ".")
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *lines = step.splitlines()
            code = main(shlex.split(command)[1:])
            printed = re.sub(r" +\n", "\n", capsys.readouterr().out)
            pattern = "".join(r"(.*\n)+" if n == "..." else re.escape(n) + "\n" for n in lines)
            assert re.fullmatch(pattern, printed), (command, printed)
            assert code == ("Wrong:" in step)
    if number:
        assert main(["exercise", str(number), "--check", str(ANSWERS / f"lesson{number}.pl")]) == 0


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize("number", [*"18", *map(slow, [*"2345679", "10", "11"])])
def test_the_reference_passes_and_the_starter_earns_nothing(number):
    marks = course.lesson(number).try_out()
    assert (marks.points, marks.worth) == (0, 10) and marks.state


def changed(number, *changes):
    text = (ANSWERS / f"lesson{number}.pl").read_text()
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    lesson = course.lesson(str(number))
    lesson.file.write_text(text)
    return lesson.mark(lesson.file)


ENDED = ("( Depth =:= 0 ; game_over(Position) )", "Depth =:= 0")
ENTRY = "evaluate(Position, Player, Score) :-"
BORROWED = "evaluate(P, Me, Score) :- G =.. [score, P, Me, S], G, !,"
COPY = """
copy(P, Me, S) :- game_over(P), !, score(P, Me, S).
copy(pos(_, B, W), Me, S) :-
    side(w, W, B, White), side(b, B, W, Black),
    ( Me == white -> S is White - Black ; S is Black - White ).
side(C, Own, Enemy, S) :-
    aggregate_all(sum(V), (member([K,X,Y], Own), value(K, C, X, Y, V)), Sum),
    length(Own, N), length(Enemy, M),
    aggregate_all(sum(D), (member([k,X,Y], Own), gap(X, Y, Enemy, D)), Far),
    ( N > M -> S is Sum + 5*(12 - M) - 2*Far ; S = Sum ).
value(k, _, _, _, 150).
value(m, C, X, Y, V) :-
    ( C == w -> R is 7 - Y ; R = Y ), ( R =:= 0 -> V = 108 ; V is 100 + R + min(X, 7 - X) ).
gap(X, Y, Enemy, D) :- aggregate_all(min(max(abs(U-X), abs(V-Y))), member([_,U,V], Enemy), D).
"""
OWN_SCORE = ("score(Position,", "copy(Position,", "% A model answer to lesson 4.", COPY)
UNPRUNED = ("Alpha >= Beta", "fail", "Beta =< Alpha", "fail")
EQUAL_ODDS = (
    *("Probability * Value", "Value + 0 * Probability"),
    *("sum_list(Shares, Value)", "sum_list(Shares, Sum), length(Shares, N), Value is Sum / N"),
)
CHANCE_AS_MIN = ("to_move(Position, chance)", "fail")
TO_MOVE = ("to_turn(hunting, ", "to_move(")


MISTAKES = [
    (1, ("take(Squares), _).", "take(Squares), _), !."), "missing_answer"),
    (1, ("capture(Next", "capture(Position"), "extra_answer"),
    (1, ("length(Moves, Count)", "length([x|Moves], Count)"), "wrong_answer"),
    (1, ("\\+ capture(Next, _)", "move(Next, step(_, _), _)"), "no_answer"),
    (2, ("Ours - Theirs", "Theirs - Ours"), "no_gain"),
    (2, ("Rows is 7 - Y", "Rows is Y"), "unlike_colours"),
    (2, ("100 + 2*Rows", "100 - 2*Rows"), "backwards"),
    (2, ("100 + 2*Rows", "100 - Rows + 5*min(Y, 7 - Y)"), "backwards"),
    (2, (ENTRY, f"{BORROWED} Score = S.\n{ENTRY}"), "copied_score"),
    (2, (ENTRY, f"{BORROWED} Score is S / 3.\n{ENTRY}"), "copied_score"),
    (2, (ENTRY, f"{COPY}\nevaluate(P, Me, S) :- copy(P, Me, S), !.\n{ENTRY}"), "copied_score"),
    (1, ("length(Moves, Count)", "length(Moves, N), Count = N + 0"), "not_worked_out"),
    (2, ("150", "100"), "no_crown"),
    (2, ("2*Rows", "0*Rows"), "no_places"),
    (3, ENDED, "no_answer"),
    (3, ("min_list", "max_list"), "wrong_answer"),
    (3, ("to_move(Position, Player)", "Depth mod 2 =:= 1"), "wrong_answer"),
    (3, ("Left is Depth - 1", "Left = Depth", "Depth =:= 0", "Depth =:= Zero"), "bot_fault"),
    (4, ("Beta =< Alpha", "fail"), "little_pruning"),
    (4, ("Alpha >= Beta", "fail", "Beta =< Alpha", "Beta < Alpha"), "little_pruning"),
    (4, (*OWN_SCORE, *UNPRUNED), "opens_too_many"),
    (
        4,
        (*OWN_SCORE, *UNPRUNED, "move(Position,", "turn(hunting, Position,", *TO_MOVE),
        "unseen_search",
    ),
    (4, ("Alpha >= Beta", "Alpha =< Beta"), "wrong_answer"),
    (5, ("@>=", "@=<"), "saves_little"),
    (5, ("sort(1, @>=, ", "random_permutation("), "saves_little"),
    (5, ("@>=", "@>"), "not_the_moves"),
    (6, ("memberchk(Mover-Own", "memberchk(red-Own"), "complaint"),
    (6, ("max_member", "min_member"), "complaint"),
    (6, ENDED, "complaint"),
    (7, ("reverse(Backward, Moves)", "Moves = Backward"), "complaint"),
    (7, ("\\+ memberchk(Next, Seen)", "true"), "wasteful"),
    (7, ("move(Position,", "move(_, Position,"), "bot_fault"),
    (
        8,
        ("heuristic(Position, H) :-", "heuristic(_, H) :- H is nan.\nh(Position, H) :-"),
        "complaint",
    ),
    (8, ("F is G1 + H", "F is H"), "complaint"),
    (8, ("abs(X - HomeX) + abs(Y - HomeY)", "sign(abs(Cell - Tile))"), "wasteful"),
    (8, ("abs(X - HomeX) + abs(Y - HomeY)", "0"), "complaint"),
    (
        8,
        ("heuristic(Position, H) :-", "heuristic(P, H) :- estimate(P, H).\nh(Position, H) :-"),
        "bot_fault",
    ),
    (9, ("backward, no", "backward, yes"), "extra_answer"),
    (10, ("tnot(wins(Next))", "tnot(wins(Next)), tnot(wins(Position))"), "wrong_truth"),
    (10, ("value(Next, lost)", "tnot(wins(Next))"), "extra_answer"),
    (11, EQUAL_ODDS, "wrong_answer"),
    (11, CHANCE_AS_MIN, "wrong_answer"),
    (11, ("min_list", "max_list"), "wrong_answer"),
    (11, ("share(Position, Left", "share(Position, Depth"), "wrong_answer"),
    (11, ENDED, "wrong_answer"),
]
QUICK = {"missing_answer", "not_worked_out", "unlike_colours", "copied_score", "not_the_moves"}
QUICK |= {"wasteful", "wrong_truth"}
SAMPLE = {rule: changes for _, changes, rule in reversed(MISTAKES) if rule in QUICK}.values()


@pytest.mark.parametrize(
    ("number", "changes", "rule"), [row if row[1] in SAMPLE else slow(*row) for row in MISTAKES]
)
def test_a_typical_mistake_is_shown_in_a_position(number, changes, rule):
    marks = changed(number, *changes)
    assert marks.wrong.rule == rule, marks.wrong
    assert marks.state is not None


MANHATTAN = "abs(X - HomeX) + abs(Y - HomeY)"
WITH_GAP = ("Tile > 0, at(Cell", "T is (Tile + 8) mod 9 + 1, at(Cell", "at(Tile,", "at(T,")
NO_IS = ("F is G1 + H", "F = G1 + H")


@pytest.mark.parametrize(
    ("number", "worst_first"),
    [
        (2, [("Ours - Theirs", "Theirs - Ours"), ("150", "100", "2*Rows", "0*Rows")]),
        slow(3, [("min_list", "max_list"), ENDED]),
        (4, [("Beta =< Alpha", "fail")]),
        slow(6, [("memberchk(Mover-Own", "memberchk(red-Own"), ENDED]),
        (7, [("reverse(Backward, Moves)", "Moves = Backward")]),
        (8, [(MANHATTAN, "0"), WITH_GAP, (MANHATTAN, "sign(abs(Cell - Tile))")]),
        (11, [("min_list", "max_list")]),
    ],
)
def test_half_right_answers_get_points_in_the_order_of_merit(number, worst_first):
    points = [0, *(changed(number, *changes).points for changes in worst_first), 10]
    assert points == sorted(set(points))


FAIL_SOFT = """
alphabeta(P, D, Me, A, B, V) :-
    (   ( D =:= 0 ; game_over(P) ) -> score(P, Me, V)
    ;   findall(N, move(P, _, N), Ns), E is D - 1,
        ( to_move(P, Me) -> Sign = 1 ; Sign = -1 ),
        Worst is -Sign * 100000, best(Ns, Sign, E, Me, A, B, Worst, V)
    ).
best([], _, _, _, _, _, V, V).
best([N|Ns], Sign, D, Me, A0, B0, V0, V) :-
    alphabeta(N, D, Me, A0, B0, S), V1 is Sign * max(Sign * V0, Sign * S),
    ( Sign > 0 -> A is max(A0, S), B = B0 ; A = A0, B is min(B0, S) ),
    ( A > B -> V = V1 ; best(Ns, Sign, D, Me, A, B, V1, V) ).
"""


@pytest.mark.slow
def test_a_cut_off_on_greater_passes_with_a_remark(tmp_path):
    (tmp_path / "soft.pl").write_text(FAIL_SOFT)
    hard = changed(4, "Alpha >= Beta", "Alpha > Beta", "Beta =< Alpha", "Beta < Alpha")
    for marks in (hard, course.lesson("4").mark(tmp_path / "soft.pl")):
        assert marks.passed, marks.wrong
        assert "could also cut off when Alpha equals Beta" in str(marks.right[-1])


@pytest.mark.slow
def test_pruning_is_seen_without_score():
    marks = changed(4, *OWN_SCORE)
    assert marks.passed and marks.right[-1].rule == "prunes_moves"


@pytest.mark.parametrize(
    "changes",
    [
        ("100 + 2*Rows", "100 + min(Y, 7 - Y) + 0*Rows"),
        ("100 + 2*Rows", "110 - 10*sign(Rows)"),
        ("Score is Ours - Theirs", "score(Position, Player, S), Score is S + 3*(Ours - Theirs)"),
    ],
    ids=["the centre", "the back row", "more than score"],
)
def test_other_sensible_evaluations_pass(changes):
    marks = changed(2, *changes)
    assert marks.passed, marks.wrong


@pytest.mark.parametrize(
    ("number", "changes", "said"),
    [
        (10, (":- table wins/1.", ""), "needs a tabled predicate; add the line :- table wins/1."),
        (10, ("= won", "= \u2018won\u2019"), "write ' instead of \u2018"),
        (8, NO_IS, "F=G1+H does no arithmetic; for that, write is instead of ="),
        slow(7, ("\\+ memberchk(Next, Seen)", "true"), "24 are enough, and up to 53 would pass"),
    ],
)
def test_a_slip_is_put_plainly(number, changes, said):
    assert said in changed(number, *changes).text()


@pytest.mark.slow
def test_ties_may_be_broken_another_way():
    assert changed(6, "max_member(_-Scores, Pairs)", "sort(1, @>=, Pairs, [_-Scores|_])").passed


@pytest.mark.parametrize(
    ("changes", "part"),
    [
        (("backward, no", "backward, yes"), "forward"),
        slow(("memberchk([m,X1,Y1], All)", "fail"), "kings"),
        slow(("Fewer =< Count", "true"), "most"),
    ],
)
def test_each_rule_of_lesson_9_has_a_part_to_itself(changes, part):
    wrong = [each.name for each in changed(9, *changes).parts if each.verdict != "right"]
    assert wrong == [part, "together"]


def test_an_answer_is_never_overwritten(capsys, tmp_path):
    (tmp_path / "lesson1.pl").write_text("my work")
    assert main(["exercise", "rules"]) == 1
    assert (tmp_path / "lesson1.pl").read_text() == "my work"
    assert "left as it is" in capsys.readouterr().err


def test_a_teacher_checks_a_class(capsys, tmp_path):
    (tmp_path / "halts.pl").write_text("\n:- halt.")
    files = ["halts.pl", "gone.pl", str(ANSWERS / "lesson1.pl")]
    assert main(["exercise", "1", "--json", "--check", *files]) == 1
    assert [result["wrong"] for result in json.loads(capsys.readouterr().out)] == [
        "halts.pl: mobility/2 is not defined",
        "gone.pl: the file cannot be read",
        None,
    ]
