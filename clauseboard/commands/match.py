"""Play levels, algorithms or bots against each other, and rank them.

A PLAYER is a level, an algorithm, a bot file, a folder of bots or a class's download, with settings
after a colon: hard, expert:seconds=0.2, alphabeta:depth=4, mcts:playouts=500, mybot.pl. With more
players than the game has sides, everyone meets everyone, or plays --swiss rounds. Each game is
saved as it ends, and after a stop the same command with --resume plays the rest.
"""

import argparse
import sys
from pathlib import Path

from clauseboard import options
from clauseboard.options import note
from pybridge import ClauseboardError
from pybridge.match import Match, Played, page, table
from pybridge.match.entrants import StudentsBot
from pybridge.match.journal import Journal, usual_path
from pybridge.match.runner import PLIES_LIMIT
from pybridge.message import Message
from pybridge.records.output import Output


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("entrants", nargs="+", metavar="PLAYER")
    add("--games", type=int, metavar="N", help="games for each pairing (10 from every side)")
    add("--swiss", type=int, metavar="ROUNDS", help="Swiss rounds (one game from every side)")
    add("--seed", type=int, default=0, help="another number gives other openings (0)")
    add("--opening", type=int, metavar="PLIES", help="random plies at the start (two rounds)")
    add("--max-plies", type=int, default=PLIES_LIMIT, metavar="N", help="then a game is drawn")
    add("--adjudicate", action="store_true", help="end a game once an endgame table decides it")
    add("--sprt", type=float, metavar="ELO", help="stop once the first is this much better, or not")
    add("--forbid", action="append", metavar="NAME/N", help="bots may not call this; repeatable")
    add("--jobs", type=int, metavar="N", help="games at a time (one for each core)")
    add("--csv", type=Path, metavar="FILE", help="write the table to FILE too")
    add("--html", type=Path, metavar="FILE", help="write a page with the table and cross-table")
    saving = parser.add_mutually_exclusive_group()
    saving.add_argument("--save", type=Path, metavar="FILE", help="add the games to FILE")
    saving.add_argument("--no-save", action="store_true", help="do not save the games")
    add("--resume", action="store_true", help="play only the games that are not yet saved")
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
        swiss=args.swiss,
        adjudicate=args.adjudicate,
        sprt=args.sprt,
        forbid=args.forbid or (),
    )
    if args.resume and args.no_save:
        raise ClauseboardError("--resume goes on from the saved games, so leave out --no-save")
    saved = None if args.no_save else args.save or usual_path(match, resume=args.resume)
    journal = Journal(match, saved) if saved else None
    csv = args.csv and table.csv_file(args.csv, match.inputs)
    html = args.html and page.html_file(args.html, match.inputs)
    paths = [path.resolve() for path in (saved, args.csv, args.html) if path]
    if len(set(paths)) < len(paths):
        raise ClauseboardError("--save, --csv and --html must name different files")
    for player in match.players:
        if isinstance(player, StudentsBot) and player.remark:
            note(f"{player.name}: {player.remark}")
    if journal and args.resume:
        journal.resume()
        note(f"Saved so far: {_counted(match)}.")
    code = 0
    try:
        _play(match, args.jobs, journal)
    except KeyboardInterrupt:
        again = " Add --resume to play the rest." if journal else ""
        note(f"Stopped after {_counted(match)}.{again}")
        raise
    finally:
        if match.played:
            code = _report(match, args.json, journal, csv, html)
    return code


def _play(match: Match, jobs: int | None, journal: Journal | None) -> None:
    told: set[object] = set()
    done, total = len(match.played), match.game_count
    with options.progress_bar("game", initial=done, total=total) as bar:

        def once(key: object, text: str) -> None:
            if key not in told:
                told.add(key)
                bar.write(text, sys.stderr)

        def finished(played: Played) -> None:
            try:
                if journal is not None:
                    journal.keep(played)
            except ClauseboardError as error:
                once("saving", f"The match goes on, and saving is tried again at its end: {error}")
            if played.forfeit:
                player = played.seats[played.forfeit]
                by = f" by {player.name}" if isinstance(player, StudentsBot) else ""
                is_empty = isinstance(player, StudentsBot) and player.is_empty
                reason = "there is no program" if is_empty else played.reason
                text = f"Game {played.number} is forfeited{by}: {reason}"
                once((player.name, played.reason), text)
            bar.update()

        match.run(jobs, finished)


def _report(
    match: Match, as_json: bool, journal: Journal | None, csv: Output | None, html: Output | None
) -> int:
    """An output that fails does not stop the others. Returns the exit code."""
    standings, failures = match.standings(), []
    try:
        if journal is not None:
            journal.close()
            note(f"The games are in {journal.file.path}")
    except ClauseboardError as error:
        failures.append(error)
    for output in filter(None, (csv, html)):
        try:
            output.write(table.as_csv(standings) if output is csv else page.as_html(match))
        except ClauseboardError as error:
            failures.append(error)
    for failure in failures:
        note(f"clauseboard: {failure}")
    if as_json:
        games = [_game_data(played) for played in match.played]
        tested = {"sprt": match.test.verdict._asdict()} if match.test else {}
        options.print_json({"table": table.rows(standings), "games": games, **tested})
    else:
        print(table.as_text(standings))
        if match.test:
            print(match.test.told(*(player.name for player in match.players)))
    return int(bool(failures))


def _counted(match: Match) -> Message:
    counts = {"done": len(match.played), "count": match.game_count}
    return Message("{done} of {count} games", counts)


def _game_data(played: Played) -> dict[str, object]:
    return {
        "number": played.number,
        "players": {side: player.name for side, player in played.seats.items()},
        "winner": played.winner,
        "reason": played.reason,
        "forfeit": played.forfeit,
        "plies": played.end.ply,
    }
