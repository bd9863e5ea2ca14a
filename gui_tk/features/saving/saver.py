"""Save, and Save as."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gui_tk.app import App
from gui_tk.features.saving.autosaver import Autosaver
from gui_tk.features.saving.places import Places
from gui_tk.features.saving.questions import Action, ask
from gui_tk.i18n import _, say
from gui_tk.widgets.dialog import tell
from pybridge import ClauseboardError
from pybridge.records.files import stamp
from pybridge.records.pdn import GameChanged, GamesFile, NeedsUtf8, save_back
from pybridge.records.pdn.games_file import is_pdn, utf8_copy
from pybridge.records.record import Record

Way = Callable[[Record, Path], None]


def _add(record: Record, path: Path) -> None:
    (file := GamesFile(path)).add(record)
    record.source = file.source_of(record)


def _replace(record: Record, path: Path) -> None:
    (file := GamesFile(path)).replace([record])
    record.source = file.source_of(record)


class Saver:
    """`saved` is called after each save."""

    def __init__(self, app: App, places: Places, saved: Action) -> None:
        self._app, self._session, self._places, self._saved = app, app.session, places, saved
        self.autosaver = Autosaver(app, self.save_as)

    def save(self, then: Action | None = None) -> None:
        """Puts the game back where it came from."""
        source = self._session.record.source
        if source is None or not source.digest:
            self.save_as(then)
            return
        write = partial(self._write, source.path, save_back, then)
        if source.whole:
            write()
        else:
            text = _(
                "Some text in this game was skipped when it was read. Saving in {name} drops it."
            )
            answers = (_("Save"), write), (_("Save as…"), partial(self.save_as, then))
            ask(self._app, _("Save the game"), text.format(name=source.path.name), *answers)

    def save_as(self, then: Action | None = None) -> None:
        source = self._session.record.source
        dated = f"{Path(self._session.rules.name).stem}-{time.strftime('%Y-%m-%d')}.pdn"
        name = source.path.name if source is not None and source.games == 1 else dated
        options = ("-initialfile", name, "-defaultextension", ".pdn", "-confirmoverwrite", "0")
        path = self._places.ask("tk_getSaveFile", _("Save the game"), *options)
        if path is None:
            return
        add, replace = (partial(self._write, path, how, then) for how in (_add, _replace))
        if source and source.digest and source.whole and source[:3] == (path, 1, stamp(path)):
            self.save(then)
        elif stamp(path) and is_pdn(path):
            text = _(
                "{name} exists already. Add this game at its end, or replace all that it holds?"
            )
            answers = (_("Replace"), replace), (_("Add"), add)
            ask(self._app, _("Save the game"), text.format(name=path.name), *answers)
        else:
            replace()

    def _write(self, path: Path, how: Way, then: Action | None, *, copy: bool = False) -> None:
        app = self._app
        app.show_status(_("Saving {name}…").format(name=path.name))
        app.root.update_idletasks()
        try:
            path = utf8_copy(path) if copy else path
            how(app.session.record, path)
        except ClauseboardError as error:
            app.show_turn()
            if isinstance(error, GameChanged):
                reason = error.message
                text = _("Add yours at the end of that file, or save it somewhere else?")
                answer = _("Add"), partial(self._write, path, _add, then)
            elif isinstance(error, NeedsUtf8):
                reason = error.refusal
                text = _("Make a copy of the whole file in UTF-8, and save the game in that?")
                answer = _("Copy in UTF-8"), partial(self._write, path, how, then, copy=True)
            else:
                tell(app.root, _("Not saved"), say(error.message))
                return
            elsewhere = _("Save as…"), partial(self.save_as, then)
            ask(app, _("Not saved"), f"{say(reason)}\n\n{text}", elsewhere, answer)
            return
        self._session.record.notes = []
        self.autosaver.mark_saved()
        self._places.add_recent(path)
        self._saved()
        app.show_status(_("Saved in {name}.").format(name=path))
        if then is not None:
            then()
