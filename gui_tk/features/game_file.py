"""Opening a game file, and loading it again whenever it is saved."""

from __future__ import annotations

import os
import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk

from gui_tk.app import App
from gui_tk.i18n import N_, _, say
from gui_tk.rule_change import Action, changing
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import Dialog, ask_prolog_file
from gui_tk.widgets.source_view import SourceView
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Timer, Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.lab.place import Place
from pybridge.lab.workshop import origin
from pybridge.message import Message
from pybridge.play.rules import rules_of, trust_file
from pybridge.play.state import State
from pybridge.records.files import stamp
from pybridge.records.record import Record

LOOK_MS = 250
SHOWN = 4


class MistakePanel(ttk.Frame):
    """A game file's mistakes, with the line that has the first."""

    def __init__(self, mistakes: list[Message], file: Path, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        cause = "\n".join(map(say, mistakes[:SHOWN])).replace(f"{file.parent}{os.sep}", "")
        advice = _("The game on the board goes on. Save the file, and it is loaded again.")
        for text, style in ((cause, "Alarm.TLabel"), (advice, "Faint.TLabel")):
            Note(self, text=text, style=style).pack(fill="x", padx=2, pady=(0, 6))
        self.source = SourceView(self)
        line = str(mistakes[0].values.get("line", ""))
        if line.isdigit() and cause.startswith(file.name) and stamp(file):
            self.source.pack(fill="both", expand=True)
            self.source.show(Place(str(file), stamp(file), int(line), int(line), int(line)))


class GameFiles:
    """It watches the file of the game on the board, or the one that has just failed to open."""

    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._timer, self._loading = Timer(app.root), Watch(app.root)
        self._stamps: dict[Path, str] = {}
        self._again: Action = self._reload
        self._asked: set[Path] = set()
        app.events.on("game rules", self._follow)
        app.events.on("error", self._went_wrong)

    def choose(self) -> None:
        if file := ask_prolog_file(self._app.root, _("Open a game file")):
            self.open(file)

    def open(self, file: str) -> None:
        def opening() -> Action:
            rules = rules_of(file)
            return partial(self._app.replace_game, Record.starting_at(State.start(rules)))

        self._watch([Path(file)], partial(self.open, file))
        self._load(Task(opening), Path(file))

    def _follow(self) -> None:
        rules = self._session.rules
        self._loading.cancel()
        self._app.panels.close("mistake")
        if rules.file is not None:
            self._app.agreed[rules.file] = rules.name
        self._watch(list(rules.files), self._reload)
        if not rules.is_current:
            self._reload()
        elif rules.file and rules.notes and origin(rules) is rules:
            self._show_mistakes(rules.notes, rules.file)

    def _went_wrong(self) -> None:
        if (file := self._session.rules.file) and self._app.error:
            self._offer_trust([self._app.error.message], file)

    def _show_mistakes(self, mistakes: list[Message], file: Path) -> None:
        self._app.panels.close("mistake")
        self._app.panels.offer("mistake", N_("Mistake"), partial(MistakePanel, mistakes, file))
        self._app.panels.show("mistake")
        self._offer_trust(mistakes, file)

    def _offer_trust(self, mistakes: list[Message], file: Path) -> None:
        """Asks, once for each file, when the sandbox has stopped it."""

        def agree() -> None:
            trust_file(str(file))
            self._again()

        causes = [mistake.values.get("what") for mistake in mistakes]
        stopped = any(isinstance(what, Message) and what.rule == "untrusted" for what in causes)
        if stopped and file not in self._asked:
            self._asked.add(file)
            text = _(
                "{name} has tried something that the sandbox does not allow. If you trust it, it "
                "can do anything that you can, with your files too, until this window closes."
            )
            dialog = Dialog(self._app.root, _("Trust this file?"), text.format(name=file.name))
            dialog.add_button(_("Keep it in the sandbox"), default=True)
            dialog.add_button(_("Trust it"), agree)
            dialog.show()

    def _watch(self, paths: list[Path], again: Action) -> None:
        self._stamps, self._again = {path: stamp(path) for path in paths}, again
        if paths:
            self._timer.start(LOOK_MS, self._look)

    def _look(self) -> None:
        # While an editor saves, the file may be missing for a moment.
        changed = any(stamp(path) not in ("", old) for path, old in self._stamps.items())
        self._watch(list(self._stamps), self._again)
        if changed:
            self._again()

    def _reload(self) -> None:
        rules = self._session.rules
        assert rules.file is not None
        self._load(changing(self._app, partial(rules_of, rules.name)), rules.file)

    def _load(self, task: Task[Action], file: Path) -> None:
        def failed(error: ClauseboardError) -> None:
            self._show_mistakes([error.message], file)
            self._app.show_status(_("{name} has a mistake.").format(name=file.name), alarm=True)

        self._loading.start(task, lambda then: then(), failed)


def install(app: App) -> None:
    files = GameFiles(app)
    app.commands.add(Command("open_game_file", N_("Open a game file…"), files.choose, "game", 19))
