"""A match as one HTML page that needs no other file: the table, and the cross-table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from pybridge.match import table
from pybridge.match.runner import Match
from pybridge.play.players import Player
from pybridge.records.files import FilePath
from pybridge.records.output import Output, showing

_SIGN = '<meta name="generator" content="Clauseboard match">'
_STYLE = """
body { font: 15px/1.4 system-ui, sans-serif; margin: 2em; color: #1d2228; background: #fff }
h1 { font-size: 1.6em; margin-bottom: .2em } h2 { font-size: 1.2em; margin: 1.8em 0 .2em }
p { color: #4d5560; max-width: 48em; margin-top: 0 } div { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3em .7em; text-align: right; white-space: nowrap;
  border-bottom: 1px solid #d9dde2 }
thead th { border-bottom: 2px solid #1d2228 } tbody th { font-weight: 600 }
.name { text-align: left; position: sticky; left: 0; background: #fff }
.cross td, .cross .column { text-align: center; border-left: 1px solid #d9dde2 }
.won { background: #cfe9d4 } .lost { background: #f7d9d4 } .even { background: #f4efd2 }
.self { background: #d9dde2 } a { color: #4d5560 } tr:target th { background: #dce9fb }
"""


def html_file(path: Path, inputs: Iterable[FilePath]) -> Output:
    return Output(path, showing(_SIGN.encode()), inputs)


def as_html(match: Match) -> bytes:
    standings = match.standings()
    by_name = {player.name: player for player in match.players}
    players = [by_name[each.name] for _, each in table.ranked(standings)]
    head, *lines = table.cells(standings)
    rows = [_row(line[0], line[1], (f"<td>{escape(c)}</td>" for c in line[2:])) for line in lines]
    form = f"{match.swiss} Swiss round{'s' * (match.swiss != 1)}" if match.swiss else "All meet all"
    title = escape(f"{match.rules.title}: a match of {len(players)} players")
    ties = " Equal scores are ranked by the mean score of the opponents." if match.swiss else ""
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
{_SIGN}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{_STYLE}</style>
</head>
<body>
<h1>{title}</h1>
<p>{form}. Games played: {len(match.played)} of {match.game_count}.</p>
<h2>Table</h2>
<p>A game is worth one point, and the score is a player's share of the points.{ties}</p>
{_table("ranks", head[2:], rows)}
<h2>Cross-table</h2>
{_by_round(match, players) if match.swiss else _by_opponent(match, players)}
</body>
</html>
""".encode(errors="replace")


def _by_opponent(match: Match, players: list[Player]) -> str:
    points: dict[tuple[Player, Player], list[float]] = defaultdict(list)
    for played in match.played:
        for side, player in played.seats.items():
            for other in played.seats.values():
                points[player, other].append(played.points[side])
    rows = [
        _row(
            str(number),
            player.name,
            (
                '<td class="self"></td>'
                if other is player
                else _result(points.get((player, other), []), len(match.sides), [other])
                for other in players
            ),
        )
        for number, player in enumerate(players, 1)
    ]
    about = "<p>The points of the row's player, out of the games with the column's player.</p>\n"
    return about + _table("cross", [str(number + 1) for number in range(len(players))], rows)


def _by_round(match: Match, players: list[Player]) -> str:
    numbers = {player: number for number, player in enumerate(players, 1)}
    points: dict[tuple[Player, int], list[float]] = defaultdict(list)
    for played in match.played:
        for side, player in played.seats.items():
            points[player, match.round_of(played.number)].append(played.points[side])
    cells: dict[Player, list[str]] = {player: [] for player in players}
    for index, groups in enumerate(match.rounds):
        seated = {player: group for group in groups for player in group}
        for player in players:
            others = [other for other in seated.get(player, ()) if other is not player]
            links = ", ".join(f'<a href="#p{numbers[o]}">{numbers[o]}</a>' for o in others)
            cell = _result(points[player, index], len(match.sides), others, f" v {links}")
            cells[player].append(cell if others else "<td>bye</td>")
    rows = [_row(str(numbers[p]), p.name, cells[p], f' id="p{numbers[p]}"') for p in players]
    about = "<p>For each round: the points out of the games, and the opponent's number.</p>\n"
    return about + _table("cross", [f"round {n + 1}" for n in range(len(match.rounds))], rows)


def _result(points: Sequence[float], sides: int, others: Sequence[Player], tail: str = "") -> str:
    if not points:
        return f"<td>{tail}</td>"
    lead = round(sum(points) - len(points) / sides, 6)
    kind = "won" if lead > 0 else "lost" if lead < 0 else "even"
    names = escape(", ".join(other.name for other in others))
    return f'<td class="{kind}" title="{names}">{round(sum(points), 2):g}/{len(points)}{tail}</td>'


def _row(number: str, name: str, cells: Iterable[str], attributes: str = "") -> str:
    heads = f'<th>{number}</th><th class="name" scope="row">{escape(name)}</th>'
    return f"<tr{attributes}>{heads}{''.join(cells)}</tr>\n"


def _table(kind: str, columns: Sequence[str], rows: Sequence[str]) -> str:
    heads = "".join(f'<th class="column">{escape(column)}</th>' for column in columns)
    return (
        f'<div><table class="{kind}">\n'
        f'<thead><tr><th>#</th><th class="name">player</th>{heads}</tr></thead>\n'
        f"<tbody>\n{''.join(rows)}</tbody></table></div>"
    )
