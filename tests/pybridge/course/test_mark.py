"""Marking a class."""

import csv
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from helpers import ROOT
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


def download(answers, first=0):
    with zipfile.ZipFile("all.zip", "w") as archive:
        for number, (name, text) in enumerate(answers.items(), first):
            file = "ex_answer.pl" if text else "essay.pdf"
            archive.writestr(f"{name}_{number}_assignsubmission_file/{file}", text)


def sheet():
    return {row["student"]: row for row in table("marks.csv")}


def table(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def edit(changes, delimiter=","):
    """As a spreadsheet saves it, with the rows sorted anew."""
    rows = [row | changes.get(name, {}) for name, row in reversed(sheet().items())]
    with open("marks.csv", "w", encoding="utf-8", newline="") as file:
        columns = dict.fromkeys(column for row in rows for column in row)
        writer = csv.DictWriter(file, columns, delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def add_line(path):
    Path(path).write_bytes(Path(path).read_bytes() + b"See me.\n")
    return Path(path).read_bytes()


def totals():
    return {name: row["total"] for name, row in sheet().items()}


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
        "Helper": ("3.5", 'sent as "Hélper" (1) | same as Copier'),
        "Copier": ("3.5", "same as Helper"),
        "Starter A": ("0", "the starter, unchanged | left: "),
        "Starter B": ("0", "the starter, unchanged | left: "),
        "Looper": ("2.5", "left: ex_answer.pl: no answer within the limit"),
        "Broken": (
            "0",
            "left: ex_answer.pl: left/2 is not defined (but see ex_answer.pl:1: ",
        ),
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


def test_an_answer_in_two_files_is_no_copy_of_its_half():
    for name, text in {"Ann/a": f":- [good].\n{LEFT}", "Ann/good": GOOD, "Bob/b": LEFT}.items():
        Path("work", name).parent.mkdir(parents=True, exist_ok=True)
        Path("work", f"{name}.pl").write_text(text)
    assert main(["mark", "work", "--exercise", "ex.pl"]) == 0
    assert sheet()["Ann"]["total"] == "3.5" and "same as" not in sheet()["Ann"]["remark"]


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
        (["--upload", "up"], "grading worksheet"),
        (["--jobs", "0"], "number of jobs"),
    ],
)
def test_bad_input_is_refused_before_any_marking(arguments, message, capsys):
    download(CLASS)
    Path("mine.csv").write_text("pupil,left,good,total,remark,bonus\n")
    before = set(Path().iterdir())
    assert main([*MARK, *arguments]) == 1
    assert message in capsys.readouterr().err and set(Path().iterdir()) == before


CHANGED = "the work has changed since your edit, and now gets "


def test_the_teachers_changes_are_kept_by_every_later_run():
    answers = {"Ann": LEFT, "Bob": GOOD, "Cy": "left(_, 1).", "=Di": "left(_, 2)."}
    download(answers)
    assert main(MARK) == 0
    edit({"Ann": {"good": "1,5", "seen": "1-2"}, "Bob": {"total": "3.5", "remark": "Oral"}}, ";")
    text = add_line("marks-feedback/Cy.txt")
    for _ in range(2):
        assert main([*MARK, "--resume"]) == 0
        assert totals() == {"'=Di": "0", "Ann": "2.5", "Bob": "3.5", "Cy": "0"}
        assert (sheet()["Ann"]["seen"], sheet()["Bob"]["remark"]) == ("1-2", "Oral")
    # Bob's mark comes to equal the teacher's, and then falls again.
    for bob in (LEFT + GOOD, "left(_, 3)."):
        download(answers | {"Bob": bob, "Cy": HELPED, "=Di": LEFT + "x."})
        assert main([*MARK, "--resume"]) == 0
        assert totals() == {"'=Di": "1", "Ann": "2.5", "Bob": "3.5", "Cy": "3.5"}
    assert [CHANGED in row["remark"] for row in sheet().values()] == [False, False, True, True]
    assert sheet()["Bob"]["remark"].endswith(CHANGED + "0")
    assert Path("marks-feedback/Cy.txt").read_bytes() == text
    assert "Total: 1 of" in Path("marks-feedback/=Di.txt").read_text()
    edit({"Bob": {"total": ""}})
    Path("marks-feedback/Cy.txt").unlink()
    assert main([*MARK, "--resume"]) == 0
    assert totals()["Bob"] == "0" and "Total: 3.5 of" in Path("marks-feedback/Cy.txt").read_text()


