"""What the features for studying share: who plays a game that is opened, and editing it."""

from gui_tk.app import App
from gui_tk.session import Seats
from pybridge.play.players import Player
from pybridge.records.problems import is_problem
from pybridge.records.record import Record


def seats_for(record: Record) -> Seats | None:
    """The strongest level defends a problem. It keeps out of a solution, or of a finished game."""
    start, person = record.root.state, Player("person")
    if record.solution is not None:
        defender = Player("level", start.rules.levels[-1])
        return {side: person if side == start.side else defender for side in start.players}
    finished = record.root.children and record.tags.get("Result", "*") != "*"
    ended = record.root.end().state.ended is not None
    return dict.fromkeys(start.players, person) if finished or ended or is_problem(record) else None


def put_on_board(app: App, record: Record) -> None:
    """A problem is shown from its start, and any other game at its end."""
    app.replace_game(record, record.root if is_problem(record) else None, seats_for(record))


class TemporarySeats:
    """A new game keeps the seats of the last, but not these, which nobody chose."""

    def __init__(self, app: App) -> None:
        self._session = session = app.session
        self._given: Seats = {}
        session.seats.update(seats_for(session.record) or {})
        app.events.on("game", self._new_record)

    def _new_record(self) -> None:
        session, given = self._session, self._given
        suiting = seats_for(session.record)
        watching = session.record.solution is not None and not session.people
        self._given = dict(session.seats) if suiting == session.seats or watching else {}
        # The same objects have been handed on. Equal ones were chosen in a dialog.
        inherited = all(given.get(side) is player for side, player in session.seats.items())
        if inherited and suiting is None and session.record.read_end is None:
            for side, player in session.usual_seats(session.state).items():
                session.set_seat(side, player)


def after_edit(app: App) -> None:
    """Tells of a change to the variations, and leaves a move that has been deleted."""
    session = app.session
    node = session.node.last_kept()
    session.tip = session.tip.last_kept().end()
    if node is not session.node:
        session.go(node)
    session.events.emit("record")
    app.show_turn()
