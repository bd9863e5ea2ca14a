"""What did my rule do? A variant beside its base: where the moves differ, and how games go."""

from __future__ import annotations

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass

from pybridge.engine.job import Job, stop_if_cancelled
from pybridge.engine.prolog_client import Json
from pybridge.errors import ClauseboardError
from pybridge.lab.workshop import changes_of
from pybridge.match.played import Played
from pybridge.match.schedule import Openings
from pybridge.match.standings import Standing
from pybridge.message import Message, excerpt
from pybridge.play.players import Player, Table
from pybridge.play.rules import Rules, rules_of
from pybridge.play.state import State
from pybridge.tables import aligned

GAMES = 20
GAMES_LIMIT = 100_000
PLIES_LIMIT = 1000

_LINES = 100
# Student's t for 95%, by degrees of freedom from 1.
_T95 = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


@dataclass(frozen=True)
class Estimate:
    """A mean over the games, and its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of_counts(cls, counts: Sequence[float]) -> Estimate:
        mean, freedom = statistics.fmean(counts), len(counts) - 1
        t = _T95[freedom - 1] if freedom <= len(_T95) else 1.96 + 2.4 / freedom + 3 / freedom**2
        margin = t * statistics.stdev(counts) / math.sqrt(len(counts))
        return cls(mean, max(0.0, mean - margin), mean + margin)

    @classmethod
    def of_shares(cls, shares: Sequence[float]) -> Estimate:
        standing = Standing("", tuple(shares))
        return cls(standing.score, *standing.interval)


@dataclass(frozen=True)
class SelfPlay:
    """`length` is in plies. `stopped` games reached `PLIES_LIMIT`, and count as draws."""

    game: str
    title: str
    length: Estimate
    branching: Estimate
    draws: Estimate
    first_score: Estimate
    stopped: int


@dataclass(frozen=True)
class Difference:
    """`moves` lead to `position`, where only the variant has `came`, and only the base `went`."""

    position: str
    moves: list[str]
    came: list[str]
    went: list[str]


@dataclass(frozen=True)
class Ending:
    """`moves` end both games in `position`, but not with the same winner. None is a draw."""

    position: str
    moves: list[str]
    base_winner: str | None
    variant_winner: str | None


@dataclass(frozen=True)
class Effect:
    """`positions` were compared, and with `complete` they are all that the game has."""

    difference: Difference | None
    ending: Ending | None
    positions: int
    complete: bool
    games: int
    seed: int
    level: str
    base: SelfPlay
    variant: SelfPlay

    def as_json(self) -> Json:
        return asdict(self)


def effect_of(
    variant: str,
    games: int = GAMES,
    seed: int = 0,
    level: str = "",
    on_game: Callable[[], object] = lambda: None,
) -> Effect:
    """The effect of the variant file at this path. The default `level` is the weakest.

    `on_game` is called after each of the twice `games` games.
    """
    if not 2 <= games <= GAMES_LIMIT:
        values = {"most": GAMES_LIMIT, "count": games}
        raise ClauseboardError(
            Message("the number of games must be from 2 to {most}, not {count}", values)
        )
    new = rules_of(variant)
    if (changes := changes_of(new)) is None:
        raise ClauseboardError(
            Message(
                "{file} is not a variant: it does not begin with :- variant_of(Game)",
                {"file": variant},
            )
        )
    old = rules_of(changes.base)
    shared = [each for each in old.levels if each in new.levels]
    level = level or next(iter(shared), old.levels[0])
    player = Player("level", level, name=level)
    old.ask("think.plan", options=player.options)
    new.ask("think.plan", options=player.options)
    after, lines = _self_play(new, player, games, seed, on_game)
    before, _ = _self_play(old, player, games, seed, on_game)
    walk = Job("effect.difference", game=new.id, base=old.id, seed=seed, lines=lines).wait()
    return Effect(
        walk["difference"] and Difference(**walk["difference"]),
        walk["ending"] and Ending(**walk["ending"]),
        walk["positions"],
        walk["complete"],
        games,
        seed,
        level,
        before,
        after,
    )


def _self_play(
    rules: Rules, player: Player, games: int, seed: int, on_game: Callable[[], object]
) -> tuple[SelfPlay, list[list[str]]]:
    """The figures, and the moves of the first games."""
    start = State.start(rules)
    start.must_go_on()
    seats = dict.fromkeys(start.players, player)
    openings = Openings(start, 2 * len(seats), seed)
    lengths, widths, draws, scores, stopped = [], [], [], [], 0
    lines = []
    for number in range(games):
        table = Table(seats, f"{seed}/{number}")
        *opening, state = openings[number].line()
        choices = [_choices(each) for each in opening]
        while state.outcome is None and state.ply < PLIES_LIMIT:
            stop_if_cancelled()
            choices.append(_choices(state))
            state = next(table.play_on(state))
        played = Played(number, seats, state, "")
        lengths.append(state.ply)
        widths.append(statistics.fmean(choices))
        draws.append(float(played.winner is None))
        scores.append(played.points[start.side])
        stopped += state.outcome is None
        if number < _LINES:
            lines.append([str(each.move) for each in state.line()[1:]])
        on_game()
    figures = SelfPlay(
        rules.name,
        rules.title,
        Estimate.of_counts(lengths),
        Estimate.of_counts(widths),
        Estimate.of_shares(draws),
        Estimate.of_shares(scores),
        stopped,
    )
    return figures, lines


def _choices(state: State) -> int:
    """Counted in Prolog, as it takes far longer to send hundreds of moves than to find them."""
    return int(state.ask("effect.choices")["count"])


def report(effect: Effect, translate: Callable[[str], str] = str) -> str:
    """Plain text for a font of fixed width, in the language of `translate`."""
    parts = (_differences(effect), _setting(effect))
    found, setting = ("\n".join(line.translated(translate) for line in part) for part in parts)
    return f"{found}\n\n{setting}\n\n{_table(effect, translate)}"


def _differences(effect: Effect) -> Iterator[Message]:
    count = {"count": effect.positions}
    if difference := effect.difference:
        yield Message("The moves differ in this position: {position}", vars(difference))
        yield _way(difference.moves)
        if difference.came:
            yield Message("Only in the variant: {moves}", {"moves": ", ".join(difference.came)})
        if difference.went:
            yield Message("Only in the base: {moves}", {"moves": ", ".join(difference.went)})
    elif effect.complete:
        yield Message("The moves are the same in all {count} positions of the game.", count)
    else:
        yield Message("No difference in the moves was found in {count} positions.", count)
    if ending := effect.ending:
        yield Message("The result differs in this position: {position}", vars(ending))
        yield _way(ending.moves)
        results = {"base": _result(ending.base_winner), "variant": _result(ending.variant_winner)}
        yield Message("In the base {base}, and in the variant {variant}.", results)


def _way(moves: Sequence[str]) -> Message:
    if not moves:
        return Message("It is the start.")
    return Message("It is reached by: {moves}", {"moves": ", ".join(moves)})


def _result(winner: str | None) -> Message:
    if winner is None:
        return Message("it is a draw")
    return Message("the winner is {player}", {"player": winner}, ("player",))


def _setting(effect: Effect) -> Iterator[Message]:
    yield Message(
        "Self-play: {count} games of each, level {level}, seed {seed}. "
        "The 95% intervals are in brackets.",
        {"count": effect.games, "level": effect.level, "seed": effect.seed},
        ("level",),
    )
    if stopped := effect.base.stopped + effect.variant.stopped:
        yield Message(
            "Stopped after {limit} plies, and counted as drawn: {count} games.",
            {"limit": PLIES_LIMIT, "count": stopped},
        )


def _table(effect: Effect, translate: Callable[[str], str]) -> str:
    labels = [
        Message("length in plies"),
        Message("legal moves a turn"),
        Message("share of draws"),
        Message("first player's score"),
    ]
    columns = [["", *(label.translated(translate) for label in labels)]]
    for play in (effect.base, effect.variant):
        counts = [_cell(each, ".1f") for each in (play.length, play.branching)]
        shares = [_cell(each, ".0%") for each in (play.draws, play.first_score)]
        columns.append([excerpt(translate(play.title)), *counts, *shares])
    return aligned(list(zip(*columns, strict=True)), left=range(3))


def _cell(estimate: Estimate, form: str) -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} - {estimate.high:{form}})"
