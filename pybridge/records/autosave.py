"""Where games are kept without anyone asking.

Each game has a PDN file of its own, so that no game and no window overwrites another's. Beside
the game on a window's board is an empty marker file, which the window holds locked. A marker
that nobody holds is a game that was left, by closing or by a kill, and is offered next time.
"""

from __future__ import annotations

import contextlib
import glob
import json
import os
import time
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import platformdirs

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.records.files import make_folder, shown
from pybridge.records.output import Output, anything
from pybridge.records.pdn import Collection, RulesNeeded, game_text
from pybridge.records.record import Node, Record

if TYPE_CHECKING:
    from filelock import BaseFileLock

_TAG = "ClauseboardWindow"


class Kept(NamedTuple):
    """A game, the node that was on the board, and whatever else the window noted."""

    record: Record
    node: Node
    details: dict[str, object]


def folder() -> Path:
    return platformdirs.user_data_path("clauseboard", appauthor=False) / "games"


def kept_games() -> list[Path]:
    """The latest first."""
    dated = []
    with contextlib.suppress(OSError):
        for path in folder().glob("*.pdn"):
            with contextlib.suppress(OSError):  # Another window may just have removed it.
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


class Slot:
    """The file of one game, which only one window has at a time."""

    def __init__(self, path: Path | None = None) -> None:
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}.pdn"
        self.path = path or folder() / name
        self._marker = self.path.with_suffix(".open")
        self._held: BaseFileLock | None = None

    @classmethod
    def left_behind(cls) -> Slot | None:
        """Takes the latest game that was left on a board."""
        slots = (cls(path) for path in kept_games())
        return next((slot for slot in slots if slot._marker.exists() and slot.take()), None)

    def take(self) -> bool:
        """False if another window has it."""
        if self._held is None:
            from filelock import FileLock, Timeout  # Slow to import, and not needed at the start.

            lock = FileLock(self._marker, timeout=0, thread_local=False)
            try:
                lock.acquire()
            except Timeout:
                return False
            except (OSError, NotImplementedError):
                return True  # Either there are no locks here, or `write` will say what is wrong.
            self._held = lock
            for draft in self.path.parent.glob(f".{glob.escape(self.path.name)}.*.tmp"):
                with contextlib.suppress(OSError):  # A kill has left it.
                    draft.unlink()
        return True

    def write(self, data: bytes) -> None:
        make_folder(self.path.parent)
        self.take()
        Output(self.path, anything).write(data)

    def release(self, *, offer: bool = False, remove: bool = False) -> None:
        """Lets go of the game. It stays in the folder, unless it is to be removed."""
        if self._held is not None:
            self._held.release()
            self._held = None
        with contextlib.suppress(OSError):
            if offer and self.path.exists():
                self._marker.touch()  # Letting go of a lock may remove its file.
            else:
                self._marker.unlink(missing_ok=True)
            if remove:
                self.path.unlink()


def snapshot(kept: Kept) -> bytes:
    """The game as PDN, with one more tag."""
    turns = [parent.children.index(node) for parent, node in pairwise(kept.node.path())]
    place = {"ply": len(turns), "forks": {ply: turn for ply, turn in enumerate(turns) if turn}}
    tags = kept.record.tags | {_TAG: json.dumps(kept.details | place, separators=(",", ":"))}
    return game_text(replace(kept.record, tags=tags)).encode()


def restore(path: Path, agreed: Mapping[Path, str] | None = None) -> Kept:
    """Reads a snapshot. A damaged one is an error, and is left as it is."""
    try:
        games = Collection.read(path)
        games.agreed = agreed or {}
        record = games.record(1)
        if not games.is_closed(1):
            record.notes.append(Message("the file is cut short, so later moves may be missing"))
    except RulesNeeded:
        raise
    except ClauseboardError as error:
        values = {"name": shown(path), "reason": error.message}
        raise ClauseboardError(
            Message("the game kept in {name} is damaged: {reason}", values)
        ) from None
    record.source = None
    try:
        details = json.loads(record.tags.pop(_TAG, ""))
        node = record.root
        for ply in range(details["ply"]):
            node = node.children[details["forks"].get(str(ply), 0)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Kept(record, record.root.end(), {})
    return Kept(record, node, details)
