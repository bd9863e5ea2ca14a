"""Stops a match as soon as it has answered its question: Wald's sequential test."""

import math
from typing import NamedTuple

_BOUND = math.log(0.95 / 0.05)  # Either verdict is wrong at most 5 times in 100.


class Verdict(NamedTuple):
    """`better` is None while the test is open. `games` is how many it has used."""

    better: bool | None
    games: int


class SequentialTest:
    """Is a player stronger by `elo`, or no stronger at all?

    It is given the mean score of each pair of games with one opening, in the order of the schedule.
    Their mean is taken to be normal. One pair won and one lost are added at the start, so that a
    few equal results do not look certain.
    """

    def __init__(self, elo: float) -> None:
        self.elo = elo
        self._hoped = 1 / (1 + 10 ** (-elo / 400))
        self._count, self._sum, self._squares = 2, 1.0, 1.0
        self.verdict = Verdict(None, 0)

    def add(self, score: float) -> None:
        self._count += 1
        self._sum += score
        self._squares += score**2
        mean = self._sum / self._count
        variance = self._squares / self._count - mean**2
        gain = self._hoped - 0.5
        evidence = self._count * gain * (mean - 0.5 - gain / 2) / variance
        better = evidence > 0 if abs(evidence) >= _BOUND else None
        self.verdict = Verdict(better, self.verdict.games + 2)

    def told(self, player: str, other: str) -> str:
        games = f"After {self.verdict.games} games"
        if self.verdict.better is None:
            return f"{games} the test is still open; --games lets it go on for longer."
        if self.verdict.better:
            return f"{games}, {player} is stronger than {other}."
        return f"{games}, {player} is not {self.elo:g} Elo stronger than {other}."
