"""The window that compares searches, with real events."""

from tkinter import filedialog

from gui import descendants
from helpers import ROOT

from gui_tk.features.searches.compare_view import CompareView


def open_compare(ui):
    ui.key("F7")
    (lab,) = [w for w in descendants(ui.app.root) if isinstance(w, CompareView)]
    lab.depth.set(2)
    ui.until(lambda: lab.comparison)
    return lab


def points(lab, name):
    return next(each.points for each in lab.chart.series if each.name == name)


def named(lab):
    return {lab.chart.itemcget(item, "text") for item in lab.chart.find_withtag("name")}


def test_the_chart_follows_the_ticks(window):
    ui = window(people="all")
    lab = open_compare(ui)
    for name in ("mcts", "winB", "expectimax", "ordering"):
        ui.click_at(lab.ticks[name])
    ui.click_at(lab.buttons["run"])
    ui.until(lambda: not lab.busy)
    assert named(lab) == {"minimax", "alphabeta", "expert", "expert without ordering"}
    assert points(lab, "minimax") == [(1, 8), (2, 57)]
    first = lab.table.get_children()[0]
    assert lab.table.heading("#2", "text") == "Depth 2"
    assert lab.table.set(first, "#2").startswith("57 · ")
    ui.click_at(lab.radios["branching factor"])
    assert [round(value, 6) for _depth, value in points(lab, "minimax")] == [7, 7]


def test_stopping_keeps_what_is_measured(window):
    ui = window("anima-quick", people="all")
    lab = open_compare(ui)
    assert "ordering" not in lab.ticks
    lab.depth.set(30)
    ui.click_at(lab.buttons["run"])
    ui.until(lambda: lab.comparison.done >= 3)
    ui.click_at(lab.buttons["stop"])
    assert (lab.busy, lab.status["text"]) == (False, "Stopped.")
    assert {"maxn", "paranoid", "brs"} <= named(lab)
    lab.depth.set(0)
    ui.click_at(lab.buttons["run"])
    ui.until(lambda: "from 1 to 64" in lab.status["text"])


def test_a_students_search_gets_a_line(window, monkeypatch):
    starter = str(ROOT / "tests" / "programs" / "answers" / "alphabeta.pl")
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_options: starter)
    ui = window(people="all")
    lab = open_compare(ui)
    ui.click_at(lab.buttons["file"])
    ui.until(lambda: not lab.busy)
    assert "alphabeta.pl" in named(lab)
    assert points(lab, "alphabeta.pl") == [(1, 8), (2, 57)]
    assert "at depth 2: The two searches first part" in lab.status["text"]
