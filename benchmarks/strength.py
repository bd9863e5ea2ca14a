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

import random

from common import chosen, main, play, row, score_of
from peers import Peer, Process, Timed, has_peer

from pybridge.match.standings import Standing
from pybridge.play.state import State


def ours(algorithm, seconds, **more):
    return Timed("algorithm", algorithm, {"seconds": seconds, **more}, algorithm)


def alphabeta(args):
    """At 0.2 s a move."""
    results = []
    for game in chosen(args, "connect_four", "reversi", "russian", "kalah"):
        players = [ours(name, 0.2, shuffle=True) for name in ("expert", "alphabeta")]
        results += play(game, players, 100, args).results
    row("all together", score_of(Standing("expert", tuple(results))))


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


if __name__ == "__main__":
    main(__doc__, referee, alphabeta, openspiel, anima)
