"""The rules workshop, and variants in the window, by real events."""

import re
import shutil
from tkinter import filedialog

import pytest
from gui import texts
from helpers import NIM, ROOT

from gui_tk.features.editor import rules as workshop
from pybridge import Game
from pybridge.lab.workshop import Sheet, folder, origin
from pybridge.play.players import Player
from pybridge.play.rules import rules_of
from pybridge.play.state import State
from pybridge.records.record import Record

VARIANTS = ROOT / "examples" / "variants"
MUST_CAPTURE = "W:W22,32:B18,1"
KEPT = "d8a4e1946467.txt"
GUARD = "    \\+ can(Own, B, W, Rules, C),"


def open_workshop(ui):
    ui.key("F4")
    return ui.editor


def click_before(ui, panel, words):
    """Clicks at the start of the line that has `words`, and gives its number."""
    text = panel.source.text
    line = text.search(words, "1.0").split(".")[0]
    text.see(f"{line}.0")
    ui.idle(0.05)
    x, y, _, _ = text.bbox(f"{line}.0")
    ui.click_at(text, x + 1, y + 2)
    return int(line)


def type_and_apply(ui, panel, *keys):
    ui.key(*keys, "Control-Return", widget=panel.source.text)
    return ui.told()


def free_the_step(ui, panel):
    click_before(ui, panel, GUARD)
    return type_and_apply(ui, panel, "percent")


def test_hodw_is_edited_and_the_forbidden_move_is_played(window, tmp_path, monkeypatch):
    installed = (ROOT / "prolog" / "games" / "checkers" / "rules.pl").read_bytes()
    ui = window(position=MUST_CAPTURE, people="all")
    ui.click(32, 28)
    assert ui.session.state.ply == 0
    panel = open_workshop(ui)
    free_the_step(ui, panel)
    assert ui.told().splitlines()[0] == "Now legal (green): 22-17  32-27  32-28"
    assert [arrow[:2] for arrow in ui.board.arrows["came"]] == [(22, 17), (32, 27), (32, 28)]
    ui.click(32, 28)
    assert str(ui.session.state.move) == "32-28"

    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "mine.pl"))
    ui.click_at(panel.buttons["save"])
    assert "mine.pl" in ui.told()
    saved = (tmp_path / "mine.pl").read_text()
    assert saved.startswith(":- variant_of(hunting).") and saved.count(":-") == 3
    assert len(Game(str(tmp_path / "mine.pl"), MUST_CAPTURE).legal_moves()) == 4
    assert (ROOT / "prolog" / "games" / "checkers" / "rules.pl").read_bytes() == installed


def test_a_mistake_is_marked_and_the_last_good_rules_stay(window):
    ui = window(position=MUST_CAPTURE, people="all")
    panel = open_workshop(ui)
    free_the_step(ui, panel)
    good = ui.session.rules
    line = click_before(ui, panel, GUARD)
    told = type_and_apply(ui, panel, "parenright")
    assert told.startswith(f"Line {line}:") and "last good rules stay" in told
    assert str(panel.source.text.tag_ranges("wrong")[0]) == f"{line}.0"
    assert ui.session.rules is good
    ui.click_at(panel.buttons["revert"])
    assert ui.told() == "No longer legal (red): 22-17  32-27  32-28"
    assert ui.session.rules is rules_of("hunting")


def marked(panel, tag):
    return [int(str(index).split(".")[0]) for index in panel.source.text.tag_ranges(tag)[::2]]


def test_a_singleton_is_told_at_its_line_and_nowhere_else(window, tmp_path, capfd):
    (tmp_path / "nim.pl").write_text(NIM)
    (tmp_path / "bot.pl").write_text("choose(_, [Move|_], Move).")
    ui = window(str(tmp_path / "nim.pl"), people="all")
    panel = open_workshop(ui)
    assert "switches" not in panel.buttons
    panel.source.set(
        NIM + "% Spare, in a comment.\nspare(X, _Meant) :-\n    X = 'Spare',\n    Spare = 1.\n"
    )
    line = NIM.count("\n") + 4
    ui.until(lambda: marked(panel, "warning"))
    told = type_and_apply(ui, panel)
    assert told.splitlines()[1:] == [f"Line {line}: The variable Spare is used only once."]
    assert marked(panel, "warning") == [line]
    ui.session.set_seat("first", Player("bot", str(tmp_path / "bot.pl")))
    ui.until(lambda: ui.session.state.ply == 1)
    assert ui.told().count("Spare") == 1 and "Spare" not in capfd.readouterr().err