def test_a_change_follows_its_student_and_passes_to_no_namesake():
    download({"Ann Lee": LEFT, "Bob Ray": LEFT}, first=5)
    assert main(MARK) == 0
    edit({"Ann Lee": {"total": "3"}, "Bob Ray": {"total": "2"}})
    text = add_line("marks-feedback/Ann Lee.txt")
    with zipfile.ZipFile("all.zip", "w") as archive:
        for sender in ("Ann Lee_4", "Ann Lee_5", "Bob Ray_7"):
            archive.writestr(f"{sender}_assignsubmission_file/ex_answer.pl", LEFT)
    for _ in range(3):
        assert main([*MARK, "--resume"]) == 0
        assert totals() == {
            "Ann Lee (4)": "1",
            "Ann Lee (5)": "3",
            "Bob Ray": "1",
            "Bob Ray (2)": "2",
        }
    assert Path("marks-feedback/Ann Lee.txt").read_bytes() == text


@pytest.mark.parametrize("title", ['title("ex").', 'title("Other").'])
def test_a_second_exercise_overwrites_nothing(title, capsys):
    download({"Ann": LEFT})
    assert main(MARK) == 0
    before = {path: path.read_bytes() for path in Path().glob("marks*/*")}
    Path("two.pl").write_text(EXERCISE.replace("limit(", f"{title} limit("))
    second = ["mark", "all.zip", "--exercise", "two.pl"]
    assert main(second) == main([*second, "--csv", "two.csv", "--feedback", "marks-feedback"]) == 1
    Path("marks.csv").rename("first.csv")
    assert main(second) == 1
    assert capsys.readouterr().err.count("another exercise") == 3
    assert before == {path: path.read_bytes() for path in Path().glob("marks*/*")}


@pytest.mark.parametrize("saved", ["marks-1", "marks-2"])
def test_a_saved_sheet_resumes_whole(saved, capsys):
    shutil.copytree(ROOT / "tests" / "saved" / saved, ".", dirs_exist_ok=True)
    command = [*MARK, "--class-list", "list.csv", "--resume"]
    before = sheet()
    assert main(command) == 0
    assert "3 of 3" in capsys.readouterr().err and sheet() == before


@pytest.mark.parametrize("saved", ["marks-1", "marks-2"])
def test_a_saved_sheet_keeps_changes_and_takes_late_work(saved):
    shutil.copytree(ROOT / "tests" / "saved" / saved, ".", dirs_exist_ok=True)
    edit({"Ann Lee": {"total": "3"}})
    text = add_line("marks-feedback/Cy Orr.txt")
    answers = {"Ann Lee": LEFT + GOOD, "Jürgen Müller": HELPED, "Cy Orr": GOOD, "Di Fox": LEFT}
    download(answers, first=101)
    assert main([*MARK, "--class-list", "list.csv", "--resume"]) == 0
    assert list(totals().values()) == ["3", "3.5", "2.5", "1"]
    assert [CHANGED in row["remark"] for row in sheet().values()] == [False, False, True, False]
    assert sheet()["Jürgen Müller"]["remark"] == "" and "nothing" not in sheet()["Di Fox"]["remark"]
    assert Path("marks-feedback/Cy Orr.txt").read_bytes() == text
    assert "Total: 1 of" in Path("marks-feedback/Di Fox.txt").read_text()
    assert "Total: 3.5 of" in Path("marks-feedback/Jürgen Müller.txt").read_text("utf-8")


def results(student):
    found = json.loads(Path("gs", student, "results.json").read_text())
    tests = [(test["score"], test["status"]) for test in found["tests"]]
    return found["score"], tests, found["output"]


def test_gradescope_gets_the_teachers_points_and_feedback(capsys):
    download(dict.fromkeys(["Ann", "Bob", "Cy", "Di", "Ed"], LEFT))
    command = [*MARK, "--gradescope", "gs", "--resume"]
    assert main(command) == 0
    edit({"Ann": {"total": "0,5"}, "Bob": {"good": "2.5"}, "Di": {"total": "excused"}})
    text = add_line("marks-feedback/Cy.txt").decode()
    assert main(command) == 0
    ours, changed = [(1, "passed"), (0, "failed")], "Your teacher has changed the total to {}.\n"
    assert results("Ann") == (0.5, ours, changed.format(0.5))
    assert results("Bob") == (3.5, [(1, "passed"), (2.5, "passed")], changed.format(3.5))
    assert results("Cy") == (1, ours, text)
    assert results("Di") == (1, ours, changed.format("excused"))
    assert results("Ed") == (1, ours, "")
    assert 'Di has the total "excused"; enter it by hand' in capsys.readouterr().err


