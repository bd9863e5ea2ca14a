"""Starting games, going back and forth, and the levels."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gui_tk.art import STYLES
from gui_tk.shell.commands import Command
from gui_tk.shell.i18n import N_, word
from gui_tk.shell.session import Seat, game_title
from pybridge.play.search import abilities
from pybridge.play.state import State
from pybridge.records.record import Record

if TYPE_CHECKING:
    from gui_tk.app import App

LEVELS = ("easy", "medium", "hard", "expert")


def install(app: App) -> None:
    session, entry = app.session, app.board.entry

    def new_game() -> None:
        state = State.start(session.game, players=session.state.players)
        app.replace_game(Record.starting_at(state), seats=session.seats)

    def choose_game() -> None:
        from gui_tk.features.games.new_game import NewGameDialog

        NewGameDialog(app)

    def switch_to(game: str) -> None:
        app.replace_game(Record.starting_at(State.start(game)))

    def set_level(level: str) -> None:
        session.set_level(level)
        app.remember("level", level)

    def undo() -> None:
        if len(entry.path) > 1:
            app.board.let_go()
        else:
            session.undo()

    def playing() -> bool:
        return session.state.outcome is None

    def has_level(level: str) -> bool:
        return level in abilities(session.game).levels

    def at_level(level: str) -> bool:
        levels = [seat for seat in session.seats.values() if seat and seat.option == "level"]
        return set(levels or [Seat("level", session.level)]) == {Seat("level", level)}

    add = app.commands.add
    add(
        Command("new", N_("New game"), new_game, "game", 0, "Control-n", button="toolbar"),
        Command("choose", N_("New game with options…"), choose_game, "game", 1, "Control-N"),
        Command("close", N_("Close"), app.leave, "file", 90, "Control-q"),
        Command(
            "undo",
            N_("Undo"),
            undo,
            "edit",
            1,
            "Control-z",
            enabled=lambda: len(entry.path) > 1 or session.undo_target(),
            button="toolbar",
        ),
        Command(
            "redo",
            N_("Redo"),
            session.redo,
            "edit",
            2,
            "Control-y",
            enabled=lambda: session.node is not session.tip,
            button="toolbar",
        ),
        Command(
            "end_turn",
            N_("End turn"),
            app.board.end_turn,
            "game",
            20,
            "Control-Return",
            enabled=entry.whole_move,
            button="prompt",
        ),
        Command(
            "pause",
            N_("Pause"),
            partial(session.set_paused, True),
            "game",
            30,
            enabled=lambda: playing() and not session.people and not session.paused,
            button="prompt",
        ),
        Command(
            "resume",
            N_("Resume"),
            partial(session.set_paused, False),
            "game",
            31,
            enabled=lambda: playing() and session.paused and session.seats[session.state.turn],
            button="prompt",
        ),
        Command(
            "assist",
            N_("Play for me"),
            lambda: session.set_assisted(not session.assisted),
            "game",
            32,
            "Control-p",
            enabled=lambda: playing() and session.people,
            checked=lambda: session.assisted,
        ),
        Command(
            "unassist",
            N_("Stop playing for me"),
            partial(session.set_assisted, False),
            enabled=lambda: session.assisted,
            button="prompt",
        ),
    )
    for number, game in enumerate(STYLES):
        add(
            Command(
                f"game_{game}",
                partial(game_title, game),
                partial(switch_to, game),
                "game",
                10 + number,
                checked=partial(lambda name: session.game == name, game),
            )
        )
    for number, level in enumerate(LEVELS):
        add(
            Command(
                f"level_{level}",
                partial(word, level),
                partial(set_level, level),
                "level",
                number,
                enabled=partial(has_level, level),
                checked=partial(at_level, level),
            )
        )
