"""The one editor: new files, keys, mistakes and saving, by real events."""

import pytest
from gui import texts
from helpers import NIM

from gui_tk.features.editor import bots
from pybridge.lab.source_file import SourceFile, outline, work_folder
from pybridge.play.players import Player
from pybridge.play.rules import rules_of


def new(ui, label):
    ui.click_at(ui.app.frame.bar.children["bar"].buttons["lab"])
    ui.click_text(ui.app.panels.open["lab"].text, label)
    return ui.editor


def test_a_bot_is_written_played_and_measured(window, monkeypatch):
    monkeypatch.setattr(bots, "GAMES", 2)
    ui = window()
    editor, path = new(ui, "New bot"), work_folder() / "my_bot.pl"
    assert ui.told() == "my_bot.pl now plays Black."
    ui.key("Control-a", widget=editor.source.text)
    ui.type("choose(_, Moves, Move) :-\nwriteln(hm), last(Moves, Move).", editor.source.text)
    ui.click_at(editor.buttons["play"])
    ui.told()
    ui.settle()
    ui.click(22, 18)
    ui.until(lambda: str(ui.session.state.move) == "12-16" and "hm" in ui.told())
    assert ui.session.seats["black"] == Player("bot", str(path))

    ui.choose(editor.buttons["match"], "2 games against random")
    ui.until(lambda: editor.progress["mode"] == "determinate" or "won" in texts(editor.output))
    ui.type(" half(", editor.source.text)  # The match goes on with the bot that it began with.
    head, *rows = ui.told().splitlines()[:3]
    assert head.split()[:4] == ["player", "won", "drawn", "lost"] and "forfeit" not in ui.told()
    assert {row.split()[0]: sum(map(int, row.split()[1:4])) for row in rows} == {
        "my_bot.pl": 2,
        "random": 2,
    }
    assert "half(" in window(settings=ui.app.close() or ui.app.settings).editor.source.get()


@pytest.mark.parametrize(
    ("label", "start"), [("New game", "10-first"), ("New puzzle", "jugs(0,0)")]
)
def test_a_new_game_works_and_changes_only_at_play(window, label, start):
    ui = window()
    editor = new(ui, label)
    ui.until(lambda: ui.position == start)
    rules = ui.session.rules
    editor.source.set(editor.source.get().replace("1, 3", "1, 2").replace("fill_big", "fill"))
    ui.until(lambda: not rules.is_current)
    ui.idle(0.3)
    assert ui.session.rules is rules
    ui.key("Control-Return", widget=editor.source.text)
    assert ui.told().endswith(("(red): 3", "(red): fill_big"))


def test_find_go_to_undo_and_mistakes_as_you_pause(window):
    ui = window()
    ui.key("F4")
    editor = ui.editor
    text, before = editor.source.text, editor.source.get()
    ui.key("Control-f", widget=text)
    ui.type("cantake(k", editor.wanted)
    ui.key("KeyRelease-k", widget=editor.wanted)
    assert text.get(*text.tag_ranges("goal")) == "cantake(K"
    ui.choose(editor.predicates, "turn/4")
    assert text.get("insert", "insert+5c") == "turn("
    ui.type("b(Lonely). a :- 1 <= 2.", text)
    ui.key("Return", widget=text)
    line = int(text.index("insert").split(".")[0]) - 1
    ui.until(lambda: ui.told() == f"Line {line}: Syntax error; write =< instead of <=.")
    assert str(text.tag_ranges("wrong")[0]) == f"{line}.0"
    while editor.source.get() != before:
        ui.key("Control-z", widget=text)
    ui.until(lambda: not text.tag_ranges("wrong"))
    ui.key("Control-y", widget=text)
    assert editor.source.get() != before


def test_an_edit_that_cannot_be_saved_in_its_place_is_not_lost(window, tmp_path):
    (path := tmp_path / "ann.pl").write_text("choose(_, [M|_], M).")
    ui = window()
    ui.app.commands["open_bot"].run(path)
    ui.told()
    path.unlink()
    path.mkdir()
    ui.type("% Mine.", ui.editor.source.text)
    ui.until(lambda: "it is a folder" in ui.told())
    ui.app.close()
    assert (work_folder() / "ann.pl").read_text().startswith("% Mine.")


def test_a_game_that_the_sandbox_stops_may_be_trusted(window, tmp_path):
    (path := tmp_path / "nim.pl").write_text(
        NIM.replace("Left >= 0,", "Left >= 0, exists_directory('.'),")
    )
    ui = window()
    ui.app.commands["open_game_file"].run(path)
    assert "does not allow exists_directory/1" in ui.told()
    ui.answer("Trust it")
    ui.until(lambda: ui.position == "10-first" and "allow" not in ui.told())


def test_reading_runs_nothing(tmp_path):
    text = (
        f":- if(tell('{tmp_path}/ran')).\n:- halt.\n:- endif.\na(X) :-\n    X = Y - 1, b(Y, Z).\n"
    )
    found = outline(text, rules_of())
    assert [(line, mild, note.rule) for line, mild, note in found.notes] == [
        (5, True, "singleton"),
        (4, True, "no_arithmetic"),
    ]
    assert (found.predicates, found.first_rule, [*tmp_path.iterdir()]) == ({"a/1": 4}, 4, [])


def test_another_editors_change_is_never_overwritten(tmp_path):
    (path := tmp_path / "bot.pl").write_text("one.\r\n")
    file = SourceFile(path)
    assert (file.sync("one.\n"), path.read_bytes()) == (None, b"one.\r\n")
    path.write_text("theirs.\n")
    assert (file.sync("one.\n"), file.text) == (None, "theirs.\n")
    path.write_text("theirs again.\n")
    copy = file.sync("mine.\n")
    assert (path.read_text(), copy.name, copy.read_text()) == (file.text, "bot_mine.pl", "mine.\n")
    path.write_bytes(b"\0")
    with pytest.raises(Exception, match="binary"):
        file.sync("mine.\n")
    path.unlink()
    assert (file.sync("mine.\n"), path.read_text()) == (None, "mine.\n")
