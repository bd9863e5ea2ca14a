"""The one window, which the features fill.

    Play | Learn | Lab   the game's name                 a view's title, Fill, Close
    board | side (controls, panels) | editor       or       board | view
    status line, and the buttons of "prompt" commands

Modes   A click on Play, Learn or Lab calls `set_mode`, which closes the view and emits "mode".
        A feature answers by showing its panel: `panels.offer(name, title, make, "learn")`, then
        `panels.show(name)`. Learn hides the players. Lab lists the commands of the menu "lab".
Editor  `editor_of(app).open(file, buttons)` of editor.py shows it in `frame.editor`. Play hides it.
Views   `show_view(make)` shows one `View` (shell/view.py) in place of the side and the editor.
Board   `show_position` shows any position in the board's place, until `show_game`.
Start   At "shown", each feature brings back what it had, from `settings`, if `resuming`.

Features do not import each other. They meet through `events`, and through commands, which take
arguments: `commands["trace"].run(query, file, state)`.

    query(query, file=None)                  asks a query, which may use a Prolog file
    trace(query, file=None, state=None)      steps through a query that may use a Prolog file
    tree(file=None, state=None, depth=None)  draws our search, or a file's beside ours
    match(path, level)                       plays a bot against a level, below the editor
    lesson(key="")                           opens a lesson in Learn, or their list
    open(path)                               hands any file of ours to one of the next five
    open_record(path), open_game_file(path), open_bot(path), open_answer(path), open_handout(path)
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import pkgutil
import signal
import sys
import tkinter as tk
import traceback
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType, TracebackType
from typing import TypeVar, cast

from gui_tk import i18n
from gui_tk.art import raster
from gui_tk.board.play import PlayBoard
from gui_tk.board.view import BoardView
from gui_tk.computer import Computer
from gui_tk.i18n import N_, _, say
from gui_tk.look import file_dialog, theme
from gui_tk.look.restyle import Look
from gui_tk.session import Seats, Session
from gui_tk.session.status_text import StatusText
from gui_tk.shell import desktop
from gui_tk.shell.commands import Commands
from gui_tk.shell.frame import BOARD_SHARE, Frame
from gui_tk.shell.panels import Panels
from gui_tk.shell.view import View
from gui_tk.widgets.watch import Timer, cancel_all
from pybridge import ClauseboardError, Move
from pybridge.play.rules import Rules
from pybridge.play.values import CellId
from pybridge.records.record import Node, Record

T = TypeVar("T")
V = TypeVar("V", bound=View)

MODES = {"play": N_("Play"), "learn": N_("Learn"), "lab": N_("Lab")}

_SWITCH_SECONDS = 0.0002
"""After each call to Tk, the window may wait this long for a busy task. Python's own is 5 ms."""


def _collect_garbage() -> None:
    """Python would do it in any thread. Freeing a Tk object there waits for the window's thread,
    which may be waiting for that one, as it does for the autosave's task.
    """
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [age for age, (count, most) in enumerate(counts) if count > most]:
        gc.collect(due[-1])


_prepared: list[tk.Tk] = []


def prepare() -> None:
    """Does what needs no game, for the next `App`. Prolog can load the game meanwhile."""
    with contextlib.suppress(tk.TclError):  # The App meets it again.
        _prepared.append(_new_root())
    _features()
    raster.painted((), 1, 1)  # The first picture loads the libraries that paint.


def _features() -> list[ModuleType]:
    found = pkgutil.iter_modules([str(Path(__file__).with_name("features"))])
    return [importlib.import_module(f"gui_tk.features.{each.name}") for each in found]


def _new_root() -> tk.Tk:
    sys.setswitchinterval(_SWITCH_SECONDS)
    desktop.ask_for_sharp_pixels()
    return tk.Tk(className="Clauseboard")


