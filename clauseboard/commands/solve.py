"""Find the way through a puzzle, or who wins a game for two, or the odds in one with dice."""

import argparse
from collections.abc import Iterator
from itertools import groupby

from clauseboard import options
from pybridge.message import Message
from pybridge.play.solving import Solution, Solving, Value, amount, is_puzzle
from pybridge.play.state import State


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--algorithm",
        help="for a puzzle: dfs, bfs, ids, ucs, best_first, astar (the default) or idastar; "
        "for two players: retrograde (the default) or tabling; with dice: value_iteration",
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
    if not is_puzzle(state):
        data |= {"player": _viewer(state), "value": found.value, "plies": found.plies}
        data["positions"] = found.positions
        data["choices"] = [
            {"move": move, **own._asdict(), "value": own.value}
            for move, own in found.choices.items()
        ]
    return data


def _viewer(state: State) -> str:
    return state.turn if state.turn in state.players else state.players[0]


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
        whose = "to move" if state.turn in state.players else "before the roll"
        yield f"{_viewer(state)} {whose}: {_worth(found)}"
        if found.moves:
            yield f"best play: {' '.join(found.moves)}"
        ranked = sorted(found.choices, key=lambda move: _preference(found.choices[move]))
        for worth, moves in groupby(ranked, lambda move: _worth(found.choices[move])):
            yield f"  {worth}: {' '.join(moves)}"
        yield f"{Message('{count} positions', {'count': f'{found.positions:,}'})} solved; {work}"


def _worth(own: Value | Solution) -> str:
    if own.result == "odds":
        return f"wins {own.value:.4%}"
    if own.plies is None:
        return own.result
    return str(Message("{result} in {plies} plies", {"result": own.result, "plies": own.plies}))


def _preference(own: Value) -> tuple[float, int]:
    plies = own.plies or 0
    return 1 if own.value is None else -own.value, plies if own.result == "won" else -plies
