"""Reading a class list, and finding who on it sent what."""

import random
import zipfile

import pytest

from pybridge.course.roster import read_roster
from pybridge.course.senders import senders
from pybridge.downloads import Download, Submission, Wanted

GRADES = "Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)"
CELLS = ',5.00,Yes,"Monday, 5 October 2026, 10:00 AM",-'


@pytest.fixture
def listed(tmp_path):
    def read(text):
        (tmp_path / "list.csv").write_text(text, "utf-8-sig")
        return read_roster(tmp_path / "list.csv")

    return read


def sent(name, id="", site=""):
    return Submission(name, name, id, site=site)


def rows(roster, *works):
    return [(s and s.name, w and w.name, note) for s, w, note in senders(roster, list(works))]


@pytest.mark.parametrize(
    "text",
    [
        "José Ñu\nĐặng Bo\n",
        "Ñu, José\r\n\r\nĐặng, Bo\r\n",
        "Name\nÑu, José\nBo Đặng\n",
        "1001\tJosé Ñu\tj@example.org\n1002\tĐặng Bo\td@example.org\n",
        '"First name","Last name","ID number","Email address"\nJosé,Ñu,1,j@example.org\n'
        "Bo,Đặng,2,\n",
        "Week 3;;\n;;\nSurname;Name;Group\nÑu;José;1\nĐặng;Bo;2\n",
        'Identifier,"Full name",Status\n"Participant 7","José Ñu",x\n"Participant 8","Bo Đặng",y\n',
        "識別子,氏名,状態,評点,最大評点,変更,提出,評定\n参加者7,José Ñu,x,,5,y,-,-\n"
        "参加者8,Bo Đặng,x,5,5,y,-,-\n",
        "Student,ID,SIS User ID,Section\n    Points Possible,,,\n"
        '"Ñu, José",7,a,1\n"Đặng, Bo",8,b,1\n'
        '"Student, Test",9,,1\n',
    ],
)
@pytest.mark.parametrize("names", [("Jose Nu", "Bo Đặng"), ("nujose", "dangbo")])
def test_a_class_list_as_it_is_exported(listed, text, names):
    assert tuple(row[1] for row in rows(listed(text), *map(sent, reversed(names)))) == names


def test_a_near_name_is_two_rows_or_has_a_remark(listed):
    assert rows(listed("Anna Müller\nJosé Ñu\n"), sent("Anna Möller"), sent("Nu Jose")) == [
        ("Anna Müller", None, "nothing was sent"),
        ("José Ñu", "Nu Jose", 'sent as "Nu Jose"'),
        (None, "Anna Möller", "not on the class list"),
    ]


def test_namesakes_are_told_apart_by_id_or_not_at_all(listed):
    works = [sent("A B", "8", "moodle"), sent("Le An", "5", "moodle"), sent("Lê An", "6", "moodle")]
    roster = listed("Identifier,Full name\nParticipant 7,A B\nParticipant 8,A B\n")
    assert [row[1] for row in rows(roster, *works)[:2]] == [None, "A B"]
    assert rows(listed("A B\nA B\nLê An\nLe An\n"), *works) == [
        *[("A B", None, "see the work of this name below")] * 2,
        ("Lê An", "Lê An", ""),
        ("Le An", "Le An", ""),
        (None, "A B", "the name fits more than one"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Full name,Identifier\nA B,Participant 7\nA B,Participant 8\n",
        f"Identifier,Full name,Status,{GRADES}\n"
        f"Participant 7,A B,Sent,{CELLS}\nParticipant 8,A B,Sent,{CELLS}\nTotal,,,,10\n",
    ],
)
def test_a_worksheet_that_someone_has_changed_keeps_its_ids(listed, text):
    assert [row[1] for row in rows(listed(text), sent("A B", "8", "moodle"))] == [None, "A B"]


def test_a_row_number_is_not_taken_for_a_sites_id(listed):
    roster = listed("ID,Name,Email\n1,A B,ab1@example.org\n2,C D,cd2@example.org\n")
    found = rows(roster, sent("X Y", "1", "moodle"), sent("CD2"))
    assert [row[:2] for row in found] == [("A B", None), ("C D", "CD2"), (None, "X Y")]


