"""Anima Trio in the window, by real events."""

import pytest
from gui import texts
from helpers import ROOT

from pybridge.play.players import PERSON, Player

TRIO = "red:red=A201,E202,F255:green=F218,E29"


def test_a_push_shows_where_its_victim_lands(window):
    ui = window("anima", "red:red=F255:green=A256", people="all")
    ui.click(255)
    assert {kind for _cell, kind in ui.board.marks["targets"]} == {"step", "push"}
    ui.hover(256)
    assert ui.board.marks["lands"] == [(258, "lands")]
    ui.click(256)
    assert ui.position == "green:red=F256:green=A258"
    assert (set(ui.board.pieces), ui.board.marks["lands"]) == ({256, 258}, [])


def test_a_jump(window):
    ui = window("anima", "red:red=A256:green=F257", people="all")
    ui.click(256)
    assert (258, "jump") in ui.board.marks["targets"]
    ui.click(258)
    assert str(ui.session.state.move) == "256^258"


def test_a_trios_double_action(window):
    ui = window("anima", "red:red=A201,E202,F255:green=E29,F237", people="all")
    assert len(ui.board.find_withtag("link")) == 2
    ui.click(255, 236)
    assert "Trio" in ui.status
    ui.click(255)
    assert "began" in ui.status
    ui.click(237)
    assert str(ui.session.state.move) == "255-236>237"
    assert ui.board.pieces[237].flags == ("empowered", "resting")


def test_the_second_action_can_be_declined(window):
    ui = window("anima", TRIO, people="all")
    ui.click(255, 256)
    ui.press("end_turn")
    assert str(ui.session.state.move) == "255-256"
    ui.press("undo")
    ui.click(255, 236, 236)
    assert str(ui.session.state.move) == "255-236"


def test_in_a_variant_another_piece_makes_the_second_action(window, tmp_path):
    text = (ROOT / "examples" / "variants" / "trio_any_piece.pl").read_text()
    (tmp_path / "any.pl").write_text(text.replace("anima-quick", "anima"))
    ui = window(str(tmp_path / "any.pl"), TRIO, people="all")
    ui.click(255, 256)
    assert "Any piece" in ui.status and (202, "must") in ui.board.marks["must"]
    ui.click(202, 202, 201)
    assert ui.board.entry.path == (255, 256, 201)
    ui.click(end := min(ui.board.entry.next_hops()))
    assert str(ui.session.state.move) == f"255-256,201-{end}"
    assert ui.board.pieces[end].kind == "air" and 201 not in ui.board.pieces


def test_a_pass(window):
    ui = window("anima", "red:red=E162:green=E147,E163,E178", people="all")
    assert "must pass" in ui.status
    ui.press("end_turn")
    assert str(ui.session.state.move) == "pass"


def test_a_refused_move_names_its_rule(window):
    ui = window("anima", "red:red=F235,A201:green=E234")
    ui.click(235, 234)
    assert "earth" in ui.status.lower()
    ui.click(201, 185)
    assert "core" in ui.status


def test_a_march_goes_round_the_core(window):
    ui = window("anima", "red:red=E201:green=E29", people=["red"])
    ui.click(201, 137)
    assert (137, "goal") in ui.board.marks["march"]
    ui.until(lambda: "E137" in ui.position and ui.session.persons_turn)
    assert ui.board.marks["march"] == []


def test_a_march_stops_beside_an_enemy(window):
    ui = window("anima", "red:red=E275:green=E29,E259", people="all")
    ui.click(275, 280)
    for green in ([29, 30], [30, 31], [31, 32], [32, 33]):
        ui.until(lambda: ui.session.state.turn == "green")
        ui.click(*green)
    ui.until(lambda: "enemy" in ui.status)
    assert "E279" in ui.position


def test_play_for_me_and_progress(window):
    ui = window("anima-quick")
    ui.set_level("easy")
    ui.app.events.on("position", lambda: ui.session.state.ply == 6 and ui.session.set_paused(True))
    ui.key("Control-p")
    ui.until(lambda: ui.session.paused)
    ui.press("unassist")
    assert ui.session.persons_turn and ui.session.state.ply == 6
    bars = [row.bar["value"] for row in ui.app.side.children["players"].rows.values()]
    assert len(bars) == 3
    assert all(0 < bar < 0.2 for bar in bars)


def test_the_full_board_fits_and_zooms(window):
    ui = window("anima", people="all")
    board = ui.board
    assert ui.app.root.winfo_height() < 700
    assert all(
        0 < x < board.winfo_width() and 0 < y < board.winfo_height()
        for x, y in board.layout.centres.values()
    )
    unit = board.layout.unit
    for _ in range(4):
        ui.mouse(board, "<Button-4>", *board.layout.centres[296])
    assert board.layout.unit > 2 * unit
    x, y = board.layout.centres[276]
    ui.drag(276, 278)
    assert board.layout.centres[276] == (x + 2 * board.layout.unit, y)
    ui.click(310, 296)
    assert str(ui.session.state.move) == "310-296"


def test_the_keyboard_on_the_star(window):
    ui = window("anima", people="all")
    ui.board.cursor.place(311)
    ui.key("Left", "Return", "Up", "Right", "Return")
    assert str(ui.session.state.move) == "310-296"


