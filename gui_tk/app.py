"""The window: a board, a side column and a status line, which the features then fill."""

from __future__ import annotations

import importlib
import pkgutil
import signal
import tkinter as tk
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import Any, TypeVar

from gui_tk import features
from gui_tk.board.play import PlayBoard
from gui_tk.computer import Computer
from gui_tk.shell import i18n, theme
from gui_tk.shell.commands import Commands
from gui_tk.shell.i18n import _, say, word
from gui_tk.shell.panels import Panels
from gui_tk.shell.restyle import Look
from gui_tk.shell.session import Seats, Session
from gui_tk.shell.watch import Timer, Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Work
from pybridge.records.record import Node, Record

T = TypeVar("T")

SIDE_WIDTH = 370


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
        self.agreed: dict[Path, str] = {}
        """The game files that may be loaded: for the one that a record names, the user's choice."""
        self.first_file = file
        """A record to open once the window is up."""
        self.faults: list[BaseException] = []
        self.closed = False
        self._watches: list[Watch[Any]] = []
        i18n.set_language(self.language)

        self.root = tk.Tk(className="Clauseboard")
        self.root.report_callback_exception = self._report
        self.root.protocol("WM_DELETE_WINDOW", self.leave)
        self._look = Look(self.root, *self.look)
        self.session = Session(record, self.setting("level", "medium"))
        self.events = self.session.events
        self._lay_out()
        self.computer = Computer(self.root, self.session, self.board, self._computer_failed)
        self.events.on("position seats entry language", self.show_turn)
        self.events.on("game rules language", self._retitle)
        for module in pkgutil.iter_modules(features.__path__):
            importlib.import_module(f"{features.__name__}.{module.name}").install(self)
        if people is not None:
            self.session.seats.update(self.session.usual_seats(self.session.state, people))
        self.commands.build()
        self.events.emit("game", "position")
        self.board.focus_set()
        self.root.after_idle(self.root.after, 1, self.events.emit, "shown")

    def _lay_out(self) -> None:
        root = self.root
        side_width = theme.px(SIDE_WIDTH)
        height = min(theme.px(900), root.winfo_screenheight() - 100)
        width = min(height + side_width - 30, root.winfo_screenwidth() - 20)
        root.geometry(f"{width}x{height}")
        root.minsize(side_width + 260, 420)

        footer = ttk.Frame(root, padding=(10, 0, 6, 0))
        footer.pack(side="bottom", fill="x")
        footer.rowconfigure(0, minsize=theme.px(36))
        footer.columnconfigure(0, weight=1)
        self.status = ttk.Label(footer, width=1)
        self.status.grid(row=0, column=0, sticky="ew")
        self.status.bind("<Configure>", lambda event: self.status.configure(wraplength=event.width))
        prompts = ttk.Frame(footer)
        prompts.grid(row=0, column=1)
        ttk.Frame(prompts).grid(row=0, column=99)  # A frame with nothing in it does not shrink.

        halves = self._halves = ttk.PanedWindow(root, orient="horizontal")
        halves.pack(fill="both", expand=True)
        self.board = PlayBoard(halves, self.session, partial(self.show_status, alarm=True))
        self.side = ttk.Frame(halves, padding=(4, 8, 8, 0), width=side_width)
        halves.add(self.board, weight=1)
        halves.add(self.side, weight=0)
        # Rows 1 to 8 are for features: `widget.grid(row=..., sticky="ew")`.
        self.side.grid_propagate(False)
        self.side.columnconfigure(0, weight=1)
        self.side.rowconfigure(9, weight=1)
        toolbar = ttk.Frame(self.side)
        toolbar.grid(row=0, sticky="ew")
        self.panels = Panels(self.side)
        self.panels.grid(row=9, sticky="nsew", pady=(6, 0))
        self.commands = Commands(root, toolbar, prompts)

    def widen_side(self, width: int) -> None:
        """Gives the side column at least this width, from the screen or else from the board."""
        self.root.update_idletasks()
        self._fit_side(max(theme.px(width), self.side.winfo_width()))

    def _fit_side(self, width: int) -> None:
        root = self.root
        if more := width - self.side.winfo_width():
            rest = root.winfo_width() - self.board.winfo_width() + more
            whole = min(
                root.winfo_width() + more, max(root.winfo_width(), root.winfo_screenwidth())
            )
            root.geometry(f"{whole}x{root.winfo_height()}")
            root.update_idletasks()
            root.tk.call(self._halves, "sashpos", 0, max(260, root.winfo_width() - rest))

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
        self.events.emit("theme")
        self._fit_side(theme.px(side))

    def replace_game(
        self, record: Record, node: Node | None = None, seats: Seats | None = None
    ) -> None:
        """Starts on another record, if every guard allows it."""
        self._if_allowed(partial(self.session.start, record, node, seats))

    def leave(self) -> None:
        """Closes the window, if every guard allows it."""
        self._if_allowed(self.close)

    def _if_allowed(self, proceed: Callable[[], object]) -> None:
        for guard in self.guards:
            proceed = partial(guard, proceed)
        proceed()

    def watch(
        self,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[ClauseboardError], object] | None = None,
        waiting: Callable[[], object] | None = None,
    ) -> Watch[T]:
        """Polls a Job or a Search. By default an error goes to the status line."""
        watch = Watch(self.root, work, done, failed or self.show_error, waiting)
        self._watches = [*(old for old in self._watches if old.running), watch]
        return watch

    def show_status(self, text: str, *, alarm: bool = False) -> None:
        """Shows `text` until the next change of turn."""
        self.status.configure(text=text, style="Alarm.TLabel" if alarm else "TLabel")
        self.commands.refresh()

    def show_error(self, error: ClauseboardError) -> None:
        self.show_status(say(error.message), alarm=True)

    def show_turn(self) -> None:
        """Says in the status line whose turn it is."""
        session, state = self.session, self.session.state
        if caption := self.caption():
            text = caption
        elif state.outcome is not None:
            text = f"{self.result_text()} {say(state.outcome.message)}"
        elif session.mover is not None:
            text = _("The computer is thinking for {player}…")
        elif prompt := self.board.entry.prompt():
            text = prompt
        elif session.paused:
            text = _("Paused, with {player} to move. Make a move, or resume.")
        else:
            text = _("Your turn, {player}.")
        self.show_status(text.replace("{player}", word(state.turn)))

    def result_text(self) -> str:
        outcome = self.session.state.outcome
        if outcome is None or outcome.winner is None:
            return _("A draw.")
        return _("{player} wins.").format(player=word(outcome.winner))

    def run(self) -> None:
        """Runs until the window is closed, or until Ctrl-C in the terminal."""
        heartbeat = Timer(self.root)

        def beat() -> None:
            """Python sees a signal only while Python code runs."""
            heartbeat.start(100, self.close if stop else beat)

        stop: list[int] = []
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), lambda number, _frame: stop.append(number))
        beat()
        self.root.mainloop()

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        try:
            self.computer.cancel()
            self.events.emit("closing")
        finally:
            for watch in self._watches:
                watch.cancel()
            for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
                self.root.tk.call("after", "cancel", timer)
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
        if isinstance(error, ClauseboardError):
            text = say(error.message)
        else:
            self.faults.append(error)
            traceback.print_exception(error)
            text = _("Something went wrong in Clauseboard: {error}").format(error=repr(error))
        if not self.closed:
            self.status.configure(text=text, style="Alarm.TLabel")
