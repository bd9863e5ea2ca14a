"""Opens the window."""

import importlib
from functools import partial
from pathlib import Path

from gui_tk.app import App
from gui_tk.i18n import say
from gui_tk.widgets.source_view import coloured
from pybridge.engine.job import Task
from pybridge.engine.prolog_client import PROLOG_DIR
from pybridge.message import Message
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.records.settings import load_settings


def open_window(
    record: Record,
    *,
    level: str | None = None,
    seconds: float | None = None,
    seed: int | None = None,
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
    app = App(record, settings, people, file, resuming=resuming, seed=seed)
    for note in notes:
        app.show_status(say(note), alarm=True)
    app.events.on("shown", lambda: app.root.after(200, Task, partial(_preload, app.session.state)))
    return app


def _preload(state: State) -> None:
    """Loads what the first picture did without, so that no click has to wait for it."""
    for name in ("learn.panel", "searches.tree_view", "query.stepper", "games.gallery"):
        importlib.import_module(f"gui_tk.features.{name}")
    coloured("")
    state.rules.ask("tree.algorithms")  # Prolog loads its parts at their first request.
    state.rules.ask("why.source", file=str(PROLOG_DIR / "core" / "game.pl"), digest="")
