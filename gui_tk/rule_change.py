"""Going on with the game on the board under another version of its rules."""

from collections.abc import Callable
from pathlib import Path

from gui_tk.app import App
from gui_tk.i18n import _
from pybridge.engine.job import Task
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.records.record import Record
from pybridge.records.replaying import nearest_state, states_under

Action = Callable[[], object]


def changing(app: App, load: Callable[[], Rules]) -> Task[Action]:
    """Gives the action that puts the new rules in force. If they go wrong, nothing has changed."""
    return Task(lambda: _tried(app, load()))


def _tried(app: App, rules: Rules) -> Action:
    session = app.session
    node, tip = session.node, session.tip
    states = states_under(rules, session.record)
    state = states[node] if states and node in states else nearest_state(rules, node.state)
    len(state.legal_moves)  # Rules that loop only in this position are stopped here.

    def put_in_force() -> None:
        if (node, tip) != (session.node, session.tip):  # A move was made meanwhile.
            _tried(app, rules)()
        elif states is None:
            _start_afresh(app, state)
        else:
            session.change_rules(states)
            app.show_status(_("{name} is loaded.").format(name=Path(rules.name).name))

    return put_in_force


def _start_afresh(app: App, state: State) -> None:
    seats = app.session.suited(app.session.seats, state)
    app.replace_game(Record.starting_at(state), seats=seats)
    text = _("The new rules do not allow the moves so far. Those are under Unsaved games.")
    app.show_status(text)
