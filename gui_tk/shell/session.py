"""The game in the window: its record, the node on the board, and who plays whom."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gui_tk.shell.events import Events
from gui_tk.shell.i18n import _, word
from pybridge import Move
from pybridge.play.search import abilities
from pybridge.play.state import State
from pybridge.records.record import Node, Record


@dataclass(frozen=True)
class Seat:
    """A computer player: one option of `Search`, such as ("level", "hard") or ("bot", path)."""

    option: str
    value: str

    @property
    def label(self) -> str:
        if self.option == "level":
            return _("Computer: {name}").format(name=_(self.value))
        if self.option == "bot":
            return _("Bot: {name}").format(name=Path(self.value).name)
        return _("Computer: {name}").format(name=self.value)


Seats = dict[str, Seat | None]
"""Who plays each side. None is a person."""


def seat_label(seat: Seat | None) -> str:
    return _("Person") if seat is None else seat.label


def game_title(game: str) -> str:
    titles = {
        "hunting": "Hunting",
        "english": _("English checkers"),
        "anima": "Anima Trio",
        "anima-quick": _("Anima Trio (quick)"),
    }
    return titles.get(game) or word(game)


class Session:
    """Changes only through its methods, and tells `events` of each change."""

    def __init__(self, record: Record, level: str = "medium") -> None:
        self.events = Events()
        self.record = record
        self.node = self.tip = record.root.end()
        self.wanted_level = level
        self.seats = self.usual_seats(self.node.state)
        self.bots: list[Seat] = []
        """Players that the user has loaded, offered beside the levels."""
        self.paused = False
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
    def game(self) -> str:
        return self.state.game

    @property
    def level(self) -> str:
        return self.level_in(self.game)

    @property
    def people(self) -> list[str]:
        return [player for player, seat in self.seats.items() if seat is None]

    @property
    def mover(self) -> Seat | None:
        """The computer that is due to move, or None if a person may."""
        if self.paused:
            return None
        return self.seats[self.state.turn] or (Seat("level", self.level) if self.assisted else None)

    @property
    def persons_turn(self) -> bool:
        return self.state.outcome is None and self.mover is None

    def level_in(self, game: str) -> str:
        """The chosen level, or the strongest if `game` has no such level."""
        levels = abilities(game).levels
        return self.wanted_level if self.wanted_level in levels else levels[-1]

    def usual_seats(self, state: State, people: Sequence[str] | None = None) -> Seats:
        """The computer plays all but the `people`, by default the one who is to move."""
        people = [state.turn] if people is None else people
        computer = Seat("level", self.level_in(state.game))
        return {player: None if player in people else computer for player in state.players}

    def seat_choices(self, game: str) -> list[Seat | None]:
        levels = [Seat("level", level) for level in abilities(game).levels]
        return [None, *levels, Seat("algorithm", "mcts"), Seat("algorithm", "random"), *self.bots]

    def start(self, record: Record, node: Node | None = None, seats: Seats | None = None) -> None:
        """Puts another record on the board, at `node` or else at the end of its main line.

        For what the user asks for, use `App.replace_game`, which lets features object first.
        """
        self.record = record
        self.node = node or record.root.end()
        self.tip = self.node.end()
        self.seats = seats or self.usual_seats(self.state)
        self.paused = bool(self.node.children)
        self.assisted = self.just_played = self._taking_back = False
        self.events.emit("game", "position")

    def play(self, move: Move | str) -> None:
        """Plays from the node on the board. From an earlier point, that starts a variation."""
        node = self.node.play(move)
        if self._taking_back:
            node.promote()
        self._arrive(node, played=True, paused=False)
        self.events.emit("record")

    def go(self, node: Node) -> None:
        """Shows another node. The computer waits, unless that is the end of a person's game."""
        self._taking_back = False
        self._arrive(node, played=False, paused=bool(node.children) or not self.people)

    def line(self) -> list[Node]:
        """The nodes from the root, through the one on the board, to the end of its line."""
        nodes = [self.tip]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def undo_target(self) -> Node | None:
        """The last time that a person was to move; one move back if there are no people."""
        node = self.node.parent
        while node is not None and not self._stops_at(node):
            node = node.parent
        return node

    def undo(self) -> None:
        """Takes back a move. The next one takes its place, and the old line is a variation."""
        if (node := self.undo_target()) is not None:
            self._taking_back = True
            self._arrive(node, played=False, paused=not self.people)

    def redo(self) -> None:
        line = self.line()
        if later := line[line.index(self.node) + 1 :]:
            node = next(filter(self._stops_at, later), self.tip)
            self._arrive(node, played=False, paused=not self.people)

    def set_seat(self, player: str, seat: Seat | None) -> None:
        self.seats = {**self.seats, player: seat}
        self.paused = self.paused and bool(self.node.children)
        self.events.emit("seats")

    def set_level(self, level: str) -> None:
        """Changes every seat that plays at a level."""
        self.wanted_level = level
        self.seats = {
            player: Seat("level", self.level) if seat and seat.option == "level" else seat
            for player, seat in self.seats.items()
        }
        self.events.emit("seats")

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.events.emit("seats")

    def set_assisted(self, assisted: bool) -> None:
        self.assisted = assisted
        self.set_paused(False)

    def _stops_at(self, node: Node) -> bool:
        return not self.people or node.state.turn in self.people

    def _arrive(self, node: Node, *, played: bool, paused: bool) -> None:
        if node is not self.tip and node not in self.line():
            self.tip = node.end()
        self.node = node
        self.just_played = played
        self.paused = paused
        self.assisted = self.assisted and played and node.state.outcome is None
        self.events.emit("position")
