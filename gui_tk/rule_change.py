"""Going on with the game on the board under another version of its rules."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from gui_tk.app import App
from gui_tk.i18n import _
from pybridge.engine.steps import Steps
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.records.record import Node, Record
from pybridge.records.replaying import nearest_state, states_under

Action = Callable[[], object]


def changing(app: App, loading: Steps[Rules]) -> Steps[Action]:
    """Gives the action that puts the new rules in force. If they go wrong, nothing has changed."""
    session = app.session
    rules = yield from loading
    while True:  # A move may be made between two steps.
        seen = session.node, session.tip
        states = yield from states_under(rules, session.record)
        if seen == (session.node, session.tip):
            break
    state = nearest_state(rules, session.state) if states is None else states[session.node]
    len(state.legal_moves)  # Rules that loop only in this position are stopped here.
    if states is None:
        return partial(_start_afresh, app, state)
    return partial(_go_on, app, states)


def _go_on(app: App, states: dict[Node, State]) -> None:
    app.session.change_rules(states)
    app.show_status(_("{name} is loaded.").format(name=Path(app.session.rules.name).name))


def _start_afresh(app: App, state: State) -> None:
    seats = app.session.suited(app.session.seats, state)
    app.replace_game(Record.starting_at(state), seats=seats)
    text = _("The new rules do not allow the moves so far. Those are under Unsaved games.")
    app.show_status(text)
