"""Learn: the course, and a teacher's hand-outs."""

from __future__ import annotations

import os
import tkinter as tk
from pathlib import Path
from typing import TYPE_CHECKING

from gui_tk.app import App
from gui_tk.i18n import N_
from gui_tk.shell.commands import Command

if TYPE_CHECKING:
    from gui_tk.features.learn.panel import LearnPanel


def install(app: App) -> None:
    def make(parent: tk.Misc) -> LearnPanel:
        from gui_tk.features.learn.panel import LearnPanel  # Late, for a quick start.

        return LearnPanel(app, parent)

    def open_lesson(key: int | str | Path = "", answer: Path | None = None) -> None:
        """By its number, its name or its file. With none of these, the list of lessons."""
        key = os.path.abspath(str(key)) if str(key).lower().endswith(".pl") else str(key)
        app.remember("lesson", key)
        if answer is not None:
            app.remember("answers", app.setting("answers", {"": ""}) | {key: str(answer)})
        app.set_mode("learn")

    def open_answer(path: Path) -> None:
        from pybridge.course import lesson_of

        answers = app.setting("answers", {"": ""})
        known = (key for key, file in answers.items() if file == str(path.absolute()))
        if key := next(known, None) or ((lesson := lesson_of(path)) and lesson.key):
            open_lesson(key, path.absolute())
        else:
            app.commands["open_bot"].run(path)

    show = app.panels.offer("learn", N_("Lesson"), make, "learn")
    app.events.on("mode", lambda: show().restore() if app.mode == "learn" else None)
    app.commands.add(
        Command("lesson", "", open_lesson),
        Command("open_handout", "", open_lesson),
        Command("open_answer", "", open_answer),
    )
