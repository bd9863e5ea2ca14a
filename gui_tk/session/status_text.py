"""What the window calls the sides, and what it says of the turn and the result.

A game may have words of its own (the hook `prompt/3`). They are meant for one person, who plays
the first side against the computer. At any other table the sides go by their plain names.
"""

from dataclasses import replace

from gui_tk.i18n import _, say, word
from gui_tk.session import Session
from pybridge.message import Message


class StatusText:
    def __init__(self, session: Session) -> None:
        self._session = session

    def side(self, player: str) -> str:
        return word(self._names.get(player, player))

    def renamed(self, message: Message) -> Message:
        """The message with the sides as they are called here."""
        values = dict(message.values)
        for name, value in values.items():
            if isinstance(value, Message):
                values[name] = self.renamed(value)
            elif name in message.words:
                values[name] = self._names.get(str(value), value)
        return replace(message, values=values)

    def say(self, message: Message) -> str:
        return say(self.renamed(message))

    def turn(self) -> str:
        session = self._session
        alone = len(session.state.players) == 1
        if session.state.roller:
            text = _("Paused, before {player} rolls.") if session.paused else _("{player} rolls…")
        elif session.mover is not None:
            usual = _("The computer is thinking for {player}…")
            own = "" if session.assisted else self._own("thinking")
            text = _("The computer is thinking…") if alone else own or usual
        elif session.paused:
            text = _("Paused, with {player} to move. Make a move, or resume.")
            text = _("Your move.") if alone and session.people else text
        else:
            text = _("Your move.") if alone else self._own("your_turn") or _("Your turn, {player}.")
        return text.replace("{player}", self.side(session.state.side))

    def result(self) -> str:
        """Of the game on the board, which is over."""
        session = self._session
        winner = session.state.outcome and session.state.outcome.winner
        if len(session.state.players) == 1:
            return _("Solved!") if winner else _("Not solved.")
        if not winner:
            return _("A draw.")
        own = self._own("won" if winner in session.people else "lost")
        return own or _("{player} wins.").format(player=self.side(winner))

    @property
    def _is_meant(self) -> bool:
        return self._session.people == [self._session.state.players[0]]

    @property
    def _names(self) -> dict[str, str]:
        return self._session.rules.called if self._is_meant else {}

    def _own(self, stage: str) -> str:
        return _(self._session.rules.prompts.get(stage, "")) if self._is_meant else ""
