"""The course in the window, by real events."""

import re
import shlex

import pytest
from gui import picks, texts
from helpers import cli

from gui_tk.app import App
from pybridge import course
from pybridge.lab.source_file import work_folder
from pybridge.records import autosave

ANSWERS = {
    "mobility": "mobility(P, N) :-\nlegal_moves(P, L), length(L, N).",
    "capture": "capture(P, take(S)) :-\nmove(P, take(S), _).",
    "safe": "safe(P, M) :-\nmove(P, M, Next), \\+ capture(Next, _).",
}


def lesson_page(ui, key):
    ui.app.commands["lesson"].run(key)
    panel = ui.app.panels.open["learn"]
    ui.until(lambda: panel.lesson and panel.lesson.number == key)
    return panel


def check(ui, panel):
    ui.click_at(ui.editor.buttons["check"])
    ui.told()
    return texts(panel)


def test_lesson_1_from_the_first_screen_to_full_points(window):
    ui = window()
    ui.click_at(ui.app.frame.bar.children["bar"].buttons["learn"])
    panel = ui.app.panels.open["learn"]
    ui.click_text(panel.text, "Ask the rules")
    source = ui.editor.source.text
    assert "0 of 10 points" in check(ui, panel) and "W:W" not in texts(panel)

    ui.click_text(panel.text, "capture/2 fails")
    assert ui.position == "W:W22,27:BK3,18"
    assert source.get("insert", "insert lineend") == "capture(_Position, _Move) :-"
    ui.click_text(panel.text, "Trace")
    run = ui.until(lambda: ui.app.view.traced)
    assert (ui.app.view.query.get(), run.state.ply) == ("mobility(Position, Count)", 0)
    ui.click_at(ui.app.frame.bar.children["bar"].buttons["close"])

    for name, clause in ANSWERS.items():
        ui.click_text(source, f"{name}(_Position")
        ui.key("Home", "Shift-Down", "Shift-End", widget=source)
        ui.type(clause, source)
    ui.key("Control-Return", widget=source)
    ui.until(lambda: "10 of 10 points" in texts(panel))
    assert "\n    legal_moves(P, L)" in (work_folder() / "lesson1.pl").read_text()
    assert not autosave.kept_games()
    ui.click_text(panel.text, "Next lesson")
    ui.until(lambda: "lesson9.pl" in ui.editor.files["text"])

    again = window(settings=ui.app.settings)
    assert "variant_of(" in again.editor.source.get()
    again.click_text(again.app.panels.open["learn"].text, "All lessons")
    again.until(lambda: "Ask the rules   10 of 10 points ✓" in texts(again.app.panels))
    listed = re.findall(r"^(\d+)  ", texts(again.app.panels), re.M)
    assert " ".join(listed) == "1 9 7 8 2 3 4 5 10 6 11"


def test_examples_run_with_a_click(window):
    ui = window("anima")
    panel = lesson_page(ui, 1)
    ui.click_text(panel.text, "?- pieces(")
    ui.until(lambda: "Count = 12" in texts(ui.app.panels))
    ui.app.panels.show("learn")
    ui.click_text(panel.text, "Trace: move")
    assert 0 < ui.until(lambda: ui.app.view.traced).solutions[0] < 40
    lesson_page(ui, 3)
    ui.click_text(panel.text, "More in the manual")
    ui.until(lambda: ui.app.view.text.text.get("@0,0", "@0,0 lineend") == "3. Minimax")
    ui.app.close_view()
    ui.click_text(panel.text, "Tree: [[3,")
    tree = ui.until(lambda: ui.app.view.player).tree
    assert (tree.algorithm, tree.root.value) == ("minimax", 3)


@pytest.mark.parametrize("number", range(1, 11))
def test_the_window_knows_every_example(number):
    text = course.lesson(str(number)).text
    lines = re.findall(r".*clauseboard.*", text)
    assert f"    clauseboard exercise {number} --check" in lines and "%" not in text.replace(
        "0%", ""
    )
    for line in lines:
        assert line.startswith("    clauseboard ")
        assert shlex.split(line)[1] in ("ask", "trace", "tree", "match", "exercise", "lesson9.pl")


def test_a_wrong_search_is_drawn_beside_ours(window):
    ui = window()
    panel = lesson_page(ui, 4)
    assert "nothing is pruned" in check(ui, panel)
    ui.click_text(panel.text, "My\N{NO-BREAK SPACE}tree")
    tree = ui.until(lambda: ui.app.view.player).tree
    assert tree.file == "lesson4.pl" and tree.nodes > tree.ours.nodes


def test_a_wrong_rule_is_shown_under_the_students_rules_and_at_its_line(window):
    ui = window()
    panel = lesson_page(ui, 9)
    source = ui.editor.source
    source.set(source.get().replace("backward, yes", "backward, no"))
    assert "2 of 10 points" in check(ui, panel)
    for name, line in (("together", "switch("), ("most", "% Part most"), ("kings", "% Part kings")):
        record = ui.session.record
        ui.click_text(panel.text, f"✗ {name}")
        ui.until(lambda record=record: ui.session.record is not record)
        assert source.text.get("insert", "insert lineend").startswith(line)
        assert ui.session.rules.file == ui.editor.file.path
    assert ui.position == "W:W22:B1,K18" and "check" in ui.editor.buttons


def test_a_hand_out_is_done_and_saved_as_mark_expects_it(window, tmp_path):
    exercise, hand_out = tmp_path / "exercise.pl", tmp_path / "week1.pl"
    exercise.write_text(
        '% Write *double/2*.\n\ntitle("Twice").\ngame(none).\nfile("twice.pl").\n'
        "part(two, 2, first(double(2, X))).\n"
        ":- starter.\ndouble(_, 0).\n:- reference.\ndouble(X, Y) :- Y is 2 * X.\n"
    )
    course.lesson(str(exercise)).write_for_students(hand_out)
    ui = window()
    picks(ui, hand_out)
    ui.key("Control-o")
    editor, panel = ui.editor, ui.app.panels.open["learn"]
    assert "Write double/2." in texts(panel)
    editor.source.set("double(X, Y) :- Y is X + X.\n")
    (tmp_path / "class").mkdir()
    picks(ui, tmp_path / "class" / "twice.pl")
    ui.click_at(editor.buttons["hand_in"])
    assert course.lesson(str(exercise)).mark(tmp_path / "class" / "twice.pl").points == 2
    assert "2 of 2 points" in check(ui, panel)
    ui.click_text(panel.text, "All lessons")
    ui.until(lambda: "Twice   2 of 2 points" in texts(panel))
    ui.app.commands["open"].run(editor.file.path)
    ui.until(lambda: "Write double/2." in texts(panel))


def test_the_command_opens_the_answer_that_is_here(display, tmp_path, monkeypatch):
    def run(app):
        while not (editor := app.frame.editor.children.get("editor")):
            app.root.update()
        opened.append(editor.file.path)
        app.close()

    opened = []
    monkeypatch.setattr(App, "run", run)
    (tmp_path / "lesson3.pl").write_text("% Mine.\n")
    assert cli("exercise", "3", "--window", cwd=tmp_path).returncode == 0
    assert opened == [tmp_path / "lesson3.pl"]
