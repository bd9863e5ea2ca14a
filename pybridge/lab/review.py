"""Going over a checkers game with the expert: a score for each position, and the worst moves."""

from __future__ import annotations

import math
import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.search import Search, SearchResult, abilities
from pybridge.play.state import State
from pybridge.play.values import Move

DEPTH = 8
WIN = 32000
MAN = 100
WORST = 5
_LEAST_HARM = 0.2  # From an even game, a little under half a man.

_Asking = Generator[Search, SearchResult, tuple[float, SearchResult | None]]


@dataclass(frozen=True)
class Mistake:
    """The move made in the line's position `index`. Both scores are from the mover's view."""

    index: int
    player: str
    move: Move
    score: float
    better: Move
    better_score: float

    @property
    def harm(self) -> float:
        return advantage(self.better_score) - advantage(self.score)


def advantage(score: float) -> float:
    """From -1 to 1. A man counts for much in an even game, and for little in a decided one."""
    return math.tanh(score / (2 * MAN))


def can_review(game: str) -> bool:
    return "expert" in abilities(game).algorithms


def score_text(score: float) -> str:
    """In men, or as the plies to the end of a game that is decided."""
    if abs(score) < WIN - 1000:
        return f"{score / MAN:+.2f}" if score else "0.00"
    return f"{'+' if score > 0 else '-'}#{round(WIN - abs(score))}"


class Review:
    """Runs in the background. `scores` and `mistakes` fill as it is polled.

    `states` are a line of play. `scores` has one for each, from the view of `states[0].players[0]`.
    """

    def __init__(self, states: Sequence[State], depth: int = DEPTH) -> None:
        if not can_review(states[0].game):
            raise ClauseboardError(Message("only checkers games can be reviewed"))
        if len(states) < 2:
            raise ClauseboardError(Message("there are no moves to review"))
        self.states, self.depth = list(states), depth
        self.scores: list[float] = []
        self.mistakes: list[Mistake] = []
        self._work = self._go_over()
        self._search: Search | None = next(self._work, None)

    @property
    def worst(self) -> list[Mistake]:
        """The few that did the most harm, in the order of play."""
        ranked = sorted(self.mistakes, key=lambda mistake: -mistake.harm)
        return sorted(ranked[:WORST], key=lambda mistake: mistake.index)

    def poll(self) -> Review | None:
        if self._search is not None and (found := self._search.poll()) is not None:
            try:
                self._search = self._work.send(found)
            except StopIteration:
                self._search = None
        return self if self._search is None else None

    def advance(self) -> bool:
        """Waits a moment, and says whether there is more to do."""
        time.sleep(0.003)
        return self.poll() is None

    def cancel(self) -> None:
        if self._search is not None:
            self._search.cancel()

    def _go_over(self) -> Generator[Search, SearchResult, None]:
        before: tuple[State, SearchResult | None] | None = None
        for index, state in enumerate(self.states):
            score, found = yield from self._value(state, last=index == len(self.states) - 1)
            if before is not None and before[1] is not None and state.move is not None:
                yield from self._judge(index - 1, before[1], state.move, -score)
            self.scores.append(score if state.turn == state.players[0] else -score)
            before = state, found

    def _judge(
        self, index: int, best: SearchResult, move: Move, score: float
    ) -> Generator[Search, SearchResult, None]:
        if move == best.move or advantage(best.score) - advantage(score) < _LEAST_HARM:
            return
        # The move played has been seen one ply further than the best. Perhaps both lose.
        state = self.states[index]
        reply, _ = yield from self._value(state.play(best.move, past_draws=True), last=True)
        mistake = Mistake(index, state.turn, move, score, best.move, -reply)
        if mistake.harm >= _LEAST_HARM:
            self.mistakes.append(mistake)

    def _value(self, state: State, *, last: bool) -> _Asking:
        """The score for the side to move, and the search that gave it."""
        if state.outcome is not None and not last:  # The players went on past a draw.
            state = State.start(state.game, state.position)
        if (outcome := state.outcome) is not None:
            won = outcome.winner == state.turn
            return (0 if outcome.winner is None else WIN if won else -WIN), None
        found = yield Search(state, algorithm="expert", depth=self.depth, analyse=True)
        return found.score, found
