"""Resigning, and offering a draw."""

from functools import partial

from gui_tk.app import App
from gui_tk.i18n import N_, _
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import Dialog
from gui_tk.widgets.watch import Watch
from pybridge.play.judging import Answer, DrawOffer
from pybridge.play.players import Player


class Offers:
    """A question or an offer lapses when the position or a seat changes."""

    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._offer = Watch(app.root)
        app.events.on("position seats", self._offer.cancel)

    def side(self) -> str | None:
        """Who would do it: the person to move, or the only person."""
        session = self._session
        state, node, people = session.state, session.node, session.people
        if state.outcome or len(state.players) < 2 or (node.children and node.parent is None):
            return None
        if session.record.solution is not None:  # A problem has its own ways to end.
            return None
        return state.turn if state.turn in people else people[0] if len(people) == 1 else None

    def resign(self) -> None:
        session, side = self._session, self.side()
        assert side is not None
        text = _("Resign this game?")
        if len(session.people) > 1:
            text = _("{player}, do you resign?").format(player=self._app.words.side(side))
        many = len(session.seats) > 2
        if many:
            text += " " + _("That ends it, and whoever of the others is ahead wins.")
        dialog = self._question(_("Resign"), text)
        dialog.add_button(_("Cancel"))
        if many and len(session.people) > 1:
            leave = partial(session.set_seat, side, Player("level", session.level))
            dialog.add_button(_("Let the computer take my place"), leave)
        dialog.add_button(
            _("Resign"), lambda: session.conclude(session.state.resigned(side)), default=True
        )
        dialog.show()

    def offer_draw(self) -> None:
        """Prolog answers for the levels and the bots, and then each other person is asked."""
        session, side = self._session, self.side()
        assert side is not None

        def answered(answer: Answer) -> None:
            if answer.refusal is None:
                self._ask([person for person in session.people if person != side], side)
            else:
                self._app.show_status(self._app.words.say(answer.refusal), alarm=True)

        self._app.show_status(_("A draw is offered…"))
        self._offer.start(DrawOffer(session.state, side, session.people), answered)

    def _ask(self, people: list[str], offerer: str) -> None:
        session = self._session
        if not people:
            session.conclude(session.state.agreed())
            return
        self._app.show_turn()
        side = self._app.words.side
        names = {"offerer": side(offerer), "player": side(people[0])}
        text = _("{offerer} offers a draw. {player}, do you accept?").format(**names)
        declined = _("{player} declines the draw.").format(**names)
        dialog = self._question(_("Offer a draw"), text)
        dialog.add_button(_("Decline"), partial(self._app.show_status, declined, alarm=True))
        dialog.add_button(_("Accept"), partial(self._ask, people[1:], offerer))
        dialog.show()

    def _question(self, title: str, text: str) -> Dialog:
        """The computer goes on thinking meanwhile, and its move does not close the question."""
        dialog = Dialog(self._app.root, title, text)

        def check() -> None:
            if not self._session.just_played or self._session.state.outcome:
                dialog.destroy()

        self._app.events.on("position", check, owner=dialog)
        return dialog


def install(app: App) -> None:
    acts = Offers(app)

    def may_offer() -> bool:
        """Only on one's own turn, so that the computer's move cannot overtake its answer."""
        return acts.side() == app.session.state.turn and app.session.persons_turn

    app.commands.add(
        Command("offer_draw", N_("Offer a draw"), acts.offer_draw, "game", 33, enabled=may_offer),
        Command("resign", N_("Resign…"), acts.resign, "game", 34, enabled=acts.side),
    )