class App:
    """A feature works with `session`, `events`, `board`, `commands`, `panels` and `settings`."""

    def __init__(
        self,
        record: Record,
        settings: dict[str, object] | None = None,
        people: Sequence[str] | None = None,
        file: Path | None = None,
        *,
        resuming: bool = True,
        seed: int | None = None,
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
        self.resuming = resuming
        """Nothing else was asked for, so the game, the mode and the view are to be as last time."""
        self.faults: list[BaseException] = []
        self.closed = False
        self.mode = "play"
        self.view: View | None = None
        self.filled = False
        """The view has the whole window."""
        self.cover: BoardView | None = None
        """What stands in the board's place, and shows something other than the game."""
        self._editing = False
        self._make_view: object = None
        self._plain_cover: BoardView | None = None
        i18n.set_language(self.language)

        self.root = _prepared.pop() if _prepared else _new_root()
        self.root.report_callback_exception = self._report
        desktop.adapt(self.root, self.leave)
        self._look = Look(self.root, *self.look)
        file_dialog.prepare(self.root, self.language)
        self.session = Session(record, self.setting("level", "medium"), seed)
        self.events = self.session.events
        self.words = StatusText(self.session)
        frame = self.frame = Frame(self.root, self.settings.get("window"))
        self.status, self.side = frame.status, frame.controls
        self.board = PlayBoard(frame.board, self.session, partial(self.show_status, alarm=True))
        self.board.pack(fill="both", expand=True)
        self.panels = Panels(frame.side, self._reveal_panels)
        self.panels.grid(row=1, sticky="nsew")
        self.commands = Commands(self.root, frame.toolbar, frame.prompts)
        self.computer = Computer(self.root, self.session, self.board, self._computer_failed)
        self.events.on("position seats entry language", self.show_turn)
        self.events.on("game rules language", self._retitle)
        self.events.on("game rules", self.show_game)
        self.events.on("position", lambda: None if self.view else self.show_game())
        self._arrange()
        for feature in _features():
            feature.install(self)
        if people is not None:
            self.session.seats.update(self.session.usual_seats(self.session.state, people))
        self.commands.build()
        self.events.emit("game", "position")
        self.board.focus_set()
        self.root.after_idle(self.root.after, 1, self._shown)

    def set_mode(self, mode: str) -> None:
        """Goes to one of the MODES, or from a view back to it."""
        self.close_view()
        self.show_game()
        self._enter(mode)
        self.events.emit("mode")

    def show_editor(self, wanted: bool = True) -> None:
        """Gives `frame.editor` its place in Lab and Learn, while no view is open; or takes it."""
        self._editing = wanted
        self._arrange()

    def show_view(self, make: Callable[[App], V], *again: str | None) -> V:
        """Makes the view, in place of any other. One that `make` has made already stays.

        `again` is the command that opens it, with its arguments: for a restart or a new language.
        """
        if self.view is None or self._make_view != make:
            self._drop_view()
            self.view, self._make_view = make(self), make
            self.view.pack(fill="both", expand=True)
            self._arrange()
            self.events.emit("view")
        if again:
            self.remember("view", list(again))
        return cast(V, self.view)

    def reopen_view(self) -> None:
        match self.settings.get("view"):
            case [str(name), *arguments] if any(name == each.name for each in self.commands):
                self._drop_view()
                self.commands[name].run(*arguments)
                self._arrange()

    def close_view(self) -> None:
        if self.view is not None:
            self._drop_view()
            self.filled = False
            self._arrange()
            self.board.focus_set()
            self.events.emit("view")

    def fill_window(self) -> None:
        """Gives the view the whole window, or gives the board its part back."""
        self.filled = self.view is not None and not self.filled
        self._arrange()
        self.events.emit("view")

    def show_position(
        self, rules: Rules, position: str, arrows: Iterable[Move] = (), lit: Iterable[CellId] = ()
    ) -> BoardView:
        """Shows a position in the board's place. The game stays as it is."""
        board = self._plain_cover = self._plain_cover or BoardView(self.frame.board, rules)
        board.show_position(rules, position)
        board.highlight(arrows)
        board.name_cells(lit)
        self.show_board(board)
        return board

    def show_board(self, board: BoardView) -> None:
        """The same for a board that draws more. Its parent is `frame.board`."""
        if board is not self.cover:
            self.show_game()
            self.cover = board
            board.place(relwidth=1, relheight=1)
            self.show_turn()
        own = board.style.rules is self.session.rules
        look = own and self.board.flipped, not board.style.crowded, self.board.axes
        if (board.flipped, board.numbered, board.axes) != look:
            board.flipped, board.numbered, board.axes = look
            board.redraw()

    def show_game(self) -> None:
        if (cover := self.cover) is not None:
            self.cover = None
            cover.place_forget()
            self.show_turn()

    def show_axes(self, wanted: bool = False) -> None:
        """X and Y are on the board wherever clauses are in sight: outside Play, or if `wanted`."""
        wanted = wanted or self.mode != "play" or bool(self.view and self.view.shows_clauses)
        if wanted != self.board.axes:
            self.board.axes = wanted
            self.board.redraw()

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
        if self.view is not None:
            self.reopen_view()
        self.events.emit("language")

    @property
    def look(self) -> tuple[str, str]:
        """A key of `theme.THEMES`, and one of `theme.SIZES`."""
        name, size = self.setting("theme", ""), self.setting("text_size", "")
        return name if name in theme.THEMES else "light", size if size in theme.SIZES else "normal"

    def set_look(self, setting: str, value: str) -> None:
        """Changes the "theme" or the "text_size" of every window."""
        before = theme.scale
        self.remember(setting, value)
        self._look.change(*self.look)
        file_dialog.prepare(self.root, self.language)
        self.events.emit("theme")
        self.frame.rescale(before)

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
        text = _("Your game is set aside.") if self.cover else self.caption() or usual
        self.show_status(text.replace("{player}", words.side(session.state.side)))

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
            if size := self.frame.size:
                self.remember("window", size)
            self.events.emit("closing")
        finally:
            cancel_all(self.root)
            self.root.destroy()

    def _shown(self) -> None:
        mode = self.setting("mode", "play")
        self.events.emit("shown")
        if self.resuming and mode in MODES and mode != "play":
            self._enter(mode)
            self.events.emit("mode")

    def _drop_view(self) -> None:
        old, self.view = self.view, None
        self.show_game()
        if old is not None:
            old.destroy()
        if self.settings.get("view"):
            self.remember("view", [])

    def _enter(self, mode: str) -> None:
        self.mode = mode
        if mode != self.setting("mode", "play"):
            self.remember("mode", mode)
        self.panels.set_mode(mode)
        self._arrange()

    def _reveal_panels(self, modes: list[str]) -> None:
        self.close_view()
        if self.mode not in modes:
            self.set_mode(modes[0])

    def _arrange(self) -> None:
        frame = self.frame
        frame.show_controls(self.mode != "learn")
        self.show_axes()
        if self.view is not None:
            columns = [frame.view] if self.filled else [frame.board, frame.view]
            frame.show(columns, self.view.board_share)
        elif self._editing and self.mode != "play":
            frame.show([frame.board, frame.side, frame.editor], BOARD_SHARE)
        else:
            frame.show([frame.board, frame.side])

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
