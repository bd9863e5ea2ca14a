"""Opening a game file, and loading it again at Play or when another program has saved it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gui_tk.app import App
from gui_tk.editor import editor_of
from gui_tk.features.editor.rules import Report, RuleChanges
from gui_tk.i18n import N_, _
from gui_tk.rule_change import Action, changing
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import Dialog
from gui_tk.widgets.watch import Timer, Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.lab.source_file import examples_folder, last_written
from pybridge.lab.workshop import folder, origin
from pybridge.message import Message
from pybridge.play.rules import rules_of, trust_file
from pybridge.play.state import State
from pybridge.records.files import stamp
from pybridge.records.record import Record

LOOK_MS = 250


class GameFiles:
    """It watches the file of the game on the board, or the one that has just failed to open."""

    def __init__(self, app: App, changes: RuleChanges, edit: Callable[..., None]) -> None:
        self._app, self._session, self._changes, self._edit = app, app.session, changes, edit
        self._timer, self._loading = Timer(app.root), Watch(app.root)
        self._stamps: dict[Path, str] = {}
        self._again: Action = self._reload
        self._asked: set[Path] = set()
        self._last = self._session.rules if "editing" in app.settings else None
        """The user's own game that was last on the board."""
        app.events.on("game rules", self._follow)
        app.events.on("error", self._went_wrong)

    def buttons(self, path: Path) -> list[Command]:
        measure = partial(self._play, path, self._changes.measure)
        buttons = [Command("play", N_("Play"), partial(self._play, path))]
        is_variant = b"variant_of" in path.read_bytes()
        return buttons + [Command("measure", Report.title, measure)] * is_variant

    def open(self, file: str | Path) -> None:
        def opening() -> Action:
            rules = rules_of(file)
            return partial(self._app.replace_game, Record.starting_at(State.start(rules)))

        path = Path(os.path.abspath(file))
        self._watch([path], partial(self.open, file))
        self._load(Task(opening), path)

    def _play(self, path: Path, then: Action | None = None) -> None:
        """The game goes on under the new rules, if it is this file's and not over."""
        rules = self._session.rules
        if path == rules.file and not self._session.state.outcome:
            load = partial(rules_of, rules.name)
            self._changes.apply(load, then, partial(self._failed, path))
        else:
            editor_of(self._app).save()
            self.open(path)

    def _follow(self) -> None:
        rules = self._session.rules
        self._loading.cancel()
        self._watch(list(rules.files), self._reload)
        if rules.file is not None:
            self._app.agreed[rules.file] = rules.name
        if not rules.is_current:
            self._reload()
        elif (
            rules.file and not rules.example and origin(rules) is rules and rules is not self._last
        ):
            if rules.notes or rules.file != (self._last and self._last.file):
                self._edit("game", rules.file, show=bool(rules.notes) and self._app.mode != "learn")
            self._last = rules
            if rules.notes:
                editor_of(self._app).show_notes(rules.notes)
                self._offer_trust(rules.notes, rules.file)

    def _went_wrong(self) -> None:
        if (file := self._session.rules.file) and self._app.error:
            self._offer_trust([self._app.error.message], file)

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
        # While an editor saves, the file may be missing for a moment. Ours saves half a clause.
        stamps = self._stamps.items()
        changed = any(stamp(path) not in ("", old, last_written.get(path)) for path, old in stamps)
        self._watch(list(self._stamps), self._again)
        if changed:
            self._again()

    def _reload(self) -> None:
        rules = self._session.rules
        assert rules.file is not None
        self._load(changing(self._app, partial(rules_of, rules.name)), rules.file)

    def _load(self, task: Task[Action], file: Path) -> None:
        def loaded(put_in_force: Action) -> None:
            if self._app.frame.editor.children:
                editor_of(self._app).tell("")  # The last mistake is mended.
            put_in_force()

        self._loading.start(task, loaded, partial(self._failed, file))

    def _failed(self, file: Path, error: ClauseboardError) -> None:
        if not file.is_file() or any(map(file.is_relative_to, (folder(), examples_folder()))):
            raise error  # Neither a draft of the workshop nor an installed file may be edited.
        self._app.show_status(_("{name} has a mistake.").format(name=file.name), alarm=True)
        self._edit("game", file)
        editor = editor_of(self._app)
        editor.save()
        editor.complain(error, _("The last good rules stay."))
        self._offer_trust([error.message], file)
