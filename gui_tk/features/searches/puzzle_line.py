"""How many moves a puzzle has taken and what they cost; and at the goal, what was possible."""

import weakref

from gui_tk.app import App
from gui_tk.i18n import _
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Watch
from pybridge.play.solving import Solution, Solving, amount, is_puzzle, move_cost
from pybridge.play.state import State

ROW = 8
SECONDS = 10


class PuzzleLine(Note):
    def __init__(self, app: App) -> None:
        super().__init__(app.side, name="puzzle", style="Bold.TLabel")
        self._app = app
        self._costs: weakref.WeakKeyDictionary[State, float] = weakref.WeakKeyDictionary()
        self._watch = Watch(self)
        app.events.on("position language", self._show)

    def _show(self) -> None:
        self._watch.cancel()
        state = self._app.session.state
        if not is_puzzle(state):
            self.grid_remove()
            return
        line = state.line()
        for each in line:
            if each not in self._costs:
                self._costs[each] = move_cost(each)
        cost = sum(self._costs[each] for each in line)
        so_far = _("Moves: {moves} · Cost: {cost}").format(moves=len(line) - 1, cost=amount(cost))
        self.configure(text=so_far)
        self.grid(row=ROW, sticky="ew", padx=2, pady=(4, 0))

        def judged(best: Solution) -> None:
            if best.cost is not None:
                words = _("A* finds no cheaper way.")
                if best.cost < cost and amount(best.cost) != amount(cost):
                    words = _("There is a way that costs {cost}.").format(cost=amount(best.cost))
                self.configure(text=f"{so_far}\n{words}")

        if state.outcome is not None and state.outcome.winner is not None:
            self._watch.start(Solving(line[0], seconds=SECONDS), judged)
