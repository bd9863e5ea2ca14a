"""Measures the checkers expert: python benchmarks/expert.py [PART...]

With no part, all of them run, which takes three hours of one core. The two peers are GPL, so they
live in an environment of their own and run as separate processes. samuel needs a C++ compiler.
RELEASE is another checkout of Clauseboard. A part whose peer is missing is skipped.

    python -m venv ../peers
    ../peers/bin/pip install py-draughts==1.10.1 samuel==0.1.9
    PEERS_PYTHON=../peers/bin/python RELEASE=../release python benchmarks/expert.py

Our times are wall time as Python sees it, once the Prolog files are loaded. A peer's are taken
inside its own process. Matches start with four random plies, so the book plays no part, and each
opening is played from both sides. samuel has its book and its tables, and a game against it ends
where the tables decide it. py-draughts plays with its SimpleEngine, on an American board that
forces captures and draws after 80 plies.
"""

import multiprocessing
import os
import random
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from common import chosen, main, play, row
from peers import Peer, Process, Timed, has_peer

from pybridge import Game
from pybridge.play.players import Player

RULES = ("english", "hunting")
PERFT_9 = {"english": 3963680, "hunting": 4570624}


def timed(work, *arguments, **options):
    start = time.perf_counter()
    return work(*arguments, **options), time.perf_counter() - start


def varied_games(count, seed=1):
    """Games after 4, 6, 8... plies, half of them random, with a choice of moves to make."""
    chooser = random.Random(seed)
    games = []
    while len(games) < count:
        game = Game("english")
        while not game.outcome and len(game.moves) < 4 + 2 * len(games):
            if chooser.random() < 0.5:
                game.play(chooser.choice(game.legal_moves()))
            else:
                game.play(game.search("alphabeta", depth=2).move)
        if len(game.legal_moves()) > 2:
            games.append(Game("english", game.position))
    return games


def peer(name, **settings):
    return Peer("peer", name, settings, name)


def expert(seconds):
    return Timed("algorithm", "expert", {"seconds": seconds}, f"expert at {seconds} s")


def perft(_):
    """Perft 7 beside the referee's clauses and py-draughts: the best of five runs in turn."""
    game = Game("english")
    peer = Process("draughts") if has_peer("draughts") else None
    runs = {"bitboards": [], "--classic": [], "py-draughts": []}
    for _ in range(5):
        runs["bitboards"].append(timed(game.perft, 7))
        runs["--classic"].append(timed(game.perft, 7, classic=True))
        if peer:
            reply = peer.ask(start=game.position, perft=7)
            runs["py-draughts"].append((reply["answer"], reply["seconds"]))
    if peer:
        peer.close()
    count, ours = min(runs["bitboards"])
    row("perft 7, bitboards", f"{count} in {ours:.3f} s")
    for name in "py-draughts", "--classic":
        if runs[name]:
            other, theirs = min(runs[name])
            assert other == count
            row(f"perft 7, {name}", f"{other} in {theirs:.3f} s, {theirs / ours:.1f}x")
    for rules, right in PERFT_9.items():
        count, seconds = timed(Game(rules).perft, 9)
        assert count == right
        row(f"perft 9, {rules}", f"{count} in {seconds:.1f} s")


def depth(_):
    """The time to finish depth 8 in 20 positions, each engine starting with an empty table."""
    if not has_peer("draughts"):
        return
    peer = Process("draughts")
    Game("english").search("expert", depth=1)
    ours = theirs = nodes = 0
    for game in varied_games(20):
        found, seconds = timed(game.search, "expert", depth=8)
        ours += seconds
        nodes += found.nodes
        theirs += peer.ask(new=True, start=game.position, depth=8)["seconds"]
    peer.close()
    row("depth 8, expert", f"{ours:.2f} s, {nodes / ours:,.0f} nodes a second")
    row("depth 8, py-draughts", f"{theirs:.2f} s, {theirs / ours:.1f}x")


def savings(_):
    """What `memory` saves, over the moves of one game at 0.25 s a move."""
    game, plain, full = Game("english"), [], []
    while not game.outcome and len(game.moves) < 60:
        if len(game.legal_moves()) > 1:
            without = ["book", "memory"]
            plain.append(timed(game.search, "expert", seconds=0.25, without=without))
        found, seconds = timed(game.search, "expert", seconds=0.25, without=["book"])
        if len(game.legal_moves()) > 1:
            full.append((found, seconds))
        game.play(found.move)
    searched = [(a, b) for (a, _), (b, spent) in zip(plain, full, strict=True) if spent > 0.24]
    row("memory, more plies of depth", f"{mean(b.depth - a.depth for a, b in searched):.2f}")


def techniques(args):
    """What the learnt score and the tables buy, each against the same expert without it."""
    for name in "patterns", "endings":
        lacking = Player("algorithm", "expert", {"seconds": 0.02, "without": [name]}, f"no {name}")
        play("english", [expert(0.02), lacking], 100, args)


def draughts(args):
    if has_peer("draughts"):
        play("english", [expert(0.1), peer("draughts", seconds=0.1)], 100, args)


def samuel(args):
    """Both sides have tables for four pieces, so a game ends there."""
    if has_peer("samuel"):
        play("english", [expert(1), peer("samuel", seconds=1)], 40, args, adjudicate=True)


def release(args):
    """Against the expert of the checkout that RELEASE names."""
    if "RELEASE" not in os.environ:
        print("skipped: RELEASE names no checkout", file=sys.stderr)
        return
    for rules in chosen(args, *RULES):
        play(rules, [expert(0.1), peer("release", seconds=0.1)], 200, args)


def hard(args):
    for rules in chosen(args, *RULES):
        play(rules, [expert(0.2), "hard"], 20, args)


def levels(args):
    for rules in chosen(args, *RULES):
        for players in ["hard", "medium"], ["medium", "easy"]:
            play(rules, players, 100, args)


def clock(_):
    """How late a timed search answers, as Python sees it."""
    Game("english").search("expert", depth=1)
    late = [
        timed(game.search, "expert", seconds=seconds)[1] - seconds
        for game in varied_games(20)
        for seconds in (0.05, 0.2, 1)
    ]
    late.append(timed(Game("english").search, "expert", seconds=60)[1] - 60)
    figure = f"at most {max(late) * 1000:.0f} ms late in {len(late)} searches"
    row("timed search", figure)


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def long_search():
    found = Game("english").search("expert", seconds=60)
    return peak_megabytes(), found.depth


def many_games():
    peaks = []
    for number in range(100):
        game = Game("english")
        while not game.outcome:
            game.play(game.search("expert", seconds=0.01, seed=number).move)
        peaks.append(peak_megabytes())
    return peaks[9::10]


def in_new_process(work):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work).result()


def memory(_):
    """The peak resident size of a new process, Python included. Caches fill in the first games."""
    peak, reached = in_new_process(long_search)
    row("memory, 60 s search", f"{peak:.0f} MB at depth {reached}")
    peaks = in_new_process(many_games)
    figure = ", ".join(f"{peak:.0f}" for peak in peaks) + " MB after each ten"
    row("memory, 100 games", figure)


if __name__ == "__main__":
    matches = techniques, levels, hard, draughts, release, samuel
    main(__doc__, perft, depth, clock, memory, savings, *matches)
