"""The window of the search tree, with real events."""

from tkinter import filedialog
from xml.etree import ElementTree

import pytest
from gui import descendants
from helpers import ROOT

from gui_tk.features.searches.tree_view import SPEEDS, TreeView
from pybridge import ClauseboardError
from pybridge.play.board import scene
from pybridge.play.rules import rules_of
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.trees import game_tree


def windows(ui):
    return [w for w in descendants(ui.app.root) if isinstance(w, TreeView)]


def open_tree(ui):
    ui.key("F6")
    (lab,) = windows(ui)
    ui.until(lambda: lab.player and lab.canvas.winfo_viewable())
    return lab


def press(ui, lab, *names):
    for name in names:
        ui.click_at(lab.buttons[name])
        ui.until(lambda: not lab.busy)


def click_node(ui, lab, node, canvas=None):
    canvas = canvas or lab.canvas
    canvas.reveal(node)
    drawn = canvas.drawing.nodes[node]
    ui.click_at(canvas, *canvas.at(drawn.x, drawn.y + 10))


def on_canvas(lab):
    items = [item for item in lab.canvas.find_all() if lab.canvas.type(item) == "text"]
    return [lab.canvas.itemcget(item, "text") for item in items]


def lit_goal(lab):
    text = lab.source.text
    return text.get(*text.tag_ranges("goal"))


def test_stepping_through_the_textbook_tree(window, monkeypatch):
    ui = window(people="all")
    lab = open_tree(ui)
    assert lab.counter["text"].startswith("Step 1 of")
    press(ui, lab, "typed")
    assert (lab.counter["text"], on_canvas(lab).count("α −∞  β ∞")) == ("Step 1 of 32", 1)
    assert "3" not in on_canvas(lab)
    press(ui, lab, "step", "step")
    assert "leaf(" in lit_goal(lab)
    ui.key("Right", "Right", widget=lab.canvas)
    assert "α −∞  β 3" in on_canvas(lab)
    assert "narrow(" in lit_goal(lab)
    press(ui, lab, "back")
    assert "α −∞  β 3" not in on_canvas(lab)
    press(ui, lab, "next")
    assert "α = 3 ≥ β = 2" in lab.words["text"]
    assert "Alpha >= Beta" in lit_goal(lab)
    assert lab.buttons["next"].instate(["disabled"])
    assert "14" not in on_canvas(lab)
    monkeypatch.setitem(SPEEDS, "normal", 1)
    press(ui, lab, "play")
    ui.until(lambda: lab.player.now == lab.player.tree.end)
    assert "14" in on_canvas(lab)
    assert lab.buttons["play"]["text"] == "Play"


def test_a_click_opens_a_node_and_shows_its_board(window):
    ui = window("english", people="all")
    ui.click(11, 15)
    lab = open_tree(ui)
    press(ui, lab, "end")
    tree = lab.player.tree
    node = next(child for child in tree.children(tree.root) if child.pruned)
    pruned = tree.children(node)[-1]
    assert pruned not in lab.canvas.drawing.nodes
    click_node(ui, lab, node)
    click_node(ui, lab, pruned)
    position = ui.session.state.play(node.move).play(pruned.move).position
    assert set(lab.board.pieces.values()) == set(scene(rules_of("english"), position).pieces)
    assert lab.words["text"].startswith("Cut-off")
    ui.key("Up", widget=lab.canvas)
    assert lab.player.selected is node
    click_node(ui, lab, node)
    assert pruned not in lab.canvas.drawing.nodes
    ui.key("Return", widget=lab.canvas)
    assert lab.player.now == node.first


def test_the_slider_and_the_zoom(window):
    ui = window(people="all")
    lab = open_tree(ui)
    ui.mouse(lab.slider, "<Button-2>", lab.slider.winfo_width() / 4, 5)
    ui.mouse(lab.slider, "<ButtonRelease-2>", lab.slider.winfo_width() / 4, 5)
    ui.until(lambda: 0 < lab.player.now < lab.player.tree.end / 2)
    before = lab.canvas.zoom
    press(ui, lab, "larger")
    assert lab.canvas.zoom > before
    click_node(ui, lab, lab.player.tree.root)
    assert lab.player.selected is lab.player.tree.root


