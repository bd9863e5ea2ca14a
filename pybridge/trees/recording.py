"""Recording a search in the background."""

from functools import partial
from itertools import count

from pybridge.engine import prolog_client
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.play.search import StateJob, given
from pybridge.play.state import State
from pybridge.trees.game_tree import TEXTBOOK, GameTree, forget
from pybridge.trees.own_tree import OwnTree
from pybridge.trees.path_tree import PathTree

NODE_LIMIT, PATH_LIMIT = 100_000, 10_000
OWN_LIMIT = 20_000
"""For a student's search, whose whole tree is in memory while it is compared with ours."""
DEPTH = 3
TEXTBOOK_EXAMPLE = "[[3,12,8],[2,4,6],[14,5,2]]"

_names = count()


class Recording(StateJob[GameTree]):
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
        state.must_go_on()
        names = self._names = [next(_names) for _ in range(1 if file is None else 2)]
        if file is None:
            usual = "alphabeta" if len(state.players) <= 2 else "maxn"
            algorithm = algorithm or ("expectiminimax" if "roll" in state.rules.can else usual)
            wanted = given(algorithm=algorithm, depth=depth, limit=limit, **options)
            ours = partial(GameTree, state, algorithm, depth, names[0])
            super().__init__(state, "tree.record", ours, name=names[0], options=wanted)
        else:
            most = min(limit, OWN_LIMIT)
            wanted = given(algorithm=algorithm or None, depth=depth, limit=most, **options)
            own = partial(OwnTree, state, depth, names, file)
            super().__init__(state, "tree.own", own, names=names, file=file, options=wanted)

    def poll(self) -> GameTree | None:
        try:
            return super().poll()
        except ClauseboardError:
            self.cancel()
            raise

    def cancel(self) -> None:
        super().cancel()
        for name in self._names:
            forget(name)


def record_path(state: State, algorithm: str | None, nodes: int = PATH_LIMIT) -> StateJob[PathTree]:
    """The search of a puzzle, of about so many `nodes` at most."""
    options = given(algorithm=algorithm)
    return StateJob(state, "solve.record", partial(PathTree, state), nodes=nodes, options=options)


def textbook(text: str) -> tuple[State, int]:
    """A tree typed as a nested list, as a game; and its height."""
    height = prolog_client.ask("tree.textbook", text=text)["height"]
    if height == 0:
        raise ClauseboardError(Message("a tree needs at least one move, as in [3,5]"))
    return State.start(TEXTBOOK, text), height


def algorithms(state: State, puzzle: bool) -> list[str]:
    """Those that can be recorded: the searches for a way, or those for a move."""
    return list(state.rules.ask("solve.algorithms" if puzzle else "tree.algorithms")["algorithms"])
