"""Find the way through a puzzle, or whether a game for two is won, lost or drawn."""

import argparse
from collections.abc import Iterator

from clauseboard import options
from pybridge.message import Message
from pybridge.play.solving import Solution, Solving, Value, amount
from pybridge.play.state import State


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--algorithm",
        help="for a puzzle: dfs, bfs, ids, ucs, best_first, astar (the default) or idastar; "
        "for two players: retrograde (the default) or tabling",
    )
    add("--limit", type=int, metavar="N", help="expand at most N positions; 500000 by default")
    add("--seconds", type=float, metavar="S", help="stop after S seconds; 60 by default")
    options.add_position(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    state = options.state_from(args)
    solving = Solving(state, algorithm=args.algorithm, limit=args.limit, seconds=args.seconds)
    found = options.wait_with_bar(solving, lambda: solving.count("expanded"), " positions", delay=1)
    options.show(args, _data(state, found), "\n".join(_lines(state, found)))
    return int(found.result == "limit")


def _data(state: State, found: Solution) -> dict[str, object]:
    data: dict[str, object] = {"result": found.result, "algorithm": found.algorithm}
    data |= {"moves": None if found.result in ("no way", "limit") else found.moves}
    data |= {"cost": found.cost, "expanded": found.expanded, "limit": found.limit}
    if len(state.players) == 2:
        choices = [{"move": move, **value._asdict()} for move, value in found.choices.items()]
        data |= {"player": state.turn, "plies": found.plies, "positions": found.positions}
        data["choices"] = choices
    return data


def _lines(state: State, found: Solution) -> Iterator[str]:
    counts = {"algorithm": found.algorithm, "count": f"{found.expanded:,}"}
    work = Message("{algorithm} expanded {count} positions", counts)
    if found.result == "limit":
        flag = {"positions": "--limit N", "seconds": "--seconds S"}.get(found.limit or "")
        yield str(found.reason)
        yield f"{work}; {flag} lets it go on" if flag else str(work)
    elif found.result == "no way":
        yield "there is no way to the goal"
        yield str(work)
    elif found.cost is not None:
        yield " ".join(found.moves) or "this is the goal"
        length = Message("{count} moves", {"count": f"{len(found.moves):,}"})
        yield f"{length}, cost {amount(found.cost)}; {work}"
    else:
        yield f"{state.turn} to move: {_worth(Value(found.result, found.plies))}"
        if found.moves:
            yield f"best play: {' '.join(found.moves)}"
        for value in sorted(set(found.choices.values()), key=_preference):
            moves = " ".join(move for move, own in found.choices.items() if own == value)
            yield f"  {_worth(value)}: {moves}"
        yield f"{Message('{count} positions', {'count': f'{found.positions:,}'})} solved; {work}"


def _worth(value: Value) -> str:
    if value.plies is None:
        return value.result
    return str(Message("{result} in {plies} plies", value._asdict()))


def _preference(value: Value) -> tuple[int, int]:
    plies = value.plies or 0
    ranks = {"won": (0, plies), "drawn": (1, 0), "lost": (2, -plies)}
    return ranks.get(value.result, (3, 0))
