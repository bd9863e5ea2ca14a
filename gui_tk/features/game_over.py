"""Gives the result, and offers another game in which somebody else starts."""

from tkinter import ttk

from gui_tk.app import App
from gui_tk.board.player_chooser import piece_icon
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.widgets.dialog import Dialog
from gui_tk.widgets.watch import Timer
from pybridge.records.record import Record


def play_again(app: App) -> None:
    session = app.session
    first = session.record.root.state
    players = list(first.players)
    seats = [session.seats[player] for player in players]
    if "either_starts" in first.rules.can:
        state = first.anew(sorted(players, key=first.side.__eq__))
    elif len(players) == 1:
        state = first
    else:
        state = first.anew()
        seats.append(seats.pop(0))
    app.replace_game(Record.starting_at(state), seats=dict(zip(players, seats, strict=True)))


class GameOverDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.root, _("Game over"))
        session, outcome = app.session, app.session.state.outcome
        assert outcome is not None
        rivals = len(session.seats) > 1
        heading = app.words.result()
        if outcome.winner is not None:
            emblem = app.board.style.emblem(outcome.winner)
            self._icon = piece_icon(self, session.rules, emblem, 72)
            ttk.Label(self.body, image=self._icon).pack(side="left", padx=(0, 16))
            if session.people == [outcome.winner] and rivals and "won" not in session.rules.prompts:
                heading = _("Congratulations, you win!")
        ttk.Label(self.body, text=heading, style="Heading.TLabel").pack(anchor="w")
        again = _("Play again? This time another player starts.") if rivals else _("Play again?")
        for text in (app.words.say(outcome.message), again):
            ttk.Label(self.body, text=text, wraplength=theme.px(340)).pack(anchor="w", pady=(6, 0))
        self.add_button(_("Not now"))
        self.add_button(_("Play again"), lambda: play_again(app), default=True)
        app.events.on("position", self.destroy, owner=self)
        self.show()


def install(app: App) -> None:
    timer = Timer(app.root)

    def check() -> None:
        timer.cancel()
        if app.session.record.solution is not None:
            return  # A problem has its own way to end, and to start again.
        if app.session.just_played and app.session.state.outcome is not None:
            timer.start(app.board.rest_left(), lambda: GameOverDialog(app))

    app.events.on("position", check)
    app.events.on("ended", lambda: GameOverDialog(app))
