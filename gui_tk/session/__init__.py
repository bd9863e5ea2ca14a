"""The game in the window: its record, the node on the board, and who plays whom."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gui_tk.i18n import _
from gui_tk.session.events import Events
from pybridge import Move
from pybridge.play.players import DICE, PERSON, Player, Table
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.records.record import Node, Record

Seats = dict[str, Player]
"""Who plays each side."""


def player_label(player: Player) -> str:
    if player.is_person:
        return _("Person")
    if player.kind == "bot":
        return _("Bot: {name}").format(name=Path(player.value).name)
    name = _(player.value) if player.kind == "level" else player.value
    return _("Computer: {name}").format(name=name)


def _is_past(node: Node, record: Record) -> bool:
    """Nothing is to happen here unasked: a move follows, or the game was stopped at a roll."""
    return bool(node.children or (node.state.roller and record.tags.get("Result", "*") != "*"))


class Session:
    """Changes only through its methods, and tells `events` of each change."""

    def __init__(self, record: Record, level: str = "medium", seed: int | None = None) -> None:
        self.events = Events()
        self.record = record
        self.node = self.tip = record.root.end()
        self.wanted_level = level
        self.seconds: float | None = None
        """How long a level that goes by the clock thinks, if not as long as the game says."""
        self.table = Table(self.usual_seats(self.node.state), seed)
        self.bots: list[Player] = []
        """Players that the user has loaded, offered beside the levels."""
        self.paused = _is_past(self.node, record)
        """The computer does not move, because the user is looking through the game."""
        self.assisted = False
        """The computer moves for the people too."""
        self.just_played = False
        """The node was reached by a move, and not by going back or forth."""
        self._taking_back = False

    @property
    def state(self) -> State:
        return self.node.state

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def seats(self) -> Seats:
        return self.table.seats

    @property
    def level(self) -> str:
        return self.level_in(self.rules)

    @property
    def people(self) -> list[str]:
        return self.table.people

    @property
    def mover(self) -> Player | None:
        """The computer that is due to move, or the dice; or None if a person may."""
        if self.paused:
            return None
        player = DICE if self.state.roller else self.seats[self.state.turn]
        if player.is_person:
            if not self.assisted:
                return None
            player = Player("level", self.level)
        if self.seconds and player.kind == "level" and player.value in self.rules.timed:
            return replace(player, settings={**player.settings, "seconds": self.seconds})
        return player

    @property
    def persons_turn(self) -> bool:
        return self.state.outcome is None and self.mover is None and not self.state.roller

    def level_in(self, rules: Rules) -> str:
        """The chosen level, or the strongest if the game has no such level."""
        levels = rules.levels
        return self.wanted_level if self.wanted_level in levels else levels[-1]

    def usual_seats(self, state: State, people: Sequence[str] | None = None) -> Seats:
        """The computer plays all but the `people`, by default the one who is to move."""
        people = [state.side] if people is None else people
        computer = Player("level", self.level_in(state.rules))
        return {side: PERSON if side in people else computer for side in state.players}

    def seat_choices(self, rules: Rules) -> list[Player]:
        levels = [Player("level", level) for level in rules.levels]
        return [
            PERSON,
            *levels,
            Player("algorithm", "mcts"),
            Player("algorithm", "random"),
            *self.bots,
        ]

    def start(self, record: Record, node: Node | None = None, seats: Seats | None = None) -> None:
        """Puts another record on the board, at `node` or else at the end of its main line.

        For what the user asks for, use `App.replace_game`, which lets features object first.
        """
        self.record = record
        self.node = node or record.root.end()
        self.tip = self.node.end()
        self.table.forget()
        self.table.seats = dict(seats or self.usual_seats(self.state))
        self.paused = _is_past(self.node, record)
        self.assisted = self.just_played = self._taking_back = False
        self.events.emit("game", "position")

    def change_rules(self, states: dict[Node, State]) -> None:
        """Goes on with the same game under other rules, which give each node a new state."""
        for node, state in states.items():
            node.state = state
        self.table.forget()
        self.table.seats = self.suited(self.seats, self.state)
        self.just_played = False
        self.events.emit("rules", "position")

    def suited(self, seats: Seats, state: State) -> Seats:
        """The same players for another state, as far as its game has their sides and levels."""
        if set(seats) != set(state.players):
            return self.usual_seats(state)
        known, usual = self.seat_choices(state.rules), Player("level", self.level_in(state.rules))
        return {side: player if player in known else usual for side, player in seats.items()}

    def play(self, move: Move | str) -> None:
        """Plays from the node on the board. From an earlier point, that starts a variation."""
        node = self.node.play(move)
        if self._taking_back:
            node.promote()
        self._arrive(node, played=True, paused=False)
        self.events.emit("record")

    def roll(self) -> None:
        self.play(str(self.state.rolled(self.table.dice).move))

    def conclude(self, state: State) -> None:
        """The players end the game at the node on the board, or take that back: see `State`."""
        self.tip = self.record.conclude(self.node, state)
        self._taking_back = False
        self.node = self.tip
        self.just_played = self.paused = self.assisted = False
        self.events.emit("record", "position")
        if state.ended is not None:
            self.events.emit("ended")

    def go(self, node: Node) -> None:
        """Shows another node. The computer waits, unless that is the end of a person's game."""
        self._taking_back = False
        self._arrive(node, played=False, paused=_is_past(node, self.record) or not self.people)

    def line(self) -> list[Node]:
        """The nodes from the root, through the one on the board, to the end of its line."""
        return self.tip.path()

    def undo_target(self) -> Node | None:
        """The last time that a person was to move; one move back if there are no people."""
        if self.state.ended is not None:
            return self.node
        return self.node.latest(self.table.stops_at)

    def undo(self) -> None:
        """Takes back a move. The next one takes its place, and the old line is a variation."""
        if self.state.ended is not None:
            self.conclude(self.state.reopened())
        elif (node := self.undo_target()) is not None:
            self._taking_back = True
            self._arrive(node, played=False, paused=not self.people)

    def redo(self) -> None:
        line = self.line()
        if later := line[line.index(self.node) + 1 :]:
            node = next((node for node in later if self.table.stops_at(node.state)), self.tip)
            self._arrive(node, played=False, paused=not self.people)

    def set_seat(self, side: str, player: Player) -> None:
        self.seats[side] = player
        self.paused = self.paused and _is_past(self.node, self.record)
        self.events.emit("seats")

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.events.emit("seats")

    def set_assisted(self, assisted: bool) -> None:
        self.assisted = assisted
        self.set_paused(False)

    def _arrive(self, node: Node, *, played: bool, paused: bool) -> None:
        if node is not self.tip and node not in self.line():
            self.tip = node.end()
        self.node = node
        self.just_played = played
        self.paused = paused
        self.assisted = self.assisted and played and node.state.outcome is None
        self.events.emit("position")
