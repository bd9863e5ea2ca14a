"""Reading a class's download."""

import io
import unicodedata
import zipfile

import pytest
from helpers import posix_only

from pybridge import ClauseboardError
from pybridge.downloads import Download, Wanted

STARTER = "% Start.\nf(_).\n"
WANTED = Wanted("lesson3.pl", ["f"], STARTER)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


@pytest.fixture(params=["zip", "folder"])
def download(request, tmp_path):
    def make(files, **options):
        path = tmp_path / "all.zip"
        if request.param == "zip":
            path.write_bytes(zipped(files))
        else:
            path = tmp_path / "all"
            for name, text in files.items():
                (path / name).parent.mkdir(parents=True, exist_ok=True)
                (path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return Download(path, WANTED, **options)

    return make


def found(download):
    return {
        each.student: each.file.read_text("utf-8") if each.file else each.remark
        for each in download.submissions
    }


@pytest.mark.parametrize("wrapper", ["", "Week 3/"])
@pytest.mark.parametrize(
    "form",
    [
        "{}_{}_assignsubmission_file/lesson3.pl",
        "{}_{}_assignsubmission_file_/lesson3.pl",
        "{}_{}_assignsubmission_file_lesson3.pl",
        "{}_{}_456_lesson3.pl",
        "{}_LATE_{}_456_lesson3-1.pl",
        "{}/lesson3.pl",
        "{}/src/My Answer.PL",
        "{}/lesson3.pl.txt",
        "{}.pl",
    ],
)
def test_every_form_gives_the_same(download, form, wrapper):
    names = {"José Ñ": "f(1).", "Đặng Thị B": "f(2)."}
    files = {
        wrapper + unicodedata.normalize("NFD", form.format(name, 120 + number)): text
        for number, (name, text) in enumerate(names.items())
    }
    files |= {f"__MACOSX/{wrapper}._x.pl": b"\0\5", f"{wrapper}.DS_Store": b"\0"}
    read = download(files)
    assert found(read) == names
    assert all(each.late == ("LATE" in form) for each in read.submissions)


def test_the_answer_is_found_among_other_files(download):
    inner = zipped({"work/lesson3.pl": "f(inner).", "__MACOSX/work/._lesson3.pl": b"\0"})
    read = download(
        {
            "a_1_11_lesson3.pl": "f(old).",
            "a_1_12_lesson3-1.pl": "f(new).",
            "a_1_13_utils-1.pl": "g(1).",
            "b_2_21_all.zip": zipped({"more.zip": inner}),
            "c_3_31_lesson3.pl": STARTER,
            "c_3_32_final.pl": "f(final).",
            "c_3_33_handout.pl": ":- starter.\nf(no).",
            "d_4_41_lesson3.pl": "f('é').\r\n".encode("utf-16"),
            "e_5_51_lesson3.pdf": b"%PDF-",
            "f_6_61_lesson3.pl": b"{\\rtf1 f(1).}",
            "g_7_71_work.zip": b"PK\3\4 torn",
            "h_8_81_work.rar": b"Rar!",
            "i_9_text.html": "<p>f(1).",
            "j_10_101_answer": "f(bare).",
            "k_11_111_lesson3.pl": "%" * 300_000,
            "l_12_121_handout.pl": ":- starter.\nf(no).",
        }
    )
    assert found(read) == {
        "a": "f(new).",
        "b": "f(inner).",
        "c": "f(final).",
        "d": "f('é').\n",
        "e": "no Prolog file was sent, only lesson3.pdf",
        "f": "lesson3.pl is a formatted document: save it as plain text",
        "g": "work.zip is not a zip, or is damaged",
        "h": "work.rar is an archive, but not a zip",
        "i": "no Prolog file was sent, only text.html",
        "j": "f(bare).",
        "k": "lesson3.pl is larger than the limit of 256 kB",
        "l": "handout.pl is the exercise itself, and no answer to it",
    }
    first = read.submissions[0]
    assert (first.file.parent / "utils.pl").read_text() == "g(1)."
    assert first.remark == "of several files, lesson3-1.pl was taken"


def test_namesakes_and_one_student_alone(download):
    read = download({f"A B_{n}_assignsubmission_file/x.pl": f"f({n})." for n in (1, 2)})
    assert found(read) == {"A B (1)": "f(1).", "A B (2)": "f(2)."}


def test_a_download_that_was_zipped_again(download):
    inner = zipped({f"{name}_1_assignsubmission_file/x.pl": "f(1)." for name in "AB"})
    assert found(download({"week 3.zip": inner})) == {"A": "f(1).", "B": "f(1)."}


def test_a_class_of_one_keeps_its_folder(download):
    assert found(download({"A/lesson3.pl": "f(1).", "A/utils.pl": "g."})) == {"A": "f(1)."}


@pytest.mark.parametrize(
    ("student", "encoding"),
    [("Søren Ñ", "utf-8"), ("Søren Ñ", "cp850"), ("Иван Петров", "cp866"), ("山田太郎", "cp932")],
)
def test_a_zip_without_the_utf8_flag(tmp_path, student, encoding):
    name = student.encode(encoding)
    data = zipped({"X" * len(name) + "\\lesson3.pl": "f(1)."}).replace(b"X" * len(name), name)
    (tmp_path / "a.zip").write_bytes(data)
    assert found(Download(tmp_path / "a.zip", WANTED)) == {student: "f(1)."}


def test_nothing_is_written_outside_the_work_folder(tmp_path):
    files = {"A/../../up.pl": "f(1).", f"{tmp_path}/abs.pl": "f(2).", "B/..\\..\\w.pl": "f(3)."}
    (tmp_path / "a.zip").write_bytes(zipped(files | {"C/con.pl": "f(4).", "D/a:b*.pl": "f(5)."}))
    read = Download(tmp_path / "a.zip", WANTED)
    written = sorted(path.name for path in read.folder.glob("*/*"))
    assert written == ["_con.pl", "a_b_.pl", "abs.pl", "up.pl", "w.pl"]
    read.close()
    assert not read.folder.exists() and [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_one_students_bomb_costs_only_that_student(download):
    deep = zipped({"lesson3.pl": "f(1)."})
    for _ in range(3):
        deep = zipped({"in.zip": deep})
    read = download(
        {
            "A.zip": deep,
            "B.zip": zipped({f"{n}.doc": "" for n in range(2001)}),
            "C.zip": zipped({f"{n}.zip": bytes(33 * 2**20) for n in range(4)}),
            "D.zip": zipped({"lesson3.pl": "f(1)."}, zipfile.ZIP_BZIP2),
            "E.pl": "f(1).",
        }
    )
    assert list(found(read).values()) == [
        "in.zip lies within more than 3 zips",
        "there are more than 2,000 files",
        "the files come to more than 64 MB",
        "lesson3.pl is packed by an unusual method",
        "f(1).",
    ]


@posix_only
def test_a_link_is_not_followed_and_an_empty_folder_has_its_row(tmp_path):
    (tmp_path / "secret.pl").write_text("f(1).")
    for name in "AB":
        (tmp_path / "all" / name).mkdir(parents=True)
    (tmp_path / "all/A/lesson3.pl").symlink_to(tmp_path / "secret.pl")
    assert found(Download(tmp_path / "all", WANTED)) == {
        "A": "lesson3.pl is a link, and not a file",
        "B": "no file was sent",
    }


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.zip", b"words", "is not a zip"),
        ("a.zip", zipped({}), "no student's"),
        ("b", None, "no such"),
    ],
)
def test_a_bad_download_is_refused(tmp_path, name, data, message):
    if data is not None:
        (tmp_path / name).write_bytes(data)
    with pytest.raises(ClauseboardError, match=message):
        Download(tmp_path / name, WANTED)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A_5_92_lesson3.pl", "A_LATE_5_100_mine.pl"),
        ("A_5_92_lesson3.pl", "A_5_100_lesson3_fixed.pl"),
        ("A_5_92_lesson3-1.pl", "A_5_100_lesson3.pl"),
        ("A/attempt9/lesson3.pl", "A/attempt10/lesson3.pl"),
        ("A/lesson3_old.pl", "A/lesson3.pl"),
        ("A/lesson3 (9).pl", "A/lesson3 (10).pl"),
        ("A.pl", "A (1).pl"),
        ("A.zip", "A (1).zip"),
        ("A/work.zip", "A/work (1).zip"),
    ],
)
def test_the_latest_attempt_counts(download, old, new):
    files = {old: "f(old).", new: "f(new).", "B.pl": "f(b)."}
    read = download({n: zipped({"x.pl": t}) if n.endswith("zip") else t for n, t in files.items()})
    assert found(read) == {"A": "f(new).", "B": "f(b)."}
    assert read.submissions[0].late == ("LATE" in new)


