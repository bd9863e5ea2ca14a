"""A student's bot: giving it a side, loading it again after a change, and measuring it."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gui_tk.app import App
from gui_tk.editor import editor_of
from gui_tk.i18n import N_, _, word
from gui_tk.shell.commands import Command
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.engine.sandbox import Sandbox
from pybridge.lab.source_file import examples_folder, own_copy
from pybridge.play.players import Player
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.tables import aligned

if TYPE_CHECKING:
    from pybridge.match import Match

REMEMBERED = 6
GAMES = 20
HEADINGS = N_("player"), N_("won"), N_("drawn"), N_("lost"), N_("score")


class Bots:
    def __init__(self, app: App, edit: Callable[[str, Path], None]) -> None:
        self._app, self._session, self._edit = app, app.session, edit
        self._files: list[str] = []
        known = app.setting("bots", [""])
        self._offer([file for file in known if isinstance(file, str) and os.path.isfile(file)])
        self._newest: Player | None = None
        """The bot that was loaded last, until it has got a side."""
        app.events.on("position seats", self._show_output)

    def buttons(self, path: Path) -> list[Command]:
        def opponents() -> Iterable[Command]:
            for name in ("random", *self._session.rules.levels):
                label = _("{games} games against {player}").format(games=GAMES, player=_(name))
                yield Command(name, partial(str, label), partial(self.match, path, name))

        play = Command("play", N_("Play"), partial(self.load, path))
        return [play, Command("match", N_("Match"), entries=opponents)]

    def load(self, path: Path) -> None:
        """A bot with a mistake is kept too, and gets its side once a reload finds it mended."""
        path = Path(os.path.abspath(path))
        if path.is_relative_to(examples_folder()):
            path = own_copy(path)
        self._edit("bot", path)
        if self._session.state.outcome:
            self._app.replace_game(Record.starting_at(State.start(self._session.rules)))
        file = str(path)
        self._offer([*(old for old in self._files if old != file), file])
        self._app.remember("bots", self._files)
        self._newest = Player("bot", file)
        self._session.events.emit("seats")
        self._check([file], self._restart)

    def reload(self) -> None:
        """Loads the bots that play, or else the last one, and lets a stopped game go on."""
        seats = [*self._session.seats.values(), self._newest]
        playing = dict.fromkeys(seat.value for seat in seats if seat and seat.kind == "bot")
        if files := list(playing) or self._files[-1:]:
            self._check(files, self._restart)
        else:
            self._app.show_status(_("No bot is loaded. Open one, or choose New bot in the Lab."))

    def match(self, path: Path, opponent: str) -> None:
        rules, editor = self._session.rules, editor_of(self._app)
        tables: list[str] = []
        """One after each game."""

        def play() -> Match:
            from pybridge.match import Match  # Slow to import.

            with tempfile.TemporaryDirectory() as folder:  # The student may go on typing.
                for file in filter(Path.is_file, {path, *path.parent.glob("*.pl")}):
                    shutil.copy(file, folder)
                bot = Player("bot", os.path.join(folder, path.name), name=path.name)
                match = Match(rules.name, [bot, opponent], games=GAMES)
                match.run(on_game=lambda _game: tables.append(_table(match)))
            return match

        def progress() -> float:
            editor.tell("".join(tables[-1:]), "code")
            return len(tables) / GAMES

        def done(match: Match) -> None:
            editor.tell(_table(match), "code")
            forfeits = [game.reason for game in match.played if game.forfeit]
            editor.show_notes([ClauseboardError(reason).message for reason in forfeits])

        self._check([str(path)], partial(editor.run, partial(Task, play), done, None, progress))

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
        file, trial, editor = files[0], Sandbox(), editor_of(self._app)

        def loaded(_reply: object) -> None:
            editor.tell(_("{name} is loaded.").format(name=Path(file).name))
            self._print(trial)
            trial.close()
            self._check(files[1:], then)

        def failed(error: ClauseboardError) -> None:
            trial.close()
            self._edit("bot", Path(file))
            editor.complain(error)
            self._app.show_error(error)

        start = partial(self._session.state.job, "bots.check", file=file, sandbox=trial.id)
        editor.run(start, loaded, failed)

    def _seat_newest(self) -> None:
        """Gives the bot a side of the built-in computer, or else of another bot, or a person's."""
        bot, self._newest = self._newest, None
        seats, turn = self._session.seats, self._session.state.side
        if bot is None or bot in seats.values():
            return

        def reluctance(side: str) -> tuple[int, bool]:
            seat = seats[side]
            return 2 if seat.is_person else int(seat.kind == "bot"), side == turn

        side = min(seats, key=reluctance)
        text = _("{name} now plays {player}.")
        editor_of(self._app).tell(text.format(name=Path(bot.value).name, player=word(side)))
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
                self._print(self._session.table.sandbox(side))

    def _print(self, sandbox: Sandbox) -> None:
        if text := sandbox.output():
            editor_of(self._app).print(text)


def _table(match: Match) -> str:
    """The columns that fit below the editor."""
    from pybridge.match.table import cells

    head, *rows = cells(match.standings())
    brief = [[row[head.index(name)] for name in HEADINGS] for row in rows]
    low, high = match.standings()[0].interval
    sure = _("95% interval: {low:.0%} to {high:.0%}").format(low=low, high=high)
    return f"{aligned([list(map(_, HEADINGS)), *brief])}\n{match.players[0].name}, {sure}"
