"""Recording a search in the background."""

from __future__ import annotations

from collections.abc import Callable, Generator
from itertools import count
from typing import Any, Generic, TypeVar

from pybridge.engine import prolog_client
from pybridge.engine.job import Job, Work, wait_for
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.search import given
from pybridge.play.state import State
from pybridge.trees.game_tree import TEXTBOOK, GameTree, forget
from pybridge.trees.own_tree import OwnTree
from pybridge.trees.path_tree import PathTree

NODE_LIMIT, PATH_LIMIT = 100_000, 10_000
OWN_LIMIT = 20_000
"""For a student's search, whose whole tree is in memory while it is compared with ours."""
DEPTH = 3
TEXTBOOK_EXAMPLE = "[[3,12,8],[2,4,6],[14,5,2]]"

T = TypeVar("T")
Stages = Generator[Work[Any], Any, T]
"""Yields one piece of work after another, is sent the result of each, and returns its own."""

_names = count()


class Staged(Generic[T]):
    """Work that is done in `stages`. It starts at once."""

    def __init__(self, stages: Stages[T]) -> None:
        self._stages, self._work = stages, next(stages)
        self._result: T | None = None

    @property
    def nodes(self) -> int:
        """How many nodes are recorded, as of the last poll."""
        progress = self._work.progress if isinstance(self._work, Job) else None
        return int(progress.get("nodes", 0)) if progress else 0

    def poll(self) -> T | None:
        try:
            if self._result is None and (reply := self._work.poll()) is not None:
                self._work = self._stages.send(reply)
        except StopIteration as end:
            self._result = end.value
        except ClauseboardError:
            self.cancel()
            raise
        return self._result

    def cancel(self) -> None:
        self._work.cancel()

    def wait(self, waiting: Callable[[], object] = lambda: None) -> T:
        return wait_for(self, waiting)


class Recording(Staged[GameTree]):
    """`options` are those of a search, such as seed. Close the tree to free it.

    With a `file` it is that file's search. With no `algorithm`, it is the usual one or the file's.
    """

    def __init__(
        self,
        state: State,
        algorithm: str | None,
        depth: int,
        limit: int = NODE_LIMIT,
        *,
        file: str | None = None,
        **options: object,
    ) -> None:
        def ours(algorithm: str) -> Stages[GameTree]:
            wanted = given(algorithm=algorithm, depth=depth, limit=limit, **options)
            reply = yield state.job("tree.record", name=names[0], options=wanted)
            return GameTree(state, algorithm, depth, names[0], reply)

        def own(file: str) -> Stages[GameTree]:
            most = min(limit, OWN_LIMIT)
            wanted = given(algorithm=algorithm or None, depth=depth, limit=most, **options)
            reply = yield state.job("tree.own", names=names, file=file, options=wanted)
            return OwnTree(state, depth, names, file, reply)

        state.must_go_on()
        names = self._names = [next(_names) for _ in range(1 if file is None else 2)]
        usual = "alphabeta" if len(state.players) <= 2 else "maxn"
        super().__init__(ours(algorithm or usual) if file is None else own(file))

    def cancel(self) -> None:
        super().cancel()
        for name in self._names:
            forget(name)


def record_path(state: State, algorithm: str | None, nodes: int = PATH_LIMIT) -> Staged[PathTree]:
    """The search of a puzzle, of about so many `nodes` at most."""

    def stages() -> Stages[PathTree]:
        reply = yield state.job("path.record", nodes=nodes, options=given(algorithm=algorithm))
        return PathTree(state, reply)

    return Staged(stages())


def textbook(text: str) -> tuple[State, int]:
    """A tree typed as a nested list, as a game; and its height."""
    height = prolog_client.ask("tree.textbook", text=text)["height"]
    if height == 0:
        raise ClauseboardError(Message("a tree needs at least one move, as in [3,5]"))
    return State.start(TEXTBOOK, text), height


def algorithms(state: State, puzzle: bool) -> list[str]:
    """Those that can be recorded: the searches for a way, or those for a move."""
    return list(state.rules.ask("path.algorithms" if puzzle else "tree.algorithms")["algorithms"])
