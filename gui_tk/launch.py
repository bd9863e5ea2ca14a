"""Opens the window."""

from pathlib import Path

from gui_tk.app import App
from gui_tk.i18n import say
from pybridge.message import Message
from pybridge.records.record import Record
from pybridge.records.settings import load_settings


def open_window(
    record: Record,
    *,
    level: str | None = None,
    seconds: float | None = None,
    people: list[str] | None = None,
    file: Path | None = None,
    resuming: bool = False,
) -> App:
    notes: list[Message] = []
    settings = load_settings(notes.append)
    if level is not None:
        settings["level"] = level
    if seconds is not None:
        settings["seconds"] = seconds
    app = App(record, settings, people, file, resuming=resuming)
    for note in notes:
        app.show_status(say(note), alarm=True)
    return app
