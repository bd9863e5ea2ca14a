"""The view of the search tree, with real events."""

from xml.etree import ElementTree

import pytest
from gui import on_canvas, picks
from helpers import ROOT

from gui_tk.features.searches.tree_view import SPEEDS
from pybridge import ClauseboardError
from pybridge.play.board import scene
from pybridge.play.rules import rules_of
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.trees import game_tree


def click_node(ui, lab, node, canvas=None):
    canvas = canvas or lab.canvas
    canvas.reveal(node)
    drawn = canvas.drawing.nodes[node]
    ui.click_at(canvas, *canvas.at(drawn.x, drawn.y + 10))


def words(lab):
    return lab.detail.rows[1].text


def lit_goal(lab):
    text = lab.source.text
    return text.get(*text.tag_ranges("goal"))


def test_stepping_through_the_textbook_tree(window, monkeypatch):
    ui = window(people="all")
    lab = ui.view("tree")
    assert lab.transport.counter["text"].startswith("1 / ")
    ui.push("typed")
    assert (lab.transport.counter["text"], on_canvas(lab).count("α −∞  β ∞")) == ("1 / 32", 1)
    assert "3" not in on_canvas(lab)
    ui.push("step", "step")
    assert "leaf(" in lit_goal(lab)
    ui.key("Right", "Right", widget=lab.canvas)
    assert "α −∞  β 3" in on_canvas(lab)
    assert "narrow(" in lit_goal(lab)
    ui.push("back")
    assert "α −∞  β 3" not in on_canvas(lab)
    ui.push("next")
    assert "α = 3 ≥ β = 2" in words(lab)
    assert "Alpha >= Beta" in lit_goal(lab)
    assert lab.buttons["next"].instate(["disabled"])
    assert "14" not in on_canvas(lab)
    monkeypatch.setitem(SPEEDS, "normal", 1)
    ui.push("play")
    ui.until(lambda: lab.player.now == lab.player.tree.end)
    assert "14" in on_canvas(lab)
    assert lab.buttons["play"]["text"] == "Autoplay"


def test_a_click_opens_a_node_and_shows_its_board(window):
    ui = window("english", people="all")
    ui.click(11, 15)
    lab = ui.view("tree")
    ui.push("end")
    tree = lab.player.tree
    node = next(child for child in tree.children(tree.root) if child.pruned)
    pruned = tree.children(node)[-1]
    assert pruned not in lab.canvas.drawing.nodes
    click_node(ui, lab, node)
    click_node(ui, lab, pruned)
    position = ui.session.state.play(node.move).play(pruned.move).position
    assert set(lab.board.pieces.values()) == set(scene(rules_of("english"), position).pieces)
    assert words(lab).startswith("Cut-off")
    assert ui.app.cover is lab.board and ui.session.state.ply == 1
    ui.key("Up", widget=lab.canvas)
    assert lab.player.selected is node
    click_node(ui, lab, node)
    assert pruned not in lab.canvas.drawing.nodes
    ui.key("Return", widget=lab.canvas)
    assert lab.player.now == node.first


def test_the_slider_and_the_zoom(window):
    ui = window(people="all")
    lab = ui.view("tree")
    ui.mouse(lab.transport.slider, "<Button-2>", lab.transport.slider.winfo_width() / 4, 5)
    ui.mouse(lab.transport.slider, "<ButtonRelease-2>", lab.transport.slider.winfo_width() / 4, 5)
    ui.until(lambda: 0 < lab.player.now < lab.player.tree.end / 2)
    before = lab.canvas.zoom
    ui.push("larger")
    assert lab.canvas.zoom > before
    click_node(ui, lab, lab.player.tree.root)
    assert lab.player.selected is lab.player.tree.root


def test_three_players_and_monte_carlo(window):
    ui = window("anima-quick", people="all")
    lab = ui.view("tree")
    assert lab.status["text"].startswith("maxn – each player picks")
    assert len(lab.board.pieces) == 30
    lab.algorithm.set("mcts")
    lab.depth.set(1)
    ui.push("record")
    assert "visits: 100" in on_canvas(lab)
    assert lab.buttons["step"].instate(["disabled"])
    assert "mcts.pl" in lab.source.where["text"]


def test_it_follows_the_main_window_to_another_game(window):
    ui = window("hunting", people="all")
    lab = ui.view("tree")
    ui.session.start(Record.starting_at(State.start("anima-quick")))
    assert ui.view("tree") is lab
    ui.until(lambda: not lab.busy)
    assert (len(lab.board.pieces), lab.board.find_withtag("number")) == (30, ())


def test_bad_input_keeps_the_tree(window):
    ui = window(people="all")
    lab = ui.view("tree")
    ui.enter(lab.typed, "x")
    assert "nested list" in lab.status["text"]
    ui.key("x", "Return", widget=lab.depth)
    assert "not a whole number" in lab.status["text"]
    ui.push("next")
    assert lab.player.now == lab.player.tree.stop(0)


def test_saving(window, tmp_path):
    ui = window(people="all")
    lab = ui.view("tree")
    picks(ui, tmp_path / "slide.svg")
    ui.push("next", "save")
    title = ElementTree.parse(tmp_path / "slide.svg").find("{*}title").text
    assert title == words(lab)
    picks(ui, tmp_path / "none" / "slide.svg")
    ui.push("save")
    assert "folder" in lab.status["text"]


def test_closing_stops_the_recording_and_frees_the_tree(window):
    ui = window(people="all")
    lab = ui.view("tree")
    tree = lab.player.tree
    lab.depth.set(20)
    ui.click_at(lab.buttons["record"])
    ui.until(lambda: "Recording" in lab.status["text"])
    ui.key("Control-w", widget=lab.canvas)
    assert (ui.app.view, ui.app.cover, lab.busy) == (None, None, False)
    ui.until(lambda: all(job.poll() is not None for job in game_tree._freeing))
    with pytest.raises(ClauseboardError):
        tree.board(tree.best_line()[1])
    assert ui.view("tree") is not lab


def test_a_students_search_stands_beside_ours(window):
    starter = str(ROOT / "tests" / "programs" / "answers" / "alphabeta.pl")
    ui = window(people="all")
    picks(ui, starter)
    lab = ui.view("tree")
    ui.push("file")
    assert "Nodes: 359 (ours: 139)" in lab.status["text"]
    ui.push("typed")
    assert "first part at a2 › b2" in lab.status["text"]
    for canvas in (lab.canvas, lab.our_canvas):
        assert [node.move for node, drawn in canvas.drawing.nodes.items() if drawn.framed] == ["b2"]
    assert lit_goal(lab).lstrip().startswith("alphabeta(")
    click_node(ui, lab, lab.player.tree.our_parted, lab.our_canvas)
    assert "α = 3 ≥ β = 2" in words(lab)
    ui.push("step", "step")
    assert words(lab) == "Your search gives 3 here."
    ui.push("file")
    assert not lab.our_canvas.winfo_ismapped() and "chooses a1" in lab.status["text"]


def test_a_files_own_tree_has_no_board_and_nothing_beside_it(window, tmp_path):
    search = (ROOT / "tests" / "programs" / "answers" / "bratko.pl").read_text()
    facts = "moves(top, [p, q]). staticval(p, 1). staticval(q, 7). max_to_move(top)."
    (file := tmp_path / "mine.pl").write_text(search + facts)
    ui = window(people="all")
    picks(ui, str(file))
    lab = ui.view("tree")
    ui.push("file", "step", "end")
    assert {"top", "p", "q", "7"} <= set(on_canvas(lab))
    assert not lab.board.winfo_ismapped() and not lab.our_canvas.winfo_ismapped()
