"""Open, Save and Save as, and the recent files."""

from __future__ import annotations

import time
import tkinter as tk
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gui_tk.features.saving import questions, rows
from gui_tk.features.saving.chooser import Chooser
from gui_tk.features.saving.keeper import Keeper
from gui_tk.features.saving.questions import Action
from gui_tk.shell.dialog import tell
from gui_tk.shell.i18n import _, say
from gui_tk.shell.session import Seats
from gui_tk.shell.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.steps import Sliced, Steps
from pybridge.message import excerpt
from pybridge.play.players import PERSON
from pybridge.records import autosave
from pybridge.records.files import stamp
from pybridge.records.pdn import Collection, GamesFile, RulesNeeded
from pybridge.records.pdn.games_file import is_pdn
from pybridge.records.record import Record, Source

if TYPE_CHECKING:
    from gui_tk.app import App

RECENT = 10
# On Linux the file dialog is Tk's own, which would list every hidden file.
_HIDE_DOT_FILES = """catch {
    auto_load ::tk::dialog::file::
    set ::tk::dialog::file::showHiddenBtn 1
    set ::tk::dialog::file::showHiddenVar 0
}"""


class Documents:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._loading: Watch[Action] | None = None
        self._listed: tuple[Collection, list[rows.Row]] | None = None
        self._view = ("", 0)
        self._studying = False
        self._session.seats.update(self._begin_study(app.session.record) or {})
        self.keeper = Keeper(app, self.save_as)
        app.events.on("game", self._end_study)
        app.events.on("seats", self._notice_seats)
        app.events.on("game", self._stop_loading)
        app.events.on("game rules language", self._retitle)

    @property
    def recent(self) -> list[Path]:
        names: list[object] = self._app.setting("recent", [])
        return [Path(name) for name in names if isinstance(name, str)][:RECENT]

    def add_recent(self, path: Path) -> None:
        paths = [path, *(other for other in self.recent if other != path)]
        self._app.remember("recent", [str(path) for path in paths[:RECENT]])

    def _retitle(self) -> None:
        record = self._session.record
        if record.source is not None:
            players = rows.players_of(record.tags) if record.source.games > 1 else ""
            parts = (
                excerpt(players),
                excerpt(record.source.path.name),
                _(self._session.rules.title),
            )
            self._app.root.title(" · ".join(filter(None, parts)))

    # Opening.

    def ask_and_open(self) -> None:
        if path := self._ask_path("tk_getOpenFile", _("Open a game")):
            self.open(path)

    def open(self, path: Path) -> None:
        """Opens the file's game, or lists its games."""
        self._app.show_status(_("Reading {name}…").format(name=path.name))
        self._load(self._opening(path))

    def _opening(self, path: Path) -> Steps[Action]:
        known = self._listed[0].source if self._listed else None
        if (
            self._listed is None
            or known is None
            or (known.path, known.stamp) != (path, stamp(path))
        ):
            games = yield from Collection.reading(path)
            self._listed, self._view = (games, (yield from rows.of_collection(games))), ("", 0)
        games, listed = self._listed
        self.add_recent(path.absolute())
        if len(games) == 1:
            return (yield from self._replaying(games, 1))

        return partial(self._list, path, games, listed)

    def _list(self, path: Path, games: Collection, listed: list[rows.Row]) -> None:
        def choose(index: int) -> None:
            self._view = chooser.query.get(), index
            self._load(self._replaying(games, index + 1), over=chooser)

        self._app.show_turn()
        chooser = Chooser(self._app, path.name, listed, choose, *self._view)

    def _replaying(self, games: Collection, number: int) -> Steps[Action]:
        games.agreed = self._app.agreed
        try:
            record = yield from games.replaying(number)
        except RulesNeeded as needed:
            self._app.show_turn()
            again = partial(self._load, self._replaying(games, number))
            return partial(questions.may_load, self._app, needed.file, again)
        return partial(self._app.replace_game, record, seats=self._begin_study(record))

    def _begin_study(self, record: Record) -> Seats | None:
        """A game that is over is for study, so the computer keeps out of its variations."""
        self._studying = False
        if not record.root.children or record.tags.get("Result", "*") == "*":
            return None
        self._studying = True
        return dict.fromkeys(record.root.state.players, PERSON)

    def _end_study(self) -> None:
        """A new game keeps the seats of the last, but nobody chose these."""
        session = self._session
        if self._studying and session.record.source is None:
            self._studying = False
            if len(session.people) == len(session.seats):
                for side, player in session.usual_seats(session.state).items():
                    session.set_seat(side, player)

    def _notice_seats(self) -> None:
        self._studying = self._studying and len(self._session.people) == len(self._session.seats)

    def list_unsaved(self) -> None:
        def listing() -> Steps[Action]:
            paths = [path for path in autosave.kept_games() if path != self.keeper.path]
            listed = yield from rows.of_kept_games(paths)
            if not listed:
                text = _("There are none. A game that leaves the board unsaved is kept here.")
                return partial(tell, self._app.root, _("Unsaved games"), text)

            def choose(index: int) -> None:
                self.keeper.reopen(paths[index])

            return partial(Chooser, self._app, _("Unsaved games"), listed, choose)

        self._load(listing())

    def _load(self, steps: Steps[Action], over: Chooser | None = None) -> None:
        """Runs `steps` between events, and then calls what they give."""

        def failed(error: ClauseboardError) -> None:
            self._app.show_turn()
            if over is not None and over.winfo_exists():
                over.complain(say(error.message))
            else:
                tell(self._app.root, _("Not opened"), say(error.message))

        self._stop_loading()
        self._loading = self._app.watch(Sliced(steps), self._app.root.after_idle, failed)

    def _stop_loading(self) -> None:
        if self._loading is not None:
            self._loading.cancel()

    # Saving.

    def save(self) -> None:
        source = self._session.record.source
        if source is not None and self._is_only_this_game(source.path):
            self._write(source.path, None, add=False)
        else:
            self.save_as()

    def save_as(self, then: Action | None = None) -> None:
        source = self._session.record.source
        dated = f"{Path(self._session.rules.name).stem}-{time.strftime('%Y-%m-%d')}.pdn"
        name = source.path.name if source is not None and source.games == 1 else dated
        options = ("-initialfile", name, "-defaultextension", ".pdn", "-confirmoverwrite", "0")
        path = self._ask_path("tk_getSaveFile", _("Save the game"), *options)
        if path is None:
            return
        write = partial(self._write, path, then)
        if stamp(path) and is_pdn(path) and not self._is_only_this_game(path):
            questions.file_exists(
                self._app, path, partial(write, add=True), partial(write, add=False)
            )
        else:
            write(add=False)

    def _is_only_this_game(self, path: Path) -> bool:
        """Writing over the file loses no other game, no skipped text and no one else's change."""
        record = self._session.record
        return record.source == Source(path, 1, stamp(path)) and not record.notes

    def _write(self, path: Path, then: Action | None, *, add: bool) -> None:
        record = self._session.record
        try:
            if add:
                GamesFile(path).add(record)
            else:
                GamesFile(path).replace([record])
        except ClauseboardError as error:
            tell(self._app.root, _("Not saved"), say(error.message))
            return
        record.source, record.notes = Source(path, 2 if add else 1, stamp(path)), []
        self.keeper.mark_saved()
        self.add_recent(path)
        self._retitle()
        self._app.show_status(_("Saved in {name}.").format(name=path))
        if then is not None:
            then()

    def _ask_path(self, command: str, title: str, *options: str) -> Path | None:
        root = self._app.root
        folder = next((path.parent for path in self.recent if stamp(path.parent)), Path())
        kinds = ((_("Games (PDN)"), (".pdn", ".PDN")), (_("All files"), "*"))
        usual = ("-parent", root, "-title", title, "-initialdir", folder, "-filetypes", kinds)
        root.tk.eval(_HIDE_DOT_FILES)
        try:
            name = root.tk.call(command, *usual, *options)
        except tk.TclError:
            if not self._app.closed:
                raise
            return None
        return Path(str(name)).absolute() if name and not self._app.closed else None
