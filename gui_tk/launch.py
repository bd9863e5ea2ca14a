"""Opens the window."""

from __future__ import annotations

import gc
import tkinter as tk
from pathlib import Path

from gui_tk import features
from gui_tk.app import App
from gui_tk.i18n import say
from gui_tk.shell import desktop
from pybridge.message import Message
from pybridge.records.record import Record
from pybridge.records.settings import load_settings


def prepare() -> tk.Tk:
    """Does all that needs no game, and gives a `root` for `open_window`."""
    features.modules()
    return desktop.new_root()


def open_window(
    record: Record,
    *,
    level: str | None = None,
    seconds: float | None = None,
    people: list[str] | None = None,
    file: Path | None = None,
    root: tk.Tk | None = None,
) -> App:
    notes: list[Message] = []
    settings = load_settings(notes.append)
    if level is not None:
        settings["level"] = level
    if seconds is not None:
        settings["seconds"] = seconds
    app = App(record, settings, people, file, root)
    for note in notes:
        app.show_status(say(note), alarm=True)
    # What is here now lasts. Looking through it all for garbage would pause a click by 30 ms.
    gc.freeze()
    return app
