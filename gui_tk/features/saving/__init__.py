"""The File menu, and the autosave of the game and the settings."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gui_tk.features.saving.details import DetailsDialog
from gui_tk.features.saving.documents import Documents
from gui_tk.features.saving.questions import show_notes
from gui_tk.features.saving.scribe import Scribe
from gui_tk.shell.commands import Command
from gui_tk.shell.i18n import N_
from pybridge.records.settings import save_settings

if TYPE_CHECKING:
    from gui_tk.app import App


def keep_settings(app: App) -> None:
    """Only what this window changes is written, so that two windows do not undo each other."""
    scribe = Scribe(app, N_("The settings cannot be saved."))
    known = dict(app.settings)

    def store(settings: dict[str, object]) -> None:
        save_settings({name: value for name, value in settings.items() if known.get(name) != value})
        known.update(settings)

    app.events.on("settings", lambda: scribe.write(partial(store, dict(app.settings))))
    app.events.on("closing", scribe.close)


def install(app: App) -> None:
    session, documents = app.session, Documents(app)
    keep_settings(app)
    on_screen = False

    def first_shown() -> None:
        nonlocal on_screen
        on_screen = True
        if session.record.source is not None:
            documents.add_recent(session.record.source.path)
        tell_notes()
        if app.first_file is not None:
            documents.open(app.first_file)
        else:
            documents.keeper.offer()

    def tell_notes() -> None:
        if on_screen and session.record.notes:
            app.root.after_idle(show_notes, app, session.record.notes)

    def recent() -> list[Command]:
        return [
            Command(f"recent_{number}", partial(str, path), partial(documents.open, path))
            for number, path in enumerate(documents.recent)
        ]

    def other_games() -> None:
        if session.record.source is not None:
            documents.open(session.record.source.path)

    app.events.on("shown", first_shown)
    app.events.on("game", tell_notes)
    app.root.unbind_class("Text", "<Control-o>")  # There it would open a line as well.
    app.commands.add(
        Command("open", N_("Open…"), documents.ask_and_open, "file", 0, "Control-o"),
        Command(
            "recent",
            N_("Recent files"),
            lambda: None,
            "file",
            1,
            enabled=lambda: documents.recent,
            entries=recent,
        ),
        Command(
            "other_games",
            N_("Games in this file…"),
            other_games,
            "file",
            2,
            enabled=lambda: session.record.source is not None and session.record.source.games > 1,
            button="prompt",
        ),
        Command("unsaved", N_("Unsaved games…"), documents.list_unsaved, "file", 3),
        Command("save", N_("Save"), documents.save, "file", 10, "Control-s"),
        Command("save_as", N_("Save as…"), documents.save_as, "file", 11, "Control-S"),
        Command("details", N_("Game details…"), partial(DetailsDialog, app), "file", 12),
    )
