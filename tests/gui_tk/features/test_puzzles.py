"""Puzzles in the window: playing them, and watching their searches."""

from gui import texts
from helpers import ROOT

from pybridge.play.players import Player
from pybridge.play.state import State
from pybridge.records.record import Record

EIGHT, ROADS, ROUTE = (
    str(ROOT / "examples" / f"{name}.pl") for name in ("eight_puzzle", "road_map", "anima_route")
)


def test_driving_the_long_way(window):
    ui = window(ROADS)
    ui.click("arad", "sibiu", "sibiu", "fagaras")
    ui.until(lambda: "Moves: 2 · Cost: 239" in texts(ui.app.side))
    ui.command("hint")
    ui.until(lambda: "bucharest" in ui.status)
    ui.drag("fagaras", "bucharest")
    assert "Solved!" in texts(ui.dialog())
    ui.until(lambda: "There is a way that costs 418." in texts(ui.app.side))


def test_one_click_slides_a_tile(window):
    ui = window(EIGHT, "123456708")
    ui.click("at(9)")
    ui.until(lambda: "A* finds no cheaper way." in texts(ui.app.side))


def test_a_hint_says_when_there_is_no_way(window, tmp_path):
    path = tmp_path / "shut.pl"
    path.write_text(f":- variant_of({ROADS!r}).\nroad(arad, zerind, 75).\n")
    ui = window(str(path))
    ui.command("hint")
    ui.until(lambda: "no way to the goal" in ui.status)


def test_the_computer_finds_the_way(window):
    ui = window(ROUTE)
    ui.click(116, 113)
    ui.session.set_seat("red", Player("level", ui.session.level))
    ui.until(lambda: ui.session.state.outcome)
    assert (ui.session.state.outcome.winner, ui.session.state.ply) == ("red", 13)


def test_stepping_through_a_search(window):
    ui = window(ROADS)
    lab = ui.view("tree")
    assert "costs 418" in lab.status["text"]
    ui.key("Right", "Right", widget=lab.canvas)
    rows = [lab.frontier.item(row) for row in lab.frontier.get_children()]
    assert (rows[0]["text"], rows[0]["values"], len(rows)) == ("rimnicu", [220, 193, 413], 5)
    assert lab.board.spread["sibiu"][1:] == ("expanded", "2")
    assert "bucharest" not in lab.board.spread
    ui.click_at(lab.radios["f"])
    assert lab.board.spread["fagaras"][1:] == ("frontier", "415")
    ui.click("fagaras", board=lab.board)
    assert "fagaras waits on the frontier" in texts(lab.detail)
    lab.algorithm.set("idastar")
    lab.algorithm.event_generate("<<ComboboxSelected>>")
    ui.until(lambda: lab.player.tree.algorithm == "idastar")
    ui.key("End", "Prior", widget=lab.canvas)
    assert "above f = 418" in texts(lab.detail)


def test_the_window_suits_the_game(window):
    ui = window(EIGHT)
    lab = ui.view("tree")
    assert lab.puzzle and not lab.board.spread
    ui.key("End", widget=lab.canvas)
    assert lab.board.pieces["at(1)"].kind == "1"
    ui.session.start(Record.starting_at(State.start("hunting")))
    ui.push("record")
    assert not ui.app.view.puzzle


def test_comparing(window):
    ui = window(ROUTE)
    ui.command("compare")
    lab = ui.app.view
    ui.until(lambda: lab.ticks)
    for name in ("ids", "idastar"):
        ui.click_at(lab.ticks[name])
    ui.until(lambda: not lab.busy)
    spread = {}
    for row in lab.table.get_children():
        ui.click_at(lab.table, 20, lab.table.bbox(row)[1] + 5)
        spread[lab.table.item(row, "text")] = len(ui.app.cover.spread)
    assert list(spread) == ["dfs", "bfs", "ucs", "best_first", "astar"]
    assert 0 < spread["astar"] < spread["ucs"]
    costs = [lab.table.item(row)["values"][4] for row in lab.table.get_children()]
    assert costs == [23, 13, 13, 20, 13]
