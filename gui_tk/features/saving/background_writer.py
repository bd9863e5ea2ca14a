"""Writing in the background, since a disk may take longer than a click should."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from gui_tk.app import App
from gui_tk.i18n import _, say
from gui_tk.widgets.dialog import tell
from pybridge import ClauseboardError


class _Pending:
    def __init__(self, future: Future[None]) -> None:
        self._future = future

    def poll(self) -> bool | None:
        if not self._future.done():
            return None
        if self._future.cancelled():
            return False
        self._future.result()
        return True

    def cancel(self) -> None:
        """The window is closing, and the writing must still be done."""


class BackgroundWriter:
    """Writes one thing over and over. A write that has not begun gives way to a newer one.

    The user is told of the first failure, and not again until a write has succeeded.
    """

    def __init__(self, app: App, warning: str) -> None:
        self._app, self._warning = app, warning
        self._pool = ThreadPoolExecutor(1)
        self._last: Future[None] | None = None
        self._told = False

    def write(self, work: Callable[[], None]) -> None:
        if self._last is not None:
            self._last.cancel()
        self._last = self._pool.submit(work)
        self._app.watch(_Pending(self._last), self._done, self._failed)

    def wait(self) -> ClauseboardError | None:
        """Blocks until all is written. Gives the reason if the last write failed."""
        last, self._last = self._last, None
        try:
            if last is not None:
                last.result()
        except ClauseboardError as error:
            return error
        return None

    def close(self) -> None:
        self._pool.shutdown()

    def _done(self, written: bool) -> None:
        self._told = self._told and not written

    def _failed(self, error: ClauseboardError) -> None:
        if not self._told:
            self._told = True
            tell(self._app.root, _("Not saved"), f"{_(self._warning)}\n\n{say(error.message)}")
