"""The expert of the checkout that RELEASE names. Speaks like draughts_peer.py."""

import json
import os
import sys
import time

sys.path.insert(0, os.environ["RELEASE"])

from pybridge import Game


def main():
    Game().search("expert", depth=1)  # Loading is not counted against it.
    for line in sys.stdin:
        request = json.loads(line)
        if request["new"]:
            game = Game(request["game"], request["start"])
        for move in request["moves"][len(game.moves) :]:
            game.play(move)
        start = time.perf_counter()
        move = game.search("expert", seconds=request["seconds"]).move
        print(json.dumps({"answer": str(move), "seconds": time.perf_counter() - start}), flush=True)


if __name__ == "__main__":
    main()
