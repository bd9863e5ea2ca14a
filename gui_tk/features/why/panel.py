"""The panel that explains a move. A click on a line shows its clause and its cells."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.i18n import _, capital, say
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.widgets.fit_to_screen import wrap
from gui_tk.widgets.source_view import SourceView
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.lab.why import Explanation, Point, Question, outline
from pybridge.play.state import State
from pybridge.play.values import CellId

if TYPE_CHECKING:
    from gui_tk.app import App


class WhyPanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, app: App) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        self._app = app
        self.points: list[Point] = []
        self._selected = 0
        self._watch: Watch[Explanation] | None = None
        row = ttk.Frame(self)
        row.pack(fill="x")
        ttk.Label(row, text=_("Move")).pack(side="left", padx=(2, 4))
        self.button = ttk.Button(row, text=_("Why?"), command=self._explain_typed)
        self.button.pack(side="right")
        self.entry = ttk.Combobox(row, width=1, postcommand=self._list_moves)
        self.entry.pack(fill="x", expand=True, padx=(0, 4))
        for sequence in ("<Return>", "<<ComboboxSelected>>"):
            self.entry.bind(sequence, lambda _event: self._explain_typed())
        self.verdict = ttk.Label(self, width=1)
        self.verdict.pack(fill="x", padx=2, pady=4)
        wrap(self.verdict, 10)
        panes = ttk.PanedWindow(self, orient="vertical")
        panes.pack(fill="both", expand=True)
        panes.add(self._build_lines(panes), weight=1)
        self.source = SourceView(panes, lines=5)
        panes.add(self.source, weight=1)
        app.events.on("position", self._moved_on, owner=self)
        self.bind("<Unmap>", lambda _event: self._unmark())
        self._clear()

    def explain_latest(self) -> None:
        """Explains the clicks that were just refused, or else the move that was just played."""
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
            self._watch = self._app.watch(Question(state, move), self._show, self._complain)
        except ClauseboardError as error:
            self._complain(error)

    def destroy(self) -> None:
        self._cancel()
        super().destroy()

    def _moved_on(self) -> None:
        self.entry.set("")
        self._clear()

    def _cancel(self) -> None:
        if self._watch is not None:
            self._watch.cancel()

    def _complain(self, error: ClauseboardError) -> None:
        self.verdict.configure(text=say(error.message), foreground=theme.ALARM)

    def _show(self, found: Explanation) -> None:
        self.entry.set(found.text)
        self.verdict.configure(
            text=self._app.words.say(found.verdict),
            foreground=theme.GOOD if found.move else theme.ALARM,
        )
        self.lines.configure(state="normal")
        for level, point in outline(found.points):
            self.points.append(point)
            indent = f"level{level}"
            self.lines.tag_configure(indent, lmargin1=4 + 12 * level, lmargin2=20 + 12 * level)
            sign, look = ("✓ ", "holds") if point.holds else ("✗ ", "fails")
            self.lines.insert("end", sign, (indent, look))
            words = self._app.words.renamed(point.words).translated(_) + "\n"
            words = words if point.words.rule == "bare_goal" else capital(words)
            self.lines.insert("end", words, (indent, "failed" if point is found.failed else ""))
        self.lines.configure(state="disabled")
        self.select(next((i for i, p in enumerate(self.points) if p is found.failed), 0))

    def select(self, index: int) -> None:
        if not 0 <= index < len(self.points):
            return
        self._selected, point = index, self.points[index]
        self.lines.tag_remove("chosen", "1.0", "end")
        self.lines.tag_add("chosen", f"{index + 1}.0", f"{index + 2}.0")
        self.lines.see(f"{index + 1}.0")
        self.goal.configure(text=point.goal)
        self.source.show(point.place)
        board = self._app.board
        board.set_marks("why", [(c, "must") for c in point.cells if c in board.layout.centres])

    def _build_lines(self, parent: tk.Misc) -> ttk.Frame:
        frame = ttk.Frame(parent)
        self.goal = ttk.Label(frame, font=code_font(self), foreground=theme.ACCENT, width=1)
        self.goal.pack(side="bottom", fill="x", pady=(3, 0))
        wrap(self.goal, 10)
        self.lines = lines = tk.Text(
            frame,
            width=1,
            height=7,
            wrap="word",
            font="TkDefaultFont",
            cursor="hand2",
            relief="flat",
            takefocus=True,
            highlightthickness=1,
            highlightbackground=theme.LINE,
        )
        bar = ttk.Scrollbar(frame, command=lines.yview)
        bar.pack(side="right", fill="y")
        lines.pack(fill="both", expand=True)
        lines.configure(yscrollcommand=bar.set)
        lines.tag_configure("holds", foreground=theme.GOOD)
        lines.tag_configure("fails", foreground=theme.ALARM)
        lines.tag_configure("failed", foreground=theme.ALARM, font=theme.BOLD)
        lines.tag_configure("chosen", background=theme.HIGHLIGHT)
        lines.bind("<Button-1>", self._clicked)
        lines.bind("<Up>", lambda _event: self.select(self._selected - 1))
        lines.bind("<Down>", lambda _event: self.select(self._selected + 1))
        lines.bind("<Configure>", lambda _event: lines.see(f"{self._selected + 1}.0"))
        return frame

    def _clicked(self, event: tk.Event[tk.Text]) -> None:
        self.select(int(self.lines.index(f"@{event.x},{event.y}").split(".")[0]) - 1)

    def _explain_typed(self) -> None:
        self.explain(self._app.session.state, self.entry.get())

    def _list_moves(self) -> None:
        self.entry["values"] = [str(move) for move in self._app.session.state.legal_moves]

    def _unmark(self) -> None:
        if not self._app.closed:
            self._app.board.set_marks("why", [])

    def _clear(self) -> None:
        self._cancel()
        self.points = []
        self.verdict.configure(
            text=_("Type any move, legal or not, to see what the rule clauses make of it."),
            foreground=theme.FAINT,
        )
        self.lines.configure(state="normal")
        self.lines.delete("1.0", "end")
        self.lines.configure(state="disabled")
        self.goal.configure(text="")
        self.source.show(None)
        self._unmark()