def test_the_worksheet_of_another_assignment_goes_by_name_and_says_so(listed):
    roster = listed("Identifier,Full name\nParticipant 7,A B\nParticipant 8,C D\n")
    assert rows(roster, sent("A B", "8", "moodle"))[0] == ("A B", "A B", 'sent as "A B" (8)')


def test_a_canvas_team_needs_a_column_of_groups(listed):
    roster = listed('Student,ID,SIS User ID,Group\n"B, A",1,,Team A\n"D, C",2,,Team A\n')
    assert [row[1] for row in rows(roster, sent("teama", "2", "canvas"))] == ["teama"] * 2


NAMES = ["Ann Lee", "Lee Ann", "Anna Müller", "Anna Möller", "Anna Muller", "Lê An", "Le An"]
NAMES += ["An Le", "Jo Anne", "Joan Ne", "Bob Ray", "Bob Ray Jr", "李 明", "李 朋"]
KINDS = ["moodle", "blind", "teams", "blind teams", "canvas", "gradescope", "names"]


def made_up_class(kind, chance):
    """The list, the download, and what each listed student's answer is, or None."""
    ids = chance.sample(range(1, 30), 12)
    people = [(id, chance.choice(NAMES), chance.randrange(1, 6)) for id in ids]
    has_sent = {ids[0], ids[1], *chance.sample(ids, 6)}
    teams_sent = {people[0][2], *chance.sample(range(1, 6), 3)}
    files, lines, truth, about = {}, [], [], ""
    for place, (id, name, team) in enumerate(people):
        given, _, family = name.partition(" ")
        is_team, is_blind = "teams" in kind, "blind" in kind
        mark = (
            (team if team in teams_sent else None) if is_team else (id if id in has_sent else None)
        )
        sender = f"Team {team}_{team}" if is_team else f"{'Participant' if is_blind else name}_{id}"
        old, new = (f"{sender}_assignsubmission_file/attempt{n}/a.pl" for n in (9, 10))
        line = (
            f"Participant {id},{f'{name},' * (not is_blind)}Sent,{f'Team {team},' * is_team}{CELLS}"
        )
        if kind == "canvas":
            joined = (family + given).lower().replace(" ", "")
            old, new = f"{joined}_{id}_9{id}_a.pl", f"{joined}_LATE_{id}_100{id}_b.pl"
            line = f'"{family}, {given}",{id},{ids[place - 1]}'
        elif kind == "gradescope":
            old, new = f"submission_{place}/a.pl", f"submission_{place}/a (1).pl"
            about += f"submission_{place}:\n  :submitters:\n  - :name: {name}\n    :sid: '{id}'\n"
            files["submission_metadata.yml"], line = about, f"{name},{id}"
        elif kind == "names":
            line = name
        if mark:
            files |= {new: f"f({mark})."} | ({old: "f(old)."} if chance.random() < 0.3 else {})
        if place < 10 or kind == "names":  # The others have left the list, but not the download.
            lines.append(line)
            truth.append(mark and f"f({mark}).")
    heading = f"Identifier,{'Full name,' * (not is_blind)}Status,{'Group,' * is_team}{GRADES}"
    others = {"canvas": "Student,ID,SIS User ID", "gradescope": "Name,SID", "names": "Name"}
    return "\n".join([others.get(kind, heading), *lines]), files, truth


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("classes", [8, pytest.param(80, marks=pytest.mark.slow)])
def test_no_mark_is_on_the_wrong_row(kind, classes, listed, tmp_path):
    for seed in range(classes):
        text, files, truth = made_up_class(kind, random.Random(seed))
        with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
            for name, program in files.items():
                archive.writestr(name, program)
        download = Download(tmp_path / "all.zip", Wanted("a.pl", ["f"]))
        found = senders(listed(text), download.submissions)
        assert {each.work for each in found} - {None} == set(download.submissions)
        for (_, work, note), right in zip(found, truth, strict=False):
            given = work and work.file.read_text()
            is_left_open = kind == "names" and note == "see the work of this name below"
            assert given == right or is_left_open, seed
        download.close()
