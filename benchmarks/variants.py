"""Measures variant files: python benchmarks/variants.py [PART...]

change  from a changed text to the new legal moves
perft   a variant with no changes, beside its base's --classic
memory  resident memory over 200 reloads, which should be flat (Linux only)
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from pybridge import Game

EXAMPLES = Path(__file__).resolve().parent.parent / "examples" / "variants"


def seconds(work, clock=time.perf_counter):
    start = clock()
    work()
    return clock() - start


def reload(path, text, number):
    path.write_text(f"{text}\n% Edit {number}.\n", "utf-8")
    return Game(path).legal_moves()


def change(path):
    for example in sorted(EXAMPLES.glob("*.pl")):
        text = example.read_text("utf-8")
        first, *later = (seconds(lambda n=n, t=text: reload(path, t, n)) for n in range(6))
        print(
            f"{example.stem}: {median(later):.2f} s, at worst {max(later):.2f} s; "
            f"the first load {first:.2f} s",
            flush=True,
        )


def perft(path):
    def counting(game, depth):
        return seconds(lambda: game.perft(depth, classic=True), time.process_time)

    for base, depth in [("hunting", 5), ("anima-quick", 3)]:
        path.write_text(f":- variant_of('{base}').\n")
        old, new = Game(base), Game(path)
        assert old.perft(depth, classic=True) == new.perft(depth, classic=True)
        ratios = [counting(new, depth) / counting(old, depth) for _ in range(5)]
        print(
            f"{base}, perft {depth}: {median(ratios):.2f}x the base's processor time "
            f"({min(ratios):.2f} to {max(ratios):.2f})",
            flush=True,
        )


def memory(path):
    text = (EXAMPLES / "optional_capture.pl").read_text("utf-8")
    for number in range(1, 201):
        reload(path, text, number)
        if number in (10, 50, 100, 150, 200):
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes = pages * os.sysconf("SC_PAGESIZE") / 2**20
            print(f"after {number} reloads: {megabytes:.1f} MB", flush=True)


PARTS = {"change": change, "perft": perft, "memory": memory}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    for name in parser.parse_args().parts or PARTS:
        if name not in PARTS:
            parser.error(f"the parts are {', '.join(PARTS)}")
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder) / "variant.pl")
