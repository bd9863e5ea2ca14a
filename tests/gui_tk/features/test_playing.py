"""Resigning, draws, analysis and the words of a game, by real events."""

import os
import shutil

import pytest
from gui import texts
from helpers import ROOT, python

from pybridge import Search
from pybridge.records import autosave
from pybridge.records.pdn import game_text

WHITE_LEADS = "W:W21,22,23,24,25,26,27,28:B1,2,3,4,5"


def advice(ui):
    return ui.app.side.children["analysis"]


def shown_in(widget):
    return "\n".join(
        str(child["text"])
        for child in widget.grid_slaves()
        if "text" in child.keys()  # noqa: SIM118
    )


def sides(ui):
    return [row.name["text"].strip() for row in ui.app.side.children["players"].rows.values()]


def test_hunting_speaks_to_the_hunter(window):
    ui = window()
    assert (sides(ui), ui.status) == (["Hunter", "Computer"], "Your turn.")
    ui.board.pace = 1000
    ui.click(22, 18)
    assert ui.status == "The computer is thinking…"
    ui.menu("Game", "New game, hunter starts")
    assert (ui.session.state.ply, ui.session.state.turn) == (0, "white")
    assert ui.app.commands.buttons["new"]["text"] == "New game"


@pytest.mark.parametrize(
    ("position", "clicks", "said"),
    [
        ("W:W18:B14", (18, 9), "You won! Computer has no pieces left."),
        ("W:W22:B14", (22, 18), "You lost. Hunter has no pieces left."),
    ],
)
def test_the_end_of_hunting(window, position, clicks, said):
    ui = window("hunting", position)
    ui.click(*clicks)
    assert said[:8] in texts(ui.dialog())
    assert ui.status == said
    assert "[White " in game_text(ui.session.record)


def test_a_person_is_never_called_the_computer(window):
    ui = window(people="all")
    assert (sides(ui), ui.status) == (["White", "Black"], "Your turn, White.")


def test_a_puzzle_has_no_sides(window):
    ui = window(str(ROOT / "examples" / "road_map.pl"))
    assert ui.status == "Your move."
    assert not any(ui.app.commands[name].enabled() for name in ("resign", "offer_draw", "analyse"))
    ui.key("Control-p")
    said = texts(ui.dialog())
    assert "Solved!" in said and "another player" not in said


def test_resigning_is_asked_kept_and_can_be_taken_back(window):
    ui = window("english")
    ui.click(11, 15)
    ui.menu("Game", "Resign…")
    ui.answer("Cancel")
    assert ui.session.state.outcome is None
    ui.menu("Game", "Resign…")
    ui.until(lambda: ui.session.state.ply == 2)
    ui.answer("Resign")
    assert ui.status == "White wins. Black has resigned."
    ui.answer("Not now")
    ui.until(lambda: any("black resigned" in path.read_text() for path in autosave.kept_games()))
    assert '[Result "0-1"]' in autosave.kept_games()[0].read_text()
    ui.press("undo")
    assert (ui.session.state.ply, ui.session.persons_turn) == (2, True)
    ui.until(lambda: "resigned" not in autosave.kept_games()[0].read_text())


def test_one_of_three_may_leave_the_seat_to_the_computer(window):
    ui = window("anima-quick", people="all")
    side = ui.session.state.turn
    ui.menu("Game", "Resign…")
    ui.answer("Let the computer take my place")
    ui.until(lambda: ui.session.state.ply == 1)
    assert side not in ui.session.people


def test_the_computer_declines_a_draw_or_takes_it(window):
    ui = window()
    ui.menu("Game", "Offer a draw")
    ui.until(lambda: ui.status == "Computer declines the draw: the game has only just begun.")
    ui.app.close()
    ui = window("english", WHITE_LEADS)
    ui.menu("Game", "Offer a draw")
    assert "agreed on a draw" in texts(ui.dialog())
    assert '[Result "1/2-1/2"]\n[Termination "draw agreed"]' in game_text(ui.session.record)


def test_another_person_is_asked(window):
    ui = window("english", people="all")
    ui.menu("Game", "Offer a draw")
    assert "Black offers a draw. White, do you accept?" in texts(ui.dialog())
    ui.answer("Decline")
    assert (ui.status, ui.session.state.outcome) == ("White declines the draw.", None)
    ui.menu("Game", "Offer a draw")
    ui.answer("Accept")
    assert ui.session.state.outcome.winner is None


