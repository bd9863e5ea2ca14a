"""Starting games, going back and forth, and the levels."""

from __future__ import annotations

from functools import partial

from gui_tk.app import App
from gui_tk.features.games.new_game import NewGameDialog
from gui_tk.i18n import N_, _, capital, filled, word
from gui_tk.shell.commands import Command, one_of
from pybridge.play.rules import built_ins
from pybridge.play.state import State
from pybridge.records.record import Record

SECONDS = (0.2, 0.5, 1, 2, 5, 10, 30)


def install(app: App) -> None:
    session, entry = app.session, app.board.entry

    def new_game() -> None:
        app.replace_game(Record.starting_at(session.state.anew()), seats=session.seats)

    def new_label() -> str:
        return _(session.rules.prompts.get("new_game", N_("New game")))

    def switch_to(game: str) -> None:
        app.replace_game(Record.starting_at(State.start(game)))

    def set_level(level: str) -> None:
        session.set_level(level)
        app.remember("level", level)

    def set_seconds(seconds: float) -> None:
        app.remember("seconds", seconds)
        session.seconds = seconds
        app.events.emit("seats")

    def times() -> list[Command]:
        name, usual = list(session.rules.timed.items())[-1]
        now, text = session.seconds or usual, N_("{level}: {seconds} seconds a move")
        labels = {
            seconds: partial(filled, text, level=word(name), seconds=f"{seconds:g}")
            for seconds in sorted({*SECONDS, usual, now})
        }
        return one_of("seconds", labels, lambda: now, set_seconds)

    def remember_game() -> None:
        """A game file is a program, so it is not loaded again unasked."""
        names = [each.name for each in built_ins()]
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

    def common_level() -> str | None:
        levels = {player.value for player in session.seats.values() if player.kind == "level"}
        return next(iter(levels), session.level) if len(levels) < 2 else None

    def offer_levels() -> None:
        labels = {level: partial(word, level) for level in session.rules.levels}
        app.commands.replace("level_", one_of("level", labels, common_level, set_level, "level"))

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
        Command(
            "choose",
            N_("New game with options…"),
            partial(NewGameDialog, app),
            "game",
            1,
            "Control-N",
        ),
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
    titles = {each.name: each.title for each in built_ins()}
    add(*one_of("game", titles, lambda: session.rules.name, switch_to, "game", 10))
