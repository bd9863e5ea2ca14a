"""The rules workshop: the game's switches and clauses beside the board, to edit and apply."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.art.style import GREEN
from gui_tk.i18n import N_, _, say
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.rule_change import Action, changing
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import Dialog, ask_where_to_save
from gui_tk.widgets.source_view import SourceView
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError, Move
from pybridge.engine.job import Task
from pybridge.lab.workshop import Sheet, changes_of, origin
from pybridge.message import Message
from pybridge.play.rules import Rules
from pybridge.play.state import State

WIDTH = 680
RED = "#ff4d4d"
MOST_MOVES = 12
MOST_WARNINGS = 3
GAMES = 6
"""Of each game, for the button. One game may take some seconds."""


class WorkshopPanel(ttk.Frame):
    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        self._app, self._session, self._watch = app, app.session, Watch(self)
        self._change: tuple[Rules, Rules] | None = None
        """The rules before and after the last change, while their moves are compared."""
        self._warnings: list[tuple[int, Message]] = []
        self.switches: dict[str, ttk.Combobox] = {}
        self._switch_rows = ttk.Frame(self)
        self._switch_rows.pack(fill="x")
        bar = ttk.Frame(self, padding=(0, 4))
        bar.pack(fill="x")
        self.buttons: dict[str, ttk.Button] = {}
        for text, action in (
            (_("Apply"), self.apply),
            (_("Revert"), self.revert),
            (_("Save as a variant…"), self.save),
            (_("What did my rule do?"), self.measure),
            (_("Stop"), self.stop),
        ):
            self.buttons[action.__name__] = ttk.Button(bar, text=text, command=action)
            self.buttons[action.__name__].pack(side="left", padx=2)
        self.result = Note(self, padding=(2, 2, 2, 6))
        self.result.pack(fill="x")
        self.editor = SourceView(self, 4, self._edited)
        self.editor.pack(fill="both", expand=True)
        self.editor.text.bind("<Control-Return>", self._apply_by_key)
        self._open()
        app.events.on("game rules", self._follow, owner=self)
        app.events.on("position", self._show_difference, owner=self)
        for sequence in ("<Map>", "<Unmap>"):  # The arrows come and go with the tab.
            self.bind(sequence, lambda _event: self._show_difference())
        app.events.on("closing", self._keep, owner=self)

    def apply(self) -> None:
        self._applied(self._compare_with)

    def revert(self) -> None:
        self.editor.set(self.sheet.original)
        self.apply()

    def save(self) -> None:
        self._applied(lambda _earlier: self._save())

    def measure(self) -> None:
        self._applied(lambda _earlier: self._measure())

    def stop(self) -> None:
        self._watch.cancel()
        self._tell(_("Stopped."))

    def destroy(self) -> None:
        if not self._app.closed:
            self._keep()
        super().destroy()

    def _open(self) -> None:
        self.sheet = Sheet(origin(self._session.rules))
        self._kept = self.sheet.kept()
        self.editor.set(self._kept)
        self.editor.unmark()
        self.editor.text.edit_reset()
        self._show_switches()
        if self.switches:
            self._tell(_("Turn a switch, or edit a clause and apply it (Ctrl+Enter)."))
        else:
            self._tell(_("Edit a clause and apply it (Ctrl+Enter)."))

    def _follow(self) -> None:
        if origin(self._session.rules) is not self.sheet.rules:
            self._watch.cancel()
            self._keep()
            self._open()

    def _keep(self) -> None:
        if (text := self.editor.get()) != self._kept:
            self.sheet.keep(text)
            self._kept = text

    def _edited(self) -> None:
        self._keep()
        self._show_switches()

    def _show_switches(self) -> None:
        switches = self.sheet.switches(self.editor.get())
        if [switch.name for switch in switches] != list(self.switches):
            for child in self._switch_rows.winfo_children():
                child.destroy()
            self.switches = {}
            for number, switch in enumerate(switches):
                row, column = divmod(2 * number, 4)
                label = ttk.Label(self._switch_rows, text=switch.name)
                label.grid(row=row, column=column, sticky="w", padx=(4, 6))
                chooser = ttk.Combobox(self._switch_rows, state="readonly", width=7)
                chooser.grid(row=row, column=column + 1, padx=(0, 14), pady=1)
                chooser.bind("<<ComboboxSelected>>", partial(self._turn, switch.name))
                self.switches[switch.name] = chooser
        for switch in switches:
            self.switches[switch.name].configure(values=switch.settings)
            self.switches[switch.name].set(switch.setting)

    def _turn(self, name: str, _event: object) -> None:
        self.editor.set(self.sheet.turned(self.editor.get(), name, self.switches[name].get()))
        self.apply()

    def _apply_by_key(self, _event: object) -> str:
        self.apply()
        return "break"

    def _applied(self, then: Callable[[Rules], object]) -> None:
        """Puts the sheet in force. `then` gets the rules that it has replaced."""

        def done(change: Action) -> None:
            earlier = self._session.rules
            change()
            self._tell("")
            then(earlier)

        self._keep()
        self.editor.unmark()
        self._warnings = self.sheet.warnings(self.editor.get())
        load = partial(self.sheet.load, self.editor.get())
        self._watch.start(changing(self._app, load), done, self._failed)
        self._tell(_("Trying the rules…"))

    def _failed(self, error: ClauseboardError) -> None:
        line, cause = self.sheet.mistake(say(error.message))
        if line is not None:
            self.editor.mark("wrong", [line])
            cause = _("Line {line}: {cause}").format(line=line, cause=cause)
        self._tell(cause + "\n" + _("The last good rules stay."), alarm=True)

    def _compare_with(self, earlier: Rules) -> None:
        self.editor.mark("warning", [line for line, _warning in self._warnings])
        self._change = earlier, self._session.rules
        self._show_difference()

    def _show_difference(self) -> None:
        """What the last change does to the moves of the position that is now on the board."""
        if self._change is None or self._app.closed:
            return
        earlier, now = self._change
        if now is not self._session.rules:
            self._tell("")
            return
        state = self._session.state.reopened()
        try:
            before = State.start(earlier, state.position).legal_moves
        except ClauseboardError:  # Only the new rules have such a position.
            before = ()
        came = [move for move in state.legal_moves if move not in before]
        went = [] if state.outcome else [move for move in before if move not in state.legal_moves]
        for moves, colour, layer in ((came, GREEN, "came"), (went, RED, "went")):
            self._app.board.highlight(moves if self.winfo_ismapped() else [], colour, layer)
        kinds = (_("Now legal (green): {moves}"), came), (_("No longer legal (red): {moves}"), went)
        lines = [text.format(moves=_listed(moves)) for text, moves in kinds if moves]
        lines = lines or [_("The rules are in force. Here the moves are the same.")]
        for line, warning in self._warnings[:MOST_WARNINGS]:
            lines.append(_("Line {line}: {cause}").format(line=line, cause=say(warning)))
        self.result.tell("\n".join(lines))

    def _save(self) -> None:
        title = _("Save as a variant…")
        if path := ask_where_to_save(self, title, self.sheet.file_name, Prolog=".pl"):
            try:
                self.sheet.save(self.editor.get(), path)
                self._tell(_("The variant is saved as {name}.").format(name=path.name))
            except ClauseboardError as error:
                self.result.complain(error)

    def _measure(self) -> None:
        from pybridge.lab.effect import Effect, effect_of, report  # Slow to import.

        rules, played = self._session.rules, [0]
        if changes_of(rules) is None:
            self._tell(_("Change a rule first."))
            return

        def progress() -> None:
            text = _("Playing the variant and its base…")
            self.result.tell(f"{text} {played[-1]} / {2 * GAMES}")

        def done(effect: Effect) -> None:
            self._tell("")
            dialog = Dialog(self._app.root, _("What did my rule do?"))
            text, font = report(effect, _), code_font(self, 1)
            ttk.Label(dialog.body, text=text, font=font, wraplength=theme.px(860)).pack()
            dialog.add_button(_("Close"), default=True)
            dialog.show(modal=False)

        task = Task(
            lambda: effect_of(rules.name, GAMES, on_game=lambda: played.append(len(played)))
        )
        self._watch.start(task, done, self._failed, progress)
        self._tell("")
        progress()

    def _tell(self, text: str, *, alarm: bool = False) -> None:
        """Takes the place of the difference in the moves."""
        self._change = None
        self.result.tell(text, alarm=alarm)
        self.buttons["stop"].state(["!disabled" if self._watch.running else "disabled"])


def _listed(moves: list[Move]) -> str:
    return "  ".join(map(str, moves[:MOST_MOVES])) + (" …" if len(moves) > MOST_MOVES else "")


def install(app: App) -> None:
    def show() -> None:
        app.widen_side(WIDTH)
        app.panels.show("workshop")

    app.panels.offer("workshop", N_("Workshop"), partial(WorkshopPanel, app))
    app.commands.add(Command("workshop", N_("Rules workshop"), show, "lab", 21, "F4"))
