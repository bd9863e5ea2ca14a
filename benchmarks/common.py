"""What the scripts that play matches share."""

import argparse
from statistics import mean

from peers import Timed
from tqdm import tqdm

from pybridge.match import Match


def row(measure, figure):
    print(f"{measure}: {figure}", flush=True)


def score_of(standing):
    low, high = standing.interval
    games = f"+{standing.wins} ={standing.draws} -{standing.losses}"
    return f"{standing.score:.1%} ({games}; {low:.0%}-{high:.0%})"


def played(game, players, games, args, **more):
    match = Match(game, players, games=args.games or games, seed=args.seed, **more)
    with tqdm(total=len(match.fixtures), desc=game, leave=False, disable=None) as bar:
        match.run(args.jobs, lambda _: bar.update())
    return match


def play(game, players, games, args, **more):
    """Plays a match, and reports the standing of the first player, which it returns."""
    match = played(game, players, games, args, **more)
    first, rival, *_ = match.standings()
    row(f"{game}, {first.name} against {rival.name}", score_of(first))
    for player in match.players:
        if isinstance(player, Timed):
            row(f"  seconds a move, {player.name}", f"{mean(player.times):.3f}")
    return first


def chosen(args, *games):
    return [game for game in games if args.game in (None, game)]


def main(about, *parts):
    """Runs the parts that the command line names, or else all."""
    named = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(named))
    parser.add_argument("--game", help="where a part has several games, only this one")
    parser.add_argument("--games", type=int, help="play this many in each match, for a quick look")
    parser.add_argument("--seed", type=int, default=1, help="of the openings")
    parser.add_argument("--jobs", type=int, default=1, help="games at a time; each needs a core")
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in named]:
        parser.error(f"there is no part {unknown[0]}; the parts are {', '.join(named)}")
    for name in args.parts or named:
        named[name](args)
