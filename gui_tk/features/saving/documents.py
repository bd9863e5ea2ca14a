"""Opening games: from a file, from the clipboard, and from among the unsaved ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from gui_tk.app import App
from gui_tk.features.saving import questions, rows
from gui_tk.features.saving.autosaver import Autosaver
from gui_tk.features.saving.chooser import Chooser, View
from gui_tk.features.saving.places import Places
from gui_tk.i18n import _, say
from gui_tk.study import put_on_board
from gui_tk.widgets.dialog import tell
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.records import autosave
from pybridge.records.files import stamp
from pybridge.records.pdn import Collection, RulesNeeded
from pybridge.records.pdn.typed import pasted_games
from pybridge.records.problems import attempt, is_problem
from pybridge.records.record import Record

T = TypeVar("T")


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
        self._loading = Watch(app.root)
        self._listing: Listing | None = None
        self._tried: int | None = None
        app.events.on("game", self._arrived)

    def open_any(self, path: Path | None = None) -> None:
        """Hands a file to the command for its kind."""
        from gui_tk.features.saving.kinds import kind_of  # Late, for a quick start.

        if path := path or self._places.ask("tk_getOpenFile", _("Open")):
            path, answers = Path(path).absolute(), self._app.setting("answers", {"": ""})
            kind = "answer" if str(path) in answers.values() else kind_of(path)
            if kind != "record":
                self._places.add_recent(path)
            self._app.commands[f"open_{kind}"].run(path)

    def open(self, path: Path) -> None:
        """Opens the file's game, or lists its games."""
        whole = path.absolute()

        def offer(listing: Listing) -> None:
            self._listing = listing
            self._places.add_recent(whole)
            self._offer(listing, path.name)

        self._app.show_status(_("Reading {name}…").format(name=path.name))
        self._load(partial(self._read, whole), offer)

    def paste(self, text: str) -> None:
        reading = partial(pasted_games, text, self._session.rules)
        self._load(reading, lambda games: self._offer(Listing(games), _("Pasted games")))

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

        def replay(listing: Listing) -> None:
            self._listing, self._tried, listing.view.selected = listing, number, number - 1
            self._replay(listing.games, number)

        self._load(partial(self._read, source.path), replay)

    def list_unsaved(self) -> None:
        def show(listed: list[rows.Row]) -> None:
            title = _("Unsaved games")
            if listed:
                Chooser(
                    self._app, title, listed, lambda i: self._autosaver.reopen(paths[i]), View()
                )
            else:
                text = _("There are none. A game that leaves the board unsaved is kept here.")
                tell(self._app.root, title, text)

        paths = [path for path in autosave.kept_games() if path != self._autosaver.path]
        self._load(partial(rows.of_kept_games, paths), show)

    def _read(self, path: Path) -> Listing:
        old = self._listing
        known = old.games.source if old else None
        if old and known and (known.path, known.stamp) == (path, stamp(path)):
            return old
        view = old.view if old and known and known.path == path else View()
        return Listing(Collection.read(path), view)

    def _offer(self, listing: Listing, title: str) -> None:
        def show(listed: list[rows.Row]) -> None:
            def choose(index: int) -> None:
                self._replay(games, index + 1, over=chooser)

            listing.listed = listed
            self._app.show_turn()
            chooser = Chooser(self._app, title, listed, choose, listing.view)

        games = listing.games
        games.agreed = self._app.agreed
        if len(games) == 1:
            self._replay(games, 1)
        else:
            self._load(lambda: listing.listed or rows.of_collection(games), show)

    def _replay(self, games: Collection, number: int, over: Chooser | None = None) -> None:
        def show(record: Record) -> None:
            put_on_board(self._app, attempt(record) if is_problem(record) else record)

        games.agreed = self._app.agreed
        self._load(partial(games.record, number), show, over)

    def _load(
        self, read: Callable[[], T], show: Callable[[T], object], over: Chooser | None = None
    ) -> None:
        """Calls `read` in the background, and then `show` with what it gives."""

        def failed(error: ClauseboardError) -> None:
            self._app.show_turn()
            if isinstance(error, RulesNeeded):
                questions.may_load(self._app, error.file, partial(self._load, read, show))
            elif over is not None and over.winfo_exists():
                over.complain(say(error.message))
            else:
                tell(self._app.root, _("Not opened"), say(error.message))

        self._loading.start(Task(read), show, failed)

    def _arrived(self) -> None:
        self._tried = None
        self._loading.cancel()
