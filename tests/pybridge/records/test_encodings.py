"""Files in any country's encoding are read, and saving damages none of their text."""

import random

import pytest
from helpers import ROOT, cli

from pybridge.course.roster import read_roster
from pybridge.records.encoding import decoded
from pybridge.records.pdn import Collection, GamesFile, NeedsUtf8, read_game, save_back, splice
from pybridge.records.pdn.games_file import utf8_copy

WORDS = {
    "cp1251": ("Иван Петров", "хороший ход"),
    "cp1250": ("Jiří Dvořák", "Łukasz Wąsik"),
    "cp1252": ("Søren Ågård", "très bien"),
    "cp1253": ("Γιώργος Παπαδόπουλος", "καλή κίνηση"),
    "shift_jis": ("鈴木 能", "ボードの表はマアマアだなあ"),  # With the bytes of \, { and }.
    "gbk": ("王小明", "这是好棋"),
    "big5": ("許功蓋", "這是一步好棋"),
    "euc_kr": ("김민수", "좋은 수입니다"),
}
BLUNDER = "1. 11-15 22-17 2. 15-18 23x14 3. 9x18 26-22 4. 18-23 27x18 *"


def game(name, comment, moves="1. 10-14 22-17 *"):
    return f'[Black "{name}"]\r\n\r\n{{{comment}}} {moves}\r\n\r\n'


def annotated(path, number, comment):
    record = read_game(path, number)
    record.root.end().comment = comment
    return record


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.pdn"


@pytest.mark.parametrize("encoding", WORDS)
def test_words_are_read_however_late_they_come(path, encoding):
    path.write_bytes((game("Ann", "so") * 6000 + game(*WORDS[encoding])).encode(encoding))
    record = read_game(path, 6001)
    assert (record.tags["Black"], record.root.comment) == WORDS[encoding]


@pytest.mark.parametrize("encoding", ["cp1250", "cp1251", "cp1252", "cp1253", "gbk", "euc_kr"])
def test_a_class_list_with_one_such_name(path, encoding):
    names = ["Ann Lee", WORDS[encoding][0], "Bob Ray"]
    path.write_bytes("".join(f"{name};7\r\n" for name in ["name", *names]).encode(encoding))
    assert [student.name for student in read_roster(path).students] == names


@pytest.mark.parametrize("encoding", WORDS)
def test_a_game_is_saved_and_added_in_the_files_encoding(path, encoding):
    name, comment = WORDS[encoding]
    other = game(name, comment)
    path.write_bytes((other * 3).encode(encoding))
    record = annotated(path, 2, comment)
    save_back(record)
    GamesFile(path).add(record)
    text = path.read_bytes().decode(encoding)
    assert text.startswith(other) and text.count(other) == 2
    assert (text.count(f'"{name}"'), text.count(f"{{{comment}}}")) == (4, 6)


@pytest.mark.parametrize("encoding", ["shift_jis", "gbk"])
def test_a_review_is_written_in_the_files_encoding(path, encoding):
    name, comment = WORDS[encoding]
    path.write_bytes((game(name, comment, BLUNDER) + game(name, comment)).encode(encoding))
    assert cli("review", path, "--write", "--depth", 4).returncode == 0
    text = path.read_bytes().decode(encoding)
    assert "Clauseboard:" in text and text.endswith(game(name, comment))
    assert (text.count(f'"{name}"'), text.count(f"{{{comment}}}")) == (2, 2)


@pytest.mark.parametrize(("name", "comment"), [("表", "so"), ("Ann", "ボ"), ("Ann", "ああ")])
def test_text_survives_even_if_its_encoding_is_mistaken(path, monkeypatch, name, comment):
    monkeypatch.setattr(splice, "encoding_of", lambda _data: "cp1252")
    monkeypatch.setattr("pybridge.records.encoding.encoding_of", lambda _data: "cp1252")
    path.write_bytes(old := game(name, comment).encode("shift_jis"))
    try:
        save_back(annotated(path, 1, "mine"))
    except NeedsUtf8:
        assert path.read_bytes() == old
    text = path.read_bytes().decode("shift_jis")
    assert f'"{name}"' in text and f"{{{comment}}}" in text


@pytest.mark.parametrize(("comment", "cause"), [("Đà Nẵng", 'has no "Đ"'), ("Ã©", "garbled")])
def test_what_the_encoding_cannot_hold_is_refused_and_fits_a_copy(path, comment, cause):
    path.write_bytes(old := game("Ann", "Café").encode("cp1252"))
    record = read_game(path)
    record.root.comment = comment
    with pytest.raises(NeedsUtf8, match=cause):
        save_back(record)
    first, second = utf8_copy(path), utf8_copy(path)
    save_back(record, second)
    assert (path.read_bytes(), first.read_bytes()) == (old, game("Ann", "Café").encode())
    assert (read_game(second).root.comment, record.source.path) == (comment, second)


def test_a_match_is_refused_before_it_starts(path, tmp_path):
    path.write_bytes(old := game(*WORDS["cp1251"]).encode("cp1251"))
    (tmp_path / "Đức.pl").write_text("choose(_, [Move|_], Move).")
    done = cli("match", tmp_path / "Đức.pl", "random", "--save", path)
    assert (done.returncode, done.stdout, path.read_bytes()) == (1, "", old)
    assert 'has no "Đ"; give a new file, which will be UTF-8' in done.stderr


def test_a_file_that_an_earlier_release_left_in_two_encodings_has_every_move():
    games = Collection.read(ROOT / "tests" / "saved" / "mixed-encodings-1.pdn")
    records = [games.record(number + 1) for number in range(len(games))]
    lines = [" ".join(str(node.state.move) for node in each.root.line()[1:]) for each in records]
    assert lines == ["10-14 22-17 7-10", "9-13 22-18", "11-15 23-19", "11-15 23-19 8-11"]
    assert str(records[0].root.children[0].children[1].state.move) == "24-19"


def test_no_mixture_of_encodings_hides_a_brace_or_a_dash():
    chooser = random.Random(1)
    western = ["Café", "José", "“so”", "Größe", "à", "Zoë", "olé…", "Niccolò"]
    others = ["Đà Nẵng", "Иван", "好棋", "🙂", "よい手", "Győző", "ơ"]
    for _ in range(200):
        parts = [f"9–13 {{{word}}}\n".encode("cp1252") for word in chooser.sample(western, 2)]
        parts += [f"({{{word}}})\n".encode() for word in chooser.sample(others, 2)]
        text = decoded(b"".join(parts))
        assert (text.count("}"), text.count("9–13")) == (4, 2)
