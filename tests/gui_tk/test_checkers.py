"""Checkers in the window, by real mouse and key events."""

import itertools
import random
from types import SimpleNamespace

import pytest
from gui import texts

from gui_tk.app import App
from gui_tk.board import animation, play
from gui_tk.shell.commands import MENUS
from pybridge import Search
from pybridge.engine import prolog_client
from pybridge.play.players import Player
from pybridge.play.state import State
from pybridge.records.record import Record

START = "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"


@pytest.fixture
def endless(monkeypatch):
    """The computer thinks for an hour."""
    monkeypatch.setattr(
        "pybridge.play.players.Search", lambda state, **_: Search(state, seconds=3600)
    )


def shown(ui):
    return {cell: (piece.owner, piece.kind) for cell, piece in ui.board.pieces.items()}


def test_a_whole_game_and_into_the_next(window):
    ui = window()
    ui.set_level("easy")
    ui.board.pace = 0.02
    chooser = random.Random(1)
    assert ui.app.root.title() == "Hunting"
    while ui.until(lambda: ui.session.persons_turn or ui.session.state.outcome) is True:
        before = ui.session.node
        move = chooser.choice(before.state.legal_moves)
        ui.click(*move.path)
        assert before.children[0].state.move == move
    assert ui.session.state.ply > 10
    assert ui.dialog().title() == "Game over"
    assert "Play again?" in texts(ui.dialog())
    ui.answer("Play again")
    assert ui.session.record.root.state.position == "B" + START[1:]
    ui.until(lambda: ui.session.persons_turn)
    assert (ui.session.state.ply, ui.session.people, ui.dialogs()) == (1, ["white"], [])


def test_english_play_again_changes_seats_and_turns_the_board(window):
    ui = window("english", "B:W18:B14")
    assert ui.board.flipped
    ui.click(14, 23)
    assert "Congratulations" in texts(ui.dialog())
    ui.answer("Play again")
    assert (ui.session.people, ui.board.flipped) == (["white"], False)


def test_the_board_faces_the_person_who_is_not_to_move(window):
    assert window(people=["black"]).board.flipped


def test_a_move_can_be_made_before_the_board_has_a_size(window):
    app = App(Record.starting_at(State.start("hunting")))
    try:
        app.board.pace = 0
        app.session.play("22-18")
        assert 18 in app.board.pieces
    finally:
        app.close()


def test_targets_and_the_last_move_are_marked(window):
    ui = window(people="all")
    ui.click(22)
    assert sorted(ui.board.marks["targets"]) == [(17, "step"), (18, "step")]
    ui.click(22)
    assert (ui.board.selected, ui.board.marks["targets"]) == (None, [])
    ui.click(21, 22, 18)
    assert ui.board.marks["last"] == [(22, "last"), (18, "last")]


def test_dragging(window):
    ui = window(people="all")
    ui.drag(22, 15)
    assert (ui.position, ui.status) == (START, "There is no enemy piece on 18 to jump.")
    ui.drag(22, 18)
    assert str(ui.session.state.move) == "22-18"


def test_a_multiple_capture_is_clicked_one_jump_at_a_time(window):
    ui = window("hunting", "B:W14,23,32:B4,9", people="all")
    assert ui.board.marks["must"] == [(9, "must")]
    ui.click(4)
    assert "compulsory" in ui.status
    ui.click(9, 18)
    assert (ui.session.state.ply, ui.status) == (0, "Jump again with the same piece.")
    assert set(shown(ui)) == {4, 18, 23, 32}
    ui.click(22)
    assert "unfinished" in ui.status
    ui.press("undo")
    assert set(shown(ui)) == {4, 9, 14, 23, 32}
    ui.click(9, 18, 27)
    assert ui.position == "W:W32:B4,27"


def test_a_capture_all_the_way_round(window):
    ui = window("hunting", "B:W14,15,22,23,32:B10", people="all")
    ui.click(10, 19, 26, 17, 10)
    assert str(ui.session.state.move) == "10x19x26x17x10"


def test_a_refused_click_says_why(window):
    ui = window("hunting", "B:W14,32:B18")
    ui.click(18, 22)
    assert ui.status == "Capture is compulsory: you can capture from 18."


