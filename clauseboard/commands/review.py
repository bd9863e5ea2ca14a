"""Go over a game: the score after each move, and the worst mistakes."""

from __future__ import annotations

import argparse
import sys

from clauseboard import options
from pybridge.engine.job import wait_for
from pybridge.lab.review import Review
from pybridge.records.pdn import read_game
from pybridge.records.record import move_label


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a PDN file")
    parser.add_argument("--number", type=int, default=1, metavar="N", help="which of its games")
    parser.add_argument("--depth", type=int, metavar="N", help="in plies, if not the game's own")
    parser.add_argument("--game", help="what a game with no tag is, or the FILE.pl to load")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm  # Slow to import, and --help imports every command.

    record = read_game(args.file, args.number, args.game)
    for note in record.notes:
        print(f"note: {note}", file=sys.stderr)
    states = [node.state for node in record.root.line()]
    review = Review(states, args.depth)
    with tqdm(total=len(states), unit="position", disable=None, leave=False) as bar:
        wait_for(review, lambda: bar.update(len(review.scores) - bar.n))
    side = states[0].players[0]
    if args.json:
        mistakes = [
            {
                "ply": mistake.index + 1,
                "player": mistake.player,
                "move": str(mistake.move),
                "score": mistake.score,
                "better": str(mistake.better),
                "better_score": mistake.better_score,
            }
            for mistake in review.worst
        ]
        moves = [str(state.move) for state in states[1:]]
        options.print_json(
            {"view": side, "moves": moves, "scores": review.scores, "mistakes": mistakes}
        )
        return 0
    unit, score_text = f"in {review.unit}, " if review.unit else "", review.score_text
    print(f"Scores are {unit}for {side}, at depth {review.depth}; #N is the end in N plies.")
    worst = {mistake.index: mistake for mistake in review.worst}
    for index, (state, score) in enumerate(zip(states[1:], review.scores[1:], strict=True)):
        line = f"{move_label(states[0], index):>6} {state.move!s:<12} {score_text(score):>6}"
        if mistake := worst.get(index):
            line += f"  mistake: better was {mistake.better} ({review.scores_of(mistake)[0]})"
        print(line)
    return 0
