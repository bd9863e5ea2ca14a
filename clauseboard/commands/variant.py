"""What did my rule do? Set a variant beside its base.

Gives the first position found where the legal moves differ, and from seeded self-play of both
games their length, branching, share of draws and first player's score, with 95 percent intervals.
"""

import argparse

from clauseboard import options
from pybridge.lab.effect import GAMES, effect_of, report


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a Prolog file that begins with :- variant_of(Game).")
    add("--games", type=int, default=GAMES, metavar="N", help=f"games of each ({GAMES})")
    add("--seed", type=int, default=0, help="another number gives other games (0)")
    add("--level", default="", help="the level that plays every side (the weakest)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    with options.progress_bar("game", total=2 * args.games) as bar:
        effect = effect_of(args.file, args.games, args.seed, args.level, on_game=bar.update)
    options.show(args, effect.as_json(), report(effect))
