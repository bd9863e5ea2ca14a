"""The ranked table of a match: as text, as CSV and as data."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from pybridge.match.standings import Standing
from pybridge.records.files import FilePath
from pybridge.records.output import Output


def ranked(standings: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """Best score first, each with its rank. Equal scores share a rank."""

    def score(standing: Standing) -> float:
        return round(standing.score, 9) if standing.games else -1

    return [
        (1 + sum(score(other) > score(standing) for other in standings), standing)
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
        }
        for rank, each in ranked(standings)
    ]


def csv_file(path: Path, inputs: Iterable[FilePath]) -> Output:
    """It replaces only an earlier table, and not one that someone has added columns to."""
    columns = list(rows([Standing("", ())])[0])

    def is_table(old: Path) -> bool:
        with old.open(encoding="utf-8-sig", errors="replace") as file:
            return re.split("[,;\t]", file.readline(1000).strip().replace('"', "")) == columns

    return Output(path, is_table, inputs)


def as_csv(standings: Sequence[Standing]) -> bytes:
    table = rows(standings)
    for row in table:
        # A student names the file, and a spreadsheet would run "=..." as a formula.
        if str(row["player"]).startswith(("=", "+", "-", "@", "\t", "\r")):
            row["player"] = f"'{row['player']}"
    text = io.StringIO()
    writer = csv.DictWriter(text, list(table[0]))
    writer.writeheader()
    writer.writerows(table)
    return text.getvalue().encode(errors="replace")


def as_text(standings: Sequence[Standing]) -> str:
    head = ["#", "player", "games", "won", "drawn", "lost", "forfeits", "points", "score"]
    lines = [[*head, "95% interval", "Elo", "95% interval"]]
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
    if not any(each.forfeits for each in standings):
        for line in lines:
            del line[head.index("forfeits")]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if column == 1 else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        for line in lines
    )


def _finite(elo: float) -> int | None:
    return round(elo) if math.isfinite(elo) else None


def _signed(elo: float) -> str:
    return f"{round(elo):+}" if math.isfinite(elo) else f"{elo:+}"
