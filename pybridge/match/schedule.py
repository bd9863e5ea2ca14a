"""Who meets whom, from which opening, on which side."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from pybridge.play.players import Player
from pybridge.play.state import State

_TRIES = 20


class Fixture(NamedTuple):
    """One game to play. `seats` has the player for each side."""

    number: int
    opening: State
    seats: dict[str, Player]


def fixtures(
    start: State, players: Sequence[Player], games: int, plies: int, seed: int
) -> list[Fixture]:
    """`games` games for each group of players that fills the board.

    Each opening is played once from every side. All groups get the same openings, and take turns,
    so that a round robin that is stopped early is still nearly fair.
    """
    sides = len(start.players)
    starts = openings(start, -(-games // sides), plies, seed)
    planned: list[Fixture] = []
    for first in range(0, games, sides):
        for group in combinations(players, sides):
            # With three sides it matters who follows whom, so every other opening goes backward.
            order = group if first // sides % 2 == 0 else (group[0], *group[:0:-1])
            for shift in range(min(sides, games - first)):
                seats = dict(zip(start.players, order[shift:] + order[:shift], strict=True))
                planned.append(Fixture(len(planned) + 1, starts[first // sides], seats))
    return planned


def openings(start: State, count: int, plies: int, seed: int) -> list[State]:
    """States after `plies` random moves: none is over, and they differ as far as they can."""
    chooser = random.Random(seed)
    chosen: list[State] = []
    seen: set[str] = set()
    tries = _TRIES
    for _ in range(count):
        for _ in range(tries):
            state = _wander(start, plies, chooser)
            if state.position not in seen:
                break
        else:
            tries = 1
        seen.add(state.position)
        chosen.append(state)
    return chosen


def _wander(state: State, plies: int, chooser: random.Random) -> State:
    for _ in range(plies):
        after = state.play(chooser.choice(state.legal_moves))
        if after.outcome is not None:
            break
        state = after
    return state
