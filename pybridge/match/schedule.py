"""Who meets whom, from which opening, on which side."""

import random
import threading
from collections.abc import Sequence
from typing import NamedTuple

from pybridge.play.players import Player
from pybridge.play.state import State

_TRIES = 20


class Openings:
    """States after `plies` random moves: none is over, and they differ as far as they can.

    With dice they may repeat, since to prefer new ones would favour the rare rolls.
    Each is played when it is first asked for, so that a long match starts at once.
    """

    def __init__(self, start: State, plies: int, seed: int) -> None:
        self._start, self._plies, self._chooser = start, plies, random.Random(seed)
        self._chosen: list[State] = []
        self._seen: set[str] = set()
        self._tries = 1 if "roll" in start.rules.can else _TRIES
        self._lock = threading.Lock()

    def __getitem__(self, index: int) -> State:
        with self._lock:
            while len(self._chosen) <= index:
                for _ in range(self._tries):
                    state = _random_opening(self._start, self._plies, self._chooser)
                    if state.position not in self._seen:
                        break
                else:
                    self._tries = 1
                self._seen.add(state.position)
                self._chosen.append(state)
            return self._chosen[index]


class Fixture(NamedTuple):
    """One game to play. `seats` has the player for each side."""

    number: int
    seats: dict[str, Player]
    openings: Openings
    round: int

    @property
    def opening(self) -> State:
        return self.openings[self.round]


def fixtures(
    start: State,
    groups: Sequence[tuple[Player, ...]],
    games: int,
    starts: Openings,
    earlier: Sequence[Fixture] = (),
) -> list[Fixture]:
    """`games` games for each group, with the numbers and openings that follow the `earlier` ones.

    Each opening is played once from every side. All groups get the same openings, and take turns,
    so that a round robin that is stopped early is still nearly fair.
    """
    sides = len(start.players)
    used = earlier[-1].round + 1 if earlier else 0
    planned: list[Fixture] = []
    for first in range(0, games, sides):
        opening = used + first // sides
        for group in groups:
            # With three sides it matters who follows whom, so every other opening goes backward.
            order = group if opening % 2 == 0 else (group[0], *group[:0:-1])
            for shift in range(min(sides, games - first)):
                seats = dict(zip(start.players, order[shift:] + order[:shift], strict=True))
                planned.append(Fixture(len(earlier) + len(planned) + 1, seats, starts, opening))
    return planned


def _random_opening(state: State, plies: int, chooser: random.Random) -> State:
    for _ in range(plies):
        # To drop only the rolls that end the game would change the odds, so none is made there.
        moves = state.legal_moves if state.roller else [chooser.choice(state.legal_moves)]
        afters = [state.play(move) for move in moves]
        if any(after.outcome for after in afters):
            break
        state = state.rolled(chooser) if state.roller else afters[0]
    return state
