"""The move list, comments, variations, the clipboard, the editor and pictures."""

import random
from xml.etree import ElementTree

import pytest
from gui import texts
from helpers import ROOT
from PIL import Image

from gui_tk.features.positions.export import export_board
from pybridge import ClauseboardError
from pybridge.play.state import State
from pybridge.records.pdn import Collection, game_text, read_game


def listed(ui):
    return ui.app.panels.open["moves"].list.get("1.0", "end").split()


def click_move(ui, node):
    moves = ui.app.panels.open["moves"].list
    x, y, _width, height = moves.bbox(moves.spans[node][0])
    ui.click_at(moves, x + 8, y + height / 2)


def this_move(ui, name):
    next(entry for entry in ui.app.commands["this_move"].entries() if entry.name == name).run()


def right_click(ui, node, label):
    """Chooses an entry of a move's menu with the mouse, and returns all its labels."""
    moves = ui.app.panels.open["moves"].list
    x, y, _width, height = moves.bbox(moves.spans[node][0])
    ui.mouse(moves, "<Button-3>", x + 8, y + height / 2)
    menu = moves.menu
    ui.until(menu.winfo_viewable)
    entries = (at for at in range(menu.index("end") + 1) if menu.type(at) != "separator")
    labels = {menu.entrycget(at, "label"): at for at in entries}
    for sequence in ("<Enter>", "<Motion>", "<Button-1>", "<ButtonRelease-1>"):
        ui.mouse(menu, sequence, 30, menu.yposition(labels[label]) + 5)
    return list(labels)


def game(text):
    return Collection(text).record(1)


def test_a_right_click_marks_a_move_and_leaves_the_board(window):
    ui = window(record=game("11-15 $2 $14 23-19 *"), people="all")
    _root, first, second = ui.session.line()
    assert listed(ui) == ["1.", "11-15?", "23-19"]
    assert "Delete this variation" not in right_click(ui, first, "Good move  !")
    right_click(ui, second, "Doubtful move  ?!")
    assert "1. 11-15! $14 23-19?! *" in game_text(ui.session.record)
    right_click(ui, first, "Good move  !")
    right_click(ui, second, "No mark")
    assert (listed(ui), ui.session.node) == (["1.", "11-15", "23-19"], second)
    moves = ui.app.panels.open["moves"].list
    ui.key("Menu", widget=moves)
    ui.key("Down", "Down", "Return", widget=moves.menu)
    assert (second.mark, moves.tag_ranges("asked")) == ("?", ())


def test_a_right_click_promotes_and_deletes(window):
    ui = window(record=game("11-15 (9-13 22-18 (24-20)) 23-19 *"), people="all")
    old, new = ui.session.record.root.children
    right_click(ui, new.children[1], "Make this the main line")
    assert "1. 9-13 (1. 11-15 23-19) 24-20 (1... 22-18) *" in game_text(ui.session.record)
    for answer, position in (("Cancel", old.end()), ("Delete", old.parent)):
        right_click(ui, old.end(), "Delete this variation")
        assert "1. 11-15 and all" in texts(ui.dialog())
        ui.answer(answer)
        assert ui.session.node is position
    right_click(ui, new.children[0], "Delete from this move on")
    ui.answer("Delete")
    ui.key("End")
    assert (listed(ui), str(ui.session.state.move)) == (["1.", "9-13", "22-18"], "22-18")


def test_a_move_is_typed_as_books_print_it(window):
    ui = window("english", people="all")
    typed = ui.app.panels.open["moves"].typed
    for text in ("10-14", "22-17!", " 2. 7–10 ?! ", "2... a7-b6", "9-12?"):
        typed.delete(0, "end")
        typed.insert(0, text)
        ui.key("Return", widget=typed)
        assert typed.get() == (text if text in ("2... a7-b6", "9-12?") else "")
    assert listed(ui) == ["1.", "10-14", "22-17!", "2.", "7-10?!"]
    assert typed.selection_present()
    ui.click(24, 20)
    assert typed.get() == ""
    ui.key("9", widget=typed)
    ui.command("new")
    assert typed.get() == ""


def test_a_finished_game_is_named_and_stepped_through(window):
    text = '[Black "First"] [White "Second"] 10-14 22-17 7-10 0-1'
    ui = window(record=game(text))
    assert ui.status.startswith("First – Second · 0-1 · White wins.")
    ui.key("Left", "Left", "Right", "Up")
    assert (ui.session.state.ply, ui.board.cursor.cell) == (1, None)
    for sequence, ply in (("<Button-5>", 2), ("<Button-4>", 1)):
        ui.mouse(ui.board, sequence, 50, 50)
        assert ui.session.state.ply == ply
    ui.board.event_generate("<MouseWheel>", delta=120)
    assert ui.session.state.ply == 0 and "First – Second" in ui.status
    for away in ("Escape", "Next"):
        ui.key("Return", "Left")
        assert ui.board.cursor.cell is not None and ui.session.state.ply == 0
        ui.key(away)
        assert ui.board.cursor.cell is None
    ui.click(24, 20)
    assert ui.status.endswith("White wins. A variation, with Black to move.")
    ui.command("new")
    ui.key("Left")
    assert ui.board.cursor.cell is not None and ui.session.people == ["black"]


