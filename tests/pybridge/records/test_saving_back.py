"""A game goes back into its collection, and every other byte stays."""

import errno
import os
import threading

import pytest

from pybridge import ClauseboardError
from pybridge.records.pdn import (
    Collection,
    GameChanged,
    GamesFile,
    games_file,
    read_game,
    save_back,
)

FIRST = '% Café games\nA title\n\n[Event "Größe"]\n1.10-14   22-17 {“so”} 1-0\n\n\n'
SECOND = '[Event "Zoë"]\n1. 9-13 22-18\n0-1'
THIRD = '  \n\nStray words\n[event "é"]\n11-15 23-19  '


def annotated(path, number=2, comment="Très bien"):
    record = read_game(path, number)
    move = record.root.children[0]
    move.mark, move.comment = "!", comment
    return record


def first_move(path, number=2):
    move = read_game(path, number).root.children[0]
    return move.mark, move.comment


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games.pdn").write_text(FIRST + SECOND + THIRD, encoding="utf-8")
    return tmp_path / "games.pdn"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("cp1252", ""), ("utf-8", ""), ("utf-16-le", "")]
    + [(name, "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")],
)
def test_the_other_games_keep_their_bytes(path, encoding, mark, line_end):
    def encoded(text):
        return text.replace("\n", line_end).encode(encoding)

    head, tail = encoded(mark + FIRST), encoded(THIRD + "\x1a")
    path.write_bytes(head + encoded(SECOND) + tail)
    record = annotated(path)
    save_back(record)
    game = '[Event "Zoë"]\n[Result "0-1"]\n[GameType "21"]\n[ClauseboardFormat "1"]\n\n'
    assert path.read_bytes() == head + encoded(game + "1. 9-13! {Très bien} 22-18 *") + tail
    record.root.children[0].comment = comment = "“Olé”" if encoding == "cp1252" else "Đà Nẵng é 🙂"
    save_back(record)
    assert path.read_bytes().startswith(head) and path.read_bytes().endswith(tail)
    assert first_move(path) == ("!", comment)


@pytest.mark.parametrize(
    "games",
    [
        ["1. 10-14 22-17 2. 7-10\n", "1. 9-13 22-18 2. 6-9\n", "1. 11-15 23-19 2. 8-11\n"],
        ['[Event "a"] 10-14 1-0', '[Event "b"] 9-13 0-1', '[Event "c"] 11-15 1-0'],
        ['[FEN "W:W21:B1"]\n', '[FEN "W:W22:B2"]\n', '[FEN "W:W23:B3"]\n'],
        ["9-13 *\n", "9-13 *\n", "9-13 *\n"],
    ],
    ids=["no results", "one line", "only tags", "twins"],
)
@pytest.mark.parametrize("number", [1, 2, 3])
def test_games_that_touch_stay_apart(path, games, number):
    path.write_text("".join(games))
    before = [Collection.read(path).ending(n) for n in (1, 2, 3)]
    record = read_game(path, number)
    record.root.comment = "mine"
    save_back(record)
    save_back(record)
    text, after = path.read_text(), Collection.read(path)
    assert text.startswith("".join(games[: number - 1])) and text.endswith("".join(games[number:]))
    assert [after.ending(n) for n in range(1, len(after) + 1)] == before
    assert [n for n in (1, 2, 3) if after.record(n).root.comment] == [number]


def test_a_game_that_would_swallow_the_next_is_refused(path):
    path.write_text("10-14 1-0\n2. 9-13 *")
    with pytest.raises(ClauseboardError, match="run into"):
        save_back(annotated(path, 1))
    assert path.read_text() == "10-14 1-0\n2. 9-13 *"


def test_comments_around_the_game_are_not_doubled(path):
    path.write_text('% Header\n[Event "a"]\n{Start} 9-13 1-0 {End}\n')
    record = read_game(path)
    save_back(record)
    assert path.read_text().startswith("% Header\n[") and path.read_text().endswith("* {End}\n")
    assert [node.comment for node in read_game(path).root.line()] == ["Header Start", "End"]
    record.root.comment = "Other"
    record.root.end().play("22-18")
    save_back(record)
    assert [node.comment for node in read_game(path).root.line()] == ["Other", "End", ""]


def test_analysis_after_the_last_move_leaves_the_result(path):
    record = read_game(path, 2)
    record.root.end().play("11-15")
    save_back(record)
    assert read_game(path, 2).tags["Result"] == "0-1"


def test_other_games_may_change_meanwhile(path):
    record = annotated(path)
    path.write_text("12-16 *\n" + FIRST + SECOND, encoding="utf-8")
    save_back(record)
    assert (record.source.number, first_move(path, 3)) == (3, ("!", "Très bien"))
    assert path.read_text("utf-8").startswith("12-16 *\n" + FIRST)


def test_the_same_game_changed_meanwhile_is_left(path):
    mine, theirs = annotated(path), annotated(path, comment="Theirs")
    save_back(theirs)
    with pytest.raises(GameChanged):
        save_back(mine)
    assert first_move(path) == ("!", "Theirs")
    path.unlink()
    with pytest.raises(GameChanged):
        save_back(theirs)


def test_a_game_that_is_added_during_the_save_stays(path, monkeypatch):
    spliced, others = games_file.spliced, [read_game(path, 3)]

    def slowly(*arguments):
        if others:
            GamesFile(path).add(others.pop())
        return spliced(*arguments)

    monkeypatch.setattr(games_file, "spliced", slowly)
    save_back(annotated(path))
    assert (len(Collection.read(path)), first_move(path)) == (4, ("!", "Très bien"))


def test_several_save_at_once(path):
    records = [annotated(path, number, f"by {number}") for number in (1, 2, 3)]
    threads = [threading.Thread(target=save_back, args=[record]) for record in records]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [first_move(path, number)[1] for number in (1, 2, 3)] == ["by 1", "by 2", "by 3"]


def test_a_full_disk_leaves_the_file(path, monkeypatch):
    def fsync(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    record, before = annotated(path), path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(ClauseboardError, match="disk is full"):
        patch.setattr(os, "fsync", fsync)
        save_back(record)
    assert (path.read_bytes(), os.listdir(path.parent)) == (before, [path.name])
    save_back(record)
    assert first_move(path) == ("!", "Très bien")


def test_only_text_skipped_inside_the_game_is_at_risk(path):
    path.write_text(FIRST + '[Event "b"] 9-13 resigns *', encoding="utf-8")
    assert [read_game(path, number).source.whole for number in (1, 2)] == [True, False]
