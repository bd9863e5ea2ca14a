"""Writing in the background, since a disk may take longer than a click should."""

from collections.abc import Callable

from gui_tk.app import App
from gui_tk.i18n import _, say
from gui_tk.widgets.dialog import tell
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Task, stop_if_cancelled


class BackgroundWriter:
    """Writes one thing over and over. A write that has not begun gives way to a newer one.

    The user is told of the first failure, and not again until a write has succeeded.
    """

    def __init__(self, app: App, warning: str) -> None:
        self._app, self._warning = app, warning
        self._watch = Watch(app.root)
        self._last: Task[bool] | None = None
        self._told = False

    def write(self, work: Callable[[], None]) -> None:
        def in_turn(earlier: Task[bool] | None = self._last) -> bool:
            if earlier is not None:
                earlier.join()
            stop_if_cancelled()
            work()
            return True

        self._last = Task(in_turn)
        self._watch.start(self._last, self._done, self._failed)

    def wait(self) -> ClauseboardError | None:
        """Blocks until all is written. Gives the reason if the last write failed."""
        last, self._last = self._last, None
        try:
            if last is not None:
                last.join()
                last.poll()
        except ClauseboardError as error:
            return error
        return None

    def _done(self, _written: bool) -> None:
        self._told = False

    def _failed(self, error: ClauseboardError) -> None:
        if not self._told:
            self._told = True
            tell(self._app.root, _("Not saved"), f"{_(self._warning)}\n\n{say(error.message)}")
