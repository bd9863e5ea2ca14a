"""The tutorial: its lessons against the rules, and its view by real events."""

import pytest
from gui import texts

from pybridge.play.rules import rules_of
from pybridge.play.state import State
from pybridge.play.tutorial import lessons

CLICKS = {
    "Stepping": [(69, 62)],
    "Pushing": [(52, 53)],
    "Jumping": [(63, 46)],
    "Resting": [(61, 51), (69, 70), (51, 42)],
    "Empowered": [(61, 62), (62, 63)],
    "Trio": [(64, 54), (34, 27, 19)],
    "The win": [(5, 3), (11, 5)],
}


@pytest.mark.parametrize("index", range(len(CLICKS)))
def test_a_lesson_goes_on_whichever_way_a_task_is_done(index):
    lesson = lessons(rules_of("anima"))[index]
    states = [State.start(lesson.game, lesson.start)]
    for number, task in enumerate(lesson.tasks):
        later = []
        for state in states:
            solutions = lesson.solutions(number, state)
            assert state.turn == "red" and 0 < len(solutions) < len(state.legal_moves)
            for move in solutions:
                later.append(state.play(move))
                for reply in task.replies:
                    later[-1] = later[-1].play(reply)
        states = later


def tutorial(ui):
    found = ui.app.view
    ui.until(lambda: found.board.winfo_viewable() and found.board.layout.width > 300)
    return found


def test_a_newcomer_plays_it_through_and_then_the_smallest_game(window):
    ui = window("anima")
    ui.press("new_here")
    shown = tutorial(ui)
    for title, moves in CLICKS.items():
        assert title in shown.heading["text"]
        for cells in moves:
            ui.until(lambda: shown.session.persons_turn)
            assert shown.buttons["next"].instate(["disabled"])
            ui.click(*cells, board=shown.board)
        assert shown.words["text"] == shown.lesson.moral
        if title == "The win":
            assert shown.session.state.outcome.winner == "red"
            assert texts(shown).count("✓") == len(CLICKS) + 1
        ui.click_at(shown.buttons["next"])
    assert not shown.winfo_exists() and ui.session.rules.name == "anima-mini"
    assert not ui.app.commands.buttons["new_here"].winfo_ismapped()


def test_a_wrong_move_is_taken_back_and_the_right_one_can_be_shown(window):
    ui = window("anima-mini")
    ui.command("tutorial")
    shown = tutorial(ui)
    ui.click_at(shown.contents[1])
    ui.click(52, 43, board=shown.board)
    assert "only by empowered fire" in shown.status["text"]
    ui.click(51, board=shown.board)
    ui.until(lambda: "Try again" in shown.status["text"])
    assert shown.session.state.ply == shown.task == 0 and 52 in shown.board.pieces
    ui.click_at(shown.buttons["hint"])
    assert [arrow[:2] for arrow in shown.board.arrows["best"]] == [(52, 53)]


def test_the_game_under_way_is_left_as_it_is(window):
    ui = window("anima-quick", people="all")
    ui.click(112, 103)
    record, position = ui.session.record, ui.position
    ui.command("tutorial")
    shown = tutorial(ui)
    shown.board.pace = 1
    ui.click_at(shown.contents[3])
    ui.click(61, 51, board=shown.board)
    ui.key("Control-z", "Control-n", widget=shown.board)
    ui.hover(112)
    ui.mouse(shown.board, "<Motion>", *shown.board.layout.centres[51])
    ui.press("show_game")
    ui.idle(0.5)
    assert (ui.session.record, ui.position) == (record, position)


def test_the_keyboard_is_enough(window):
    ui = window("anima-mini")
    ui.command("tutorial")
    shown = tutorial(ui)
    shown.board.cursor.place(69)
    ui.key("Return", "Up", "Return", widget=shown.board)
    assert shown.focus_get() is shown.buttons["next"]
    ui.key("Return", widget=shown.buttons["next"])
    assert "Push" in shown.heading["text"]


def test_a_game_without_one_offers_none(window):
    ui = window("english")
    assert not ui.app.commands["tutorial"].enabled()
    assert not ui.app.commands.buttons["new_here"].winfo_ismapped()
