"""Starting games, going back and forth, and the computer's time."""

from functools import partial

from gui_tk.app import App
from gui_tk.features.games.new_game import NewGameDialog
from gui_tk.i18n import N_, _, capital, filled, word
from gui_tk.shell.commands import Command, one_of, submenu
from pybridge.play.rules import built_ins
from pybridge.records.record import Record

SECONDS = (0.2, 0.5, 1, 2, 5, 10, 30)


def install(app: App) -> None:
    session, board, entry = app.session, app.board, app.board.entry

    def new_game() -> None:
        app.replace_game(Record.starting_at(session.state.anew()), seats=session.seats)

    def new_label() -> str:
        return _(session.rules.prompts.get("new_game", N_("New game")))

    def gallery() -> None:
        from gui_tk.features.games.gallery import Gallery  # Late, for a quick start.

        app.show_view(Gallery)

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
        rules = session.rules
        name = rules.example or str(rules.file or rules.name)
        if name != app.setting("game", built_ins()[0].name):
            app.remember("game", name)

    def can_undo() -> bool:
        return len(entry.path) > 1 or session.undo_target() is not None

    def can_redo() -> bool:
        return session.node is not session.tip

    def undo() -> None:
        if len(entry.path) > 1:
            board.let_go()
        else:
            session.undo()

    def can_pause() -> bool:
        return session.state.outcome is None and not session.people and not session.paused

    def can_resume() -> bool:
        computers_turn = session.state.turn not in session.people
        return session.state.outcome is None and session.paused and computers_turn

    def toggle_assist() -> None:
        session.set_assisted(not session.assisted)

    def ending() -> str:
        """A move that needs no click goes by its name."""
        move = entry.whole_move()
        return capital(_(move.text)) if move and not move.path else _("End turn")

    seconds = app.settings.get("seconds")
    if isinstance(seconds, (int, float)) and 0 < seconds <= 86400:
        session.seconds = seconds
    app.events.on("game rules", remember_game)
    choose, pause = partial(NewGameDialog, app), session.set_paused
    toolbar, prompt = partial(Command, button="toolbar"), partial(Command, button="prompt")
    app.commands.add(
        toolbar("new", new_label, new_game, "game", 0, "Control-n", brief=N_("New game")),
        toolbar("undo", N_("Undo"), undo, None, 1, "Control-z", can_undo),
        toolbar("redo", N_("Redo"), session.redo, None, 2, "Control-y", can_redo),
        Command("choose", N_("New game with options…"), choose, "game", 1, "Control-N"),
        Command("gallery", N_("Games"), gallery, key="Control-g"),
        Command("close", N_("Close"), app.leave, "file", 90, "Control-q"),
        submenu("seconds", N_("Thinking time"), times, "game", 41, lambda: session.rules.timed),
        prompt("end_turn", ending, board.end_turn, None, 20, "Control-Return", entry.whole_move),
        prompt("pause", N_("Pause"), partial(pause, True), enabled=can_pause),
        prompt("resume", N_("Resume"), partial(pause, False), enabled=can_resume),
        prompt(
            "unassist", N_("Stop playing for me"), toggle_assist, enabled=lambda: session.assisted
        ),
        Command(
            "assist",
            N_("Play for me"),
            toggle_assist,
            "game",
            32,
            "Control-p",
            enabled=lambda: session.state.outcome is None and session.people,
            checked=lambda: session.assisted,
        ),
    )