def test_the_new_game_dialog(window):
    ui = window("anima-quick")
    ui.command("choose")
    dialog = ui.dialog()

    def choose(row, text):
        dialog.rows[row][1].set(text)
        dialog.rows[row][1].event_generate("<<ComboboxSelected>>")

    choose(0, "Nobody")
    choose(1, "Nobody")
    assert dialog.buttons["Start"].instate(["disabled"])
    assert "two or three" in texts(dialog)
    choose(0, "Purple")
    ui.answer("Start")
    assert ui.session.rules.name == "anima-quick"
    assert ui.session.seats == {"purple": PERSON, "blue": Player("level", "medium")}
    assert ui.board.flipped


def goal(ui):
    return {cell for cell, _kind in ui.board.marks["home"]}


def test_the_goal_is_marked_for_whoever_plays(window):
    ui = window("anima-mini", people="all")
    assert goal(ui) == set(range(1, 7))
    assert ui.board.itemcget("home-label", "text") == "Your goal"
    ui.click(68, 61)
    assert goal(ui) == {48, 56, 57, 65, 66, 67}
    for side in ("green", "blue"):
        ui.session.set_seat(side, Player("level", "easy"))
    assert goal(ui) == set(range(1, 7))


def test_every_move_since_yours_is_shown(window):
    ui = window("anima-mini", people=["red"])
    ui.click(68, 61)
    ui.until(lambda: ui.session.state.ply == 3)
    _start, _mine, green, blue = ui.session.state.line()
    colour = ui.board.style.colour
    assert ui.board.trails == [
        (*green.move.path, colour("green")),
        (*blue.move.path, colour("blue")),
    ]
    ui.click(61)
    assert {ui.board.itemcget(item, "state") for item in ui.board.find_withtag("trail")} == {
        "hidden"
    }
    ui.key("Escape")
    assert {ui.board.itemcget(item, "state") for item in ui.board.find_withtag("trail")} == {
        "normal"
    }


def test_a_push_leaves_the_trail_of_its_victim_too(window):
    ui = window("anima-mini", "red:red=F52:green=A53", people="all")
    ui.click(52, 53)
    assert [trail[:2] for trail in ui.board.trails] == [(52, 53), (53, 55)]


def caption(ui, cell):
    ui.hover(cell)
    return ui.until(lambda: str(cell) in ui.board.caption.text and ui.board.caption.text)


def test_pointing_says_what_a_cell_or_a_piece_is_and_can_do(window):
    ui = window("anima-mini", "red:red=F53,F20*,A43:green=E42,A54,F21", people="all")
    assert caption(ui, 53) == (
        "Red's fire, on 53\nIt is empowered: even earth gives way to it. It can step to 3 cells. "
        "It can push green's air by 2 cells."
    )
    assert "It is resting" in caption(ui, 20)
    assert "It can push red's fire by 1 cell." in caption(ui, 21)
    assert "It can jump over red's fire." in caption(ui, 54)
    assert "Air is empowered here" in caption(ui, 22)
    assert "earth and air beside it make a Trio" in caption(ui, 45)
    assert "red's goal" in caption(ui, 1)
    assert "No piece may stand here" in caption(ui, 16)
    ui.mouse(ui.board, "<Leave>", 0, 0)
    ui.until(lambda: not ui.board.find_withtag("caption"))


def test_the_caption_follows_the_game(window):
    ui = window("anima-mini", people="all")
    assert "warzone" in caption(ui, 61)
    ui.click(68, 61)
    ui.until(lambda: "Red's fire, on 61" in ui.board.caption.text)


def test_the_caption_never_hides_its_cell(window):
    ui = window("anima", "red:red=E275:green=E29", people="all")
    ui.app.root.geometry("640x440")
    ui.until(lambda: ui.board.winfo_height() < 440)
    ui.settle()
    assert "Green's earth" in caption(ui, 29)
    x, y = ui.board.layout.centres[29]
    left, top, right, bottom = ui.board.bbox("caption")
    assert not (left <= x <= right and top <= y <= bottom)


def test_a_variant_is_told_no_rule_that_it_may_have_changed(window):
    ui = window(str(ROOT / "examples" / "variants" / "trio_any_piece.pl"), people="all")
    assert caption(ui, 112).strip() == "Red's fire, on 112"
    assert not ui.app.commands["tutorial"].enabled()


def test_a_stopped_march_lights_the_cell_that_it_names(window):
    ui = window("anima-mini", people="all")
    ui.click(68, 37)
    assert "37" in ui.status and ui.board.marks["named"] == [(37, "named")]


def test_help_explains_the_warzone_and_marks_each_ruling(window):
    ui = window("anima-mini")
    ui.key("F1")
    shown = texts(ui.app.view)
    assert "Between them lies the warzone" in shown
    for ruling in (
        "no piece enters",
        "no piece stands",
        "a fire that",
        "the second",
        "the game is",
    ):
        assert f"Ruling: {ruling}" in shown


@pytest.mark.parametrize("rivals", ["green=E7,F8,A9", "green=E7,F8,A9:blue=E14,F15,A16"])
def test_review_finds_the_step_back(window, rivals):
    ui = window("anima-mini", f"red:red=F68,E69,A70:{rivals}", people="all")
    ui.click(69, 71, 9, 19)
    ui.key("Control-r")
    panel = ui.app.panels.open["review"]
    ui.until(lambda: not panel.running)
    (mistake,) = panel.review.mistakes
    assert (mistake.player, str(mistake.move), panel.review.scale.unit) == ("red", "69-71", "turns")
    assert 1 <= (mistake.better_score - mistake.score) / 20 <= 4
    ui.session.go(ui.session.record.root)
    assert ui.board.arrows["played"][0][:2] == (69, 71)