def test_a_second_exercise_overwrites_no_results_for_gradescope(capsys):
    download({"Ann": LEFT})
    first, file = [*MARK, "--gradescope", "gs", "--resume"], Path("gs/Ann/results.json")
    assert main(first) == 0
    before = file.read_bytes()
    Path("two.pl").write_text(EXERCISE)
    second = ["mark", "all.zip", "--exercise", "two.pl", "--csv", "two.csv", "--gradescope", "gs"]
    assert main(second) == 1 and file.read_bytes() == before
    file.write_text('{"score": 1, "tests": [{"name": "other"}]}')  # It names no exercise.
    assert main(first) == 1
    assert capsys.readouterr().err.count("results of another exercise") == 2
    file.write_text('{"score": 1, "tests": [{"name": "left"}, {"name": "good"}]}')
    assert main(first) == 0 and file.read_bytes() == before


def feedback_sent():
    with zipfile.ZipFile("up/ex-feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_teams_go_back_to_moodle(capsys):
    download({"Team A": LEFT + GOOD, "Team B": "left(N-_, N) :- write('<b>')."}, first=7)
    people = [("Ann_Lee", "B", ""), ("Bob", "B", "Mine"), ("Cy", "A", ""), ("Di", "C", "")]
    Path("list.csv").write_text(
        "Kennung,Wer,Status,Gruppe,Note,Bestnote,Änderbar,Abgabe,Bewertet,Kommentar\n"
        + "".join(
            f'Teilnehmer/in{id},{name},Da,Team {team},,"70,00",Ja,"5.5.2026, 10:00",-,{comment}\n'
            for id, (name, team, comment) in enumerate(people, 7)
        ),
        "utf-8-sig",
    )
    command = [*MARK, "--class-list", "list.csv", "--upload", "up", "--resume"]
    assert main(command) == 0
    assert "The same" not in capsys.readouterr().out
    edit({"Cy": {"total": "3"}})
    add_line("marks-feedback/Cy.txt")
    assert main(command) == 0
    rows, blank = table("up/ex-moodle.csv"), {"Note": "", "Kommentar": ""}
    assert [row["Note"] for row in rows] == ["20,00", "20,00", "60,00", ""]
    assert [row | blank for row in rows] == [row | blank for row in table("list.csv")]
    assert "&lt;b&gt;" in rows[0]["Kommentar"] and rows[1]["Kommentar"] == "Mine"
    texts = feedback_sent()
    assert list(texts) == [
        f"{name}_assignsubmission_file/feedback.txt" for name in ("Ann Lee_7", "Bob_8", "Cy_9")
    ]
    assert list(texts.values())[2].endswith("See me.\n\nYour teacher has changed the total to 3.\n")


def test_marks_go_back_to_canvas(capsys):
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.writestr("leeann_501_91_ex_answer.pl", LEFT)
        archive.writestr("newname_LATE_502_92_ex_answer.pl", LEFT + GOOD)
    gradebook = (
        "Student,ID,SIS User ID,Section,Essay (76),Nim (77),Final Score\r\n"
        "    Points Possible,,,,5.00,10.00,(read only)\r\n"
        '"Lee, Ann",501,502,AI,4,{},80\r\n"Ray, Bob",502,007,AI,,{},\r\n"Orr, Cy",503,,AI,,EX,\r\n'
    )
    Path("list.csv").write_bytes(gradebook.format("1", "").encode())
    command = [*MARK, "--class-list", "list.csv", "--upload", "up"]
    assert main(command) == 1
    assert "--column; the gradebook has: Essay (76); Nim (77)" in capsys.readouterr().err
    assert main([*command, "--column", "nim"]) == 0
    assert "Lee, Ann had 1, which is replaced" in capsys.readouterr().err
    assert Path("up/ex-canvas.csv").read_bytes().decode() == gradebook.format("2.86", "10.00")
    assert sheet()["Ray, Bob"]["remark"] == 'sent as "newname" (502) | late'
    assert list(feedback_sent()) == [
        "leeann_501_91_feedback.txt",
        "newname_LATE_502_92_feedback.txt",
    ]


def test_text_stays_text_in_a_spreadsheet():
    row = ["=A1", " @x", "007", "1-2", "1e5", "TRUE", "a;=b", "Ann-Marie", "", 7, -2.5]
    assert as_csv([row]) == b"'=A1,' @x,'007,'1-2,'1e5,'TRUE,a;'=b,Ann-Marie,,7,-2.5\r\n"
    assert as_csv([["é"]]) == "é\r\n".encode("utf-8-sig")
