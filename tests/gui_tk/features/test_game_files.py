"""Game files in the window, by real events."""

import random
import re
from pathlib import Path

import pytest
from gui import texts
from helpers import HEX, NIM, ROOT, TICTACTOE

from gui_tk.features.saving.places import Places
from pybridge.play.board import scene
from pybridge.records import autosave

FOUR, REVERSI = (str(ROOT / "examples" / name) for name in ("connect_four.pl", "reversi.pl"))
SAMPLER = str(ROOT / "tests" / "programs" / "games" / "sampler.pl")


def owners(ui):
    return {cell: (piece.owner, piece.kind) for cell, piece in ui.board.pieces.items()}


def choose(ui, text):
    before = ui.session.node
    ui.click_at(ui.until(lambda: ui.board.choices.buttons.get(text)))
    ui.until(lambda: ui.session.node is not before)


@pytest.mark.parametrize("game", [TICTACTOE, FOUR, REVERSI, HEX], ids=lambda path: Path(path).stem)
def test_it_is_played_to_the_end_saved_and_opened_again(window, monkeypatch, tmp_path, game):
    ui, chooser = window(settings={"level": "easy"}), random.Random(3)
    ui.app.commands["open_game_file"].run(Path(game))
    ui.until(lambda: ui.session.rules.name == game)
    while ui.until(lambda: ui.session.persons_turn or ui.session.state.outcome) is True:
        node, move = ui.session.node, chooser.choice(ui.session.state.legal_moves)
        ui.click(*move.path) if move.path else ui.press("end_turn")
        assert node.children[0].state.move == move
    assert set(ui.board.pieces.values()) == set(scene(ui.session.rules, ui.position).pieces)
    ui.answer("Not now")
    monkeypatch.setattr(Places, "ask", lambda *_: tmp_path / "game.pdn")
    ui.key("Control-s")

    other = window()
    other.key("Control-o")
    if game == HEX:  # The others are our own examples.
        assert game in texts(other.dialog()) and other.session.rules.name == "hunting"
        other.answer("Load")
    other.until(lambda: other.position == ui.position)
    assert other.session.state.outcome == ui.session.state.outcome
    assert other.session.state.ply == ui.session.state.ply > 4


def test_five_predicates_give_a_diagram_and_buttons(window, tmp_path):
    (tmp_path / "nim.pl").write_text(NIM)
    ui = window(str(tmp_path / "nim.pl"), people="all")
    assert (ui.board.itemcget("diagram", "text"), ui.app.root.title()) == ("10-first", "Nim")
    for take in "333":
        choose(ui, take)
    assert (ui.board.itemcget("diagram", "text"), list(ui.board.choices.buttons)) == (
        "1-second",
        ["1"],
    )
    ui.click_at(ui.board, 30, 30)
    ui.key("Up", "Return")
    choose(ui, "1")
    assert "Second wins." in texts(ui.dialog())


@pytest.mark.parametrize("pace", [0, 0.3])
def test_pieces_are_moved_promoted_turned_and_removed(window, pace):
    ui = window(SAMPLER, people="all")
    ui.board.pace = pace
    assert list(ui.board.choices.buttons) == ["pass", "wait"]
    ui.click(1, 4)
    assert ui.status == "More than one move fits. Choose below."
    choose(ui, "go(1,4,queen)")
    ui.click(4)
    ui.drag(2, 3)
    choose(ui, "wait")
    ui.click(5)
    ui.until(lambda: not ui.board.animation.running)
    moves = [str(node.state.move) for node in ui.session.line()[1:]]
    assert moves == ["go(1,4,queen)", "remove(4)", "go(2,3,7)", "wait", "turn(5)"]
    assert owners(ui) == {3: ("ann", "7"), 5: ("ann", "man"), 6: ("bob", "queen")}


def test_a_disc_falls_down_the_column_that_is_clicked(window):
    ui = window(FOUR, people="all")
    ui.board.pace = 5
    ui.click("3-6")
    heights = set()
    ui.until(lambda: heights.add(tuple(ui.board.coords("changing"))) or len(heights) > 3)
    ui.board.pace = 0
    ui.click(*["3-6"] * 6)
    assert sorted(ui.board.pieces) == [f"3-{row}" for row in range(1, 7)]
    ui.until(lambda: ui.status == "Column 3 is full.")
    ui.press("why_refused")
    panel = ui.app.panels.open["why"]
    ui.until(lambda: panel.points)
    assert panel.source.where["text"].startswith("connect_four.pl:")


def test_hint_tree_and_help(window):
    ui = window(TICTACTOE, "xx.oo....", people="all")
    ui.press("hint")
    ui.until(lambda: ui.status == "Hint: 3")
    assert [arrow[:2] for arrow in ui.board.arrows["shown"]] == [(3, 3)]
    assert len(ui.view("tree").board.pieces) == 4
    assert "With the mouse" in texts(ui.view("help"))


def test_saving_the_file_loads_it_again(window, tmp_path):
    path = tmp_path / "nim.pl"
    path.write_text(NIM)
    ui = window(str(path), people="all")
    choose(ui, "3")
    record = ui.session.record

    path.write_text(NIM.replace("Left >= 0,", "Left >= 0"))
    assert re.match(r"Line 1\d: Syntax error", ui.told(), re.IGNORECASE)
    choose(ui, "1")

    path.write_text(NIM.replace("1, 3", "1, 4"))
    ui.until(lambda: len(ui.board.choices.buttons) == 4)
    assert (ui.session.record, ui.position) == (record, "6-first")
    ui.until(lambda: "yntax" not in ui.told())

    path.write_text(NIM.replace("1, 3", "1, 2"))  # The first move is no longer legal.
    ui.until(lambda: len(ui.board.choices.buttons) == 2)
    assert (ui.position, ui.session.state.ply) == ("6-first", 0)
    assert any("1. 3 1" in kept.read_text() for kept in autosave.kept_games())


def test_the_last_game_comes_back_only_with_its_file(window, tmp_path):
    (mine := tmp_path / "mine.pl").write_text("% Mine.\n" + Path(TICTACTOE).read_text())
    ui = window(str(mine), people="all")
    ui.click(5)
    ui.app.close()
    again = window(str(mine))
    again.until(lambda: again.position == "....x....")
    again.app.close()
    other = window()
    other.until(lambda: "Unsaved games" in other.status)
    assert (other.dialogs(), other.session.rules.name) == ([], "hunting")
