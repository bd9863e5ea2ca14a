"""The hint, the analysis, what the computer is thinking, and "move now"."""

from dataclasses import replace
from tkinter import ttk

from gui_tk.app import App
from gui_tk.features.analysis.lines import Lines
from gui_tk.i18n import N_, _, filled, say
from gui_tk.shell.commands import Command
from gui_tk.widgets.fit_to_screen import grid_if
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Watch
from pybridge import Search, SearchResult
from pybridge.play.search import flaws
from pybridge.play.values import plies_to_end

HINT_SECONDS = 0.7
LINE_MOVES = 8


def score_text(score: float) -> str:
    if (plies := plies_to_end(score)) is None:
        return _("score {score}").format(score=f"{score:+g}" if score else "0")
    text = N_("wins in {plies} plies") if score > 0 else N_("loses in {plies} plies")
    return filled(text, plies=plies)


class Advice(ttk.Frame):
    """Under the players. In a person's game it is empty until something is asked for."""

    def __init__(self, app: App) -> None:
        super().__init__(app.side, name="analysis")
        self._app, self._session = app, app.session
        self._hinting = Watch(self)
        self.lines: Lines | None = None
        self.columnconfigure(0, weight=1)
        ttk.Frame(self).grid(row=9)  # A frame with nothing in it does not shrink.
        self.figures, self.line = (ttk.Label(self, style="Faint.TLabel", width=1) for _n in (1, 2))
        self.note = Note(self, style="Faint.TLabel")
        app.events.on("game", self._close_lines)
        app.events.on("game rules seats language position", self._show_note)
        app.events.on("game seats settings", self._place_thinking)
        app.events.on("analysis", lambda: self._show(app.computer.found))
        app.events.on("position seats", self._moved_on)
        app.events.on("game rules language", lambda: self._show(None))

    def hint(self) -> None:
        def done(found: SearchResult) -> None:
            self._app.board.highlight([found.move])
            self._app.show_status(_("Hint: {move}").format(move=found.move))

        self._app.show_status(_("Looking for a good move…"))
        self._hinting.start(Search(self._session.state, seconds=HINT_SECONDS), done)

    def toggle_lines(self) -> None:
        if self.lines is None:
            self.lines = Lines(self, self._app)
            self.lines.grid(row=0, sticky="ew", padx=2, pady=(0, 2))
        else:
            self._close_lines()

    def shows_thinking(self) -> bool:
        return self._app.setting("show_thinking", False)

    def toggle_thinking(self) -> None:
        self._app.remember("show_thinking", not self.shows_thinking())

    def _close_lines(self) -> None:
        if self.lines is not None:
            self.lines.destroy()
            self.lines = None

    def _place_thinking(self) -> None:
        people = self._session.people
        shown = not people or (self.shows_thinking() and len(people) < len(self._session.seats))
        for row, label in enumerate((self.figures, self.line), start=1):
            grid_if(shown, label, row=row, sticky="ew", padx=2)

    def _show_note(self) -> None:
        # Before the first move, no search need have been loaded.
        notes = flaws(self._session.rules) if self._session.record.root.children else []
        text = say(notes[0]) if notes else ""
        self.note.configure(text=text)
        grid_if(text, self.note, row=3, sticky="ew", padx=2)

    def _moved_on(self) -> None:
        self._hinting.cancel()
        if not self._session.just_played:
            self._show(None)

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
        self.figures.configure(text=figures)
        self.line.configure(text=line)


def install(app: App) -> None:
    advice = Advice(app)
    advice.grid(row=2, sticky="ew", pady=(6, 0))
    session, computer = app.session, app.computer
    now = Command("move_now", N_("Move now"), computer.move_now, "game", 40, "Control-m")
    hint = Command("hint", N_("Hint"), advice.hint, key="Control-i", button="toolbar")
    lines = Command("analyse", N_("Analysis"), advice.toggle_lines, "view", 20, "Control-l")
    label = N_("Show the computer's thinking")
    thinking = Command("show_thinking", label, advice.toggle_thinking, "view", 21)
    app.commands.add(
        replace(now, enabled=lambda: computer.thinking),
        replace(hint, enabled=lambda: session.persons_turn),
        replace(lines, enabled=lambda: len(session.seats) > 1, checked=lambda: bool(advice.lines)),
        replace(thinking, checked=advice.shows_thinking),
    )
