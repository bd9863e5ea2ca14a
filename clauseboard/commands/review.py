"""Go over a game: the score after each move, and the worst mistakes."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from functools import partial

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.engine.job import wait_for
from pybridge.lab.annotate import annotate
from pybridge.lab.review import Review
from pybridge.records.output import Output, anything
from pybridge.records.pdn import GamesFile, NeedsUtf8, read_game, save_back
from pybridge.records.record import Record, move_label


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a PDN file")
    parser.add_argument("--number", type=int, default=1, metavar="N", help="which of its games")
    parser.add_argument("--depth", type=int, metavar="N", help="in plies, if not the game's own")
    parser.add_argument("--game", help="what a game with no tag is, or the FILE.pl to load")
    options.add_trust(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--write", action="store_true", help="put the marks and better lines in the game, in FILE"
    )
    where.add_argument("--save", metavar="OUT.pdn", help="add the game with them to another file")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm  # Slow to import, and --help imports every command.

    record = read_game(args.file, args.number, args.game)
    for note in record.notes:
        print(f"note: {note}", file=sys.stderr)
    save = _saver(args, record)
    nodes = record.root.line()
    states = [node.state for node in nodes]
    review = Review(states, args.depth)
    with tqdm(total=len(states), unit="position", disable=None, leave=False) as bar:
        wait_for(review, lambda: bar.update(len(review.scores) - bar.n))
    (_print_json if args.json else _print_table)(review)
    if save is not None:
        # A game with nothing to add is left in the file as it was written.
        if annotate(review, nodes) or args.save:
            try:
                save()
            except NeedsUtf8 as error:
                raise ClauseboardError(f"{error.refusal}; --save NEW.pdn writes UTF-8") from None
            print(f"The review is in {args.save or args.file}.", file=sys.stderr)
        else:
            print(f"The review adds nothing to {args.file}.", file=sys.stderr)
    return 0


def _saver(args: argparse.Namespace, record: Record) -> Callable[[], object] | None:
    """Refuses now what would be refused after the search."""
    if args.save:
        return partial(GamesFile(args.save, [args.file]).add, record)
    if not args.write:
        return None
    Output(args.file, anything)
    if record.source is None or not record.source.whole:
        raise ClauseboardError("--write would lose the text that was skipped: use --save OUT.pdn")
    return partial(save_back, record)


def _print_json(review: Review) -> None:
    mistakes = [
        {
            "ply": mistake.index + 1,
            "player": mistake.player,
            "move": str(mistake.move),
            "score": mistake.score,
            "mark": mistake.mark,
            "better": str(mistake.better),
            "better_score": mistake.better_score,
            "line": list(map(str, mistake.line)),
        }
        for mistake in review.worst
    ]
    options.print_json(
        {
            "view": review.states[0].players[0],
            "moves": [str(state.move) for state in review.states[1:]],
            "scores": review.scores,
            "views": review.views,
            "mistakes": mistakes,
        }
    )


def _print_table(review: Review) -> None:
    states, sides = review.states, review.shown_players
    unit = f"in {review.scale.unit}, " if review.scale.unit else ""
    print(
        f"Scores are {unit}for {', '.join(sides)}, at depth {review.depth}; "
        "#N is the end in N plies."
    )
    worst = {mistake.index: mistake for mistake in review.worst}
    for index, state in enumerate(states[1:]):
        scores = (f"{review.scale.text(review.views[side][index + 1]):>6}" for side in sides)
        line = f"{move_label(states[0], index):>6} {state.move!s:<12} {' '.join(scores)}"
        if mistake := worst.get(index):
            line += f"  mistake: better was {mistake.better} ({review.scores_of(mistake)[0]})"
        print(line)
