"""Problems: games of a file that begin at a position which somebody has set up."""

import re
from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto

from pybridge.errors import ClauseboardError
from pybridge.play.state import State
from pybridge.play.values import Move
from pybridge.records.pdn import Collection
from pybridge.records.pdn.tags import player_names, result_text
from pybridge.records.pdn.writer import result
from pybridge.records.record import Node, Record, move_number

_LONGEST = 20  # In rounds, where players are named.
_PAST_LONGEST = re.compile(rf"(?<![-x0-9]){_LONGEST + 1}\.")
_NOBODY = {"black", "white", "red", "player", "?", "-", "n.n.", "nn"}
_SPELLINGS = 20


class Progress(Enum):
    START = auto()
    RIGHT = auto()
    SOLVED = auto()
    ASTRAY = auto()
    OPEN = auto()  # The file has no moves to compare with.
    FAILED = auto()


def is_usual_start(state: State) -> bool:
    players = sorted(state.players, key=state.side.__ne__)
    return state.position in (state.anew().position, state.anew(players).position)


def is_problem(record: Record) -> bool:
    start, end = record.root.state, record.root.end().state
    long = move_number(start, end.parent or end)[0] > _LONGEST
    from_file = record.source is not None and record.solution is None
    return from_file and not _was_played(record.tags, long) and not is_usual_start(start)


def problems_in(games: Collection) -> set[int]:
    """The numbers of the problems, without playing through any game."""
    starts: dict[int, tuple[str, str]] = {}
    for number in range(1, len(games) + 1):
        if (tags := games.tags(number)).get("FEN", "").strip():
            long = bool(_PAST_LONGEST.search(games.moves_text(number)))
            if not _was_played(tags, long):
                starts[number] = tags.get("Variant", ""), tags["FEN"]
    example = {start: number for number, start in starts.items()}
    usual = set()
    # Prolog is asked only about the commonest: no file spells the usual start in more ways.
    for start, _count in Counter(starts.values()).most_common(_SPELLINGS):
        try:
            if is_usual_start(games.start(example[start])):
                usual.add(start)
        except ClauseboardError:  # It cannot be opened as it is, so there is nothing to spoil.
            usual.add(start)
    return {number for number, start in starts.items() if start not in usual}


def _was_played(tags: Mapping[str, str], long: bool) -> bool:
    """Whole games may begin anywhere too: our own, and those of a ballot."""
    names = {name.lower() for name in player_names(tags)} - _NOBODY
    ours = "ClauseboardMatch" in tags or any(name.startswith("clauseboard (") for name in names)
    return ours or (long and len(names) > 1)


def attempt(problem: Record) -> Record:
    """A game of its own from the problem's start, with nothing that gives the solution away."""
    title = {"Event": problem.tags["Event"]} if problem.tags.get("Event") else {}
    return Record(Node(problem.root.state), title, solution=problem)


def progress(problem: Record, node: Node) -> Progress:
    """How a try stands at `node`. A variation in the file is a wrong try, unless marked good."""
    solver, outcome = problem.root.state.side, node.state.outcome
    stored, right = _followed(problem, node), True
    for step in stored[1:]:
        assert step.parent is not None
        if step.parent.state.turn == solver:
            right &= step is step.parent.children[0] or step.shown_mark in ("!", "!!")
    if right and problem.root.children and not stored[-1].children:
        return Progress.SOLVED
    if outcome is not None:
        held = outcome.winner is None and result(problem) == result_text(node.state, None)
        return Progress.SOLVED if held or outcome.winner == solver else Progress.FAILED
    if node.parent is None:
        return Progress.START
    if not problem.root.children:
        return Progress.OPEN
    return Progress.RIGHT if right and len(stored) == len(node.path()) else Progress.ASTRAY


def stored_reply(record: Record, node: Node) -> Move | None:
    """In a try, the defender's move that the solution has at `node`."""
    problem = record.solution
    if problem is None or node.state.turn == problem.root.state.side:
        return None
    stored = _followed(problem, node)
    if len(stored) < len(node.path()) or not stored[-1].children:
        return None
    move = stored[-1].children[0].state.move
    return move if move in node.state.legal_moves else None  # The rules may have been changed.


def _followed(problem: Record, node: Node) -> list[Node]:
    """The solution's nodes for the moves that led to `node`, as far as it has them."""
    stored = [problem.root]
    for step in node.path()[1:]:
        same = [child for child in stored[-1].children if child.state.move == step.state.move]
        if not same:
            break
        stored.append(same[0])
    return stored
