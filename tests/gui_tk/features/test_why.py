"""The "Why?" panel, with real events."""


def answered(ui):
    panel = ui.app.panels.open["why"]
    ui.until(lambda: panel.verdict["text"] != "…")
    return panel


def lit_goal(panel):
    return panel.source.text.get(*panel.source.text.tag_ranges("goal"))


def test_a_refused_click_is_one_button_from_its_clause(window):
    ui = window("hunting", people="all")
    assert not ui.app.commands.buttons["why_refused"].winfo_viewable()
    ui.click(22, 15)
    ui.press("why_refused")
    panel = answered(ui)
    assert panel.verdict["text"].startswith("22-15 is illegal")
    assert panel.lines.rows[0].text == "22-15 is not a whole turn"
    assert "enemy(C, X, Y, B, W)" in lit_goal(panel)
    assert ui.board.marks["why"] == [(18, "must")]

    ui.until(panel.lines.winfo_viewable)
    panel.lines.text.see("4.0")
    x, y, _width, _height = ui.until(lambda: panel.lines.text.bbox("4.2"))
    ui.click_at(panel.lines.text, x + 2, y + 2)
    assert "owns(" in lit_goal(panel)
    assert panel.source.where["text"].startswith("prolog/games/checkers/rules.pl:")
    ui.key("Down", widget=panel.lines.text)
    assert "diagonal(" in lit_goal(panel)

    ui.click(18)
    assert ui.board.marks["why"] == []


def test_a_piece_that_must_not_move(window):
    ui = window("hunting", "B:W14,32:B4,18", people="all")
    ui.click(4)
    ui.press("why_refused")
    assert "\\+ can(" in lit_goal(answered(ui))


def test_a_march_that_is_refused(window):
    ui = window("anima-mini", people="all")
    ui.session.play(ui.session.state.legal_moves[0])
    ui.click(start := ui.session.state.legal_moves[0].path[0], 37)
    assert "core" in ui.status and ui.app.commands.buttons["why_refused"].winfo_viewable()
    ui.key("F5")
    assert answered(ui).verdict["text"].startswith(f"{start}-37 is illegal")


def test_a_typed_move_that_is_refused(window):
    ui = window(people="all")
    ui.click(22, 18)
    typed = ui.app.panels.open["moves"].typed
    typed.insert(0, "9-18")
    ui.key("Return", "F5", widget=typed)
    assert answered(ui).verdict["text"].startswith("9-18 is illegal")


def test_the_last_move_and_a_typed_one(window):
    ui = window("anima", "red:red=F218,E201,A237:green=F202,A219", people="all")
    ui.click(218, 219)
    ui.key("F5")
    panel = answered(ui)
    assert panel.verdict["text"] == "218>219 is legal."
    assert "pushed by two cells" in panel.lines.text.get("1.0", "end")
    panel.entry.set("")
    ui.key("1", "minus", "2", "Return", widget=panel.entry)
    assert "Green has no piece on 1" in answered(ui).lines.text.get("1.0", "end")
    ui.key("x", "Return", widget=panel.entry)
    assert answered(ui).verdict["text"].startswith("Cannot explain")
    assert panel.points == []
