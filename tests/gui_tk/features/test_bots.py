"""The query panel and bots in the window, with real events."""

from gui import texts

from pybridge.play.players import Player


def query_panel(driver):
    driver.key("F8")
    return driver.app.panels.open["query"]


def type_query(driver, panel, text):
    panel.entry.delete("1.0", "end")
    panel.entry.insert("1.0", text)
    driver.key("Return", widget=panel.entry)
    driver.until(lambda: not panel.running)


def arrows(driver):
    return [arrow[:2] for arrow in driver.board.arrows["query"]]


def test_an_example_lights_its_moves(window):
    driver = window(people="all")
    panel = query_panel(driver)
    driver.click_text(panel.log.text, "Each legal move")
    driver.until(lambda: "Move = step(21, 17)" in texts(panel))
    assert arrows(driver) == [(21, 17)]
    driver.key("Return", widget=panel.entry)
    driver.until(lambda: arrows(driver) == [(22, 17)])
    driver.click_at(panel.buttons["all"])
    driver.until(lambda: "No more solutions." in texts(panel))
    assert len(arrows(driver)) == 6 and panel.buttons["next"].instate(["disabled"])
    driver.click_text(panel.log.text, "step(21, 17)")
    assert arrows(driver) == [(21, 17)]


def test_a_query_is_about_the_position_on_the_board(window):
    driver = window(people="all")
    panel = query_panel(driver)
    type_query(driver, panel, "piece(Position, Square, white, _)")
    assert driver.board.marks["query"] == [(21, "cursor")]
    driver.click(22, 18)
    assert not driver.board.marks["query"] and panel.buttons["next"].instate(["disabled"])
    type_query(driver, panel, "to_move(Position, Who)")
    assert "Who = black." in texts(panel)
    driver.key("Up", "Up", widget=panel.entry)
    assert panel.query == "piece(Position, Square, white, _)"
    driver.key("Down", "Down", widget=panel.entry)
    assert panel.query == ""


def test_a_bad_or_endless_query_leaves_the_panel_working(window):
    driver = window("anima-quick", people="all")
    panel = query_panel(driver)
    type_query(driver, panel, "halt")
    assert "does not allow halt/0" in texts(panel) and panel.query == "halt"
    panel.ask("repeat, fail")
    assert panel.buttons["ask"]["text"] == "Stop"
    driver.click_at(panel.buttons["ask"])
    assert "Stopped." in texts(panel)
    type_query(driver, panel, "writeln(hello), players(Position, All)")
    assert "hello\nAll = [red, green, blue]." in texts(panel)


def test_a_bot_is_loaded_breaks_and_is_mended(window, tmp_path):
    path = tmp_path / "ann.pl"
    path.write_text("% Not yet.\nchoose(_, [M|_], M")
    driver = window()
    driver.app.commands["open_bot"].run(path)
    driver.until(lambda: ".pl:2: syntax error" in driver.status)
    panel = driver.editor
    assert driver.told().startswith("Line 2:")

    path.write_text("choose(_, _, resign) :- writeln(thinking).")
    driver.click_at(panel.buttons["play"])
    driver.until(lambda: driver.session.seats["black"] == Player("bot", str(path)))
    driver.click(22, 18)
    driver.until(lambda: "gave resign, which is not a legal move" in driver.status)
    assert driver.session.paused and "thinking" in texts(panel)

    path.write_text("choose(_, Moves, M) :- last(Moves, M).")
    driver.key("F9", widget=panel.source.text)
    driver.until(lambda: str(driver.session.state.move) == "12-16")
    assert window(settings=driver.app.settings).session.bots == [Player("bot", str(path))]
