"""Positions in and out: copy, paste, the editor, and pictures."""

import contextlib
import tkinter as tk
from pathlib import Path

from gui_tk.app import App
from gui_tk.features.positions.editor import Editor
from gui_tk.features.positions.export import export_board
from gui_tk.i18n import N_, _
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import ask_where_to_save
from pybridge import InvalidPosition
from pybridge.play.rules import Rules, built_ins
from pybridge.play.state import State
from pybridge.records.pdn.typed import looks_like_game
from pybridge.records.record import Record


def pasted_state(rules: Rules, text: str) -> State:
    """The position in this game, or else in the first built-in one that can read it."""
    text = text.strip().removeprefix("[FEN").removesuffix("]").strip(' "')
    try:
        return State.start(rules, text)
    except InvalidPosition as error:
        # A position of this game that is impossible must not be taken for one of another size.
        if error.message.rule.startswith("unreadable"):
            for other in built_ins():
                with contextlib.suppress(InvalidPosition):
                    return State.start(other.name, text)
        raise


def install(app: App) -> None:
    session = app.session

    def copy() -> None:
        app.root.clipboard_clear()
        app.root.clipboard_append(session.state.position)
        app.show_status(_("The position is on the clipboard."))

    def paste() -> None:
        try:
            text = app.root.clipboard_get()
        except tk.TclError:
            app.show_status(_("There is no text on the clipboard."), alarm=True)
            return
        try:
            app.replace_game(Record.starting_at(pasted_state(session.rules, text[:5000])))
        except InvalidPosition:
            if not looks_like_game(text):
                raise
            app.commands["paste_game"].run()

    def edit() -> None:
        Editor(app)

    def export() -> None:
        name, title = Path(session.rules.name).stem, _("Export the board")
        if path := ask_where_to_save(app.root, title, name, PNG=".png", SVG=".svg"):
            export_board(path, session.state, app.board.flipped, app.board.numbered)
            app.show_status(_("The picture is saved as {name}.").format(name=path.name))

    def can_edit() -> bool:
        return "set_up" in session.rules.can

    def has_board() -> bool:
        return bool(session.rules.cells)

    app.commands.add(
        Command("copy", N_("Copy the position"), copy, "edit", 30, "Control-c"),
        Command("paste", N_("Paste a position or a game"), paste, "edit", 31, "Control-v"),
        Command("editor", N_("Set up a position…"), edit, "edit", 32, "Control-e", can_edit),
        Command(
            "export", N_("Export the board as PNG or SVG…"), export, "file", 70, None, has_board
        ),
    )