def test_a_game_that_ended_on_the_board_says_how(window):
    ui = window(record=game('[FEN "W:WK23:BK14"] 23-18 14x23 1-0'))
    assert ui.status.startswith("1-0 · Black wins. White has no ")


def test_a_whole_game_is_copied_and_pasted(window):
    ui = window(record=game('[Event "Đêm"] 11-15! {Good} (9-13) 23-19 1-0'))
    text = game_text(ui.session.record)
    ui.key("Control-C")
    ui.choose_game("hunting")
    ui.key("Control-v")
    ui.until(lambda: game_text(ui.session.record) == text)

    def paste(text):
        record = ui.session.record
        ui.app.root.clipboard_clear()
        ui.app.root.clipboard_append(text)
        ui.key("Control-v")
        ui.until(lambda: ui.session.record is not record or ui.dialogs())

    ui.choose_game("hunting")
    paste("1. 22-18 9-13\r\n2. 24-20")
    assert (ui.session.rules.name, ui.session.state.ply) == ("hunting", 3)
    paste('[FEN "W:WK23:BK14"] 1. 23-18 *')
    assert ui.position == "B:WK18:BK14"
    paste("1. 11-15 15-11")
    assert 'move 1, "15-11"' in texts(ui.dialog()) and ui.position == "B:WK18:BK14"
    ui.answer("OK")
    paste(text + "1. 9-14 *")
    ui.key("Down", "Return", widget=ui.dialog().query)
    ui.until(lambda: listed(ui) == ["1.", "9-14"])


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
    this_move(ui, "promote")
    assert listed(ui) == ["1.", "22-18", "10-14", "1.", "…", "9-13", "2.", "24-20"]
    ui.key("F3", "End")
    assert ui.session.node is third
    this_move(ui, "prune")
    ui.answer("Delete")
    assert listed(ui) == ["1.", "22-18", "10-14"]


def test_the_computer_waits_while_the_user_looks_back(window):
    ui = window()
    ui.click(22, 17)
    ui.until(lambda: ui.session.state.ply == 2)
    ui.key("Prior")
    assert not ui.app.computer.thinking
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
    ui.choose_game("anima-quick")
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


def test_a_position_that_is_set_up_can_be_analysed(window):
    ui = window(position="W:W22:B1,2")
    ui.key("Control-l", "Control-e")
    editor = ui.dialog()
    ui.click(3, board=editor.board)
    assert editor.buttons["Analyse"].instate(["disabled"])
    ui.click(3, 30, board=editor.board)
    ui.answer("Analyse")
    assert (ui.position, ui.session.people) == ("W:W22,30:B1,2", ["white", "black"])
    ui.until(lambda: ui.app.side.children["analysis"].lines.ranking)


def test_the_current_move_stays_in_view_when_the_list_shrinks(window):
    ui = window(people="all")
    moves = ui.app.panels.open["moves"].list
    chooser = random.Random(1)
    while ui.session.state.ply < 40 and not ui.session.state.outcome:
        ui.session.play(chooser.choice(ui.session.state.legal_moves))
    ui.command("review")
    review = ui.app.panels.open["review"]
    ui.until(lambda: not review.running)
    review.table.selection_set(review.table.get_children()[-1])
    ui.click_at(review.write)
    ui.until(moves.winfo_viewable)
    height, current = moves.winfo_height(), moves.spans[ui.session.node][0]
    assert moves.bbox(current)[1] > 0.75 * height
    ui.key("Control-l")
    ui.until(lambda: moves.winfo_height() < 0.75 * height and moves.bbox(current))


def test_a_move_that_is_pointed_at_gets_its_numbers_on_a_board_with_none(window):
    ui = window("anima-mini", people="all")
    ui.click(69, 62)
    moves = ui.app.panels.open["moves"].list
    x, y, _width, _height = moves.bbox(moves.spans[ui.session.node][0])
    ui.mouse(moves, "<Motion>", x + 4, y + 4)
    assert ui.board.marks["listed"] == [(69, "named"), (62, "named")]
    ui.mouse(moves, "<Leave>", 0, 0)
    assert not ui.board.marks["listed"]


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


@pytest.mark.parametrize(("name", "figures"), [("hunting", 32 + 24), ("anima", 337 + 84)])
def test_export(tmp_path, name, figures):
    state = State.start(name)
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


def test_a_game_of_a_game_file_is_pasted_and_saved_back(window, tmp_path):
    ui = window(str(ROOT / "examples" / "tictactoe.pl"), people="all")
    ui.session.play(ui.session.state.legal_moves[0])
    record, text = ui.session.record, game_text(ui.session.record)
    ui.key("Control-C", "Control-v")
    ui.until(lambda: ui.session.record is not record)
    assert (ui.dialogs(), game_text(ui.session.record)) == ([], text)
    path = tmp_path / "three.pdn"
    path.write_text(text * 3)
    ui.app.replace_game(read_game(path, 2, ui.session.rules.name), seats=ui.session.seats)
    ui.key("o", "k", widget=ui.app.panels.open["moves"].comment)
    ui.key("Control-s")
    assert path.read_text() == text + text.replace(" *\n", " {ok} *\n") + text