def test_what_a_change_does_to_the_moves_follows_the_board(window):
    ui = window(position="W:W22,32:B14,1", people="all")
    panel = open_workshop(ui)
    assert "Here the moves are the same" in free_the_step(ui, panel)
    ui.click(22, 18)
    assert ui.told().splitlines()[0] == "Now legal (green): 1-5  1-6  14-17"
    assert len(ui.board.arrows["came"]) == 3
    ui.app.set_mode("play")
    ui.until(lambda: not ui.board.arrows["came"])
    ui.app.set_mode("lab")
    ui.command("undo")
    assert "Here the moves are the same" in ui.told()
    ui.choose_game("hunting")
    assert "moves" not in ui.told()


def test_a_mistake_on_the_last_line_in_view_stays_in_view(window):
    ui = window(people="all")
    panel = open_workshop(ui)
    text = panel.source.text
    line = int(text.search(GUARD, "1.0").split(".")[0])
    text.yview(line - panel.source.lines_in_view)
    text.mark_set("insert", f"{line}.0")
    type_and_apply(ui, panel, "parenright")
    ui.app.root.update()
    assert marked(panel, "wrong") == [line]
    assert text.dlineinfo(f"{line}.0")[3] == text.dlineinfo("@0,0")[3]


def test_measuring_can_be_stopped(window, monkeypatch):
    monkeypatch.setattr(workshop, "GAMES", 10_000)
    ui = window(people="all")
    panel = open_workshop(ui)
    free_the_step(ui, panel)
    assert not panel.stop_button.winfo_viewable()
    ui.click_at(panel.buttons["measure"])
    ui.until(lambda: "Playing" in texts(panel.output))
    ui.click_at(panel.stop_button)
    assert "Stopped." in ui.told() and ui.app.view is None
    assert not panel.stop_button.winfo_viewable()


def test_the_colours_follow_the_typing(window):
    ui = window(people="all")
    editor = open_workshop(ui).source
    editor.text.replace("1.0", "end", """a(X, _) :- b('50% Off', 0'%, "s"). % Why\n/* C */ d.""")

    def coloured(tag):
        ends = editor.text.tag_ranges(tag)
        return [editor.text.get(*ends[at : at + 2]) for at in range(0, len(ends), 2)]

    ui.until(lambda: coloured("head") == ["a"])
    assert (coloured("variable"), coloured("string")) == (["X", "_"], ['"s"'])
    assert coloured("comment") == ["% Why", "/* C */"]


def test_a_rule_that_never_ends_is_named(window):
    ui = window(people="all")
    panel = open_workshop(ui)
    looping = panel.source.get().replace(GUARD, "    spin(Own),") + "\nspin(X) :- spin(X).\n"
    panel.source.set(looping)
    ui.click_at(panel.buttons["apply"])
    assert "spin" in ui.told()
    ui.click(22, 18)
    assert (ui.session.rules.name, ui.session.state.ply) == ("hunting", 1)


def test_a_switch_is_turned(window):
    ui = window(position="W:W18:B22,1", people="all")
    panel = open_workshop(ui)
    ui.choose(panel.buttons["switches"], "men_take_backward: no")
    assert ui.told().splitlines() == [
        "Now legal (green): 18-14  18-15",
        "No longer legal (red): 18x25",
    ]
    assert "switch(hunting, men_take_backward,  no)." in panel.source.get()
    assert "expert" in ui.session.rules.algorithms


def test_the_other_side_can_be_made_to_start(window):
    ui = window(people="all")
    panel = open_workshop(ui)
    ui.choose(panel.buttons["switches"], "first: b")
    ui.told()
    assert ui.session.state.turn == "black"