def test_the_thinking_time_is_for_a_level_that_goes_by_the_clock(window, monkeypatch):
    asked = []

    def search(state, **options):
        asked.append((options["level"], options.get("seconds")))
        return Search(state, depth=1)

    monkeypatch.setattr("pybridge.play.players.Search", search)
    ui = window()
    ui.menu("Game", "Thinking time", "Expert: 5 seconds a move")
    for level in ("Expert", "Easy", "Expert"):
        ui.seat("black", f"Computer: {level.lower()}")
        ui.click(*ui.session.state.legal_moves[0].path)
        ui.until(lambda: ui.session.persons_turn)
    assert asked == [("expert", 5), ("easy", None), ("expert", 5)]
    assert ui.app.settings["seconds"] == 5


def test_a_damaged_table_is_named_under_the_players(display, tmp_path):
    for folder in ("prolog", "pybridge"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    table = tmp_path / "prolog/games/checkers/data/english/mk-kk.gz"
    table.write_bytes(table.read_bytes()[:999])
    source = """
from gui import Driver
from pybridge.play.search import flaws
ui = Driver("english", "W:WK23,K32:B12,K24", settings={"level": "expert", "seconds": 3600})
note = ui.app.side.children["analysis"].note
ui.click(23, 18)
ui.until(lambda: flaws(ui.session.rules))
ui.app.computer.move_now()
ui.until(lambda: ui.session.state.ply == 2 and note.winfo_viewable())
ui.command("undo")
ui.until(note.winfo_viewable)
print(note["text"])
ui.app.close()
"""
    folders = os.pathsep.join(map(str, (tmp_path, ROOT, ROOT / "tests")))
    done = python(source, cwd=tmp_path, env={"PYTHONPATH": folders})
    assert f"{table} is damaged, so the expert plays without it." in done.stdout, done.stderr


def test_the_computers_line_is_hidden_until_it_is_asked_for(window):
    ui = window()
    ui.click(22, 17)
    ui.until(lambda: ui.session.state.ply == 2)
    assert shown_in(advice(ui)) == ""
    ui.menu("View", "Show the computer's thinking")
    assert "nodes" in shown_in(advice(ui))


def test_analysis_has_a_bar_arrows_and_lines_in_the_reviews_unit(window):
    ui = window("english", WHITE_LEADS, people="all")
    ui.key("Control-l")
    lines = advice(ui).lines
    ui.until(lambda: lines.ranking and lines.ranking.depth > 2)
    rows = [row.split("\t") for row in lines.rows.text.get("1.0", "end-1c").split("\n")]
    assert len(rows) == 3 and all(-8 < float(score) < -2 for score, _moves in rows)
    assert lines.heading["text"].startswith(f"Black: {rows[0][0]} men")
    assert lines.bar["value"] < 0.1
    best = lines.ranking.lines[0].move
    assert max(ui.board.arrows["best"], key=lambda arrow: arrow[3])[:2] == best.path
    lines.rows.text.event_generate("<Button-1>", x=10, y=6)
    assert ui.session.state.move == best
    ui.until(lambda: lines.ranking)
    ui.press("new")
    assert advice(ui).lines is None and not ui.board.arrows["best"]


def test_analysis_of_three_players(window):
    ui = window("anima-quick", people="all")
    ui.menu("View", "Analysis")
    lines = advice(ui).lines
    ui.until(lambda: lines.ranking and lines.ranking.depth > 1)
    assert "turns" in lines.heading["text"] and len(lines.ranking.lines) == 3


def test_why_forgets_the_old_game(window):
    ui = window(people="all")
    ui.click(22, 18)
    ui.key("F5")
    panel = ui.app.panels.open["why"]
    ui.until(lambda: panel.points)
    ui.press("new")
    assert (panel.entry.get(), panel.points) == ("", [])


def test_a_solved_position_lists_every_move_with_its_value(window):
    """The classic First Position is won in 55 plies, and by one move only."""
    ui = window("english", "W:WK23,K32:B12,K24", people="all")
    ui.key("Control-l")
    lines = advice(ui).lines

    def rows():
        ui.until(lambda: lines.ranking)
        return [row.split("\t") for row in lines.rows.text.get("1.0", "end-1c").split("\n")]

    best, *others = rows()
    assert (best, lines.heading["text"]) == (
        ["23-18", "wins in 28 moves"],
        "Exact values for White",
    )
    assert len(others) + 1 == len(ui.session.state.legal_moves)
    assert ["23-26", "draws"] in others and not any("wins" in value for _move, value in others)
    assert [arrow[:2] for arrow in ui.board.arrows["best"]] == [(23, 18)]
    ui.click(23, 18)
    assert rows()[0][1] == "loses in 27 moves"
