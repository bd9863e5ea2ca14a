"""Go over a game: the score after each move, and the worst mistakes."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial

from clauseboard import options
from pybridge import ClauseboardError
from pybridge.lab.annotate import annotate
from pybridge.lab.review import Review
from pybridge.records.output import Output, anything
from pybridge.records.pdn import GamesFile, NeedsUtf8, read_game, save_back
from pybridge.records.record import Record, move_label


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a PDN file")
    add("--number", type=int, default=1, metavar="N", help="which of its games")
    add("--depth", type=int, metavar="N", help="in plies, if not the game's own")
    options.add_file_game(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--write", action="store_true", help="put the marks and better lines in the game, in FILE"
    )
    where.add_argument("--save", metavar="OUT.pdn", help="add the game with them to another file")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    record = read_game(args.file, args.number, args.game)
    for note in record.notes:
        options.note(f"note: {note}")
    save = _saver(args, record)
    nodes = record.root.line()
    review = Review([node.state for node in nodes], args.depth)
    options.wait_with_bar(review, lambda: len(review.scores), "position", total=len(nodes))
    options.show(args, _data(review), "\n".join(_lines(review)))
    if save is not None:
        # A game with nothing to add is left in the file as it was written.
        if annotate(review, nodes) or args.save:
            try:
                save()
            except NeedsUtf8 as error:
                raise ClauseboardError(f"{error.refusal}; --save NEW.pdn writes UTF-8") from None
            options.note(f"The review is in {args.save or args.file}.")
        else:
            options.note(f"The review adds nothing to {args.file}.")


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


def _data(review: Review) -> dict[str, object]:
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
    return {
        "view": review.states[0].players[0],
        "moves": [str(state.move) for state in review.states[1:]],
        "scores": review.scores,
        "views": review.views,
        "mistakes": mistakes,
    }


def _lines(review: Review) -> Iterator[str]:
    states, sides = review.states, review.shown_players
    unit = f"in {review.scale.unit}, " if review.scale.unit else ""
    whose = f"for {', '.join(sides)}"
    yield f"Scores are {unit}{whose}, at depth {review.depth}; #N is the end in N plies."
    worst = {mistake.index: mistake for mistake in review.worst}
    for index, state in enumerate(states[1:]):
        scores = (f"{review.scale.text(review.views[side][index + 1]):>6}" for side in sides)
        line = f"{move_label(states[0], states[index]):>6} {state.move!s:<12} {' '.join(scores)}"
        if mistake := worst.get(index):
            line += f"  mistake: better was {mistake.better} ({review.scores_of(mistake)[0]})"
        yield line
