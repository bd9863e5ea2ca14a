"""The window: a board, a side column and a status line, which the features then fill."""

from __future__ import annotations

import gc
import importlib
import pkgutil
import signal
import sys
import tkinter as tk
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TypeVar

from gui_tk import i18n
from gui_tk.board.play import PlayBoard
from gui_tk.computer import Computer
from gui_tk.i18n import _, say
from gui_tk.look import file_dialog, theme
from gui_tk.look.restyle import Look
from gui_tk.session import Seats, Session
from gui_tk.session.status_text import StatusText
from gui_tk.shell import desktop
from gui_tk.shell.commands import Commands
from gui_tk.shell.frame import Frame
from gui_tk.shell.panels import Panels
from gui_tk.widgets.watch import Timer, cancel_all
from pybridge import ClauseboardError
from pybridge.records.record import Node, Record

T = TypeVar("T")

_SWITCH_SECONDS = 0.0002
"""After each call to Tk, the window may wait this long for a busy task. Python's own is 5 ms."""


def _collect_garbage() -> None:
    """Python would do it in any thread. Freeing a Tk object there waits for the window's thread,
    which may be waiting for that one, as it does for the autosave's task.
    """
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [age for age, (count, most) in enumerate(counts) if count > most]:
        gc.collect(due[-1])


