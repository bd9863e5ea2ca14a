"""Play through a PDN file, and print each game's final position, or ERROR and the cause."""

import argparse

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.message import Message
from pybridge.records.pdn import Collection


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one game or a collection")
    options.add_file_game(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a game")


def run(args: argparse.Namespace) -> None:
    games = Collection.read(args.file, args.game)
    failed = 0
    for number in range(1, len(games) + 1):
        try:
            game, position, notes = games.ending(number)
        except ClauseboardError as error:
            failed += 1
            options.show(args, {"number": number, "error": str(error)}, f"ERROR {error}")
        else:
            for note in notes:
                options.note(f"note: {note}")
            data = {"number": number, "game": game, "position": position}
            options.show(args, data | {"notes": list(map(str, notes))}, position)
    if failed:
        raise ClauseboardError(
            Message(
                "{failed} of {count} games could not be replayed",
                {"failed": failed, "count": len(games)},
            )
        )
