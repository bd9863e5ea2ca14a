"""The view that compares searches, with real events."""

from gui import picks
from helpers import ROOT


def open_compare(ui):
    ui.key("F7")
    lab = ui.app.view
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
        ui.click_at(ui.reach(lab.ticks[name]))
    ui.push("run")
    ui.mouse(lab.ticks["winB"], "<Enter>", 5, 5)
    assert "original Hunting" in lab.about["text"]
    assert named(lab) == {"minimax", "alphabeta", "expert", "expert without ordering"}
    assert points(lab, "minimax") == [(1, 8), (2, 57)]
    first = lab.table.get_children()[0]
    assert lab.table.heading("#2", "text") == "Depth 2"
    assert lab.table.set(first, "#2").startswith("57 · ")
    ui.click_at(ui.reach(lab.radios["branching factor"]))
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


def test_a_students_search_gets_a_line(window):
    starter = str(ROOT / "tests" / "programs" / "answers" / "alphabeta.pl")
    ui = window(people="all")
    picks(ui, starter)
    lab = open_compare(ui)
    ui.push("file")
    assert "alphabeta.pl" in named(lab)
    assert points(lab, "alphabeta.pl") == [(1, 8), (2, 57)]
    assert "at depth 2: The two searches first part" in lab.status["text"]