def test_three_players_and_monte_carlo(window):
    ui = window("anima-quick", people="all")
    lab = open_tree(ui)
    assert lab.status["text"].startswith("maxn")
    assert len(lab.board.pieces) == 30
    lab.algorithm.set("mcts")
    lab.depth.set(1)
    press(ui, lab, "record")
    assert "visits: 100" in on_canvas(lab)
    assert lab.buttons["step"].instate(["disabled"])
    assert "mcts.pl" in lab.source.where["text"]


def test_it_follows_the_main_window_to_another_game(window):
    ui = window("hunting", people="all")
    lab = open_tree(ui)
    ui.session.start(Record.starting_at(State.start("anima-quick")))
    assert open_tree(ui) is lab
    ui.until(lambda: not lab.busy)
    assert (len(lab.board.pieces), lab.board.find_withtag("number")) == (30, ())


def test_bad_input_keeps_the_tree(window):
    ui = window(people="all")
    lab = open_tree(ui)
    ui.key("x", "Return", widget=lab.typed)
    assert "nested list" in lab.status["text"]
    ui.key("x", "Return", widget=lab.depth)
    assert "not a whole number" in lab.status["text"]
    press(ui, lab, "next")
    assert lab.player.now == lab.player.tree.stop(0)


def test_saving(window, tmp_path, monkeypatch):
    ui = window(people="all")
    lab = open_tree(ui)
    names = iter([str(tmp_path / "slide.svg"), str(tmp_path / "none" / "slide.svg")])
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: next(names))
    press(ui, lab, "next", "save")
    title = ElementTree.parse(tmp_path / "slide.svg").find("{*}title").text
    assert title == lab.words["text"]
    press(ui, lab, "save")
    assert "folder" in lab.status["text"]


def test_closing_stops_the_recording_and_frees_the_tree(window):
    ui = window(people="all")
    lab = open_tree(ui)
    tree = lab.player.tree
    lab.depth.set(20)
    ui.click_at(lab.buttons["record"])
    ui.until(lambda: "Recording" in lab.status["text"])
    ui.key("Control-w", widget=lab.canvas)
    assert (windows(ui), lab.busy) == ([], False)
    ui.until(lambda: all(job.poll() is not None for job in game_tree._freeing))
    with pytest.raises(ClauseboardError):
        tree.board(tree.best_line()[1])
    assert open_tree(ui) is not lab


def test_a_students_search_stands_beside_ours(window, monkeypatch):
    starter = str(ROOT / "tests" / "programs" / "answers" / "alphabeta.pl")
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_options: starter)
    ui = window(people="all")
    lab = open_tree(ui)
    press(ui, lab, "file")
    assert "Nodes: 359 (ours: 139)" in lab.status["text"]
    press(ui, lab, "typed")
    assert "first part at a2 › b2" in lab.status["text"]
    for canvas in (lab.canvas, lab.our_canvas):
        assert [node.move for node, drawn in canvas.drawing.nodes.items() if drawn.framed] == ["b2"]
    assert lit_goal(lab).lstrip().startswith("alphabeta(")
    click_node(ui, lab, lab.player.tree.our_parted, lab.our_canvas)
    assert "α = 3 ≥ β = 2" in lab.words["text"]
    press(ui, lab, "step", "step")
    assert lab.words["text"] == "Your search gives 3 here."
    press(ui, lab, "file")
    assert not lab.our_canvas.winfo_ismapped() and "chooses a1" in lab.status["text"]


def test_a_files_own_tree_has_no_board_and_nothing_beside_it(window, monkeypatch, tmp_path):
    search = (ROOT / "tests" / "programs" / "answers" / "bratko.pl").read_text()
    facts = "moves(top, [p, q]). staticval(p, 1). staticval(q, 7). max_to_move(top)."
    (file := tmp_path / "mine.pl").write_text(search + facts)
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_options: str(file))
    ui = window(people="all")
    lab = open_tree(ui)
    press(ui, lab, "file", "step", "end")
    assert {"top", "p", "q", "7"} <= set(on_canvas(lab))
    assert not lab.board.winfo_ismapped() and not lab.our_canvas.winfo_ismapped()
