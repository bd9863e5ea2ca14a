"""Carrying a game over to another version of its rules."""

from dataclasses import replace

from pybridge.errors import IllegalMove, InvalidPosition
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.records.record import Node, Record


def states_under(rules: Rules, record: Record) -> dict[Node, State] | None:
    """Each node's state when its moves are played by `rules`. None if they cannot all be."""
    old = record.root.state
    try:
        start = _same_place(rules, old)
        states, waiting = {record.root: start}, [record.root]
        while waiting:
            node = waiting.pop()
            for child in node.children:
                states[child] = states[node].play(str(child.state.move), past_draws=True)
                waiting.append(child)
    except (IllegalMove, InvalidPosition):
        return None
    if start.players != old.players:
        return None
    for node, state in states.items():
        if node.state.ended is not None:
            states[node] = replace(state, ended=node.state.ended, resigner=node.state.resigner)
    return states


def nearest_state(rules: Rules, state: State) -> State:
    """The same position under `rules`, or their start if they cannot read it."""
    try:
        return _same_place(rules, state)
    except InvalidPosition:
        return State.start(rules)


def _same_place(rules: Rules, state: State) -> State:
    """The usual start stays the usual start, even if `rules` have another."""
    usual = state.position == State.start(state.rules).position
    return State.start(rules, None if usual else state.position)
