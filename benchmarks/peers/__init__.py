"""Other checkers engines, to measure against. They are GPL, so each runs as its own process."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from pybridge import ClauseboardError
from pybridge.match import Player
from pybridge.play.state import State

PYTHON = os.environ.get("PEERS_PYTHON", sys.executable)


def installed(name):
    """Whether the Python that PEERS_PYTHON names has `draughts` or `samuel`."""
    try:
        check = subprocess.run([PYTHON, "-c", f"import {name}"], capture_output=True)
    except OSError:
        return False
    return check.returncode == 0


class Process:
    """One running peer. It ends when its input closes."""

    def __init__(self, name):
        self.name = name
        script = Path(__file__).with_name(f"{name}_peer.py")
        self._child = subprocess.Popen(
            [PYTHON, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, **request):
        print(json.dumps(request), file=self._child.stdin, flush=True)
        if not (line := self._child.stdout.readline()):
            raise ClauseboardError(f"the peer {self.name} has stopped")
        return json.loads(line)

    def close(self):
        self._child.communicate()


@dataclass(frozen=True, eq=False)
class Timed(Player):
    """One of our players, which notes the seconds of each move that was not forced."""

    times: list = field(default_factory=list)

    def choose(self, state, turn):
        start = time.perf_counter()
        move = super().choose(state, turn)
        self.note(state, time.perf_counter() - start)
        return move

    def note(self, state, seconds):
        if len(state.legal_moves) > 1:
            self.times.append(seconds)


@dataclass(frozen=True, eq=False)
class Peer(Timed):
    """A peer as a player, with a new process for each game. `options` go into each request."""

    _seats: dict = field(default_factory=dict)

    def choose(self, state, turn):
        new = turn.seat not in self._seats
        if new:
            self._seats[turn.seat] = Process(self.name)
        first, *later = reversed(list(state.backward()))
        reply = self._seats[turn.seat].ask(
            new=new, start=first.position, moves=[str(each.move) for each in later], **self.options
        )
        self.note(state, reply["seconds"])
        return reply["answer"] if "answer" in reply else move_to(state, reply["position"])

    def leave(self, seat):
        if process := self._seats.pop(seat, None):
            process.close()


def move_to(state, position):
    wanted = State.start(state.game, position).position
    for move in state.legal_moves:
        if state.play(move).position == wanted:
            return move
    raise ClauseboardError(f"no move leads from {state.position} to {wanted}")