def test_a_predicate_that_is_deleted_fails(window):
    ui = window("anima", "red:red=F235:green=A234", people="all")
    panel = open_workshop(ui)
    panel.source.set(re.sub(r"\npush\(.*?\.\n", "\n", panel.source.get(), flags=re.DOTALL))
    ui.click_at(panel.buttons["apply"])
    assert ui.told() == "No longer legal (red): 235>234"


def test_the_button_sets_the_edit_beside_its_base(window, tmp_path):
    (tmp_path / "nim.pl").write_text(NIM)
    ui = window(str(tmp_path / "nim.pl"), people="all")
    panel = open_workshop(ui)
    ui.click_at(panel.buttons["measure"])
    assert ui.told() == "Change a rule first."
    panel.source.set(NIM.replace("10", "2"))
    ui.click_at(panel.buttons["measure"])
    told = texts(ui.until(lambda: ui.app.view))
    assert "Only in the base: 3" in told and "first player's score" in told
    assert ui.app.cover.itemcget("diagram", "text") == "2-first"


def test_an_edit_outlives_the_window(window):
    ui = window(people="all")
    panel = open_workshop(ui)
    click_before(ui, panel, GUARD)
    ui.key("percent", "o", "k", widget=panel.source.text)
    ui.app.close()
    assert "%ok" + GUARD in open_workshop(window(people="all")).source.get()


def test_the_workshop_opens_at_the_first_rule_and_follows_the_game(window):
    ui = window(people="all")
    text = open_workshop(ui).source.text
    assert text.get("@0,0", "@0,0 lineend").startswith("%!  step(")
    assert text.get("insert", "insert lineend").startswith("step(k,")
    ui.app.replace_game(Record.starting_at(State.start("anima")))
    assert "anima" in ui.editor.files["text"] and "\npush(" in ui.editor.source.get()


def test_what_an_earlier_version_has_kept_opens_whole(window):
    shutil.copytree(ROOT / "tests" / "saved" / "workshop-1", folder())
    assert Sheet(rules_of("tictactoe")).file.text.endswith("% Mine.\n")
    assert Sheet(rules_of("english")).file.text.endswith("half(Typed\n")
    draft = rules_of(folder() / "11ee20328672" / "english_changed.pl")
    assert origin(draft) is rules_of("english")
    assert [str(move) for move in State.start(draft, "W:W18:B22,1").legal_moves] == ["18x25"]
    ui = window(str(folder() / "2e0f5531f526" / "hunting_changed.pl"), MUST_CAPTURE, people="all")
    assert len(ui.session.state.legal_moves) == 4
    assert open_workshop(ui).source.get() == (folder() / KEPT).read_text("utf-8")


def test_the_sheet_of_a_game_file_makes_a_variant_beside_it(tmp_path):
    (tmp_path / "nim.pl").write_text(NIM)
    sheet = Sheet(rules_of(tmp_path / "nim.pl"))
    sheet.save(sheet.original.replace("10", "2"), tmp_path / "short.pl")
    assert (tmp_path / "short.pl").read_text().endswith("of('nim.pl').\n\nstart(_, 2-first).\n")
    assert [str(move) for move in Game(str(tmp_path / "short.pl")).legal_moves()] == ["1", "2"]


@pytest.mark.parametrize("path", sorted(VARIANTS.glob("*.pl")), ids=lambda path: path.stem)
def test_the_sheet_of_a_variant_saves_as_that_variant(path, tmp_path):
    sheet = Sheet(rules_of(path))
    sheet.save(sheet.original, tmp_path / "again.pl")
    assert (tmp_path / "again.pl").read_text() == path.read_text()


def test_help_says_what_a_variant_changes(window):
    ui = window(str(VARIANTS / "russian.pl"))
    ui.key("F1")
    told = texts(ui.app.view)
    assert "kings that fly" in told and "step/9" in told and "blocked_side = loses" in told
    assert "third time" in told and "one square at a time" not in told
