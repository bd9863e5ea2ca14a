"""The players of one game, wherever it is played: in the window, the terminal or a match."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping

from pybridge.engine.job import Work
from pybridge.engine.sandbox import Sandbox
from pybridge.play.players import Player
from pybridge.play.search import SearchResult
from pybridge.play.state import State


class Table:
    """`seats` has the player for each side. What a bot remembers lasts as long as its table.

    With `chance`, every search gets a seed from it.
    """

    def __init__(self, seats: Mapping[str, Player], chance: random.Random | None = None) -> None:
        self.seats = dict(seats)
        self._chance = chance
        self._sandboxes: dict[str, Sandbox] = defaultdict(Sandbox)

    @property
    def people(self) -> list[str]:
        return [side for side, player in self.seats.items() if player.is_person]

    def think(self, state: State, instead: Player | None = None) -> Work[SearchResult]:
        """Starts the search of the player who is to move, or of another `instead`."""
        player = instead or self.seats[state.turn]
        seed = self._chance and self._chance.getrandbits(31)
        sandbox = self.sandbox(state.turn).id if player.kind == "bot" else None
        return player.think(state, seed=seed, sandbox=sandbox)

    def play_on(self, state: State) -> Iterator[State]:
        """The state after each move of the computer, until the game ends or a person is to move."""
        while state.outcome is None and not self.seats[state.turn].is_person:
            state = state.play(self.think(state).wait().move)
            yield state

    def stops_at(self, state: State) -> bool:
        """Undo and redo stop where a person is to move, or anywhere if there is none."""
        return not self.people or self.seats[state.turn].is_person

    def sandbox(self, side: str) -> Sandbox:
        return self._sandboxes[side]

    def forget(self) -> None:
        """Ends the bots' processes, with all that they remember."""
        while self._sandboxes:
            self._sandboxes.popitem()[1].close()