def test_folders_that_all_students_have_are_no_groups(download):
    files = {f"{name}/src/lesson3.pl": f"f({name})." for name in "AB"}
    assert found(download(files | {"A/tests/t.pl": "t."})) == {"A": "f(A).", "B": "f(B)."}


def test_two_names_with_one_number_are_two_students(download):
    read = download({f"{name}_2026_1_lesson3.pl": f"f({name})." for name in "ab"})
    assert found(read) == {"a": "f(a).", "b": "f(b)."}


def test_anonymous_work_from_canvas(download):
    files = {"anon_aB3xZ_91_lesson3.pl": "f(1).", "anon_aB3xZ_92_utils.pl": "g."}
    read = download(files | {"LATE_anon_12345_93_lesson3.pl": "f(2)."})
    assert found(read) == {"anon_12345": "f(2).", "anon_aB3xZ": "f(1)."}
    assert [each.late for each in read.submissions] == [True, False]


METADATA = """---
submission_81:
  :submitters:
  - :name: "Zo\\xEB O'Neil"
    :sid: '007'
  - :name: Bob Ray
    :sid:
    :email: bob@example.org
  :created_at: !ruby/object:Time 2026-10-05
submission_82:
  :submitters:
  - {":name": Bob Ray, ":sid": 12}
"""


def test_gradescopes_export(download):
    files = {f"export/submission_{n}/lesson3.pl": f"f({n})." for n in (81, 82)}
    read = download(files | {"export/submission_metadata.yml": METADATA})
    assert found(read) == {
        "Bob Ray (12)": "f(82).",
        "Bob Ray (bob@example.org)": "f(81).",
        "Zoë O'Neil": "f(81).",
    }


MOODLE = zipped({"A_1_assignsubmission_file/x.pl": "f(1)."})


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"first.zip": MOODLE, "late.zip": MOODLE}, '"first" is a download'),
        ({"a_1_2_x.pl": "f(1).", "late.zip": zipped({"b_3_4_x.pl": ""})}, '"late" is a download'),
        ({f"{n}/A_1_assignsubmission_file/x.pl": "" for n in "ab"}, '"a" is a download'),
        ({"Group A/Ann/x.pl": "", "Group B/Bob/x.pl": ""}, "whose Group A/Ann/x.pl is"),
        ({"submission_1/x.pl": "", "submission_metadata.yml": METADATA}, "who has sent"),
        ({"submission_1/x.pl": "", "submission_metadata.yml": "a: ["}, "who has sent"),
    ],
)
def test_a_layout_that_is_not_understood_is_refused(download, files, message):
    with pytest.raises(ClauseboardError, match=message):
        download(files)
