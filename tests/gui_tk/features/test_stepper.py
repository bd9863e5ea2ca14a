"""The stepper, driven by real events."""

import pytest
from gui import picks
from helpers import ROOT

from pybridge.lab.query import Console
from pybridge.play.state import State

PROGRAMS = str(ROOT / "tests" / "programs" / "stepping" / "programs.pl")


@pytest.fixture
def stepping(window):
    def open_stepper(query, position=None, game="hunting"):
        gui = window(game, position, people="all")
        gui.key("F8")
        panel = gui.app.panels.show("query")
        panel.use_file(PROGRAMS)
        panel.entry.insert("1.0", query)
        gui.click_at(panel.buttons["trace"])
        gui.until(lambda: not gui.app.view.busy and gui.app.view.detail.winfo_viewable())
        return gui, gui.app.view

    return open_stepper


def goal(stepper):
    return stepper.detail.goal["text"]


def lit(stepper, tag="goal"):
    text = stepper.detail.source.text
    return text.get(*text.tag_ranges(tag))


def rows(listing):
    return [line.strip() for line in listing.text.get("1.0", "end").splitlines() if line]


def click_line(gui, text, words):
    index = text.search(words, "1.0")
    text.see(index)
    gui.idle(0.02)
    x, y, _width, _height = text.bbox(index)
    gui.click_at(text, x + 2, y + 2)


def test_forward_and_back_through_backtracking_and_a_cut(stepping):
    gui, stepper = stepping("big(Answer)")
    detail = stepper.detail
    assert (goal(stepper), lit(stepper)) == ("Call: big(Answer)", "big(Answer)")
    gui.key(*["Right"] * 6, widget=stepper)
    assert (goal(stepper), lit(stepper, "wrong")) == ("Fail: 1>1", "X > 1")
    assert lit(stepper, "clause").endswith("big(X) :- p(X), X > 1, !, q(X).\n")
    assert rows(detail.choices) == ["later clauses for p(X)", "later clauses for big(Answer)"]
    gui.push("step")
    assert goal(stepper) == "Redo: p(X)" and "X   (was 1)" in rows(detail.variables)
    gui.push("back")
    assert goal(stepper) == "Fail: 1>1" and "X = 1" in rows(detail.variables)
    gui.key(*["Right"] * 6, widget=stepper)
    assert lit(stepper) == "!"
    assert [row.split(":")[0] for row in rows(detail.choices)] == ["removed"] * 2
    click_line(gui, detail.steps.text, "Redo")
    assert goal(stepper) == "Redo: p(X)"


def test_over_out_next_solution_and_a_clicked_line(stepping):
    gui, stepper = stepping("rev([a, b], R), p(X)")
    gui.push("over")
    assert goal(stepper) == "Exit: rev([a, b], [b, a])"
    gui.key("Home", "Right", widget=stepper)
    assert "In argument 1, the goal has [a, b] and the head has []" in stepper.detail.words["text"]
    click_line(gui, stepper.detail.source.text, "app([H|T]")
    assert goal(stepper).startswith("Unify: app([b], [a]")
    gui.key("Right", widget=stepper)
    gui.push("out")
    assert goal(stepper) == "Exit: app([b], [a], [b, a])"
    click_line(gui, stepper.detail.source.text, "same(X, X)")
    assert "No step of this run" in stepper.status["text"]
    for number in (1, 2, 3):
        gui.push("solution")
        assert goal(stepper) == f"Solution: R = [b, a], X = {number}"
    assert stepper.buttons["solution"].instate(["disabled"])


def test_the_board_shows_squares_moves_and_positions(stepping):
    gui, stepper = stepping("move(Position, Move, Next)", "W:W22:B17,13")
    board, tried = stepper.detail.board, []
    for step in stepper.traced:
        if step.port in ("exit", "fail") and lit_in(step) == "empty(X2, Y2, B, W)":
            stepper.go_to(step.number)
            tried.append((step.port, dict(board.named)))
    assert tried[-2:] == [
        ("fail", {22: "X1,Y1", 17: "X2,Y2"}),
        ("exit", {22: "X1,Y1", 18: "X2,Y2"}),
    ]
    gui.key("Home", "Next", widget=stepper)
    assert [arrow[:2] for arrow in board.arrows["shown"]] == [(22, 18)] and 22 in board.pieces
    click_line(gui, stepper.detail.variables.text, "Next = <pos")
    assert set(board.pieces) == {13, 17, 18}
    long = len(stepper.traced)
    gui.click_at(gui.reach(stepper.rules_box))
    gui.until(lambda: len(stepper.traced) < long / 10)


@pytest.mark.parametrize("game", ["hunting", "english", "anima-mini", "connect_four", "road_map"])
def test_the_first_example_is_soon_solved(game):
    state = State.start(game)
    run = Console().trace(state, next(iter(state.rules.queries().values())), steps=40).wait()
    assert run.solutions


def lit_in(step):
    return step.clause.source.text[slice(*step.span)]


def test_bad_queries_loops_and_saving(stepping, tmp_path):
    gui, stepper = stepping("p(")
    assert "syntax error" in stepper.status["text"] and stepper.traced is None
    gui.key("Right", widget=stepper)
    stepper.limit.set(200)
    gui.enter(stepper.query, "repeat, p(X), X > 2")
    assert "limit of 200 steps" in stepper.status["text"]
    for name, words in (("tree", "1&gt;2"), ("proof", "3&gt;2")):
        file = tmp_path / f"{name}.svg"
        picks(gui, file)
        gui.push(name)
        assert words in file.read_text("utf-8")