def test_moves_are_animated_and_then_crowned(window, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    for module in (animation, play):
        monkeypatch.setattr(module, "time", clock)
    ui = window("hunting", "W:W6:B27", people=["white"])
    ui.board.pace = 0.1
    ui.click(6, 1)
    assert ui.board.animation.running
    assert shown(ui)[6] == ("white", "man")
    ui.until(lambda: ui.session.state.ply == 2)
    assert ui.board.animation.running
    assert shown(ui) == {1: ("white", "king"), 27: ("black", "man")}
    clock.monotonic = itertools.count().__next__
    ui.until(lambda: not ui.board.animation.running)
    assert set(shown(ui).values()) == {("white", "king"), ("black", "king")}


def test_undo_and_redo_go_by_the_persons_turns(window):
    ui = window()
    ui.click(22, 18)
    ui.until(lambda: ui.session.state.ply == 2)
    reached = ui.position
    ui.key("Control-z")
    assert ui.position == START
    ui.press("redo")
    assert ui.position == reached
    ui.press("undo")
    ui.click(21, 17)
    assert [str(node.state.move) for node in ui.session.record.root.children] == ["21-17", "22-18"]


def test_undo_and_new_game_cancel_the_search(window, endless):
    ui = window()
    for command in ("undo", "new"):
        ui.click(22, 18)
        assert "thinking" in ui.status
        ui.click(23)
        assert "computer's turn" in ui.status
        ui.press(command)
        assert (ui.position, ui.app.computer.thinking) == (START, False)


def test_an_answer_that_is_ready_but_stale_is_never_played(window):
    ui = window()
    ui.board.pace = 1000
    ui.click(22, 18)
    ui.until(lambda: ui.app.computer.found and not ui.app.computer.thinking)
    ui.press("undo")
    assert (ui.position, ui.app.computer._timer.pending) == (START, False)


def test_closing_cancels_the_search(window, endless, monkeypatch):
    ui = window()
    ui.click(22, 18)
    asked, ask = [], prolog_client.ask
    monkeypatch.setattr(
        prolog_client, "ask", lambda op, **more: asked.append(op) or ask(op, **more)
    )
    ui.app.commands["close"].run()
    assert "job.cancel" in asked


def test_live_analysis_and_move_now(window, endless):
    ui = window(settings={"show_thinking": True})
    ui.click(22, 17)
    ui.until(lambda: "nodes" in texts(ui.app.side.children["analysis"]))
    assert ui.session.state.ply == 1
    ui.key("Control-m")
    ui.until(lambda: ui.session.state.ply == 2)


def test_hint(window):
    ui = window("english", "W:W22,30:B1,18")
    ui.press("hint")
    ui.until(lambda: ui.status == "Hint: 22x15")
    assert [arrow[:2] for arrow in ui.board.arrows["shown"]] == [(22, 15)]
    ui.click(22, 15)
    assert ui.board.arrows["shown"] == []


def test_either_side_can_be_the_computer(window):
    ui = window()
    box = ui.app.side.children["players"].rows["white"].seat
    box.current(1)
    box.event_generate("<<ComboboxSelected>>")
    ui.until(lambda: ui.session.state.ply >= 3)
    ui.press("pause")
    plies = ui.session.state.ply
    assert not ui.app.computer.thinking
    ui.idle(0.05)
    assert ui.session.state.ply == plies
    ui.press("resume")
    ui.until(lambda: ui.session.state.ply > plies)


def test_level_flip_and_numbers(window):
    ui = window(people=["white"])
    ui.seat("black", "Computer: expert")
    assert ui.session.seats["black"] == Player("level", "expert")
    corner = ui.board.layout.centres[1]
    assert len(ui.board.find_withtag("number")) == 32
    ui.key("Control-f", "Control-u")
    assert ui.board.layout.centres[32] == corner
    assert ui.board.find_withtag("number") == ()
    ui.click(22, 18)
    assert str(ui.session.record.root.children[0].state.move) == "22-18"
    assert (ui.app.settings["level"], ui.app.settings["numbers"]) == ("expert", False)


def test_the_board_follows_the_windows_size(window):
    ui = window(people="all")
    unit = ui.board.layout.unit
    ui.app.root.geometry("760x450")
    ui.until(lambda: ui.board.layout.unit < unit)
    ui.click(22, 18)
    assert ui.session.state.ply == 1


def test_the_keyboard_alone(window):
    ui = window(people="all")
    ui.key("Up")
    ui.board.cursor.place(30)
    ui.key("Up", "Up", "Return")
    assert ui.board.selected == 22
    ui.key("Escape")
    assert ui.board.selected is None
    ui.key("space", "Up", "Right", "Return")
    assert str(ui.session.state.move) == "22-18"
    ui.key("F2")
    ui.key("9", "minus", "1", "3", "Return", widget=ui.app.root.focus_get())
    assert str(ui.session.state.move) == "9-13"


def test_help_has_the_rules_of_the_game_on_the_board(window):
    for game, words, pictures in [("hunting", "backward", 3), ("anima-quick", "Trio", 6)]:
        ui = window(game)
        ui.key("F1")
        assert words in texts(ui.app.view)
        assert len(ui.app.view.pictures) == pictures
        ui.app.close()


def test_every_menu_opens(window):
    ui = window()
    bar = ui.app.root.nametowidget(ui.app.root["menu"])
    labels = []
    for menu in bar.winfo_children():
        menu.post(0, 0)
        entries = [i for i in range(menu.index("end") + 1) if menu.type(i) != "separator"]
        labels += [menu.entrycget(i, "label") for i in entries]
        menu.unpost()
    listed = (
        c for c in ui.app.commands if c.menu in MENUS and (c.button != "prompt" or c.enabled())
    )
    assert sorted(labels) == sorted(c.text for c in listed)
