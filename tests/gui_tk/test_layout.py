"""The one window: its modes, its place for a view, the gallery, Open, and a restart."""

import shutil
import tkinter as tk
from tkinter import ttk

import pytest
from gui import descendants, picks, texts
from helpers import ROOT

from pybridge.play.rules import rules_of
from pybridge.records.settings import load_settings


@pytest.mark.parametrize("size", ["normal", "projector"])
def test_each_view_fits_beside_the_board_and_leaves_the_game(window, size):
    ui = window("anima-mini", people="all", settings={"text_size": size})
    root, start = ui.app.root, ui.position
    for name in ("tree", "quiz", "trace", "manual", "help", "tutorial"):
        view = ui.view(name)
        ui.push(*{"more"} & set(view.buttons))
        ui.idle(0.05)
        assert not any(isinstance(each, tk.Toplevel) for each in descendants(root))
        assert (ui.app.cover or ui.board).winfo_width() > 200
        for button in (each for each in descendants(view) if isinstance(each, ttk.Button)):
            right = button.winfo_rootx() + button.winfo_reqwidth()
            assert button.winfo_viewable() and right <= root.winfo_rootx() + root.winfo_width()
    ui.click_at(ui.app.frame.bar.children["bar"].buttons["close"])
    assert (ui.app.view, ui.app.cover, ui.position) == (None, None, start)


def test_a_view_fills_the_window_and_keeps_its_keys_to_itself(window):
    ui = window(people="all")
    ui.click(22, 18)
    canvas = ui.view("tree").canvas
    ui.key("F11", "End", "Home", "Prior", widget=canvas)
    assert not ui.board.winfo_viewable() and ui.session.state.ply == 1
    ui.key("Escape", widget=canvas)
    ui.click_at(ui.app.cover)
    assert ui.app.cover is None and ui.board.winfo_viewable()


def test_x_and_y_show_with_the_clauses(window):
    ui = window()
    assert not ui.board.find_withtag("axis")
    ui.command("why")
    axes = {ui.board.itemcget(item, "text") for item in ui.board.find_withtag("axis")}
    assert axes == set("XY01234567")
    assert ui.view("trace").detail.board.find_withtag("axis")


def test_the_manual_follows_its_links(window):
    manual = window().view("manual")
    manual.follow("lab.md#compare")
    assert "branching factor" in texts(manual) and "lab" in manual.page.get()


@pytest.mark.parametrize("game", ["english", "road_map"])
def test_each_algorithm_says_what_it_is(game):
    assert set(rules_of(game).algorithms) <= set(rules_of(game).about_algorithms)


def test_open_knows_each_kind_of_file(window, tmp_path):
    ui, opened = window(), []
    files = {
        "game_file": (ROOT / "examples" / "connect_four.pl").read_text(),
        "bot": "evaluate(_, _, 0).",
        "answer": "% Lesson 3\nchoose(_, [Move|_], Move).",
        "handout": ":- starter.\n:- questions.",
        "record": "1. 9-13 *",
    }
    for kind, text in files.items():
        ui.app.commands[f"open_{kind}"].action = lambda _path, kind=kind: opened.append(kind)
        (path := tmp_path / (kind + (".pdn" if kind == "record" else ".PL"))).write_text(text)
        picks(ui, path)
        ui.key("Control-o")
    assert opened == list(files)


def test_a_restart_brings_back_the_users_game_the_mode_and_the_view(window, tmp_path):
    ui, path = window(people="all"), tmp_path / "mine.pl"
    picks(ui, shutil.copy(ROOT / "examples" / "connect_four.pl", path))
    ui.key("Control-o")
    ui.until(lambda: ui.session.rules.file == path)
    ui.session.set_seat(ui.session.state.players[1], ui.session.seats[ui.session.state.turn])
    ui.session.play("4")
    ui.app.set_mode("lab")
    ui.view("tree")
    ui.app.close()
    again = window(load_settings()["game"], settings=load_settings())
    tree = again.until(lambda: again.app.view and again.app.view.player).tree
    assert (tree.state.position, again.app.mode, again.dialogs()) == (ui.position, "lab", [])
    again.command("gallery")
    assert {"anima-mini", "reversi", str(path)} <= set(again.app.view.buttons)
