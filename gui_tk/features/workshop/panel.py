"""The workshop's tab: switches, the sheet, and what the last change did."""

from __future__ import annotations

import itertools
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk
from typing import TYPE_CHECKING, Any

from gui_tk.art.style import GREEN
from gui_tk.features.workshop.editor import Editor
from gui_tk.i18n import _, say
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.rule_change import Action, changing
from gui_tk.widgets.dialog import Dialog
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError, Move
from pybridge.engine.steps import Sliced
from pybridge.lab.effect import Effect, measuring, report
from pybridge.lab.workshop import Sheet, changes_of, origin

if TYPE_CHECKING:
    from gui_tk.app import App

RED = "#ff4d4d"
MOST_MOVES = 12
GAMES = 6
"""Of each game, for the button. One game may take some seconds."""


class WorkshopPanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, app: App) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        self._app, self._session = app, app.session
        self._watch: Watch[Any] | None = None
        self.sheet = Sheet(origin(app.session.rules))
        self._kept = self.sheet.kept()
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
            (_("What did my rule do?"), self.weigh),
        ):
            self.buttons[action.__name__] = ttk.Button(bar, text=text, command=action)
            self.buttons[action.__name__].pack(side="left", padx=2)
        self.result = ttk.Label(self, width=1, padding=(2, 2, 2, 6))
        self.result.pack(fill="x")
        self.bind("<Configure>", lambda event: self.result.configure(wraplength=event.width - 16))
        self.editor = Editor(self, self._edited)
        self.editor.pack(fill="both", expand=True)
        self.editor.text.bind("<Control-Return>", lambda _event: self._apply_by_key())
        self._open()
        app.events.on("game rules", self._follow, owner=self)
        app.events.on("closing", self._keep, owner=self)

    def apply(self) -> None:
        self._applied(self._show_difference)

    def revert(self) -> None:
        self.editor.set(self.sheet.original)
        self.apply()

    def save(self) -> None:
        self._applied(lambda _before: self._save())

    def weigh(self) -> None:
        self._applied(lambda _before: self._weigh())

    def destroy(self) -> None:
        self._stop()
        if not self._app.closed:
            self._keep()
        super().destroy()

    def _open(self) -> None:
        self.editor.set(self._kept)
        self.editor.text.edit_reset()
        self._show_switches()
        self._tell(_("Turn a switch, or edit a clause and apply it (Ctrl+Enter)."))

    def _follow(self) -> None:
        rules = origin(self._session.rules)
        if rules is not self.sheet.rules:
            self._stop()
            self._keep()
            self.sheet = Sheet(rules)
            self._kept = self.sheet.kept()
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
                box = ttk.Combobox(self._switch_rows, state="readonly", width=7)
                box.grid(row=row, column=column + 1, padx=(0, 14), pady=1)
                box.bind("<<ComboboxSelected>>", partial(self._turn, switch.name))
                self.switches[switch.name] = box
        for switch in switches:
            self.switches[switch.name].configure(values=switch.settings)
            self.switches[switch.name].set(switch.setting)

    def _turn(self, name: str, _event: object) -> None:
        self.editor.set(self.sheet.turned(self.editor.get(), name, self.switches[name].get()))
        self.apply()

    def _apply_by_key(self) -> str:
        self.apply()
        return "break"

    def _applied(self, then: Callable[[list[Move]], object]) -> None:
        """Puts the sheet in force. `then` gets the moves that were legal before."""

        def done(change: Action) -> None:
            before = list(self._session.state.legal_moves)
            change()
            then(before)

        self._stop()
        self._keep()
        self.editor.mark(None)
        self._tell(_("Trying the rules…"))
        steps = changing(self._app, self.sheet.loading(self.editor.get()))
        self._watch = self._app.watch(Sliced(steps), done, self._failed)

    def _failed(self, error: ClauseboardError) -> None:
        line, cause = self.sheet.mistake(say(error.message), self.editor.get())
        self.editor.mark(line)
        if line is not None:
            cause = _("Line {line}: {cause}").format(line=line, cause=cause)
        self._tell(cause + "\n" + _("The last good rules stay."), alarm=True)

    def _show_difference(self, before: list[Move]) -> None:
        after = self._session.state.legal_moves
        came = [move for move in after if move not in before]
        went = [move for move in before if move not in after]
        self._app.board.highlight(came, GREEN, "came")
        self._app.board.highlight(went, RED, "went")
        lines = [
            text.format(moves="  ".join(map(str, moves[:MOST_MOVES])))
            + (" …" if len(moves) > MOST_MOVES else "")
            for text, moves in (
                (_("Now legal (green): {moves}"), came),
                (_("No longer legal (red): {moves}"), went),
            )
            if moves
        ]
        self._tell("\n".join(lines) or _("The rules are in force. Here the moves are the same."))

    def _save(self) -> None:
        self._tell("")
        path = filedialog.asksaveasfilename(
            parent=self,
            title=_("Save as a variant…"),
            initialfile=self.sheet.file_name,
            defaultextension=".pl",
            filetypes=[("Prolog", "*.pl")],
        )
        if path:
            try:
                self.sheet.save(self.editor.get(), path)
            except ClauseboardError as error:
                self._tell(say(error.message), alarm=True)
            else:
                self._tell(_("The variant is saved as {name}.").format(name=Path(path).name))

    def _weigh(self) -> None:
        rules = self._session.rules
        if changes_of(rules) is None:
            self._tell(_("Change a rule first."))
            return
        played = itertools.count(1)

        def progress() -> None:
            self._tell(f"{waiting} {next(played)} / {2 * GAMES}")

        self._tell(waiting := _("Playing the variant and its base…"))
        steps = measuring(rules.name, GAMES, on_game=progress)
        self._watch = self._app.watch(Sliced(steps), self._show_effect, self._failed)

    def _show_effect(self, effect: Effect) -> None:
        self._tell("")
        dialog = Dialog(self._app.root, _("What did my rule do?"))
        text = report(effect, _)
        ttk.Label(dialog.body, text=text, font=code_font(self, 1), wraplength=theme.px(860)).pack()
        dialog.add_button(_("Close"), default=True)
        dialog.show(modal=False)

    def _stop(self) -> None:
        if self._watch is not None:
            self._watch.cancel()

    def _tell(self, text: str, *, alarm: bool = False) -> None:
        self.result.configure(text=text, style="Alarm.TLabel" if alarm else "TLabel")
