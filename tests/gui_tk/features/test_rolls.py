"""The window rolls the dice, shows them, and leaves the past alone."""

from gui import moves, opened
from helpers import ROOT

from gui_tk.features.moves.rows import rows
from pybridge.records.pdn import Collection, read_game

PIG = ROOT / "tests" / "saved" / "pig-1.pdn"


def press(ui, move):
    ply = ui.session.state.ply
    ui.click_at(ui.until(lambda: ui.board.choices.buttons.get(move)))
    ui.until(lambda: ui.session.state.ply > ply and ui.session.persons_turn)


def test_pig_is_rolled_for_both_and_undo_returns_to_a_choice(window):
    ui = window("pig", seed=1)
    assert list(ui.app.side.children["players"].rows) == ["red", "blue"]
    for move in ("roll", "roll", "hold"):
        press(ui, move)
    assert moves(ui.session.record).startswith("roll 4 roll 2 hold roll 4")
    ui.press("undo")
    assert ui.position == "pig(choosing,red,6,0,0)" and len(ui.board.find_withtag("die")) == 2
    ui.press("undo")
    assert ui.position == "pig(choosing,red,4,0,0)" and len(ui.board.find_withtag("die")) == 1


def test_a_roll_stays_in_sight_before_the_next_move(window):
    ui = window("pig", people="all")
    ui.board.pace = 1000
    ui.session.play("roll")
    before = ui.board.rest_left()
    assert ui.status == "Red rolls…"
    ui.session.roll()
    assert ui.board.rest_left() > 2 * before


def test_a_past_roll_is_neither_rolled_nor_chosen(window):
    record = read_game(PIG)
    record.notes.clear()  # The example may have changed since.
    ui = window(record=record, people="all")
    ui.until(lambda: ui.session.persons_turn)
    before, panel = moves(record), ui.app.panels.open["moves"]
    ui.click_text(panel.list, "roll")
    assert (ui.session.state.ply, ui.status) == (1, "Paused, before Red rolls.")
    ui.type("5\n", panel.typed)
    ui.click("point(red,1)")
    ui.idle(0.1)
    assert not ui.board.choices.buttons and len(ui.session.node.children) == 1
    assert not any(ui.app.commands[name].enabled() for name in ("hint", "offer_draw", "resign"))
    ui.click_text(panel.list, "6")
    assert (ui.session.state.ply, moves(record)) == (2, before)


def test_a_game_that_was_stopped_at_a_roll_stays_so(window, tmp_path):
    (tmp_path / "over.pdn").write_text('[Variant "pig"]\n[Result "1/2-1/2"]\n1. roll *')
    ui = opened(window(), tmp_path / "over.pdn")
    ui.idle(0.1)
    assert moves(ui.session.record) == "roll"


def test_a_game_that_starts_with_a_roll_is_kept_once_a_player_has_moved(window):
    first = window("einstein", seed=1)
    first.until(lambda: first.session.persons_turn)
    assert (first.session.people, moves(first.session.record)) == (["red"], "4")
    assert not first.app.commands["undo"].enabled() and not first.session.record.tags
    first.click("a1", "b2")
    first.until(lambda: first.session.state.ply == 5)
    first.app.close()
    second = window("einstein")
    second.until(lambda: moves(second.session.record) == moves(first.session.record))
    assert second.session.persons_turn


def test_the_move_list_has_a_column_for_each_turn():
    def listed(record):
        return [row.text for row in rows(record)]

    assert listed(Collection("3 6 2 1 1", "kalah").record(1)) == ["1.\t3 6\t2 1", "2.\t1"]
    assert listed(read_game(PIG)) == [
        "1.\troll 6 roll 1",
        "Bad luck.",
        "1.\t2 hold",
        "1.\t…\troll 2 roll! 5 hold",
        "2.\troll 1\troll 3 roll",
    ]
    long = Collection("roll 2 roll 3 hold roll 1", "pig").record(1)
    assert listed(long) == ["1.\troll 2 roll 3 hold", "1.\t…\troll 1"]
