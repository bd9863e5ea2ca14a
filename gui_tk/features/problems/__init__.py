"""Trying a problem, with its solution hidden."""

from gui_tk.app import App
from gui_tk.study import seats_for
from gui_tk.widgets.watch import Timer
from pybridge.records.problems import attempt, is_problem, stored_reply

STRIP = "problem"


def install(app: App) -> None:
    session, timer = app.session, Timer(app.root)
    if is_problem(session.record):  # The window was started with one.
        record = attempt(session.record)
        session.start(record, seats=seats_for(record))

    def answer() -> None:
        """The computer keeps to the file for as long as the solver does."""
        timer.cancel()
        if session.mover is not None and (move := stored_reply(session.record, session.node)):
            app.computer.cancel()
            timer.start(app.board.rest_left(), lambda: session.play(move))

    def offer_strip() -> None:
        if STRIP in app.side.children:
            app.side.children[STRIP].destroy()
        record = session.record
        if record.solution is not None or is_problem(record):
            from gui_tk.features.problems.strip import Strip

            Strip(app, STRIP).grid(row=3, sticky="ew", pady=(6, 0))

    app.events.on("position seats", answer)
    app.events.on("game language", offer_strip)
