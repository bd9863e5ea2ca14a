"""The analysis of the position on the board: a bar, arrows and the best lines."""

from __future__ import annotations

import tkinter as tk
from tkinter import font, ttk
from typing import TYPE_CHECKING

from gui_tk.features.analysis.bar import Bar
from gui_tk.i18n import N_, _, filled
from gui_tk.look import theme
from gui_tk.session.status_text import StatusText
from gui_tk.widgets.watch import Timer, Watch
from pybridge import SearchResult
from pybridge.play.judging import Analysis, Ranking
from pybridge.play.state import State
from pybridge.play.values import plies_to_end

if TYPE_CHECKING:
    from gui_tk.app import App

SECONDS = 60
BEST = 3
EXACT_ROWS = 6
LINE_MOVES = 12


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
        self._watch: Watch[Ranking] | None = None
        self._timer = Timer(self)
        self._state: State | None = None
        self.ranking: Ranking | None = None
        self.columnconfigure(0, weight=1)
        self.bar = Bar(self)
        self.bar.grid(row=0, columnspan=2, sticky="ew")
        self.heading = ttk.Label(self, style="Faint.TLabel", width=1)
        self.heading.grid(row=1, columnspan=2, sticky="ew", pady=2)
        self.rows = rows = tk.Text(self, width=1, height=BEST, wrap="none", font="TkDefaultFont")
        rows.configure(relief="flat", cursor="hand2", state="disabled", takefocus=False, padx=4)
        rows.grid(row=2, column=0, sticky="ew")
        rows.tag_configure("lead", font=theme.BOLD)
        rows.bind("<Button-1>", self._play)
        rows.bind("<Motion>", lambda event: self._point(self._line_at(event)))
        rows.bind("<Leave>", lambda _event: self._point(None))
        self._scroll = ttk.Scrollbar(self, command=rows.yview)
        rows.configure(yscrollcommand=self._scroll.set)
        app.events.on("position seats", self._restart, owner=self)
        app.events.on("language theme", self._draw, owner=self)
        self._restart()

    def destroy(self) -> None:
        self._stop()
        if not self._app.closed:
            self._app.board.show_arrows([])
        super().destroy()

    def _stop(self) -> None:
        self._timer.cancel()
        if self._watch is not None:
            self._watch.cancel()

    def _restart(self) -> None:
        """It rests while the computer thinks, so as not to take its time."""
        self._stop()
        session, state = self._session, self._session.state.reopened()
        self._state = state if state.outcome is None and session.mover is None else None
        self.ranking = None
        self._draw()
        if self._state is not None:
            self._timer.start(60, lambda: self._begin(state))  # Not while a key is held down.

    def _begin(self, state: State) -> None:
        work = Analysis(state, SECONDS, BEST)
        self._watch = self._app.watch(work, self._show, waiting=lambda: self._show(work.progress))

    def _show(self, ranking: Ranking | None) -> None:
        if ranking != self.ranking:
            self.ranking = ranking
            self._draw()

    def _draw(self) -> None:
        self.rows.configure(state="normal")
        self.rows.delete("1.0", "end")
        if self.ranking is None or self._state is None:
            over = self._session.state.outcome
            waits = _("The game is over.") if over else _("Waiting for your turn.")
            self.heading.configure(text=_("Analysing…") if self._state else waits)
        else:
            self._draw_ranking(self._state, self.ranking)
        self.rows.configure(state="disabled")
        self._point(None)

    def _draw_ranking(self, state: State, ranking: Ranking) -> None:
        scale, exact, colour = ranking.scale, ranking.depth is None, self._app.board.style.colour
        pair = len(state.players) == 2
        viewer = state.players[0] if pair else state.turn
        sign = 1 if viewer == state.turn else -1
        best = sign * ranking.lines[0].score
        rival = colour(state.players[1]) if pair else None
        self.bar.show((1 + scale.height(best)) / 2, colour(viewer), rival)
        side = StatusText(self._session).side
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
        if exact:
            cells = [
                (str(line.move), verdict(line.score, len(state.players)) or _("draws"))
                for line in ranking.lines
            ]
        else:
            cells = [
                (scale.text(sign * line.score), "  ".join(map(str, line.line[:LINE_MOVES])))
                for line in ranking.lines
            ]
        self._fill(cells, EXACT_ROWS if exact else BEST)

    def _fill(self, cells: list[tuple[str, str]], room: int) -> None:
        bold = font.nametofont(theme.BOLD, self)
        stop = max(bold.measure(lead) for lead, _rest in cells) + theme.px(12)
        self.rows.configure(tabs=stop, height=room)
        for index, (lead, rest) in enumerate(cells):
            self.rows.insert("end", "\n" * bool(index) + lead, "lead", f"\t{rest}", "")
        if len(cells) > room:
            self._scroll.grid(row=2, column=1, sticky="ns")
        else:
            self._scroll.grid_remove()

    def _line_at(self, event: tk.Event[tk.Text]) -> SearchResult | None:
        index = self.rows.index(f"@{event.x},{event.y}")
        place = self.rows.dlineinfo(index)
        if self.ranking is None or place is None or event.y > place[1] + place[3]:
            return None
        return self.ranking.lines[int(index.split(".")[0]) - 1]

    def _point(self, line: SearchResult | None) -> None:
        """Draws the line under the pointer, or else the best. A spoiling move gets no arrow."""
        lines = [] if self.ranking is None else self.ranking.lines[:BEST]
        if self.ranking is not None and self.ranking.depth is None:
            lines = [each for each in lines if each.score == lines[0].score]
        self._app.board.show_arrows(each.move for each in ([line] if line else lines))

    def _play(self, event: tk.Event[tk.Text]) -> str:
        if (line := self._line_at(event)) is not None and self._session.persons_turn:
            self._session.play(line.move)
        return "break"
