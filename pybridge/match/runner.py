"""Plays the games of a match."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations, permutations, takewhile
from pathlib import Path

from pybridge.engine.job import in_parallel, job_count, stop_if_cancelled
from pybridge.errors import ClauseboardError
from pybridge.match.entrants import entrants, is_no_bot
from pybridge.match.played import Played
from pybridge.match.schedule import Fixture, Openings, fixtures
from pybridge.match.sequential import SequentialTest
from pybridge.match.standings import Standing
from pybridge.match.swiss import Group, next_round
from pybridge.message import Message
from pybridge.play.judging import settled
from pybridge.play.players import Player, Table
from pybridge.play.state import State

GAMES_LIMIT = 100_000
PLIES_LIMIT = 10_000
ROUNDS_LIMIT = 100
TESTED_GAMES = 2000


class Match:
    """A match, or a round robin when there are more players than the game has sides.

    `games` is the number for each pairing, by default ten from every side. `opening` is the number
    of random plies that games start with: by default two rounds, or none from a given position.

    With `swiss`, so many Swiss rounds are played instead, by default with one game from every side.
    A round is added to `fixtures` only when the one before has ended.

    With `adjudicate`, a game ends once the rules know its exact value. With `sprt`, the match ends
    once it is clear whether the first of two players is so many Elo stronger, or no stronger.
    No bot may call the predicates in `forbid`, such as "score/3".
    """

    def __init__(
        self,
        game: str | None,
        players: Iterable[str | Player],
        *,
        games: int | None = None,
        seed: int = 0,
        opening: int | None = None,
        position: str | None = None,
        sides: Sequence[str] | None = None,
        max_plies: int = PLIES_LIMIT,
        swiss: int | None = None,
        adjudicate: bool = False,
        sprt: float | None = None,
        forbid: Sequence[str] = (),
    ) -> None:
        start = State.start(game, position, sides)
        self.rules = start.rules
        self.players = entrants(players, start.rules, forbid)
        if position is None and sides is None and 2 <= len(self.players) < len(start.players):
            start = State.start(start.rules, players=start.players[: len(self.players)])
        self.sides = start.players
        if len(self.players) < len(self.sides):
            raise ClauseboardError(f"this match needs at least {len(self.sides)} players")
        if len(self.sides) == 1:
            raise ClauseboardError("a puzzle has one player, and so no matches; try compare")
        start.must_go_on()
        self.test = None
        if sprt is not None:
            if swiss is not None or len(self.players) != 2:
                raise ClauseboardError("a sequential test is for a match of just two players")
            _must_be_within("Elo points to test for", sprt, 1, 1000)
            self.test = SequentialTest(sprt)
            games = TESTED_GAMES if games is None else games
        if games is None:
            games = len(self.sides) * (10 if swiss is None else 1)
        if opening is None:
            opening = 2 * len(self.sides) if position is None else 0
        _must_be_within("games", games, 1, GAMES_LIMIT)
        pairings = math.comb(len(self.players), len(self.sides))
        if swiss is not None:
            _must_be_within("Swiss rounds", swiss, 1, min(len(self.players) - 1, ROUNDS_LIMIT))
            pairings = swiss * (len(self.players) // len(self.sides))
        self.game_count = games * pairings
        if swiss is None and self.game_count > GAMES_LIMIT and len(self.players) > 20:
            raise ClauseboardError(
                f"for all to meet all takes {self.game_count} games, and the limit is"
                f" {GAMES_LIMIT}; play Swiss rounds, as by --swiss 10"
            )
        _must_be_within("games of all pairings", self.game_count, 1, GAMES_LIMIT)
        _must_be_within("opening plies", opening, 0, 100)
        _must_be_within("plies in a game", max_plies, 1, PLIES_LIMIT)
        self.start, self.seed = start, seed
        extras = filter(None, (swiss, adjudicate and "adjudicate", *sorted(forbid)))
        self.settings = (games, opening, seed, max_plies, *extras)  # Saved games have their digest.
        self._adjudicate = adjudicate
        self.max_plies, self.swiss, self._games = max_plies, swiss, games
        self._openings = Openings(start, opening, seed)
        self._finished: dict[int, Played] = {}
        self.fixtures: list[Fixture] = []
        self.rounds: list[list[Group]] = []
        """Who meets whom, in each round so far. A round robin is one round."""
        self.plan_round()

    def plan_round(self) -> bool:
        """Adds the next round, if there is one and all earlier games have finished."""
        if len(self.rounds) == (self.swiss or 1) or len(self._finished) < len(self.fixtures):
            return False
        if self.swiss is None:
            groups = list(combinations(self.players, len(self.sides)))
        else:
            scores = {each.name: round(each.score, 9) for each in self.standings()}
            by_lot = random.Random(self.seed).sample(self.players, len(self.players))
            ranked = sorted(by_lot, key=lambda player: -scores[player.name])
            groups = next_round(ranked, len(self.sides), self.rounds)
        self.rounds.append(groups)
        self.fixtures += fixtures(self.start, groups, self._games, self._openings, self.fixtures)
        return True

    def round_of(self, number: int) -> int:
        """The place in `rounds` of the game with this number."""
        return (number - 1) // (self._games * len(self.rounds[0]))

    @property
    def played(self) -> list[Played]:
        """The games that have finished, in the order of the schedule."""
        return [self._finished[number] for number in sorted(self._finished)]

    @property
    def inputs(self) -> list[Path]:
        """The files that the match reads."""
        bots = (Path(player.value) for player in self.players if player.kind == "bot")
        return [*self.start.rules.files, *bots]

    def count_in(self, played: Played) -> None:
        """Takes a game as finished, so that it is not played."""
        self._finished[played.number] = played

    def run(
        self, jobs: int | None = None, on_game: Callable[[Played], object] | None = None
    ) -> list[Standing]:
        """Plays what is still to play, `jobs` games at a time: by default one for each core.

        After Ctrl-C or an error, `played` and `standings` have the games that had finished.
        """
        jobs = job_count(jobs)
        self._run_planned(jobs, on_game)
        while self.plan_round():
            self._run_planned(jobs, on_game)
        return self.standings()

    def _run_planned(self, jobs: int, on_game: Callable[[Played], object] | None) -> None:
        def on_result(played: Played) -> None:
            if on_game is not None:
                on_game(played)
            self._update_test()

        self._update_test()
        waiting = [each for each in self.fixtures if each.number not in self._finished]
        needed = takewhile(lambda _: not self._is_decided(), waiting)
        in_parallel(self._play, needed, jobs, on_result)

    def _is_decided(self) -> bool:
        return self.test is not None and self.test.verdict.better is not None

    def _update_test(self) -> None:
        """Gives the test each pair of games whose turn it is."""
        while self.test is not None and not self._is_decided():
            first, second = (self._finished.get(self.test.verdict.games + n) for n in (1, 2))
            if first is None or second is None:
                return
            player = self.players[0]
            self.test.add((first.points_of(player) + second.points_of(player)) / 2)

    def standings(self) -> list[Standing]:
        """Each player's results, in the order in which the players were given."""
        results: dict[Player, list[float]] = {player: [] for player in self.players}
        forfeits = dict.fromkeys(self.players, 0)
        for played in self.played:
            for side, player in played.seats.items():
                results[player].append(played.points[side])
                forfeits[player] += side in (played.forfeit, *played.idle)
        standings = {
            player: Standing(player.name, tuple(results[player]), len(self.sides), forfeits[player])
            for player in self.players
        }
        if self.swiss is None:
            return list(standings.values())
        scores = {player: standing.score for player, standing in standings.items()}
        met: dict[Player, list[float]] = {player: [] for player in self.players}
        for played in self.played:
            for player, other in permutations(played.seats.values(), 2):
                met[player].append(scores[other])
        return [
            replace(standing, opponents=math.fsum(met[player]) / max(1, len(met[player])))
            for player, standing in standings.items()
        ]

    def _play(self, fixture: Fixture) -> Played:
        table = Table(fixture.seats, f"{self.seed}/{fixture.number}")
        state = fixture.opening
        forfeit = winner = None
        reason = str(Message("the game was stopped after {count} plies", {"count": self.max_plies}))
        try:
            moves = table.play_on(state)
            while state.outcome is None and state.ply < self.max_plies:
                if self._adjudicate and (known := settled(state)):
                    winner, reason = known.winner, known.reason
                    break
                state = next(moves)
                stop_if_cancelled()
        except ClauseboardError as error:
            if not error.message.rule.startswith("bot_"):
                raise
            forfeit, reason = state.turn, str(error)
        finally:
            table.forget()
        moved = {each.turn for each in state.line()[fixture.opening.ply : -1]} | {forfeit}
        unproven = [side for side in fixture.seats if side not in moved]
        idle = tuple(side for side in unproven if is_no_bot(fixture.seats[side], self.rules))
        played = Played(fixture.number, fixture.seats, state, reason, forfeit, winner, idle)
        self.count_in(played)
        return played


def _must_be_within(what: str, number: float, low: int, high: int) -> None:
    if not low <= number <= high:
        raise ClauseboardError(f"the number of {what} must be from {low} to {high}, not {number}")
