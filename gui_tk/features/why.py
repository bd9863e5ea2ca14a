"""The "Why?" panel, which explains a move. A click on a line shows its clause and its cells."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.i18n import N_, _, capital, say
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.shell.commands import Command
from gui_tk.widgets.source_view import SourceView
from gui_tk.widgets.text import Listing, Note, Row
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.lab.why import Explanation, Point, Question, outline
from pybridge.play.state import State
from pybridge.play.values import CellId


class WhyPanel(ttk.Frame):
    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        self._app, self._watch = app, Watch(self)
        self.points: list[Point] = []
        self._selected = 0
        row = ttk.Frame(self)
        row.pack(fill="x")
        ttk.Label(row, text=_("Move")).pack(side="left", padx=(2, 4))
        self.button = ttk.Button(row, text=_("Why?"), command=self._explain_typed)
        self.button.pack(side="right")
        self.entry = ttk.Combobox(row, width=1, postcommand=self._list_moves)
        self.entry.pack(fill="x", expand=True, padx=(0, 4))
        for sequence in ("<Return>", "<<ComboboxSelected>>"):
            self.entry.bind(sequence, lambda _event: self._explain_typed())
        self.verdict = Note(self)
        self.verdict.pack(fill="x", padx=2, pady=4)
        panes = ttk.PanedWindow(self, orient="vertical")
        panes.pack(fill="both", expand=True)
        self.lines = Listing(panes, height=7, takefocus=True)
        self.goal = Note(self.lines, font=code_font(self), foreground=theme.ACCENT)
        self.goal.grid(row=2, columnspan=3, sticky="ew", pady=(3, 0))
        self.source = SourceView(panes, lines=5)
        panes.add(self.lines, weight=1)
        panes.add(self.source, weight=1)
        text = self.lines.text
        text.tag_configure("chosen", background=theme.HIGHLIGHT)
        text.bind("<Up>", lambda _event: self.select(self._selected - 1))
        text.bind("<Down>", lambda _event: self.select(self._selected + 1))
        text.bind("<Configure>", lambda _event: text.see(f"{self._selected + 1}.0"))
        app.events.on("position", self._moved_on, owner=self)
        self.bind("<Map>", lambda _event: app.show_axes(True))
        self.bind("<Unmap>", self._hidden)
        self._clear()

    def explain_latest(self) -> None:
        """Explains the move that was just refused, or else the one that was just played."""
        state, refused = self._app.session.state, self._app.board.refused
        if refused:
            self.explain(state, refused)
        elif state.move is not None and state.parent is not None:
            self.explain(state.parent, str(state.move))
        else:
            self.entry.focus_set()

    def explain(self, state: State, move: str | Sequence[CellId]) -> None:
        self._clear()
        self.verdict.configure(text="…")
        try:
            self._watch.start(Question(state, move), self._show, self._complain)
        except ClauseboardError as error:
            self._complain(error)

    def select(self, index: int) -> None:
        if 0 <= index < len(self.points):
            self._selected, point, text = index, self.points[index], self.lines.text
            text.tag_remove("chosen", "1.0", "end")
            text.tag_add("chosen", f"{index + 1}.0", f"{index + 2}.0")
            text.see(f"{index + 1}.0")
            self.goal.configure(text=point.goal)
            self.source.show(point.place)
            self._mark(point.cells)

    def _complain(self, error: ClauseboardError) -> None:
        self.verdict.configure(text=say(error.message), foreground=theme.ALARM)

    def _show(self, found: Explanation) -> None:
        self.entry.set(found.text)
        colour = theme.GOOD if found.move else theme.ALARM
        self.verdict.configure(text=self._app.words.say(found.verdict), foreground=colour)
        rows, failed = [], found.failed
        for index, (level, point) in enumerate(outline(found.points)):
            self.points.append(point)
            indent, left = f"level{level}", 12 * level
            self.lines.text.tag_configure(indent, lmargin1=left, lmargin2=left + 16)
            words = self._app.words.renamed(point.words).translated(_)
            words = words if point.words.rule == "bare_goal" else capital(words)
            tags = (indent, "alarm", "bold") if point is failed else (indent,)
            sign = ("✓ ", "good") if point.holds else ("✗ ", "alarm")
            rows.append(Row(words, tags, partial(self.select, index), sign))
        self.lines.show(rows)
        self.select(next((i for i, point in enumerate(self.points) if point is failed), 0))

    def _explain_typed(self) -> None:
        self.explain(self._app.session.state, self.entry.get())

    def _list_moves(self) -> None:
        self.entry["values"] = [str(move) for move in self._app.session.state.legal_moves]

    def _mark(self, cells: Sequence[CellId]) -> None:
        board = self._app.board
        board.set_marks("why", [(cell, "must") for cell in cells if cell in board.style.cells])

    def _hidden(self, _event: object) -> None:
        if not self._app.closed:
            self._mark(())
            self._app.show_axes()

    def _moved_on(self) -> None:
        self.entry.set("")
        self._clear()

    def _clear(self) -> None:
        self._watch.cancel()
        self.points = []
        text = _("Type any move, legal or not, to see what the rule clauses make of it.")
        self.verdict.configure(text=text, foreground=theme.FAINT)
        self.lines.show([])
        self.goal.configure(text="")
        self.source.show(None)
        self._mark(())


def install(app: App) -> None:
    show = app.panels.offer("why", N_("Why?"), partial(WhyPanel, app))
    why = partial(Command, label=N_("Why?"), action=lambda: show().explain_latest())
    app.commands.add(
        why("why", menu="lab", order=10, key="F5", about=N_("The clauses behind a move.")),
        why("why_refused", enabled=lambda: app.board.refused, button="prompt"),
    )
