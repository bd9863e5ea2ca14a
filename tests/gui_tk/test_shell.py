"""The window itself: its look, size, keys and menus, and what other systems need."""

import json
import shutil
import subprocess
import sys
import threading
import tkinter as tk
from tkinter import ttk
from types import SimpleNamespace

import pytest
from gui import descendants
from helpers import ROOT

from clauseboard import cli
from gui_tk.app import App
from gui_tk.look import fonts, theme
from gui_tk.shell import desktop
from gui_tk.widgets import keys
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.records.settings import load_settings, settings_path

CONTROL, SHIFT, LOCK, COMMAND = 4, 1, 2, 8


def colours(root):
    """Every colour that a widget, a text's tag or a canvas's item was given, but a board's."""
    found = set()
    for widget in descendants(root):
        values = [widget[name] for name in widget.keys() if name.endswith("ground")]  # noqa: SIM118
        if isinstance(widget, tk.Text):
            sides = ("foreground", "background")
            values += [widget.tag_cget(tag, side) for tag in widget.tag_names() for side in sides]
        if isinstance(widget, tk.Canvas) and widget["background"] != theme.TABLE:
            drawn = (item for item in widget.find_all() if widget.type(item) != "image")
            values += [widget.itemcget(item, "fill") for item in drawn]
        found |= set(map(str, values))
    return found


def test_everything_follows_the_theme_and_back(window):
    ui = window("english", people="all")
    ui.click(11, 15)
    for name in ("why", "query", "workshop", "analyse", "quiz"):
        ui.command(name)
    ui.until(lambda: ui.app.panels.open["why"].points)
    light = {theme.PAPER, theme.FIELD, theme.INK, theme.FAINT, theme.ACCENT, "#ffe58f"}
    assert light <= colours(ui.app.root)
    ui.menu("View", "Appearance", "Dark")
    assert not light & colours(ui.app.root)
    assert ttk.Style(ui.app.root).lookup("TLabel", "background") == theme.PAPER < "#3"
    dark = {theme.PAPER, theme.FIELD, theme.INK}
    ui.menu("View", "Appearance", "Light")
    assert light <= colours(ui.app.root) and not dark & colours(ui.app.root)


def test_text_is_readable_in_both_themes():
    def light(colour):
        parts = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(colour[1:]))
        return 0.05 + sum(a * b for a, b in zip(parts, (0.2126, 0.7152, 0.0722), strict=True))

    for name in ("dark", "light"):
        theme.choose(name, "normal", 1)
        for ink in (theme.INK, theme.FAINT, theme.ACCENT, theme.ALARM, theme.GOOD):
            for paper in (theme.PAPER, theme.FIELD):
                assert max(light(ink) / light(paper), light(paper) / light(ink)) > 4.5


def sizes(ui):
    root = ui.app.root
    parts = ttk.Scrollbar(root), ttk.Radiobutton(root, padding=0), ttk.Combobox(root, width=1)
    root.update_idletasks()
    row = int(ttk.Style(root).lookup("Treeview", "rowheight"))
    assert row > fonts.line_height(root)
    code = fonts.line_height(root, fonts.code_font(root))
    return [row, code, ui.app.side.winfo_width(), *(part.winfo_reqwidth() for part in parts)]


def test_a_projectors_text_makes_everything_larger(window):
    ui = window()
    before = sizes(ui)
    ui.menu("View", "Appearance", "Projector")
    ui.idle(0.1)
    assert all(new > 1.25 * old for old, new in zip(before, sizes(ui), strict=True))
    ui.click(22, 18)
    assert ui.session.state.ply


def test_so_does_a_dense_screen(window, monkeypatch):
    """Its text is twice as high, which is all that the window goes by."""
    plain = window()
    before = sizes(plain)
    plain.app.close()
    prepare = fonts.prepare

    def doubled(root):
        for name in ("TkDefaultFont", "TkFixedFont", "TkTextFont"):
            root.tk.call("font", "configure", name, "-size", 20)
        return prepare(root)

    monkeypatch.setattr(fonts, "prepare", doubled)
    assert all(new > 1.55 * old for old, new in zip(before, sizes(window()), strict=True))


