"""Going over a game: a score for each position, and the worst moves. Prolog judges them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pybridge.engine.job import Work
from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.search import given
from pybridge.play.state import State
from pybridge.play.values import Move, Scale, plies_to_end

WORST = 5


@dataclass(frozen=True)
class Mistake:
    """The move made in the line's position `index`. Both scores are from the mover's view.

    `line` is the best play found, from `better` on, and `mark` is "?" or "??".
    """

    index: int
    player: str
    move: Move
    score: float
    better: Move
    better_score: float
    harm: float
    mark: str = "?"
    line: tuple[Move, ...] = ()


class Review(Work["Review"]):
    """Runs in the background. `scores` and `mistakes` fill as it is polled.

    `states` are a line of play. `scores` has one for each, from the view of `states[0].players[0]`.
    `views` has such a list for every player.
    """

    def __init__(self, states: Sequence[State], depth: int | None = None) -> None:
        if len(states) < 2:
            raise ClauseboardError(Message("there are no moves to review"))
        self.states, self.depth = list(states), depth
        self.scores: list[float] = []
        self.views: dict[str, list[float]] = {player: [] for player in states[0].players}
        self.mistakes: list[Mistake] = []
        self.scale = Scale()
        moves = [str(state.move) for state in states[1:]]
        self._job = states[0].job("review.line", moves=moves, options=given(depth=depth))

    @property
    def worst(self) -> list[Mistake]:
        """The few that did the most harm, in the order of play."""
        ranked = sorted(self.mistakes, key=lambda mistake: -mistake.harm)
        return sorted(ranked[:WORST], key=lambda mistake: mistake.index)

    @property
    def shown_players(self) -> tuple[str, ...]:
        """Whose scores are worth showing: of two players, one's are the other's turned round."""
        players = self.states[0].players
        return players[:1] if len(players) == 2 else players

    def curve(self, player: str) -> list[float]:
        """A player's scores for a graph. With more than two players, each is a mean over a round.

        A search ends on a move of whoever began it, so their scores swing with whose turn it is.
        """
        scores, turns = self.views[player], len(self.views)
        if turns <= 2:
            return scores
        curve = []
        for index, score in enumerate(scores):
            a_round = scores[max(0, index + 1 - turns) :][:turns]
            decided = any(plies_to_end(each) is not None for each in a_round)
            curve.append(score if decided else sum(a_round) / len(a_round))
        return curve

    def scores_of(self, mistake: Mistake) -> tuple[str, str]:
        """For the better move and the one played: as `scores` have it, or the mover's of three."""
        players = self.states[0].players
        sign = -1 if len(players) == 2 and mistake.player != players[0] else 1
        return self.scale.text(sign * mistake.better_score), self.scale.text(sign * mistake.score)

    def poll(self) -> Review | None:
        reply = self._job.poll()
        if (news := reply or self._job.progress) and len(news["scores"]) > len(self.scores):
            self._take(news)
        return None if reply is None else self

    def cancel(self) -> None:
        self._job.cancel()

    def _take(self, news: Json) -> None:
        self.depth, self.scale = news["depth"], Scale(news["lead"], *news["unit"] or ())
        for seat, player in enumerate(self.views):
            self.views[player] = [scores[seat] for scores in news["scores"]]
        self.scores = self.views[self.states[0].players[0]]
        for index, score, moves, hope, harm, mark in news["mistakes"][len(self.mistakes) :]:
            player, move = self.states[index].turn, self.states[index + 1].move
            assert move is not None
            line = tuple(map(Move.from_json, moves))
            mistake = Mistake(index, player, move, score, line[0], hope, harm, mark, line)
            self.mistakes.append(mistake)
