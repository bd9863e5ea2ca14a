"""The analysis line, the hint, and "move now"."""

from __future__ import annotations

from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.shell.commands import Command
from gui_tk.shell.i18n import N_, _, filled, say
from gui_tk.shell.watch import Watch
from pybridge import Search, SearchResult
from pybridge.play.search import stand_in
from pybridge.play.values import plies_to_end

if TYPE_CHECKING:
    from gui_tk.app import App

HINT_SECONDS = 0.7
ANALYSIS_SECONDS = 60
LINE_MOVES = 8


def score_text(score: float) -> str:
    if (plies := plies_to_end(score)) is None:
        return _("score {score}").format(score=f"{score:+g}" if score else "0")
    text = N_("wins in {plies} plies") if score > 0 else N_("loses in {plies} plies")
    return filled(text, plies=plies)


class Analysis(ttk.Frame):
    """Shows the computer's search for its own move, or one that it runs for the person."""

    def __init__(self, app: App) -> None:
        super().__init__(app.side, name="analysis")
        self._app, self._session = app, app.session
        self._watch: Watch[SearchResult] | None = None
        self.live = False
        self.figures = ttk.Label(self, style="Faint.TLabel", width=1)
        self.line = ttk.Label(self, style="Faint.TLabel", width=1)
        for label in (self.figures, self.line):
            label.pack(fill="x", padx=2)
        self.note = ttk.Label(self, style="Faint.TLabel", width=1)
        self.bind("<Configure>", lambda event: self.note.configure(wraplength=event.width - 8))
        app.events.on("game rules seats language", self._show_note)
        app.events.on("analysis", lambda: self._show(app.computer.found))
        app.events.on("position seats", self._restart)
        app.events.on("game rules language", lambda: self._show(None))

    def hint(self) -> None:
        def done(found: SearchResult) -> None:
            self._app.board.highlight([found.move])
            self._restart()
            self._show(found)
            self._app.show_status(_("Hint: {move}").format(move=found.move))

        self._app.show_status(_("Looking for a good move…"))
        self._search(done, HINT_SECONDS)

    def toggle(self) -> None:
        self.live = not self.live
        self._restart()

    def _show_note(self) -> None:
        computers = {seat for seat in self._session.seats.values() if seat.kind == "level"}
        notes = (stand_in(self._session.rules, seat.options) for seat in computers)
        text = next((say(note) for note in notes if note), "")
        self.note.configure(text=text)
        if text:
            self.note.pack(fill="x", padx=2)
        else:
            self.note.pack_forget()

    def _restart(self) -> None:
        if self._watch is not None:
            self._watch.cancel()
        if not self._session.just_played:
            self._show(None)
        if self.live and self._session.persons_turn:
            self._search(self._show, ANALYSIS_SECONDS, analyse=True)

    def _search(self, done: Callable[[SearchResult], object], seconds: float, **more: bool) -> None:
        if self._watch is not None:
            self._watch.cancel()
        search = Search(self._session.state, seconds=seconds, **more)
        self._watch = self._app.watch(search, done, waiting=lambda: self._show(search.progress))

    def _show(self, found: SearchResult | None) -> None:
        figures = line = ""
        if found is not None:
            figures = filled(
                N_("Depth {depth} · {score} · {nodes} nodes"),
                depth=found.depth,
                score=score_text(found.score),
                nodes=f"{found.nodes:,}",
            )
            line = "  ".join(str(move) for move in found.line[:LINE_MOVES])
        if (figures, line) != (self.figures["text"], self.line["text"]):
            self.figures.configure(text=figures)
            self.line.configure(text=line)


def install(app: App) -> None:
    analysis = Analysis(app)
    analysis.grid(row=2, sticky="ew", pady=(6, 0))
    session = app.session
    app.commands.add(
        Command(
            "hint",
            N_("Hint"),
            analysis.hint,
            "level",
            10,
            "Control-i",
            enabled=lambda: session.persons_turn,
            button="toolbar",
        ),
        Command(
            "analyse",
            N_("Analyse on my turn"),
            analysis.toggle,
            "level",
            11,
            checked=lambda: analysis.live,
        ),
        Command(
            "move_now",
            N_("Move now"),
            app.computer.move_now,
            "level",
            12,
            "Control-m",
            enabled=lambda: app.computer.thinking,
        ),
    )
