"""From results to a score, its 95% interval and an Elo difference."""

import math
from dataclasses import dataclass

_Z95 = 1.96


@dataclass(frozen=True)
class Standing:
    """One player's results. A game is worth one point, which those who draw it share."""

    name: str
    results: tuple[float, ...]
    sides: int = 2
    forfeits: int = 0
    opponents: float | None = None
    """In Swiss rounds, the mean score of the opponents. It ranks those with equal scores."""

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return self.results.count(1)

    @property
    def losses(self) -> int:
        return self.results.count(0)

    @property
    def draws(self) -> int:
        return self.games - self.wins - self.losses

    @property
    def points(self) -> float:
        return math.fsum(self.results)

    @property
    def score(self) -> float:
        """The share of the points, from 0 to 1. Before any game, an even share."""
        return self.points / self.games if self.games else 1 / self.sides

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `score`.

        It is the normal one after adding two wins and two losses (the "plus four" interval), so
        that a short or one-sided match does not claim to be certain.
        """
        padded = (*self.results, 1, 1, 0, 0)
        mean = math.fsum(padded) / len(padded)
        margin = _Z95 * math.sqrt(math.fsum((each - mean) ** 2 for each in padded)) / len(padded)
        return max(0.0, min(mean - margin, self.score)), min(1.0, max(mean + margin, self.score))

    @property
    def elo(self) -> float:
        """The rating above that of the opponents. Infinite for all of the points, or none."""
        return self._elo(self.score)

    @property
    def elo_interval(self) -> tuple[float, float]:
        low, high = self.interval
        return self._elo(low), self._elo(high)

    def _elo(self, score: float) -> float:
        if not 0 < score < 1:
            return math.inf if score else -math.inf
        return 400 * math.log10((self.sides - 1) * score / (1 - score))
