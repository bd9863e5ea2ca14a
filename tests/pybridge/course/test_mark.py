"""Marking a class."""

import csv
import json
import zipfile
from pathlib import Path

import pytest
from nim_exercise import EXERCISE, GOOD, LEFT, NIM

from clauseboard.cli import main
from pybridge.course.exercise import Lesson
from pybridge.course.marking import Marking
from pybridge.records.spreadsheet import as_csv

HELPED = "left(P, N) :- size(P, N).\nsize(N-_, N).\ngood(P, M) :- size(P, N), M is N mod 3.\n"
RENAMED = (
    "% Mine!\ncount(X-_,X).\ngood(A,B):-\n\tcount(A,C),B is (C mod 3).\nleft(A,B):-count(A,B)."
)
CLASS = {
    "Right One": LEFT + GOOD,
    "Hélper": HELPED,
    "Copier": RENAMED,
    "Starter A": "left(_, 0).",
    "Starter B": "% Hm.\nleft(_X, 0).",
    "Looper": "left(_, _) :- repeat, fail.\n" + GOOD,
    "Broken": "left(N-_, N)\n" + GOOD,
    "Fitted": "left(N-_, N) :- N < 8, print(N).\n" + GOOD,
    "=1+1": LEFT,
}
MARK = ["mark", "all.zip", "--exercise", "ex.pl"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("nim.pl").write_text(NIM)
    Path("ex.pl").write_text(EXERCISE)


def download(answers):
    with zipfile.ZipFile("all.zip", "w") as archive:
        for number, (name, text) in enumerate(answers.items()):
            file = "ex_answer.pl" if text else "essay.pdf"
            archive.writestr(f"{name}_{number}_assignsubmission_file/{file}", text)


def sheet():
    rows = csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    return {row["student"]: row for row in rows}


def test_nobody_drops_out(capsys):
    download(CLASS | {"Essay": "", "Visitor": GOOD})
    listed = [*(name.replace("é", "e") for name in CLASS), "Essay", "Absent"]
    Path("list.csv").write_text(
        "Name,SID\n" + "".join(f"{n},{i + 50}\n" for i, n in enumerate(listed))
    )
    assert main([*MARK, "--class-list", "list.csv", "--gradescope", "gs", "--jobs", "2"]) == 0
    assert "layout: Helper; Copier\n" in capsys.readouterr().out
    rows = sheet()
    assert list(rows["Absent"].items()) == [
        *{"student": "Absent", "left": "0", "good": "0", "total": "0"}.items(),
        *{"remark": "nothing was sent", "id": "60"}.items(),
    ]
    expected = {
        "Right One": ("3.5", ""),
        "Helper": ("3.5", "same as Copier"),
        "Copier": ("3.5", "same as Helper"),
        "Starter A": ("0", "the starter, unchanged | left: "),
        "Starter B": ("0", "the starter, unchanged | left: "),
        "Looper": ("2.5", "left: ex_answer.pl: no answer within the limit"),
        "Broken": ("0", "left, good: ex_answer.pl:1: syntax error"),
        "Fitted": ("2.5", "left: the answer is wrong in a hidden position"),
        "'=1+1": ("1", "good: ex_answer.pl: good/2 is not defined"),
        "Essay": ("0", "no Prolog file was sent, only essay.pdf"),
        "Absent": ("0", "nothing was sent"),
        "Visitor": ("2.5", "not on the class list"),
    }
    assert list(rows) == list(expected) and rows["Right One"]["remark"] == ""
    for name, (total, remark) in expected.items():
        assert (rows[name]["total"], rows[name]["remark"][: len(remark)]) == (total, remark)
    texts = {path.stem: path.read_text("utf-8") for path in Path("marks-feedback").iterdir()}
    assert len(texts) == len(rows) and "Copier" not in texts["Helper"]
    assert "Total: 2.5 of 3.5 points" in texts["Fitted"] and "753" in texts["Fitted"]
    assert "4711" not in texts["Fitted"] + Path("gs/Fitted/results.json").read_text()
    assert json.loads(Path("gs/Absent/results.json").read_text())["score"] == 0


def test_resume_marks_only_what_is_new(monkeypatch, capsys):
    answers = {name: CLASS[name] for name in ("Broken", "Copier", "Right One")}
    download(answers)
    run, job, marked = Marking.run, Lesson.job, []

    def interrupt():
        raise KeyboardInterrupt

    def counting(self, name, **arguments):
        marked.extend([name] * (name == "mark"))
        return job(self, name, **arguments)

    monkeypatch.setattr(Lesson, "job", counting)
    with monkeypatch.context() as patch:
        patch.setattr(Marking, "run", lambda self, _jobs, _on: run(self, 1, interrupt))
        assert main(MARK) == 130
    assert "Stopped after 1 of 3" in capsys.readouterr().err
    with Path(".marks.csv.resume").open("ab") as journal:
        journal.write(b'{"exercise": "to')
    assert main([*MARK, "--resume"]) == 0
    assert len(marked) == 3 and [row["total"] for row in sheet().values()] == ["0", "3.5", "3.5"]
    download(answers | {"Broken": HELPED})
    assert main([*MARK, "--resume"]) == 0
    assert len(marked) == 4 and sheet()["Copier"]["remark"] == "same as Broken"
    Path("ex.pl").write_text(EXERCISE.replace("2.5", "4"))
    assert main([*MARK, "--resume"]) == 0
    assert len(marked) == 7 and sheet()["Copier"]["total"] == "5"


def test_one_students_work_for_gradescope():
    Path("submission").mkdir()
    Path("submission/mine.pl").write_text(":- consult(utils).\nleft(P, N) :- size(P, N).")
    Path("submission/utils.pl").write_text("size(N-_, N).")
    assert main(["mark", "submission", "--exercise", "ex.pl", "--gradescope", "results.json"]) == 0
    results = json.loads(Path("results.json").read_text())
    tests = [(t["name"], t["score"], t["max_score"], t["status"]) for t in results["tests"]]
    assert (results["score"], tests) == (1, [("left", 1, 1, "passed"), ("good", 0, 2.5, "failed")])
    assert not Path("marks.csv").exists()


def test_a_student_cannot_load_anothers_file_in_a_flat_folder():
    Path("a.pl").write_text(LEFT + GOOD)
    Path("b.pl").write_text(":- consult(a).")
    for _ in range(2):  # The second run meets the first one's files.
        assert main(["mark", ".", "--exercise", "ex.pl"]) == 0
        assert {name: row["total"] for name, row in sheet().items()} == {"a": "3.5", "b": "0"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--csv", "mine.csv"], "another kind"),
        (["--csv", "all.zip"], "this command reads it"),
        (["--class-list", "gone.csv"], "no such file"),
        (["--class-list", "mine.csv"], 'needs a column "Name"'),
        (["--class-list", "list.xlsx"], "as CSV first"),
        (["--gradescope", "results.json"], "several students"),
        (["--jobs", "0"], "number of jobs"),
    ],
)
def test_bad_input_is_refused_before_any_marking(arguments, message, capsys):
    download(CLASS)
    Path("mine.csv").write_text("pupil,left,good,total,remark,bonus\n")
    before = set(Path().iterdir())
    assert main([*MARK, *arguments]) == 1
    assert message in capsys.readouterr().err and set(Path().iterdir()) == before


def test_text_stays_text_in_a_spreadsheet():
    row = ["=A1", " @x", "007", "1-2", "1e5", "TRUE", "a;=b", "Ann-Marie", "", 7, -2.5]
    assert as_csv([row]) == b"'=A1,' @x,'007,'1-2,'1e5,'TRUE,a;'=b,Ann-Marie,,7,-2.5\r\n"
    assert as_csv([["é"]]) == "é\r\n".encode("utf-8-sig")