class App:
    """A feature works with `session`, `events`, `board`, `commands`, `panels` and `settings`."""

    def __init__(
        self,
        record: Record,
        settings: dict[str, object] | None = None,
        people: Sequence[str] | None = None,
        file: Path | None = None,
    ) -> None:
        """`people` are the players that the computer leaves alone, if not the usual ones."""
        self.settings = settings if settings is not None else {}
        self.guards: list[Callable[[Callable[[], object]], object]] = []
        """Asked before the game on the board goes: each calls its argument to allow it."""
        self.caption: Callable[[], str] = str
        """Gives the status of a game that is being studied, and else nothing."""
        self.error: ClauseboardError | None = None
        self.agreed: dict[Path, str] = {}
        """The game files that may be loaded: for the one that a record names, the user's choice."""
        self.first_file = file
        """A record to open once the window is up."""
        self.faults: list[BaseException] = []
        self.closed = False
        i18n.set_language(self.language)

        sys.setswitchinterval(_SWITCH_SECONDS)
        desktop.ask_for_sharp_pixels()
        self.root = tk.Tk(className="Clauseboard")
        self.root.report_callback_exception = self._report
        desktop.adapt(self.root, self.leave)
        self._look = Look(self.root, *self.look)
        file_dialog.prepare(self.root, self.language)
        self.session = Session(record, self.setting("level", "medium"))
        self.events = self.session.events
        self.words = StatusText(self.session)
        frame = self._frame = Frame(self.root, self.settings.get("window"))
        self.status, self.side = frame.status, frame.side
        self.board = PlayBoard(frame.halves, self.session, partial(self.show_status, alarm=True))
        self.panels = Panels(self.side)
        frame.fill(self.board, self.panels)
        self.commands = Commands(self.root, frame.toolbar, frame.prompts)
        self.computer = Computer(self.root, self.session, self.board, self._computer_failed)
        self.events.on("position seats entry language", self.show_turn)
        self.events.on("game rules language", self._retitle)
        for feature in pkgutil.iter_modules([str(Path(__file__).with_name("features"))]):
            importlib.import_module(f"gui_tk.features.{feature.name}").install(self)
        if people is not None:
            self.session.seats.update(self.session.usual_seats(self.session.state, people))
        self.commands.build()
        self.events.emit("game", "position")
        self.board.focus_set()
        self.root.after_idle(self.root.after, 1, self.events.emit, "shown")

    def widen_side(self, width: int) -> None:
        """Gives the side column at least this width, which is for a plain screen."""
        self.root.update_idletasks()
        self._frame.fit_side(max(theme.px(width), self.side.winfo_width()))

    def setting(self, name: str, default: T) -> T:
        """A setting, or `default` if it is missing or of another type."""
        value = self.settings.get(name)
        return value if isinstance(value, type(default)) else default

    def remember(self, name: str, value: object) -> None:
        """Changes a setting. The value must suit JSON."""
        if self.settings.get(name) != value:
            self.settings[name] = value
            self.events.emit("settings")

    @property
    def language(self) -> str:
        code = self.setting("language", "")
        return code if code in i18n.LANGUAGES else i18n.system_language()

    def set_language(self, code: str) -> None:
        i18n.set_language(code)
        file_dialog.prepare(self.root, code)
        self.remember("language", code)
        self.commands.build()
        self.panels.relabel()
        self.events.emit("language")

    @property
    def look(self) -> tuple[str, str]:
        """A key of `theme.THEMES`, and one of `theme.SIZES`."""
        name, size = self.setting("theme", ""), self.setting("text_size", "")
        return name if name in theme.THEMES else "light", size if size in theme.SIZES else "normal"

    def set_look(self, setting: str, value: str) -> None:
        """Changes the "theme" or the "text_size" of every window."""
        side = self.side.winfo_width() / theme.scale
        self.remember(setting, value)
        self._look.change(*self.look)
        file_dialog.prepare(self.root, self.language)
        self.events.emit("theme")
        self._frame.fit_side(theme.px(side))

    def replace_game(
        self, record: Record, node: Node | None = None, seats: Seats | None = None
    ) -> None:
        """Starts on another record, if every guard allows it."""
        self.if_allowed(partial(self.session.start, record, node, seats))

    def leave(self) -> None:
        """Closes the window, if every guard allows it."""
        self.if_allowed(self.close)

    def if_allowed(self, proceed: Callable[[], object]) -> None:
        """For whatever takes the game off the board."""
        for guard in self.guards:
            proceed = partial(guard, proceed)
        proceed()

    def show_status(self, text: str, *, alarm: bool = False) -> None:
        """Shows `text` until the next change of turn."""
        self.status.tell(text, alarm=alarm)
        self.commands.refresh()

    def show_error(self, error: ClauseboardError) -> None:
        self.show_status(say(error.message), alarm=True)
        self.board.light(error.message)
        self.error = error
        self.events.emit("error")

    def show_turn(self) -> None:
        """Says in the status line whose turn it is."""
        session, words, outcome = self.session, self.words, self.session.state.outcome
        if outcome is not None:
            usual = f"{words.result()} {words.say(outcome.message)}"
        else:
            usual = (session.mover is None and self.board.entry.prompt()) or words.turn()
        text = self.caption() or usual
        self.show_status(text.replace("{player}", words.side(session.state.turn)))

    def run(self) -> None:
        """Runs until the window is closed, or until Ctrl-C in the terminal."""
        heartbeat = Timer(self.root)

        def beat() -> None:
            """Python sees a signal only while Python code runs."""
            heartbeat.start(100, self.close if stop else beat)
            _collect_garbage()

        stop: list[int] = []
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), lambda number, _frame: stop.append(number))
        gc.freeze()  # What is here now lasts. To search it for garbage would take 30 ms.
        gc.disable()
        try:
            beat()
            self.root.mainloop()
        finally:
            gc.enable()

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        try:
            if size := self._frame.size:
                self.remember("window", size)
            self.events.emit("closing")
        finally:
            cancel_all(self.root)
            self.root.destroy()

    def _retitle(self) -> None:
        self.root.title(_(self.session.rules.title))

    def _computer_failed(self, error: ClauseboardError) -> None:
        self.session.set_paused(True)
        self.show_error(error)

    def _report(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        """The one handler for whatever a Tk callback raises."""
        if not isinstance(error, ClauseboardError):
            self.faults.append(error)
            traceback.print_exception(error)
            text = _("Something went wrong in Clauseboard: {error}").format(error=repr(error))
            error = ClauseboardError(text)
        if not self.closed:
            self.show_error(error)
