"""Swiss rounds: players meet those with a score like their own, and nobody twice if it can be."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from pybridge.play.players import Player

Group = tuple[Player, ...]

_STEPS = 50_000


def next_round(
    ranked: Sequence[Player], sides: int, past: Sequence[Sequence[Group]]
) -> list[Group]:
    """Groups of `sides` players, given best first. The last who have rested least sit out."""
    met = Counter(frozenset(pair) for groups in past for g in groups for pair in combinations(g, 2))
    rounds = Counter(player for groups in past for group in groups for player in group)
    by_turn = sorted(ranked, key=lambda player: rounds[player])[::-1]
    resting = set(by_turn[: len(ranked) % sides])
    playing = [player for player in ranked if player not in resting]
    return _without_rematch(playing, sides, met) or _least_met(playing, sides, met)


def _meetings(group: Group, met: Counter[frozenset[Player]]) -> int:
    return sum(met[frozenset(pair)] for pair in combinations(group, 2))


def _groups_of_first(players: list[Player], sides: int) -> Iterator[Group]:
    return ((players[0], *others) for others in combinations(players[1:], sides - 1))


def _without_rematch(
    players: list[Player], sides: int, met: Counter[frozenset[Player]]
) -> list[Group] | None:
    """From the top down. If those at the bottom have met, the latest group is chosen again."""
    chosen: list[Group] = []
    choices = [(players, _groups_of_first(players, sides))]
    for _ in range(_STEPS):
        left, groups = choices[-1]
        group = next(groups, None)
        if group is None:
            if not chosen:
                break
            del choices[-1], chosen[-1]
        elif not _meetings(group, met):
            chosen.append(group)
            rest = _without(left, group)
            if not rest:
                return chosen
            choices.append((rest, _groups_of_first(rest, sides)))
    return None


def _least_met(players: list[Player], sides: int, met: Counter[frozenset[Player]]) -> list[Group]:
    chosen = []
    while players:
        near = islice(_groups_of_first(players, sides), 500)
        chosen.append(min(near, key=lambda group: _meetings(group, met)))
        players = _without(players, chosen[-1])
    return chosen


def _without(players: list[Player], group: Group) -> list[Player]:
    gone = set(map(id, group))
    return [player for player in players if id(player) not in gone]
