"""A* on the hardest 8-puzzles, against a plain Python A*.

python benchmarks/paths.py [--rounds N]
"""

from __future__ import annotations

import argparse
import heapq
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pybridge import Game

ROOT = Path(__file__).resolve().parent.parent
PUZZLE = ROOT / "examples" / "eight_puzzle.pl"
HARDEST = ("867254301", "647850321")
GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)

Tiles = tuple[int, ...]


def steps(cell: int, other: int) -> int:
    return abs(cell // 3 - other // 3) + abs(cell % 3 - other % 3)


AWAY = [[steps(cell, tile - 1) if tile else 0 for tile in range(9)] for cell in range(9)]
BESIDE = [[other for other in range(9) if steps(cell, other) == 1] for cell in range(9)]


def by_table(tiles: Tiles) -> int:
    return sum(AWAY[cell][tile] for cell, tile in enumerate(tiles))


def by_formula(tiles: Tiles) -> int:
    return sum(
        abs(cell // 3 - (tile - 1) // 3) + abs(cell % 3 - (tile - 1) % 3)
        for cell, tile in enumerate(tiles)
        if tile
    )


def peer(estimate: Callable[[Tiles], int], text: str) -> tuple[int, int]:
    """The moves and the expansions of an A* that breaks ties as ours does."""
    start = tuple(map(int, text))
    frontier = [(estimate(start), estimate(start), 0, 0, start)]
    cheapest, parents = {start: 0}, {start: start}
    added = expanded = 0
    while True:
        _f, _h, _age, g, tiles = heapq.heappop(frontier)
        if g > cheapest[tiles]:
            continue
        if tiles == GOAL:
            break
        expanded += 1
        gap = tiles.index(0)
        for cell in BESIDE[gap]:
            slid = list(tiles)
            slid[gap], slid[cell] = slid[cell], 0
            child = tuple(slid)
            if child not in cheapest or g + 1 < cheapest[child]:
                cheapest[child], parents[child] = g + 1, tiles
                h = estimate(child)
                added += 1
                heapq.heappush(frontier, (g + 1 + h, h, added, g + 1, child))
    way = []
    while tiles != start:
        way.append(tiles)
        tiles = parents[tiles]
    return len(way), expanded


def ours(text: str) -> tuple[int, int]:
    found = Game(PUZZLE, text).solve("astar")
    return len(found.moves), found.expanded


def race(rounds: int) -> None:
    """CPU time of the whole process, so ours includes the door to Prolog. The best round counts."""
    runners: dict[str, Callable[[str], tuple[int, int]]] = {
        "astar": ours,
        "Python, distances from a table": partial(peer, by_table),
        "Python, distances by formula": partial(peer, by_formula),
    }
    for text in HARDEST:
        best, counts = dict.fromkeys(runners, float("inf")), {}
        for _ in range(rounds):
            for name, runner in runners.items():
                began = time.process_time()
                counts[name] = runner(text)
                best[name] = min(best[name], time.process_time() - began)
        print(text)
        for name, (moves, expanded) in counts.items():
            figures = f"{moves} moves, {expanded:,} expanded, {best[name] * 1000:.0f} ms"
            print(f"  {name:32}{figures}; astar takes {best['astar'] / best[name]:.2f} of that")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    race(parser.parse_args().rounds)
