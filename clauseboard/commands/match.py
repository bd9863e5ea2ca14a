"""Play levels, algorithms or bots against each other, and rank them.

A PLAYER is a level, an algorithm, a bot file or a folder of bots, with settings after a colon:
hard, expert:seconds=0.2, alphabeta:depth=4, mcts:playouts=500, mybot.pl. With more players than
the game has sides, everyone meets everyone. Ctrl-C keeps the games that have finished.
"""

from __future__ import annotations

import argparse
import datetime
import errno
import itertools
import os
import sys
from pathlib import Path

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.match import Match, Played, table
from pybridge.match.runner import PLIES_LIMIT
from pybridge.records.pdn import write_games


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("entrants", nargs="+", metavar="PLAYER")
    add("--games", type=int, metavar="N", help="games for each pairing (10 from every side)")
    add("--seed", type=int, default=0, help="another number gives other openings (0)")
    add("--opening", type=int, metavar="PLIES", help="random plies at the start (two rounds)")
    add("--max-plies", type=int, default=PLIES_LIMIT, metavar="N", help="then a game is drawn")
    add("--jobs", type=int, metavar="N", help="games at a time (one for each core)")
    add("--csv", type=Path, metavar="FILE", help="write the table to FILE too")
    saving = parser.add_mutually_exclusive_group()
    saving.add_argument("--save", type=Path, metavar="FILE", help="the games (match-DATE-N.pdn)")
    saving.add_argument("--no-save", action="store_true", help="do not save the games")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    match = Match(
        args.game or None,
        args.entrants,
        games=args.games,
        seed=args.seed,
        opening=args.opening,
        position=args.position,
        sides=args.players,
        max_plies=args.max_plies,
    )
    saved = None if args.no_save else args.save or _unused_name()
    for path in filter(None, (saved, args.csv)):
        _must_be_writable(path)
    if saved and args.csv and saved.resolve() == args.csv.resolve():
        raise ClauseboardError("--save and --csv must name different files")
    try:
        _play(match, args.jobs)
    except KeyboardInterrupt:
        print(f"Stopped after {len(match.played)} of {len(match.fixtures)} games.", file=sys.stderr)
        return 130
    finally:
        if match.played:
            _report(match, args, saved)
    return 0


def _play(match: Match, jobs: int | None) -> None:
    from tqdm import tqdm  # Slow to import, and --help imports every command.

    told: set[tuple[str, str]] = set()
    with tqdm(total=len(match.fixtures), unit="game", leave=False, disable=None) as bar:

        def finished(played: Played) -> None:
            if played.forfeit:
                name = played.seats[played.forfeit].name
                if (name, played.reason) not in told:
                    bar.write(f"Game {played.number} is forfeited: {played.reason}", sys.stderr)
                told.add((name, played.reason))
            bar.update()

        match.run(jobs, finished)


def _report(match: Match, args: argparse.Namespace, saved: Path | None) -> None:
    standings = match.standings()
    try:
        if saved:
            write_games(saved, [played.record() for played in match.played])
            print(f"The games are in {saved}", file=sys.stderr)
        if args.csv:
            table.write_csv(args.csv, standings)
    finally:
        if args.json:
            games = [_game_data(played) for played in match.played]
            options.print_json({"table": table.rows(standings), "games": games})
        else:
            print(table.as_text(standings))


def _game_data(played: Played) -> dict[str, object]:
    return {
        "number": played.number,
        "players": {side: player.name for side, player in played.seats.items()},
        "winner": played.winner,
        "reason": played.reason,
        "forfeit": played.forfeit,
        "plies": played.end.ply,
    }


def _unused_name() -> Path:
    names = (Path(f"match-{datetime.date.today()}-{number}.pdn") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def _must_be_writable(path: Path) -> None:
    """Fails now, rather than after an hour of play."""
    if path.is_dir():
        code = errno.EISDIR
    elif not path.parent.is_dir():
        code = errno.ENOENT
    elif not os.access(path if path.exists() else path.parent, os.W_OK):
        code = errno.EACCES
    else:
        return
    raise OSError(code, os.strerror(code), str(path))
