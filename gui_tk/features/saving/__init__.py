"""The File menu, and the autosave of the game and the settings."""

import tkinter as tk
from functools import partial

from gui_tk.app import App
from gui_tk.features.saving.background_writer import BackgroundWriter
from gui_tk.features.saving.captions import caption, retitle
from gui_tk.features.saving.documents import Documents
from gui_tk.features.saving.places import Places
from gui_tk.features.saving.questions import show_notes
from gui_tk.features.saving.saver import Saver
from gui_tk.i18n import N_, _
from gui_tk.shell.commands import Command
from gui_tk.study import TemporarySeats
from pybridge.records import autosave
from pybridge.records.pdn import game_text
from pybridge.records.settings import save_settings


def keep_settings(app: App) -> None:
    """Only what this window changes is written, so that two windows do not undo each other."""
    writer = BackgroundWriter(app, N_("The settings cannot be saved."))
    known = dict(app.settings)

    def store(settings: dict[str, object]) -> None:
        save_settings({name: value for name, value in settings.items() if known.get(name) != value})
        known.update(settings)

    app.events.on("settings", lambda: writer.write(partial(store, dict(app.settings))))
    app.events.on("closing", writer.wait)


def install(app: App) -> None:
    session, places = app.session, Places(app)
    TemporarySeats(app)
    saver = Saver(app, places, partial(retitle, app))
    documents = Documents(app, places, saver.autosaver)
    keep_settings(app)
    on_screen = False

    def first_shown() -> None:
        nonlocal on_screen
        on_screen = True
        if session.record.origin is not None:
            places.add_recent(session.record.origin.path)
        tell_notes()
        if app.first_file is not None:
            documents.open(app.first_file)
        else:
            saver.autosaver.resume(resume_view)

    def resume_view() -> None:
        if app.resuming and app.view is None:
            app.reopen_view()

    def tell_notes() -> None:
        if on_screen and session.record.notes:
            app.root.after_idle(show_notes, app, session.record.notes)

    def follow_rules() -> None:
        """A record may use the game file that the user has chosen to play."""
        rules = session.rules
        if rules.file is not None:
            app.agreed[rules.file] = rules.name
            if not rules.example and autosave.folder().parent not in rules.file.parents:
                places.add_recent(rules.file)

    def other_games() -> None:
        if session.record.origin is not None:
            documents.open(session.record.origin.path)

    def neighbour(name: str, label: str, step: int, order: int, key: str) -> Command:
        action = partial(documents.open_neighbour, step)
        return Command(name, label, action, "file", order, key, partial(documents.neighbour, step))

    def details() -> None:
        from gui_tk.features.saving.details import DetailsDialog

        DetailsDialog(app)

    def copy() -> None:
        text = game_text(session.record)
        app.root.clipboard_clear()
        app.root.clipboard_append(text)
        app.show_status(_("The game is on the clipboard."))

    def paste() -> None:
        try:
            documents.paste(app.root.clipboard_get())
        except tk.TclError:
            app.show_status(_("There is no text on the clipboard."), alarm=True)

    app.events.on("shown", first_shown)
    app.events.on("game rules", follow_rules)
    app.events.on("game", tell_notes)
    app.events.on("game rules language", partial(retitle, app))
    app.caption = partial(caption, app)
    app.root.unbind_class("Text", "<Control-o>")  # There it would open a line as well.
    app.commands.add(
        Command("open", N_("Open…"), documents.open_any, "file", 0, "Control-o"),
        Command("open_record", N_("Open…"), documents.open),
        Command(
            "other_games",
            N_("Games in this file…"),
            other_games,
            "file",
            10,
            enabled=lambda: session.record.origin is not None and session.record.origin.games > 1,
            button="prompt",
        ),
        neighbour("next_game", N_("Next in this file"), 1, 11, "Control-Next"),
        neighbour("previous_game", N_("Previous in this file"), -1, 12, "Control-Prior"),
        Command("unsaved", N_("Unsaved games…"), documents.list_unsaved, "file", 3),
        Command("save", N_("Save"), saver.save, "file", 20, "Control-s"),
        Command("save_as", N_("Save as…"), saver.save_as, "file", 21, "Control-S"),
        Command("details", N_("Game details…"), details, "file", 22),
        Command("copy_game", N_("Copy the game"), copy, "edit", 30, "Control-C"),
        Command("paste_game", N_("Paste a game"), paste, key="Control-V"),
    )
