"""One moment of a game, which never changes. Playing a move makes another."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from pybridge.engine import prolog_client
from pybridge.engine.job import Job
from pybridge.errors import ClauseboardError, IllegalMove
from pybridge.message import Message, excerpt
from pybridge.play.rules import Rules, rules_of
from pybridge.play.values import Move, Outcome


@dataclass(frozen=True, eq=False)
class State:
    """A position, and the way to it: `move` was played in `parent`.

    `clock` is what Prolog counts for the draw rules. Python only hands it back.
    """

    rules: Rules
    players: tuple[str, ...]
    position: str
    turn: str
    clock: str
    move: Move | None = None
    parent: State | None = field(default=None, repr=False)
    ply: int = 0
    ended: Outcome | None = None
    """The players have ended the game here: by agreement, unless there is a `resigner`."""
    resigner: str | None = None
    roller: str | None = None
    """The dice are to move, and not a player. They roll for this one."""
    turns: int = 0
    """How many seats the turn has gone round the table. A turn may have several moves."""

    @classmethod
    def start(
        cls,
        game: str | Rules | None,
        position: str | None = None,
        players: Sequence[str] | None = None,
    ) -> State:
        if position is not None and players is not None:
            raise ClauseboardError("give a position or the players, not both")
        names = None if players is None else list(players)
        rules = rules_of(game)
        reply = rules.ask("play.start", position=position, players=names)
        sides = tuple(reply["players"])
        return cls(
            rules, sides, reply["position"], reply["turn"], reply["clock"], roller=reply["roller"]
        )

    @property
    def game(self) -> str:
        return self.rules.name

    @property
    def side(self) -> str:
        """Whose turn it is. Unlike `turn`, this is a player at a roll too."""
        return self.roller or self.turn

    def anew(self, players: Sequence[str] | None = None) -> State:
        """The start of another game with these `players` or the same, if the game has a choice."""
        chosen = (players or self.players) if "choose_players" in self.rules.can else None
        return State.start(self.rules, players=chosen)

    def play(self, move: Move | str, *, past_draws: bool = False) -> State:
        """The state after `move`. With `past_draws`, repetition and the clock end no game."""
        try:
            if self.ended is not None and not past_draws:
                raise IllegalMove(Message("the game is over", rule="game_over"))
            times = None if past_draws else self.times
            reply = self.ask("play.move", move=str(move), clock=self.clock, times=times)
        except IllegalMove as error:
            values = {"move": excerpt(str(move)), "reason": error.message}
            message = Message('cannot play "{move}": {reason}', values, rule=error.message.rule)
            raise type(error)(message) from None
        return self.after(reply)

    def rolled(self, dice: random.Random) -> State:
        """The state after the roll that is due, which Prolog makes with a seed from `dice`."""
        self.must_go_on()
        if self.roller is None:
            raise ClauseboardError(f"there is nothing to roll: {self.turn} is to move")
        return self.after(self.ask("play.move", seed=dice.getrandbits(60), clock=self.clock))

    def odds(self) -> dict[str, float]:
        """The probability of each move of a roll. Empty at any other time."""
        return dict(self.ask("play.odds")["odds"]) if self.outcome is None else {}

    def after(self, reply: prolog_client.Json) -> State:
        """The next state, from Prolog's reply to a move."""
        position, turn, clock = reply["position"], reply["turn"], reply["clock"]
        move, roller, sides = Move.from_json(reply["move"]), reply["roller"], self.players
        place = {side: number for number, side in enumerate(sides)}
        seats = (place.get(roller or turn, 0) - place.get(self.side, 0)) % len(sides)
        more = {"roller": roller, "turns": self.turns + (seats if len(sides) > 1 else 1)}
        return State(self.rules, sides, position, turn, clock, move, self, self.ply + 1, **more)

    def resigned(self, player: str, winner: str | None = None) -> State:
        """This state, once `player` has resigned. Prolog picks the `winner` if none is given."""
        self.must_go_on()
        reply = self.ask("play.resign", player=player, winner=winner)
        return replace(self, ended=Outcome.from_json(reply), resigner=player)

    def agreed(self) -> State:
        """This state, once the players have agreed on a draw."""
        self.must_go_on()
        return replace(self, ended=Outcome.from_json(self.ask("play.agree")))

    def reopened(self) -> State:
        """This state as it was before either."""
        return self if self.ended is None else replace(self, ended=None, resigner=None)

    def ask(self, op: str, **arguments: object) -> prolog_client.Json:
        """A short request about this position."""
        return self.rules.ask(op, position=self.position, **arguments)

    def job(self, op: str, **arguments: object) -> Job:
        """A long one. Whoever holds the job must hold the state too, or its rules may be freed."""
        return Job(op, game=self.rules.id, position=self.position, **arguments)

    def must_go_on(self) -> None:
        """Raises if the game is over."""
        if self.outcome is not None:
            reason = self.outcome.message
            raise ClauseboardError(Message("the game is over: {reason}", {"reason": reason}))

    def backward(self) -> Iterator[State]:
        """This state and each one before it."""
        state: State | None = self
        while state is not None:
            yield state
            state = state.parent

    def line(self) -> list[State]:
        """Each state from the first to this one."""
        return list(self.backward())[::-1]

    @cached_property
    def times(self) -> int:
        """How often this position has stood, counting now."""
        return sum(state.position == self.position for state in self.backward())

    @property
    def outcome(self) -> Outcome | None:
        return self.ended or _outcome(self.rules, self.position, self.clock, self.times)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.outcome is not None else _legal_moves(self.rules, self.position)

    def diagram(self) -> str:
        return str(self.ask("play.diagram")["text"])


# No cached_property: before Python 3.12 that would hold a lock while it waits for Prolog, which a
# fork in another thread would leave locked for good.
@lru_cache(maxsize=8)
def _outcome(rules: Rules, position: str, clock: str, times: int) -> Outcome | None:
    data = rules.ask("play.outcome", position=position, clock=clock, times=times)["outcome"]
    return None if data is None else Outcome.from_json(data)


# Not kept in each state: a long game has thousands of those, with hundreds of moves each.
@lru_cache(maxsize=8)
def _legal_moves(rules: Rules, position: str) -> tuple[Move, ...]:
    reply = rules.ask("play.moves", position=position)
    return tuple(Move.from_json(data) for data in reply["moves"])
