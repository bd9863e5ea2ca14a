"""The move list, comments, variations, the clipboard, the editor and pictures."""

from xml.etree import ElementTree

import pytest
from PIL import Image

from gui_tk.features.positions.export import export_board
from pybridge import ClauseboardError
from pybridge.play.state import State
from pybridge.records.pdn import read_game


def listed(ui):
    return ui.app.panels.open["moves"].list.get("1.0", "end").split()


def click_move(ui, node):
    moves = ui.app.panels.open["moves"].list
    x, y, _width, height = moves.bbox(moves.spans[node][0])
    ui.click_at(moves, x + 8, y + height / 2)


def test_the_move_list_and_variations(window):
    ui = window(people="all")
    ui.click(22, 18, 9, 13, 24, 20)
    _root, first, second, third = ui.session.line()
    assert listed(ui) == ["1.", "22-18", "9-13", "2.", "24-20"]
    click_move(ui, second)
    assert ui.session.node is second
    ui.key("Left", widget=ui.app.panels.open["moves"].list)
    assert ui.session.node is first
    ui.click(10, 14)
    assert listed(ui) == ["1.", "22-18", "9-13", "1.", "…", "10-14", "2.", "24-20"]
    ui.command("promote")
    assert listed(ui) == ["1.", "22-18", "10-14", "1.", "…", "9-13", "2.", "24-20"]
    ui.key("F3", "End")
    assert ui.session.node is third
    ui.command("prune")
    ui.answer("Delete")
    assert listed(ui) == ["1.", "22-18", "10-14"]


def test_the_computer_waits_while_the_user_looks_back(window):
    ui = window()
    ui.click(22, 17)
    ui.until(lambda: ui.session.state.ply == 2)
    ui.key("Prior")
    ui.idle(0.3)
    assert (ui.session.state.ply, len(ui.session.node.children)) == (1, 1)
    assert "Paused" in ui.status


def test_a_comment_stays_with_its_move(window):
    ui = window(people="all")
    ui.click(22, 18)
    box = ui.app.panels.open["moves"].comment
    ui.key("o", "k", widget=box)
    ui.click(9, 13)
    assert [node.comment for node in ui.session.line()] == ["", "ok", ""]
    assert "ok" in listed(ui)
    ui.key("Prior")
    assert box.get("1.0", "end-1c") == "ok"


def test_copy_and_paste(window):
    ui = window("english", "W:WK18:B1")
    ui.key("Control-c")
    ui.command("game_anima-quick")
    ui.key("Control-v")
    assert ui.position == "W:WK18:B1"
    ui.app.root.clipboard_append(",32")
    ui.key("Control-v")
    assert ui.position == "W:WK18:B1"
    assert "black man on 32" in ui.status


def test_the_checkers_editor(window):
    ui = window()
    ui.key("Control-e")
    editor = ui.dialog()
    ui.click_at(editor.clear)
    ui.click(2, board=editor.board)
    assert "white man on 2" in editor.problem["text"]
    assert editor.buttons["Play from here"].instate(["disabled"])
    ui.click(2, 22, board=editor.board)
    ui.click_at(editor.palette["black", "king"])
    ui.click(2, board=editor.board)
    ui.answer("Play from here")
    assert ui.position == "W:W22:BK2"


def test_the_anima_editor(window):
    ui = window("anima", "red:red=F236:green=E29")
    ui.key("Control-e")
    editor = ui.dialog()
    ui.click_at(editor.palette["blue", "air"])
    ui.click(169, board=editor.board)
    assert "169" in editor.problem["text"]
    ui.click(169, 237, board=editor.board)
    ui.answer("Play from here")
    assert ui.position == "red:red=F236:green=E29:blue=A237"


@pytest.mark.parametrize(("game", "figures"), [("hunting", 32 + 24), ("anima", 337 + 84)])
def test_export(tmp_path, game, figures):
    state = State.start(game)
    export_board(tmp_path / "board.svg", state, numbered=True)
    export_board(tmp_path / "board.PNG", state, numbered=True)
    svg = ElementTree.parse(tmp_path / "board.svg").getroot()
    assert len(svg.findall("{*}use")) == figures
    with Image.open(tmp_path / "board.PNG") as png:
        assert png.size == (int(svg.get("width")), int(svg.get("height")))
        assert len(png.getcolors(10**6)) > 100
    with pytest.raises(ClauseboardError, match="must end in"):
        export_board(tmp_path / "board.gif", state)


def test_a_finished_game_from_the_command_line_is_for_study(window, tmp_path):
    (tmp_path / "game.pdn").write_text("1. 10-14 22-17 1-0")
    ui = window(record=read_game(tmp_path / "game.pdn"))
    assert ui.session.people == ["black", "white"]