@pytest.fixture
def launched(display, monkeypatch):
    """Runs the command, which calls `act(app)` in place of the event loop."""

    def launch(act, *arguments):
        def run(app):
            app.root.update()
            try:
                act(app)
                app.root.update()
            finally:
                app.close()

        monkeypatch.setattr(App, "run", run)
        assert cli.main(["play", *arguments]) == 0

    return launch


def test_the_size_and_the_game_are_remembered(launched, window):
    def change(app):
        app.replace_game(Record.starting_at(State.start("english")))
        app.root.geometry("901x603")

    seen = []

    def look(app):
        seen.append((app.session.rules.name, app.root.winfo_width(), app.root.winfo_height()))

    launched(change)
    launched(look)
    launched(look, "--game", "hunting")
    assert seen == [("english", 901, 603), ("hunting", 901, 603)]


def test_released_settings_open_whole(launched, window):
    released = ROOT / "tests" / "saved" / "settings-1.json"
    settings_path().parent.mkdir(parents=True)
    shutil.copy(released, settings_path())

    def check(app):
        assert (app.language, app.session.level, app.board.numbered) == ("id", "hard", False)
        assert (app.board.pace, app.look) == (0.35, ("light", "normal"))
        app.set_look("theme", "dark")

    launched(check)
    assert load_settings() == json.loads(released.read_text()) | {"theme": "dark"}


@pytest.mark.parametrize("odd", [None, "huge", -1, [1, 2, 3], [10**9] * 3, {"a": 1}, float("nan")])
def test_odd_settings_give_a_usable_window(window, odd):
    ui = window(settings=dict.fromkeys(("window", "theme", "text_size", "seconds"), odd))
    assert ui.app.root.winfo_width() <= 1366 and ui.session.seconds is None
    assert ui.app.look == ("light", "normal")


def test_the_smallest_window_has_a_move_list(window):
    ui = window("anima-quick")
    ui.command("analyse")
    ui.app.root.geometry("1x1")
    ui.idle(0.3)
    texts = (w for w in descendants(ui.app.panels) if isinstance(w, tk.Text))
    assert next(texts).winfo_height() > 3 * fonts.line_height(ui.board)


def test_a_projector_on_a_small_screen_keeps_the_moves_and_the_graph(window):
    ui = window("anima-mini", people="all", settings={"text_size": "projector"})
    ui.session.play(ui.session.state.legal_moves[0])
    moves = ui.app.panels.open["moves"]
    ui.command("analyse")
    ui.until(lambda: moves.list.winfo_height() > 3 * fonts.line_height(ui.board))
    ui.until(lambda: not moves.comment.winfo_viewable())
    ui.command("analyse")
    ui.until(moves.comment.winfo_viewable)
    ui.command("review")
    review = ui.app.panels.open["review"]
    ui.until(lambda: not review.running and review.graph.winfo_height() >= 90)
    assert review.write.winfo_y() + review.write.winfo_height() <= review.winfo_height()


