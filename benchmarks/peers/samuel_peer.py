"""samuel as a separate process, with its opening book and its endgame tables.

Speaks like draughts_peer.py, but plays only from the usual start, and answers with a position.
"""

import json
import os
import sys
import time
from itertools import pairwise
from pathlib import Path

from samuel import engine

DATA = Path(sys.prefix, "share", "samuel", "data")
FILES = [DATA / name for name in ("opening.gbk", "2pc.cdb", "3pc.cdb", "4pc.cdb")]
# Its own numbers for the squares 1 to 32: the first of each row, then along the row.
CELLS = [first - column for first in (8, 13, 17, 22, 26, 31, 35, 40) for column in range(4)]
LEGAL = 50  # where the list that the engine returns says whether a move was legal
BLACK, WHITE, KING = 1, 2, 4
CUSTOM_LEVEL, AMPLE_DEPTH = 3, 50


def tell(move):
    cells = [CELLS[int(square) - 1] for square in move.replace("x", "-").split("-")]
    for source, target in pairwise(cells):
        if not engine.hmove(source, target)[LEGAL]:
            raise ValueError(f"samuel refuses {move}")


def choose(colour):
    """The position after its move, and the seconds that it took."""
    engine.setcomputercolour(colour)
    start = time.perf_counter()
    cells = engine.cmove(str(colour))
    seconds = time.perf_counter() - start
    turn = "W" if colour == BLACK else "B"
    return f"{turn}:W{pieces(cells, WHITE)}:B{pieces(cells, BLACK)}", seconds


def pieces(cells, colour):
    held = enumerate((cells[cell] for cell in CELLS), 1)
    return ",".join(f"{'K' if what & KING else ''}{n}" for n, what in held if what & colour)


def main():
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # the engine prints as it goes
    if missing := [str(path) for path in FILES if not path.is_file()]:
        sys.exit(f"samuel lacks {', '.join(missing)}")
    engine.init(*map(str, FILES))
    known = 0
    for line in sys.stdin:
        request = json.loads(line)
        if request["new"]:
            engine.newgame()
            engine.setlevel(CUSTOM_LEVEL, AMPLE_DEPTH, request["seconds"])
            known = 0
        moves = request["moves"]
        for move in moves[known:]:
            tell(move)
        known = len(moves) + 1
        position, seconds = choose(WHITE if len(moves) % 2 else BLACK)
        print(json.dumps({"position": position, "seconds": seconds}), file=replies, flush=True)


if __name__ == "__main__":
    main()
