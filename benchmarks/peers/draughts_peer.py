"""py-draughts as a separate process: a line of JSON in, a line of JSON out.

Runs in the peers' own environment, and imports nothing of Clauseboard.
"""

import json
import sys
import time

from draughts import SimpleEngine
from draughts.boards._core import CORE_AMERICAN
from draughts.boards.american import Board
from loguru import logger


class English(Board):
    """Its American board makes capture optional, and draws after 40 plies instead of 80."""

    @property
    def legal_moves(self):
        return self._legal_moves_from_core(CORE_AMERICAN, max_capture=False)

    @property
    def is_draw(self):
        return self.halfmove_clock >= 80 or self.is_threefold_repetition


def count(board, depth):
    """Like Clauseboard's perft, this counts the last ply without playing it."""
    moves = board.legal_moves
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        board.push(move)
        total += count(board, depth - 1)
        board.pop()
    return total


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def main():
    logger.remove()
    engine = None
    for line in sys.stdin:
        request = json.loads(line)
        board = English.from_fen(request["start"])
        for move in request.get("moves", ()):
            board.push_uci(move)
        if "perft" in request:
            answer, seconds = timed(lambda b=board, r=request: count(b, r["perft"]))
        else:
            if request["new"]:  # otherwise it keeps its table from move to move
                engine = SimpleEngine(request.get("depth", 64), request.get("seconds"))
            move, seconds = timed(lambda b=board, e=engine: e.get_best_move(b))
            answer = str(move)
        print(json.dumps({"answer": answer, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main()
