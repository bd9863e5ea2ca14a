"""The ranked table of a match: as text, as CSV and as data."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from pathlib import Path

from pybridge.match.standings import Standing
from pybridge.records import spreadsheet
from pybridge.records.files import FilePath
from pybridge.records.output import Output
from pybridge.tables import aligned


def ranked(standings: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """Best score first, each with its rank. Equal scores share a rank."""

    def score(standing: Standing) -> tuple[float, float]:
        return round(standing.score, 9) if standing.games else -1, round(standing.opponents or 0, 9)

    scores = sorted(map(score, standings))
    return [
        (1 + len(scores) - bisect_right(scores, score(standing)), standing)
        for standing in sorted(standings, key=score, reverse=True)
    ]


def rows(standings: Sequence[Standing]) -> list[dict[str, object]]:
    """The table as plain data. An infinite Elo difference is None."""
    return [
        {
            "rank": rank,
            "player": each.name,
            "games": each.games,
            "wins": each.wins,
            "draws": each.draws,
            "losses": each.losses,
            "forfeits": each.forfeits,
            "points": round(each.points, 2),
            "score": round(each.score, 4),
            "score_low": round(each.interval[0], 4),
            "score_high": round(each.interval[1], 4),
            "elo": _finite(each.elo),
            "elo_low": _finite(each.elo_interval[0]),
            "elo_high": _finite(each.elo_interval[1]),
            **({} if each.opponents is None else {"opponents": round(each.opponents, 4)}),
        }
        for rank, each in ranked(standings)
    ]


def csv_file(path: Path, inputs: Iterable[FilePath]) -> Output:
    """It replaces only an earlier table, and not one that someone has added columns to."""
    columns = list(rows([Standing("", ())])[0])
    kinds = (columns, [*columns, "opponents"])
    return Output(path, lambda old: spreadsheet.heading(old) in kinds, inputs)


def as_csv(standings: Sequence[Standing]) -> bytes:
    table = rows(standings)
    return spreadsheet.as_csv([list(table[0]), *(list(row.values()) for row in table)])


def cells(standings: Sequence[Standing]) -> list[list[str]]:
    """The table as it is shown, with its heading."""
    head = ["#", "player", "games", "won", "drawn", "lost", "forfeits", "points", "score"]
    is_swiss = any(each.opponents is not None for each in standings)
    lines = [[*head, "95% interval", *(["opponents"] if is_swiss else ["Elo", "95% interval"])]]
    for rank, each in ranked(standings):
        counts = [each.games, each.wins, each.draws, each.losses, each.forfeits]
        lines.append(
            [
                str(rank),
                "".join(char if char.isprintable() else "?" for char in each.name),
                *map(str, counts),
                f"{round(each.points, 2):g}",
                f"{each.score:.1%}",
                "{:.1%} to {:.1%}".format(*each.interval),
                _signed(each.elo),
                " to ".join(map(_signed, each.elo_interval)),
            ]
        )
        if each.opponents is not None:  # The opponents differ, so a rating above them says little.
            lines[-1][-2:] = [f"{each.opponents:.1%}"]
    if not any(each.forfeits for each in standings):
        for line in lines:
            del line[head.index("forfeits")]
    return lines


def as_text(standings: Sequence[Standing]) -> str:
    return aligned(cells(standings), left=(1,))


def _finite(elo: float) -> int | None:
    return round(elo) if math.isfinite(elo) else None


def _signed(elo: float) -> str:
    return f"{round(elo):+}" if math.isfinite(elo) else f"{elo:+}"
