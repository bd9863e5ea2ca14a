"""Click a far cell, and the piece marches there over the coming turns."""

from gui_tk.app import App
from gui_tk.i18n import N_, say
from gui_tk.shell.commands import Command
from gui_tk.widgets.watch import Timer
from pybridge.play.board import March, march
from pybridge.play.values import CellId


class Marches:
    """Each person may have one piece on the march."""

    def __init__(self, app: App) -> None:
        self._app, self._session, self._board = app, app.session, app.board
        self.routes: dict[str, list[CellId]] = {}
        """For each player, the cell of the piece and those still to go."""
        self._timer = Timer(app.root)
        self._stepping = False

    def order(self, start: CellId, goal: CellId) -> bool:
        """Starts a march. A click on a cell close by is a move, and is left to the rules."""
        state = self._session.state
        step = march(state, start, goal, first=True) if "march" in state.rules.can else None
        if step is not None:
            self._board.refused = (start, goal) if step.move is None else ()
            self._take(step, goal)
        return step is not None

    def stop(self) -> None:
        self.routes.clear()
        self._timer.cancel()
        self._draw()

    def follow(self) -> None:
        session, before = self._session, self._session.state.parent
        self._timer.cancel()
        if not session.just_played or session.state.outcome is not None:
            self.routes.clear()
        elif before is not None and not self._stepping:
            self.routes.pop(before.turn, None)  # Its player has chosen another move.
        self._draw()
        self.resume()

    def resume(self) -> None:
        if self._session.persons_turn and self._session.state.turn in self.routes:
            self._timer.start(self._board.rest_left(), self._step)
        else:
            self._timer.cancel()

    def _step(self) -> None:
        state = self._session.state
        start, *_between, goal = self.routes[state.turn]
        if (step := march(state, start, goal, first=False)) is not None:
            self._take(step, goal)

    def _take(self, step: March, goal: CellId) -> None:
        state = self._session.state
        self.routes.pop(state.turn, None)
        if step.move is None:
            self._draw()
            if step.stop is not None:
                self._app.show_status(say(step.stop), alarm=True)
                self._board.light(step.stop)
            return
        landed = state.play(step.move).move
        assert landed is not None
        if landed.path[-1] != goal:
            rest = [cell for cell in step.path if cell not in landed.path]
            self.routes[state.turn] = [landed.path[-1], *rest]
        self._stepping = True
        try:
            self._session.play(step.move)
        finally:
            self._stepping = False

    def _draw(self) -> None:
        marks = [
            (cell, "goal" if cell == route[-1] else "route")
            for route in self.routes.values()
            for cell in route[1:]
        ]
        self._board.set_marks("march", marks)
        self._app.commands.refresh()


def install(app: App) -> None:
    marches = Marches(app)
    app.board.far_click = marches.order
    app.board.bind("<Escape>", lambda _event: marches.stop(), add="+")
    app.events.on("position", marches.follow)
    app.events.on("seats", marches.resume)
    label, active = N_("Stop marching"), lambda: marches.routes
    app.commands.add(
        Command("stop_march", label, marches.stop, "game", 33, enabled=active, button="prompt")
    )
