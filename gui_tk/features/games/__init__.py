"""Starting games, going back and forth, and the levels."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from gui_tk.i18n import N_, _, capital, filled, word
from gui_tk.shell.commands import Command
from pybridge.play.rules import cards
from pybridge.play.state import State
from pybridge.records.record import Record

if TYPE_CHECKING:
    from gui_tk.app import App

SECONDS = (0.2, 0.5, 1, 2, 5, 10, 30)


def install(app: App) -> None:
    session, entry = app.session, app.board.entry

    def new_game() -> None:
        app.replace_game(Record.starting_at(session.state.anew()), seats=session.seats)

    def new_label() -> str:
        return _(session.rules.prompts.get("new_game", N_("New game")))

    def choose_game() -> None:
        from gui_tk.features.games.new_game import NewGameDialog

        NewGameDialog(app)

    def switch_to(game: str) -> None:
        app.replace_game(Record.starting_at(State.start(game)))

    def set_level(level: str) -> None:
        session.set_level(level)
        app.remember("level", level)

    def set_seconds(seconds: float) -> None:
        app.remember("seconds", seconds)
        session.seconds = seconds
        app.events.emit("seats")

    def times() -> Iterator[Command]:
        name, usual = list(session.rules.timed.items())[-1]
        now = session.seconds or usual
        for seconds in sorted({*SECONDS, usual, now}):
            label = partial(
                filled,
                N_("{level}: {seconds} seconds a move"),
                level=word(name),
                seconds=f"{seconds:g}",
            )
            choose, chosen = partial(set_seconds, seconds), partial(operator.eq, seconds, now)
            yield Command(f"seconds_{seconds:g}", label, choose, checked=chosen)

    def remember_game() -> None:
        """A game file is a program, so it is not loaded again unasked."""
        names = [card.name for card in cards()]
        if session.rules.name in names and session.rules.name != app.setting("game", names[0]):
            app.remember("game", session.rules.name)

    def undo() -> None:
        if len(entry.path) > 1:
            app.board.let_go()
        else:
            session.undo()

    def playing() -> bool:
        return session.state.outcome is None

    def ending() -> str:
        """A move that needs no click goes by its name."""
        move = entry.whole_move()
        return capital(_(move.text)) if move and not move.path else _("End turn")

    def at_level(level: str) -> bool:
        levels = {player.value for player in session.seats.values() if player.kind == "level"}
        return (levels or {session.level}) == {level}

    def offer_levels() -> None:
        levels = (
            Command(
                f"level_{level}",
                partial(word, level),
                partial(set_level, level),
                "level",
                checked=partial(at_level, level),
                order=0,
            )
            for level in dict.fromkeys(session.rules.levels)
        )
        app.commands.replace("level_", levels)

    seconds = app.settings.get("seconds")
    if isinstance(seconds, (int, float)) and 0 < seconds <= 86400:
        session.seconds = seconds
    app.events.on("game", remember_game)
    app.events.on("game rules", offer_levels)
    add = app.commands.add
    add(
        Command(
            "new",
            new_label,
            new_game,
            "game",
            0,
            "Control-n",
            button="toolbar",
            brief=N_("New game"),
        ),
        Command(
            "seconds",
            N_("Thinking time"),
            lambda: None,
            "level",
            10,
            enabled=lambda: session.rules.timed,
            entries=times,
        ),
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
            ending,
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
            enabled=lambda: (
                playing() and session.paused and session.state.turn not in session.people
            ),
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
    for card in cards():
        add(
            Command(
                f"game_{card.name}",
                card.title,
                partial(switch_to, card.name),
                "game",
                10,
                checked=partial(lambda name: session.rules.name == name, card.name),
            )
        )
