"""Loading a student's bot, giving it a side, and loading it again after a change."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import cast

from gui_tk.app import App
from gui_tk.i18n import N_, _, say, word
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import ask_prolog_file
from gui_tk.widgets.text import Listing
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.sandbox import Sandbox
from pybridge.play.players import Player

REMEMBERED = 6


class BotsPanel(ttk.Frame):
    """Whether the bots load, their mistakes, and what they print."""

    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        bar = ttk.Frame(self)
        bar.pack(side="bottom", fill="x", pady=(4, 0))
        self.buttons: dict[str, ttk.Button] = {}
        for name in ("load_bot", "reload_bots"):
            command = app.commands[name]
            self.buttons[name] = ttk.Button(bar, text=command.text, command=command.run)
            self.buttons[name].pack(side="left", fill="x", expand=True, padx=1)
        self.log = Listing(self, pady=4)
        self.log.pack(fill="both", expand=True)
        advice = _(
            "A bot is a Prolog file that defines evaluate(Position, Player, Score) or"
            " choose(Position, Moves, Move). Once it is loaded, any side can be given to it."
            " What it prints is shown here."
        )
        self.log.add(advice, "faint")


class Bots:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._files: list[str] = []
        known = app.setting("bots", [""])
        self._offer([file for file in known if isinstance(file, str) and os.path.isfile(file)])
        self._newest: Player | None = None
        """The bot that was loaded last, until it has got a side."""
        app.events.on("position seats", self._show_output)

    def choose(self) -> None:
        if file := ask_prolog_file(self._app.root, _("Load a bot")):
            self.load(file)

    def load(self, file: str) -> None:
        """A bot with a mistake is kept too, and gets its side once a reload finds it mended."""
        self._offer([*(old for old in self._files if old != file), file])
        self._app.remember("bots", self._files)
        self._newest = Player("bot", file)
        self._session.events.emit("seats")
        self._check([file], self._seat_newest)

    def reload(self) -> None:
        """Loads the bots that play, or else the last one, and lets a stopped game go on."""
        seats = [*self._session.seats.values(), self._newest]
        playing = dict.fromkeys(seat.value for seat in seats if seat and seat.kind == "bot")
        if not self._files:
            self.choose()
        else:
            self._check(list(playing) or self._files[-1:], self._restart)

    def _offer(self, files: list[str]) -> None:
        self._files = files[-REMEMBERED:]
        playing = [seat for seat in self._session.seats.values() if seat in self._session.bots]
        offered = [*playing, *(Player("bot", file) for file in self._files)]
        self._session.bots = list(dict.fromkeys(offered))

    def _check(self, files: list[str], then: Callable[[], object]) -> None:
        """Loads each of `files`, and calls `then` if none has a mistake."""
        if not files:
            then()
            return
        file, trial = files[0], Sandbox()

        def finish(text: str, style: str) -> None:
            self._say(trial.output(), "code")
            trial.close()
            self._say(text, style)

        def loaded(_reply: object) -> None:
            finish(_("{name} is loaded.").format(name=Path(file).name), "")
            self._check(files[1:], then)

        def failed(error: ClauseboardError) -> None:
            finish(say(error.message), "alarm")
            self._app.show_error(error)

        self._app.panels.show("bots")
        job = self._session.state.job("bots.check", file=file, sandbox=trial.id)
        Watch(self._app.root).start(job, loaded, failed)

    def _seat_newest(self) -> None:
        """Gives the bot a side of the built-in computer, or else of another bot, or a person's."""
        bot, self._newest = self._newest, None
        seats, turn = self._session.seats, self._session.state.turn
        if bot is None or bot in seats.values():
            return

        def reluctance(side: str) -> tuple[int, bool]:
            seat = seats[side]
            return 2 if seat.is_person else int(seat.kind == "bot"), side == turn

        side = min(seats, key=reluctance)
        text = _("{name} now plays {player}.")
        self._say(text.format(name=Path(bot.value).name, player=word(side)), "")
        self._session.set_seat(side, bot)

    def _restart(self) -> None:
        mover = self._session.mover
        if mover is not None and mover.kind == "bot":
            self._app.computer.cancel()
        self._session.table.forget()
        self._seat_newest()
        self._session.set_paused(self._session.paused and bool(self._session.node.children))

    def _show_output(self) -> None:
        for side, seat in self._session.seats.items():
            if seat.kind == "bot":
                self._say(self._session.table.sandbox(side).output(), "code")

    def _say(self, text: str, style: str) -> None:
        if text:
            panels = self._app.panels
            cast(BotsPanel, panels.open.get("bots") or panels.show("bots")).log.add(text, style)


def install(app: App) -> None:
    bots = Bots(app)
    app.panels.offer("bots", N_("Bots"), partial(BotsPanel, app))
    app.commands.add(
        Command("load_bot", N_("Load a bot…"), bots.choose, "lab", 30),
        Command("reload_bots", N_("Reload the bots"), bots.reload, "lab", 31, "F9"),
    )
