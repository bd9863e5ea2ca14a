"""Opening games: from a file, from the clipboard, and from among the unsaved ones."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from gui_tk.app import App
from gui_tk.features.saving import questions, rows
from gui_tk.features.saving.autosaver import Autosaver
from gui_tk.features.saving.chooser import Chooser, View
from gui_tk.features.saving.places import Places
from gui_tk.features.saving.questions import Action
from gui_tk.i18n import _, say
from gui_tk.study import put_on_board
from gui_tk.widgets.dialog import tell
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.steps import Sliced, Steps
from pybridge.records import autosave
from pybridge.records.files import stamp
from pybridge.records.pdn import Collection, RulesNeeded
from pybridge.records.pdn.typed import pasted_games
from pybridge.records.problems import attempt, is_problem


@dataclass
class Listing:
    """A collection, and its list as the user left it. The rows are made when that is shown."""

    games: Collection
    view: View = field(default_factory=View)
    listed: list[rows.Row] | None = None


class Documents:
    def __init__(self, app: App, places: Places, autosaver: Autosaver) -> None:
        self._app, self._session = app, app.session
        self._places, self._autosaver = places, autosaver
        self._loading: Watch | None = None
        self._listing: Listing | None = None
        self._tried: int | None = None
        app.events.on("game", self._arrived)

    def ask_and_open(self) -> None:
        if path := self._places.ask("tk_getOpenFile", _("Open a game")):
            self.open(path)

    def open(self, path: Path) -> None:
        """Opens the file's game, or lists its games."""

        def opening() -> Steps[Action]:
            listing = yield from self._reading(path.absolute())
            self._places.add_recent(path.absolute())
            return (yield from self._offering(listing, path.name))

        self._app.show_status(_("Reading {name}…").format(name=path.name))
        self._load(opening())

    def paste(self, text: str) -> None:
        def pasting() -> Steps[Action]:
            games = yield from pasted_games(text, self._session.rules)
            return (yield from self._offering(Listing(games), _("Pasted games")))

        self._load(pasting())

    def neighbour(self, step: int) -> int | None:
        """The number of the game that many on in the file, past any that could not be opened."""
        source = self._session.record.origin
        if source is None:
            return None
        number = (self._tried or source.number) + step
        number += step if number == source.number else 0
        return number if 1 <= number <= source.games else None

    def open_neighbour(self, step: int) -> None:
        source, number = self._session.record.origin, self.neighbour(step)
        assert source is not None and number is not None

        def opening() -> Steps[Action]:
            listing = yield from self._reading(source.path)
            self._tried, listing.view.selected = number, number - 1
            return (yield from self._replaying(listing.games, number))

        self._load(opening())

    def list_unsaved(self) -> None:
        def listing() -> Steps[Action]:
            paths = [path for path in autosave.kept_games() if path != self._autosaver.path]
            listed = yield from rows.of_kept_games(paths)
            if not listed:
                text = _("There are none. A game that leaves the board unsaved is kept here.")
                return partial(tell, self._app.root, _("Unsaved games"), text)

            def choose(index: int) -> None:
                self._autosaver.reopen(paths[index])

            return partial(Chooser, self._app, _("Unsaved games"), listed, choose, View())

        self._load(listing())

    def _reading(self, path: Path) -> Steps[Listing]:
        old = self._listing
        known = old.games.source if old else None
        if old and known and (known.path, known.stamp) == (path, stamp(path)):
            return old
        games = yield from Collection.reading(path)
        self._listing = Listing(games, old.view if old and known and known.path == path else View())
        return self._listing

    def _offering(self, listing: Listing, title: str) -> Steps[Action]:
        games = listing.games
        games.agreed = self._app.agreed
        if len(games) == 1:
            return (yield from self._replaying(games, 1))
        listed = listing.listed = listing.listed or (yield from rows.of_collection(games))

        def show() -> None:
            def choose(index: int) -> None:
                self._load(self._replaying(games, index + 1), over=chooser)

            self._app.show_turn()
            chooser = Chooser(self._app, title, listed, choose, listing.view)

        return show

    def _replaying(self, games: Collection, number: int) -> Steps[Action]:
        games.agreed = self._app.agreed
        try:
            record = yield from games.replaying(number)
        except RulesNeeded as needed:
            self._app.show_turn()
            again = partial(self._load, self._replaying(games, number))
            return partial(questions.may_load, self._app, needed.file, again)
        return partial(put_on_board, self._app, attempt(record) if is_problem(record) else record)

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

    def _arrived(self) -> None:
        self._tried = None
        self._stop_loading()
