"""What the board shows, and how it reads clicks, in any game."""

import pytest
from helpers import ROOT
from PIL import Image

from gui_tk.art.layout import Layout
from gui_tk.features.positions.export import export_board
from gui_tk.games import style_for
from pybridge.message import Message
from pybridge.play.board import named_cells
from pybridge.play.rules import rules_of
from pybridge.play.state import State
from pybridge.records.record import Record


def test_the_best_move_gets_the_strongest_arrow(window):
    w = window("english", people="all")
    first, second, third, fourth = w.session.state.legal_moves[:4]
    w.board.show_arrows([first, second, third, fourth])
    weights = {(start, end): weight for start, end, _colour, weight in w.board.arrows["best"]}
    assert weights[first.path] > weights[second.path] > weights[third.path] == weights[fourth.path]
    assert len(w.board.find_withtag("arrows-best")) == 4
    w.board.show_arrows([])
    assert not w.board.find_withtag("arrows-best")


@pytest.mark.parametrize("game", ["hunting", "english"])
@pytest.mark.parametrize("way", ["click", "drag"])
def test_the_last_square_of_a_capture_is_enough(window, game, way):
    ui = window(game, "W:W32:B5,18,27", people="all")
    getattr(ui, way)(32, 14)
    assert str(ui.session.state.move) == "32x23x14"
    assert set(ui.board.pieces) == {5, 14}


def test_the_last_square_ends_a_capture_that_is_begun(window):
    ui = window("english", "W:W32:B1,9,18,27", people="all")
    ui.board.pace = 0.2
    ui.click(32, 23, 5)
    assert str(ui.session.state.move) == "32x23x14x5"
    ui.until(lambda: not ui.board.animation.running)
    assert set(ui.board.pieces) == {1, 5}


def test_where_two_routes_fit_it_asks(window):
    ui = window("english", "W:W31:B1,18,19,26,27", people="all")
    ui.drag(31, 15)
    assert "More than one" in ui.status and ui.session.state.move is None
    assert set(ui.board.choices.buttons) == {"31x22x15", "31x24x15"}
    ui.key("Escape")
    assert not ui.board.choices.buttons and not ui.board.arrows["routes"]
    ui.click(31, 15)
    button = ui.board.choices.buttons["31x24x15"]
    ui.until(button.winfo_viewable)
    ui.mouse(button, "<Enter>", 2, 2)
    assert [arrow[:2] for arrow in ui.board.arrows["routes"]] == [(31, 24), (24, 15)]
    ui.click_at(button)
    ui.until(lambda: ui.session.state.move)
    assert set(ui.board.pieces) == {1, 15, 18, 26}


def test_a_first_hop_answers_the_question_too(window):
    ui = window("english", "W:W31:B1,18,19,26,27", people="all")
    ui.click(31, 15, 22)
    assert not ui.board.choices.buttons
    ui.click(15)
    assert str(ui.session.state.move) == "31x22x15"


def lit(board):
    return [cell for cell, _kind in board.marks["named"]]


def test_a_refusal_lights_the_cells_that_it_names(window):
    ui = window("english", "W:W21,31,32:B1,27", people="all")
    ui.click(21)
    assert "from 31, 32" in ui.status and lit(ui.board) == [31, 32]
    ui.click(32)
    assert lit(ui.board) == []


@pytest.mark.parametrize(("name", "taken"), [("tictactoe", 0), ("reversi", -1)])
def test_so_does_a_game_files(window, name, taken):
    ui = window(str(ROOT / "examples" / f"{name}.pl"), people="all")
    ui.click(cell := ui.session.state.legal_moves[taken].path[0])
    ui.click(cell)
    ui.until(lambda: lit(ui.board) == [cell])
    assert str(cell) in ui.status


def test_a_number_is_not_taken_for_a_cell():
    rules = rules_of("english")
    inner = Message("{count} men can go to {square}", {"count": 3, "square": "18"})
    assert named_cells(rules, Message("{move}: {why}", {"move": "9-13", "why": inner})) == [18]
    assert named_cells(rules, Message("{text}", {"text": "Square 7 has 2, not cell 99"})) == [7]


def names(ui):
    """The name and the points at each end of the board, from the top."""
    board = ui.board
    items = [item for item in board.find_withtag("name") if board.type(item) == "text"]
    items.sort(key=lambda item: board.coords(item)[::-1])
    assert all(board.bbox(i)[1] >= 0 and board.bbox(i)[3] <= board.winfo_height() for i in items)
    return [board.itemcget(item, "text") for item in items]


def test_english_checkers_names_its_players_and_the_result(window):
    record = Record.starting_at(State.start("english"))
    record.root.play("11-15")
    record.tags = {"Black": "First Player", "White": "Long Name " * 30, "Result": "0-1"}
    ui = window(record=record, people="all")
    black, lost, white, won = names(ui)
    assert (black, lost, won) == ("First Player", "0", "1")
    assert white.startswith("Long Name") and white.endswith("…")
    ui.command("flip")
    assert names(ui) == [white, "1", "First Player", "0"]


def test_a_new_game_goes_by_its_seats_until_it_ends(window):
    ui = window("english", "W:W32:B27", people=["white"])
    assert names(ui) == ["Computer: medium", "", "Person", ""]
    ui.click(32, 23)
    assert names(ui) == ["Computer: medium", "0", "Person", "1"]


def test_both_sides_stand_out_in_an_exported_picture(tmp_path):
    state = State.start("english", "W:W22:B11")
    export_board(tmp_path / "board.png", state)
    picture = Image.open(tmp_path / "board.png").convert("L")
    centres = Layout(style_for(state.rules), *picture.size).centres
    black, empty, white = (picture.getpixel(centres[cell]) for cell in (11, 15, 22))
    assert black + 80 < empty < white - 80


def test_a_typed_move_and_the_editor_light_cells_too(window):
    ui = window("anima-mini", people="all")
    ui.key("F2")
    field = ui.app.root.focus_get()
    field.insert(0, "68-69")
    ui.key("Return", widget=field)
    assert "69 is taken" in ui.status and lit(ui.board) == [69]
    ui.key("Control-e")
    editor = ui.dialog()
    ui.click(37, board=editor.board)
    assert lit(editor.board) == [37]
    ui.click(37, board=editor.board)
    assert lit(editor.board) == []