def test_garbage_is_freed_only_in_the_windows_thread(window, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    ui, freed_by, kept = window(), [], []

    class Loop:
        def __del__(self):
            freed_by.append(threading.current_thread())
            ui.app.root.quit()

    def litter():
        loop = Loop()
        loop.itself = loop
        del loop
        kept.extend([] for _ in range(5000))

    ui.app.root.after(1, threading.Thread(target=litter).start)
    ui.app.run()
    assert freed_by == [threading.main_thread()]


def press_code(ui, code, state, widget=None):
    widget = widget or ui.board
    ui.key(widget=widget)
    widget.event_generate("<Key>", keycode=code, state=state)
    ui.app.root.update()


def undo_and_new_work(ui, state):
    ui.click(22, 18)
    press_code(ui, 52, state)
    assert ui.session.state.ply == 0
    record = ui.session.record
    press_code(ui, 57, state)
    assert ui.session.record is not record and not ui.dialogs()
    press_code(ui, 57, state | SHIFT)
    assert ui.dialog().title() == "New game"
    ui.answer("Cancel")


def test_shortcuts_with_caps_lock(window):
    undo_and_new_work(window(people="all"), CONTROL | LOCK)


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_shortcuts_in_another_alphabet(window, layout):
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        ui = window(people="all")
        undo_and_new_work(ui, CONTROL)
        ui.command("type_move")
        field = ui.until(ui.app.root.focus_get)
        field.clipboard_clear()
        field.clipboard_append("22-17")
        press_code(ui, 55, CONTROL, field)
        assert field.get() == "22-17"
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def posted(root):
    paths = [str(root["menu"]).replace(".!", ".#!")]
    for path in paths:
        paths += map(str, root.tk.splitlist(root.tk.call("winfo", "children", path)))
    return [path for path in paths[1:] if root.tk.call("winfo", "ismapped", path)]


def test_the_menus_by_keyboard(window):
    ui = window()
    root = ui.app.root

    def press(*names):
        for name in names:
            root.tk.call("event", "generate", root.tk.call("focus"), f"<{name}>")
            ui.idle(0.02)

    ui.key("F10")
    press("Left")
    assert [root.tk.call(path, "entrycget", "last", "-label") for path in posted(root)] == [
        ui.app.commands["about"].text
    ]
    press("Escape", "Escape")
    ui.key("F10")
    press(*["Right"] * 7, "Escape", "Escape")
    assert posted(root) == [] and root.grab_current() is None


def test_no_menu_is_long(window):
    commands = window().app.commands
    menus = [command.menu for command in commands if command.menu and command.button != "prompt"]
    assert max(map(menus.count, menus)) <= 12


def test_tks_file_dialog_follows_the_language(window):
    ui = window()
    root, seen = ui.app.root, []

    def look():
        cancel = ".__tk_filedialog.contents.f2.cancel"
        if not root.tk.call("winfo", "exists", cancel):
            root.after(20, look)
            return
        seen.append(str(root.tk.call(cancel, "cget", "-text")))
        root.after(100, root.tk.call, cancel, "invoke")

    for language in ("vi", "id", "en"):
        ui.app.set_language(language)
        root.after(100, look)
        ui.command("open")
    assert seen == ["Hủy", "Batal", "Cancel"]


def test_on_a_mac_command_does_what_control_does(window, monkeypatch):
    monkeypatch.setattr(keys, "system", lambda _widget: "aqua")
    undo_and_new_work(window(people="all"), COMMAND)
    assert keys.label("Control-N", "aqua") == "Command+Shift+N"


def test_the_macs_quit_saves_the_last_move(window):
    from pybridge.records import autosave

    ui = window(people="all")
    ui.session.play("22-18")
    ui.app.root.tk.call("::tk::mac::Quit")
    assert ui.app.closed and "22-18" in autosave.kept_games()[0].read_text()


def test_a_swipe_is_a_wheel(window):
    ui = window("anima-quick")
    pad = desktop.Touchpad(ui.app.root)
    for pixels, zoomed in ((15, False), (15, True), (-60 % 0x10000, False)):
        pad.swipe(str(ui.board), str((3 << 16) + pixels), "200", "200", "0")
        ui.idle(0.1)
        assert (ui.board.zoom > 1) == zoomed


def test_windows_is_asked_for_sharp_pixels(monkeypatch):
    asked = []
    windll = SimpleNamespace(shcore=SimpleNamespace(SetProcessDpiAwareness=asked.append))
    with monkeypatch.context() as patch:
        patch.setattr("ctypes.windll", windll, raising=False)
        patch.setattr(sys, "platform", "win32")
        desktop.ask_for_sharp_pixels()
    assert asked == [1]
