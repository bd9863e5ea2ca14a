"""Play through a PDN file, and print each game's final position, or ERROR and the cause."""

from __future__ import annotations

import argparse
import sys

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.message import Message
from pybridge.records.pdn import Collection


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one game or a collection")
    parser.add_argument("--game", help="what a game with no tag is, or the FILE.pl to load")
    options.add_trust(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a game")


def run(args: argparse.Namespace) -> int:
    games = Collection.read(args.file, args.game)
    failed = 0
    for number in range(1, len(games) + 1):
        result: dict[str, object] = {"number": number}
        try:
            game, position, notes = games.ending(number)
        except ClauseboardError as error:
            failed += 1
            line = f"ERROR {error}"
            result |= {"error": str(error)}
        else:
            line = position
            result |= {"game": game, "position": position, "notes": list(map(str, notes))}
            for note in notes:
                print(f"note: {note}", file=sys.stderr)
        if args.json:
            options.print_json(result)
        else:
            print(line)
    if failed:
        raise ClauseboardError(
            Message(
                "{failed} of {count} games could not be replayed",
                {"failed": failed, "count": len(games)},
            )
        )
    return 0
