"""Opening, saving and the autosave, in the window."""

import errno
import os

import pytest
from gui import moves, opened, picks, texts

from gui_tk.features.saving.rows import DATE, Row, ordered
from pybridge.records import autosave
from pybridge.records.pdn import Collection, read_game
from pybridge.records.settings import load_settings

AFTER = "W:W17,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,9,10,11,12,14"
GAME = "1. 10-14 22-17 2. 7-10 1-0\n"


def kept_moves():
    return sorted(moves(read_game(path)) for path in autosave.kept_games())


def begun(window, *cells):
    driver = window("english", people="all", settings={"game": "english"})
    driver.click(*(cells or (10, 14)))
    return driver


@pytest.fixture
def full_disk(monkeypatch):
    def fsync(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", fsync)


def test_save_then_open_from_the_recent_files(window, tmp_path):
    driver, path = begun(window), tmp_path / "ván cờ.pdn"
    picks(driver, path)
    driver.key("Control-s")
    picks(driver, "")  # The second save does not ask.
    driver.click(22, 17, 7, 10)
    driver.key("Control-s")
    assert moves(read_game(path)) == "10-14 22-17 7-10"
    driver.command("new")
    assert kept_moves() == []
    driver.command("gallery")
    driver.app.view.buttons[str(path)].invoke()
    driver.until(lambda: driver.position == AFTER)
    driver.app.close()
    assert load_settings()["recent"] == [str(path)]


def test_a_collection_is_searched_and_a_bad_game_is_explained(window, tmp_path):
    games = [f'[Event "Round {number}"]\n1. 9-13 *\n' for number in range(300)]
    games[200] = f'[Event "Giải Đà Nẵng"]\n{GAME}'
    games[299] = '[Event "Bad"]\n1. 9-12 *\n'
    (tmp_path / "many.pdn").write_text("".join(games), encoding="utf-8")
    driver = opened(window(), tmp_path / "many.pdn")
    chooser = driver.dialog()
    assert chooser.count["text"] == "300 of 300 games"
    driver.key("End", "Return", widget=chooser.table)
    assert "Game 300, line 600" in driver.until(lambda: chooser.problem["text"])
    driver.key("n", "a", "n", "g", "space", "D", "A", "Return", widget=chooser.query)
    driver.until(lambda: driver.position == AFTER)
    assert (driver.dialogs(), driver.session.people) == ([], ["black", "white"])
    driver.press("other_games")
    assert driver.until(lambda: driver.dialog().found == [200])
    driver.answer("Cancel")
    driver.command("new")
    assert driver.session.people == ["black"]


def test_save_puts_the_game_back_in_its_collection(window, tmp_path):
    path, head, tail = tmp_path / "three.pdn", b"Caf\xe9\r\n9-13 *\r\n", b"\r\n11-15 *"
    path.write_bytes(head + b"10-14 22-17 *" + tail)
    first = opened(window(), path)
    first.key("Down", "Return", widget=first.dialog().query)
    first.until(lambda: moves(first.session.record) == "10-14 22-17")
    first.key("o", "k", widget=first.app.panels.open["moves"].comment)
    first.key("Control-s")
    assert (first.dialogs(), read_game(path, 2).root.end().comment) == ([], "ok")
    first.key("a", "y", widget=first.app.panels.open["moves"].comment)
    first.app.close()
    second = window()
    second.until(lambda: second.session.state.ply)
    second.key("Control-s")
    assert (second.dialogs(), read_game(path, 2).root.end().comment) == ([], "okay")
    assert path.read_bytes().startswith(head) and path.read_bytes().endswith(tail)


def test_a_letter_that_the_file_lacks_is_saved_in_a_utf8_copy(window, tmp_path):
    path, old = tmp_path / "old.pdn", '[Black "Иван Петров"] 9-13 *\n11-15 *\n'.encode("cp1251")
    path.write_bytes(old)
    driver = window(record=read_game(path, 2), people="all")
    driver.session.record.root.comment = "Đà Nẵng"
    driver.key("Control-s")
    assert 'Windows-1251, which has no "Đ"' in texts(driver.dialog())
    driver.answer("Copy in UTF-8")
    driver.click(23, 19)
    driver.key("Control-s")
    text = (tmp_path / "old-utf8.pdn").read_text("utf-8")
    assert "Иван Петров" in text and "{Đà Nẵng} 1. 11-15 23-19" in text
    assert (driver.dialogs(), path.read_bytes()) == ([], old)


def test_two_windows_save_into_one_collection(window, tmp_path):
    path = tmp_path / "shared.pdn"
    path.write_text("9-13 *\n11-15 *\n")
    drivers = [window(record=read_game(path, number), people="all") for number in (1, 2, 2)]
    for driver, cells in zip(drivers, [(22, 18), (23, 19), (24, 20)], strict=True):
        driver.click(*cells)
        driver.key("Control-s")
    assert "has been changed" in texts(driver.dialog()) and "24-20" not in path.read_text()
    driver.answer("Add")
    driver.click(8, 11)
    driver.key("Control-s")
    games = Collection.read(path)
    saved = [moves(games.record(number + 1)) for number in range(len(games))]
    assert saved == ["9-13 22-18", "11-15 23-19", "11-15 24-20 8-11"]


def test_save_asks_before_it_drops_skipped_text(window, tmp_path):
    path = tmp_path / "old.pdn"
    path.write_text("10-14 22-17 what a move 1-0")
    driver = window(record=read_game(path))
    driver.answer("OK")
    driver.key("Control-s")
    assert "drops it" in texts(driver.dialog()) and "what a move" in path.read_text()
    driver.answer("Save")
    assert "what a move" not in path.read_text()


def test_a_collection_on_a_full_disk_stays_whole(window, tmp_path, full_disk):
    path = tmp_path / "two.pdn"
    path.write_text(GAME * 2)
    driver = window(record=read_game(path))
    full_disk()
    driver.key("Control-s")
    assert "the disk is full" in texts(driver.dialog()) and path.read_text() == GAME * 2


def test_save_as_asks_about_a_file_that_is_there(window, tmp_path):
    path = tmp_path / "old.pdn"
    path.write_text(GAME)
    driver = begun(window, 9, 13)
    picks(driver, path)
    for answer, count in (("Add", 2), ("Replace", 1)):
        driver.key("Control-S")
        driver.answer(answer)
        assert moves(read_game(path, count)) == "9-13" and len(Collection.read(path)) == count


def test_the_list_sorts_by_any_column(window, tmp_path):
    rows = [
        ("Émile", "Round 10", "2002.10.01", "1-0"),
        ("", "Round 9", "????.??.??", "*"),
        ("zed", "round 100", "3/2/2002", "0-1"),
        ("Abe", "?", "1841-??-??", "1/2-1/2"),
        ("Fay", "Round 9", "2002.9.15", "1-0"),
    ]
    text = '[Black "{}"] [Event "{}"] [Date "{}"] 9-13 {}\n'
    (tmp_path / "five.pdn").write_text("".join(text.format(*row) for row in rows), "utf-8")
    driver = opened(window(), tmp_path / "five.pdn")
    table = driver.dialog().table

    def shown():
        return "".join(str(table.item(line, "values")[0]) for line in table.get_children())

    for column, order in [
        (1, "41532"), (2, "25134"), (3, "43512"), (3, "15342"), (4, "31542"), (0, "12345"),
        (0, "54321"), (1, "41532"),
    ]:  # fmt: skip
        driver.click_at(table, table.bbox(table.get_children()[0], column)[0] + 20, 8)
        driver.until(lambda order=order: shown() == order)
    driver.key("r", "o", "u", widget=driver.dialog().query)
    driver.until(lambda: shown() == "1532")
    driver.key("Home", "Down", "Return", widget=table)
    driver.until(lambda: driver.session.record.tags.get("Black") == "Fay")
    driver.press("other_games")
    table = driver.dialog().table
    driver.until(lambda: shown() == "1532")
    assert table.item(*table.selection(), "values")[1] == "Fay"


def test_dates_sort_however_they_are_written():
    dates = ["1999", "c. 2001", "20010102", "3 Jan 2001", "January 4, 2001", "1/13/2001"]
    dates += ["14.01.2001", "2001.02.??", "2001-2-3 09:05", "2001-02-03 10:00", "2001/11/1", "?"]
    rows = [Row(("", "", date, ""), "", "") for date in reversed(dates)]
    assert [rows[index].cells[2] for index in ordered(rows, DATE, False)] == dates


def test_a_file_that_cannot_be_opened_leaves_the_game(window, tmp_path):
    (tmp_path / "ten.pdn").write_text('[GameType "20"] 32-28 *')
    driver = opened(begun(window), tmp_path / "ten.pdn")
    assert "international draughts" in texts(driver.dialog())
    assert moves(driver.session.record) == "10-14"


def test_the_game_is_back_at_the_next_start(window):
    first = begun(window, 10, 14, 22, 17, 7, 10)
    first.until(lambda: kept_moves() == ["10-14 22-17 7-10"])
    first.app.close()
    second = window()
    second.until(lambda: second.session.state.ply)
    assert (second.position, second.session.people) == (AFTER, ["black", "white"])
    second.click(24, 20)
    second.app.close()
    assert kept_moves() == ["10-14 22-17 7-10 24-20"]


def test_a_passed_over_or_replaced_game_is_among_the_unsaved_ones(window):
    begun(window, 9, 13).app.close()
    driver = window("english", people="all", resuming=False)
    driver.until(lambda: "Unsaved games" in driver.status)
    driver.click(10, 14, 22, 17, 7, 10)
    driver.command("new")
    assert (driver.dialogs(), kept_moves()) == ([], ["10-14 22-17 7-10", "9-13"])
    driver.command("unsaved")
    driver.key("7", "minus", "1", "0", "Return", widget=driver.dialog().query)
    driver.until(lambda: driver.position == AFTER)


@pytest.mark.parametrize(("person", "told"), [("white", "You won"), ("black", "You lost")])
def test_an_unsaved_game_says_whether_you_won(window, person, told):
    driver = window("hunting", "W:W22:B18", people=[person])
    if person == "white":
        driver.click(22, 15)
    driver.answer("Play again")
    driver.command("unsaved")
    table = driver.dialog().table
    assert table.item(table.get_children()[-1], "values")[-1] == told


def test_two_windows_keep_their_own_games(window):
    first = begun(window, 9, 13)
    first.until(kept_moves)
    second = begun(window, 11, 15)
    assert second.dialogs() == []
    second.command("unsaved")
    second.answer("Open")
    second.until(lambda: moves(second.session.record) == "9-13")
    second.click(22, 18)
    for driver in (first, second):
        driver.app.close()
    assert kept_moves() == ["11-15", "9-13", "9-13 22-18"]


@pytest.mark.parametrize("damage", [bytes(200), b"", b'[Event "x"] 10-14 10-14 *'], ids=len)
def test_a_damaged_autosave_is_reported_and_left(window, damage):
    begun(window).app.close()
    (path,) = autosave.kept_games()
    path.write_bytes(damage)
    driver = window()
    assert "is damaged" in texts(driver.dialog())
    driver.answer("OK")
    driver.click(22, 18)
    driver.app.close()
    assert (path.read_bytes(), len(autosave.kept_games())) == (damage, 2)


def test_an_autosave_that_is_cut_short_gives_what_is_left(window):
    begun(window, 10, 14, 22, 17, 7, 10).app.close()
    (path,) = autosave.kept_games()
    path.write_text(path.read_text().partition("2. 7-10")[0])
    driver = window()
    assert "cut short" in texts(driver.dialog())
    assert moves(driver.session.record) == "10-14 22-17"


def test_a_full_disk_is_told_once_and_the_game_is_not_dropped(
    window, full_disk, monkeypatch, tmp_path
):
    driver = begun(window)
    driver.until(kept_moves)
    full_disk()
    driver.click(22, 17)
    assert "the disk is full" in texts(driver.dialog())
    driver.answer("OK")
    driver.click(7, 10)
    driver.idle(0.1)
    assert (driver.dialogs(), kept_moves()) == ([], ["10-14"])
    driver.command("new")
    driver.answer("Cancel")
    assert driver.position == AFTER
    driver.command("new")
    question = driver.dialog()
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    picks(driver, tmp_path / "rescued.pdn")
    driver.click_at(question.buttons["Save as…"])
    assert moves(read_game(tmp_path / "rescued.pdn")) == "10-14 22-17 7-10"
    assert moves(driver.session.record) == ""


def test_closing_asks_if_the_game_would_be_lost(window, full_disk):
    full_disk()
    driver = begun(window)
    driver.answer("OK")
    driver.command("close")
    assert not driver.app.closed
    driver.answer("Discard the game")
    assert driver.app.closed


def test_folders_that_cannot_be_made_are_told(window, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "file"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "file"))
    driver = begun(window)
    assert "cannot be saved automatically" in texts(driver.dialog())
    driver.answer("OK")
    driver.command("numbers")
    assert "The settings cannot be saved" in texts(driver.dialog())


def test_each_window_saves_only_the_settings_that_it_changes(window):
    first, second = window(settings={"level": "easy"}), window(settings={"level": "easy"})
    first.seat("black", "Computer: hard")
    first.app.close()
    second.command("numbers")
    second.app.close()
    assert load_settings() == {"level": "hard", "numbers": False}


def test_game_details_are_saved(window):
    driver = begun(window)
    driver.command("details")
    fields = driver.dialog().fields
    fields["Event"].insert(0, "Club night")
    fields["Result"].delete(0, "end")
    fields["Result"].insert(0, "0-1")
    driver.answer("OK")
    driver.app.close()
    tags = read_game(*autosave.kept_games()).tags
    assert (tags["Event"], tags["Result"], tags["Black"]) == ("Club night", "0-1", "Player")
