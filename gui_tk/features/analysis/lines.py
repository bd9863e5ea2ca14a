"""The analysis of the position on the board: a bar, arrows and the best lines."""

import tkinter as tk
from functools import partial
from tkinter import font, ttk

from gui_tk.app import App
from gui_tk.i18n import N_, _, filled
from gui_tk.look import theme
from gui_tk.widgets.fit_to_screen import grid_if
from gui_tk.widgets.text import Listing, Row
from gui_tk.widgets.watch import Timer, Watch
from pybridge import Move
from pybridge.play.judging import Analysis, Ranking
from pybridge.play.state import State
from pybridge.play.values import plies_to_end

SECONDS = 60
BEST = 3
EXACT_ROWS = 6
LINE_MOVES = 12
BAR = "Analysis.Horizontal.TProgressbar"


def verdict(score: float, players: int) -> str | None:
    """For a score that ends the game. The mover's own moves are counted, this one too."""
    if (plies := plies_to_end(score)) is None:
        return None
    moves = max(1, -(-plies // players))
    if score > 0:
        return filled(N_("wins in {moves} moves"), moves=moves)
    return filled(N_("loses in {moves} moves"), moves=moves)


class Lines(ttk.Frame):
    """Between two players the scores are the first one's, as in a review. Else the mover's."""

    def __init__(self, parent: tk.Misc, app: App) -> None:
        super().__init__(parent)
        self._app, self._session = app, app.session
        self._watch, self._timer = Watch(self), Timer(self)
        self._state: State | None = None
        self.ranking: Ranking | None = None
        self.columnconfigure(0, weight=1)
        self.bar = ttk.Progressbar(self, maximum=1, value=0.5, style=BAR)
        tk.Frame(self.bar, background=theme.ALARM).place(relx=0.5, relheight=1, width=theme.px(1))
        self.bar.grid(row=0, sticky="ew")
        self.heading = ttk.Label(self, style="Faint.TLabel", width=1)
        self.heading.grid(row=1, sticky="ew", pady=2)
        self.rows = rows = Listing(self, height=BEST, wrap="none", takefocus=False)
        rows.grid(row=2, sticky="ew")
        rows.across.grid_remove()
        rows.down.grid_remove()
        rows.text.bind("<Motion>", lambda event: self._point(rows.row_at(event)), add="+")
        rows.text.bind("<Leave>", lambda _event: self._point(None))
        app.events.on("position seats", self._restart, owner=self)
        app.events.on("language theme", self._draw, owner=self)
        self._restart()

    def destroy(self) -> None:
        if not self._app.closed:
            self._app.board.show_arrows([])
        super().destroy()

    def _restart(self) -> None:
        """It rests while the computer thinks, so as not to take its time."""
        self._timer.cancel()
        self._watch.cancel()
        session, state = self._session, self._session.state.reopened()
        self._state = None if state.outcome or state.roller or session.mover else state
        self.ranking = None
        self._draw()
        if self._state is not None:
            self._timer.start(60, lambda: self._begin(state))  # Not while a key is held down.

    def _begin(self, state: State) -> None:
        work = Analysis(state, SECONDS, BEST)
        self._watch.start(work, self._show, waiting=lambda: self._show(work.progress))

    def _show(self, ranking: Ranking | None) -> None:
        if ranking != self.ranking:
            self.ranking = ranking
            self._draw()

    def _draw(self) -> None:
        if self.ranking is None or self._state is None:
            over = self._session.state.outcome
            waits = _("The game is over.") if over else _("Waiting for your turn.")
            self.heading.configure(text=_("Analysing…") if self._state else waits)
            self.rows.show([])
        else:
            self._draw_ranking(self._state, self.ranking)
        self._point(None)

    def _draw_ranking(self, state: State, ranking: Ranking) -> None:
        scale, exact, colour = ranking.scale, ranking.depth is None, self._app.board.style.colour
        pair = len(state.players) == 2
        viewer = state.players[0] if pair else state.turn
        sign = 1 if viewer == state.turn else -1
        best = sign * ranking.lines[0].score
        own, rival = colour(viewer), colour(state.players[1]) if pair else theme.SHADE
        ttk.Style(self).configure(BAR, background=own, lightcolor=own, darkcolor=own)
        ttk.Style(self).configure(BAR, troughcolor=rival, bordercolor=theme.FAINT)
        self.bar.configure(value=(1 + scale.height(best)) / 2)
        side = self._app.words.side
        if exact:
            heading = _("Exact values for {player}").format(player=side(state.turn))
        else:
            heading = _("{player}: {score} · depth {depth}").format(
                player=side(viewer),
                score=verdict(best, len(state.players))
                or f"{scale.text(best)} {_(scale.unit)}".strip(),
                depth=ranking.depth,
            )
        self.heading.configure(text=heading)
        rows = []
        for line in ranking.lines:
            if exact:
                lead, rest = str(line.move), verdict(line.score, len(state.players)) or _("draws")
            else:
                lead = scale.text(sign * line.score)
                rest = "  ".join(map(str, line.line[:LINE_MOVES]))
            rows.append(Row(f"\t{rest}", (), partial(self._play, line.move), (lead, "bold")))
        bold, height = font.nametofont(theme.BOLD, self), EXACT_ROWS if exact else BEST
        stop = max(bold.measure(row.lead[0]) for row in rows) + theme.px(12)
        self.rows.text.configure(tabs=stop, height=height)
        self.rows.show(rows)
        grid_if(len(rows) > height, self.rows.down)

    def _point(self, row: int | None) -> None:
        """Draws the line under the pointer, or else the best. A spoiling move gets no arrow."""
        lines = list(self.ranking.lines) if self.ranking else []
        if row is not None:
            lines = [lines[row]]
        elif self.ranking is not None and self.ranking.depth is None:
            lines = [each for each in lines if each.score == lines[0].score]
        self._app.board.show_arrows(each.move for each in lines[:BEST])

    def _play(self, move: Move) -> None:
        self._app.board.focus_set()
        if self._session.persons_turn:
            self._session.play(move)
