"""Other engines, to measure against. Two are GPL, so each runs as its own process."""

import contextlib
import json
import os
import subprocess
import sys
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pybridge import ClauseboardError
from pybridge.engine.job import wait_for
from pybridge.play.players import Player
from pybridge.play.state import State

PYTHON = os.environ.get("PEERS_PYTHON", sys.executable)


def has_peer(name):
    """Whether the Python that PEERS_PYTHON names has this module. If not, it says so."""
    with contextlib.suppress(OSError):
        if subprocess.run([PYTHON, "-c", f"import {name}"], capture_output=True).returncode == 0:
            return True
    print(f"skipped: the Python that PEERS_PYTHON names has no {name}", file=sys.stderr)
    return False


class Process:
    """One running peer. It ends when its input closes."""

    def __init__(self, name):
        self.name = name
        script = Path(__file__).with_name(f"{name}_peer.py")
        python = sys.executable if name == "release" else PYTHON
        self._child = subprocess.Popen(
            [python, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, **request):
        print(json.dumps(request), file=self._child.stdin, flush=True)
        if not (line := self._child.stdout.readline()):
            raise ClauseboardError(f"the peer {self.name} has stopped")
        return json.loads(line)

    def close(self):
        self._child.communicate()


class Answer(NamedTuple):
    """A search that has ended before it is first polled."""

    move: object

    def poll(self):
        return self

    wait = poll

    def cancel(self):
        """There is nothing left to stop."""


@dataclass(frozen=True, eq=False)
class Timed(Player):
    """One of our players, which notes the seconds of each move that was not forced."""

    times: list = field(default_factory=list)

    def think(self, state, **usual):
        start = time.perf_counter()
        move = wait_for(super().think(state, **usual)).move
        self.note(state, time.perf_counter() - start)
        return Answer(move)

    def note(self, state, seconds):
        if len(state.legal_moves) > 1:
            self.times.append(seconds)


@dataclass(frozen=True, eq=False)
class Peer(Timed):
    """The peer `value` as a player, with a process for each thread. It gets the `settings`."""

    _games: dict = field(default_factory=dict)
    """For each thread of the match, its process and the last state that this has seen."""

    def think(self, state, **_usual):
        process, last = self._games.get(threading.get_ident(), (None, None))
        first, *later = line = state.line()
        new = last not in line
        process = process or Process(self.value)
        self._games[threading.get_ident()] = process, state
        moves = [str(each.move) for each in later]
        reply = process.ask(
            new=new, game=state.game, start=first.position, moves=moves, **self.settings
        )
        self.note(state, reply["seconds"])
        return Answer(reply["answer"] if "answer" in reply else move_to(state, reply["position"]))


def move_to(state, position):
    wanted = State.start(state.game, position).position
    for move in state.legal_moves:
        if state.play(move).position == wanted:
            return move
    raise ClauseboardError(f"no move leads from {state.position} to {wanted}")
