"""Measures the expert of every game: python benchmarks/strength.py [PART...]

With no part, all of them run, which takes three hours of one core. Both sides get the same time
for a move, and the time that each really took is printed. A match starts with two rounds of
random moves, and each opening is played from every seat. `alphabeta` has the same evaluation as
the expert. OpenSpiel's MCTSBot is its C++ one, with one random rollout a leaf, its usual UCT
constant of 2, and the solver on. It runs as a process of its own, and is skipped if it is missing:

    python -m venv ../peers
    ../peers/bin/pip install open_spiel==2.0.2
    PEERS_PYTHON=../peers/bin/python python benchmarks/strength.py
"""

import argparse
import random
from statistics import mean

from expert import has_peer, row
from peers import Peer, Process, Timed
from tqdm import tqdm

from pybridge.match import Match
from pybridge.match.standings import Standing
from pybridge.play.state import State


def ours(algorithm, seconds, **more):
    return Timed("algorithm", algorithm, {"seconds": seconds, **more}, algorithm)


def figure(standing):
    low, high = standing.interval
    games = f"+{standing.wins} ={standing.draws} -{standing.losses}"
    return f"{standing.score:.1%} ({games}; {low:.0%}-{high:.0%})"


def play(game, players, games, args):
    """The standing of the first player."""
    match = Match(game, players, games=args.games or games, seed=args.seed)
    with tqdm(total=len(match.fixtures), desc=game, leave=False, disable=None) as bar:
        first, rival, *_ = match.run(args.jobs, lambda _: bar.update())
    times = ", ".join(f"{mean(player.times):.3f}" for player in match.players)
    row(f"{game}, {first.name} against {rival.name}", f"{figure(first)}; seconds a move {times}")
    return first


def chosen(args, *games):
    return [game for game in games if args.game in (None, game)]


def alphabeta(args):
    """At 0.1 s a move."""
    results = []
    for game in chosen(args, "connect_four", "reversi", "russian", "kalah"):
        players = [ours(name, 0.1, shuffle=True) for name in ("expert", "alphabeta")]
        results += play(game, players, 100, args).results
    row("all together", figure(Standing("expert", tuple(results))))


def openspiel(args):
    """At 0.25 s a move."""
    for game in chosen(args, "connect_four", "reversi") if has_peer("pyspiel") else ():
        peer = Peer("peer", "pyspiel", {"seconds": 0.25}, "MCTSBot")
        play(game, [ours("expert", 0.25), peer], 100, args)


def anima(args):
    """At 1 s a move against two `hard`, which do not look at the time."""
    for game in chosen(args, "anima-mini", "anima-quick"):
        hard = [Timed("level", "hard", {}, name) for name in ("hard", "hard too")]
        play(game, [Timed("level", "expert", {}, "expert"), *hard], 30, args)


def referee(args):
    """In random games, OpenSpiel must see the same mover, moves and winner at every ply."""
    if not has_peer("pyspiel"):
        return
    peer, chooser = Process("pyspiel"), random.Random(args.seed)
    for game in chosen(args, "connect_four", "reversi", "kalah"):
        positions = different = 0
        for _ in range(args.games or 300):
            end = State.start(game)
            while not end.outcome:
                end = end.play(chooser.choice(end.legal_moves))
            line = end.line()
            theirs = peer.ask(game=game, moves=[str(state.move) for state in line[1:]])["answer"]
            positions += len(line)
            different += theirs != [view(state) for state in line]
        row(f"{game}, referee", f"{positions} positions; the rules differ in {different} games")
    peer.close()


def view(state):
    if state.outcome:
        return {"winner": state.outcome.winner and state.players.index(state.outcome.winner)}
    moves = sorted(str(move) for move in state.legal_moves)
    return {"turn": state.players.index(state.turn), "moves": moves}


PARTS = {part.__name__: part for part in (referee, alphabeta, openspiel, anima)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--game", help="only this one of a part's games")
    parser.add_argument("--games", type=int, help="play this many in each match, for a quick look")
    parser.add_argument("--seed", type=int, default=1, help="of the openings")
    parser.add_argument("--jobs", type=int, default=1, help="games at a time; each needs a core")
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]}; the parts are {', '.join(PARTS)}")
    for name in args.parts or PARTS:
        PARTS[name](args)


if __name__ == "__main__":
    main()
