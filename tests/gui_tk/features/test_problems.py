"""Trying the problems of a file."""

import pytest
from gui import moves, opened, picks, texts
from helpers import cli

from pybridge.play.players import Player
from pybridge.records import autosave
from pybridge.records.pdn import Collection, read_game
from pybridge.records.problems import is_problem, problems_in

START = "W:W22,27,31:B10,14,20"
FILE = f"""[Event "A shot"] [Result "0-1"] [FEN "{START}"]
{{Secret: give a man.}} 1. 27-24 (1. 31-26 10-15 {{Secret}}) 20x27 2. 31x24 {{Secret}} 0-1

[FEN "W:WK23:BK14"] 1. 23-19 14-18 1/2-1/2

[Event "Broken"] [FEN "W:W21:B1"] 1. 9-13 *

[Event "No moves"] [FEN "W:WK18,K10:B6"] 0-1
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "problems.pdn").write_text(FILE)
    return tmp_path / "problems.pdn"


def test_the_terminal_hides_the_solution_too(tmp_path):
    path = tmp_path / "one.pdn"
    path.write_text(FILE.split("\n\n")[0])
    said = cli("--text", str(path), stdin="position\n27-24\n31x24\n").stdout
    assert START in said and "black plays 20x27\nRight so far" in said and "Solved!" in said
    assert "Secret" not in said
    assert "1. 27-24" in cli("--text", str(path), stdin="solution\n").stdout


def strip(ui):
    return ui.app.side.children["problem"]


def hides_all(ui):
    shown = texts(ui.app.root) + ui.app.root.title()
    return not any(secret in shown for secret in ("Secret", "27-24", " 0-1", "White wins"))


def test_a_problem_is_solved_against_the_stored_defence(window, path):
    ui = window(record=read_game(path))
    assert (ui.position, ui.session.people, hides_all(ui)) == (START, ["white"], True)
    ui.key("End", "Control-y", "Control-C")
    assert ui.position == START and "27-24" not in ui.app.root.clipboard_get()
    ui.click(27, 24)
    ui.until(lambda: ui.session.state.ply == 2)
    assert strip(ui).text["text"] == "Right so far. Go on."
    ui.click(31, 24)
    assert strip(ui).text["text"] == "Solved!"
    ui.click_at(strip(ui).next)
    ui.until(lambda: ui.position == "W:WK23:BK14")
    ui.click(23, 19)
    ui.until(lambda: ui.session.state.ply == 2)
    assert moves(ui.session.record) == "23-19 14-18"
    ui.command("new")
    assert "problem" not in ui.app.side.children
    assert set(ui.session.seats.values()) == {Player("person"), Player("level", "medium")}
    assert (path.read_text(), autosave.kept_games()) == (FILE, [])


def test_a_wrong_try_is_played_out_tried_again_and_shown(window, path, tmp_path):
    ui = window(record=read_game(path))
    ui.set_level("easy")
    ui.click(31, 26)
    ui.until(lambda: moves(ui.session.record) == "31-26 10-15")
    assert "not the move" in strip(ui).text["text"] and hides_all(ui)
    ui.click(27, 23)
    ui.until(lambda: ui.session.state.ply == 4)
    picks(ui, tmp_path / "try.pdn")
    ui.key("Control-s")
    assert (path.read_text(), read_game(tmp_path / "try.pdn").root.end().state.ply) == (FILE, 4)
    ui.click_at(strip(ui).again)
    assert (ui.position, moves(ui.session.record), ui.session.level) == (START, "", "easy")
    ui.click_at(strip(ui).show)
    assert (ui.position, moves(ui.session.record)) == (START, "27-24 20x27 31x24")
    assert "Secret" in texts(ui.app.root) and "White wins" in strip(ui).text["text"]
    ui.key("Right", "Right")
    assert ui.session.state.ply == 2
    ui.key("m", "e", widget=ui.app.panels.open["moves"].comment)
    ui.key("Control-s")
    assert read_game(path).root.line()[2].comment == "me"
    ui.click_at(strip(ui).again)
    assert ui.position == START and hides_all(ui)


def test_the_list_hides_solutions_and_next_gets_past_a_bad_problem(window, path):
    ui = opened(window(), path)
    table = ui.dialog().table
    rows = [table.item(line, "values")[2:] for line in table.get_children()]
    assert rows[:2] == [("A shot", "", ""), ("Problem", "", "")]
    ui.key("Down", "Return", widget=table)
    ui.until(lambda: ui.position == "W:WK23:BK14")
    ui.key("Control-Next")
    assert "Game 3" in texts(ui.dialog())
    ui.answer("OK")
    ui.key("Control-Next")
    ui.until(lambda: strip(ui).title["text"] == "No moves")
    assert strip(ui).next.instate(["disabled"])


def test_a_problem_without_moves_is_judged_by_its_end(window, path):
    ui = window(record=read_game(path, 4))
    ui.click(10, 1)
    ui.idle(0.05)
    assert (strip(ui).text["text"], ui.dialogs()) == ("Solved!", [])
    ui.click_at(strip(ui).show)
    assert strip(ui).text["text"] == "White wins. The file gives no moves for this problem."
    ui.click_at(strip(ui).show)
    ui.until(lambda: ui.session.state.outcome)
    ui.click_at(strip(ui).again)
    assert (ui.session.people, moves(ui.session.record)) == (["white"], "")
    ui.click_at(strip(ui).show)
    ui.click_at(strip(ui).show)
    ui.command("new")
    assert ui.session.people == ["black"]


def test_which_games_are_problems(tmp_path):
    rounds = " ".join(f"{2 * n + 1}. 1-5 32-28 {2 * n + 2}. 5-1 28-32" for n in range(11))
    games = {
        "9-13": False,
        '[FEN "B:W21-32:B1-12"] 9-13': False,
        '[Variant "hunting"] [FEN "B:W21-32:B1-12"] 9-13': False,
        '[Variant "hunting"] [FEN "B:W21:B9"]': True,
        '[FEN "B:W21:B9"] [Black "Player"] [White "Clauseboard (easy)"] 9-13': False,
        '[FEN "B:W21:B9"] [Black "First"] [White "Second"] 9-13': True,
        f'[FEN "B:WK32:BK1"] [Black "First"] [White "Second"] {rounds}': False,
        f'[FEN "B:WK32:BK1"] [Black "Red"] [White "White"] {rounds}': True,
    }
    (tmp_path / "mixed.pdn").write_text("".join(f"{game} *\n\n" for game in games))
    read = Collection.read(tmp_path / "mixed.pdn")
    numbers, listed = range(1, len(games) + 1), problems_in(read)
    assert [is_problem(read.record(number)) for number in numbers] == list(games.values())
    assert [number in listed for number in numbers] == list(games.values())
