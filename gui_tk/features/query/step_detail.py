"""One step of a run: its words, its clause, its variables, its choice points and its board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from tkinter import ttk

from gui_tk.features.query.step_board import StepBoard
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.look.fonts import code_font
from gui_tk.shell.view import View
from gui_tk.widgets.source_view import SourceView
from gui_tk.widgets.text import Listing, Note, Row
from pybridge import ClauseboardError
from pybridge.lab import step_words
from pybridge.lab.steps import Run, Source, Step, Variable
from pybridge.play.rules import Rules

SHOWN = 40
"""How many steps, and how many choice points, are listed."""
INKS = {
    **dict.fromkeys(("exit", "solution"), theme.GOOD),
    **dict.fromkeys(("redo", "cut"), "#9a5b00"),
    **dict.fromkeys(("fail", "exception"), theme.ALARM),
    "call": theme.ACCENT,
    "mismatch": theme.FAINT,
}
GROUNDS = {"now": "#ffe58f", "made": "#d5f3df", "undone": "#fde0dd"}


def _listing(parent: tk.Misc, heading: str) -> Listing:
    listing = Listing(parent, heading, wrap="none", font=code_font(parent), takefocus=False)
    for option, colours in (("foreground", INKS), ("background", GROUNDS)):
        for tag, colour in colours.items():
            listing.text.tag_configure(tag, {option: theme.tone(colour)})
    return listing


class StepDetail(ttk.Frame):
    def __init__(
        self, view: View, go: Callable[[int], object], line_clicked: Callable[[Source, int], object]
    ) -> None:
        super().__init__(view, padding=(8, 0))
        self._app = app = view.app
        self.board = view.own(StepBoard(app.frame.board, app.session.rules))
        self.board.bind("<Button-1>", lambda _event: app.show_game())
        self._go, self._line_clicked = go, line_clicked
        self._files: list[Source] = []
        self._source: Source | None = None
        self._position: tuple[Rules, str] | None = None
        self.goal = ttk.Label(self, font=code_font(self, 1.15), width=1)
        self.words = Note(self)
        self.goal.pack(fill="x")
        self.words.pack(fill="x", pady=(0, 4))
        panes = ttk.Frame(self)
        panes.pack(fill="both", expand=True)
        self.source = SourceView(panes)
        self.source.text.configure(cursor="hand2")
        self.source.text.bind("<Button-1>", self._clicked)
        self.files = ttk.Combobox(self.source, state="readonly", width=30, takefocus=False)
        self.files.grid(row=0, column=0, columnspan=3, sticky="e")
        self.files.bind("<<ComboboxSelected>>", self._browse)
        self.steps = _listing(panes, _("The latest steps"))
        self.variables = _listing(panes, _("Variables"))
        self.choices = _listing(panes, _("Choice points, the newest first"))
        for place, part in enumerate((self.source, self.variables, self.steps, self.choices)):
            part.grid(row=place // 2, column=place % 2, sticky="nsew", padx=2, pady=2)
        for index in (0, 1):
            panes.columnconfigure(index, weight=3 - index, uniform="columns")
            panes.rowconfigure(index, weight=3 - index, uniform="rows")

    def begin(self, run: Run) -> None:
        self._files = [source for source in run.sources if source.file]
        self.files["values"] = [source.name for source in self._files]

    def show(self, run: Run, step: Step) -> None:
        self.goal.configure(
            text=step_words.line(step._replace(depth=1)),
            foreground=theme.tone(INKS.get(step.port, theme.INK)),
        )
        self.words.configure(text=step_words.words(run, step).translated(_))
        clause = step.clause
        self._source = clause.source
        self.files.set(clause.source.name)
        self.source.show_text(
            Path(step.where).name or _("An asserted or generated clause"),
            clause.source.text,
            (clause.start, clause.end),
            step.span,
            wrong=step.port in ("fail", "mismatch", "exception"),
        )
        rows = list(self._step_rows(run, step))
        self.steps.show(rows, len(rows) - 1)
        rows = list(self._variable_rows(run, step))
        changed = (n for n, row in enumerate(rows) if {"made", "undone"} & set(row.tags))
        self.variables.show(rows, next(changed, -1) + 1)
        self.choices.show(self._choice_rows(run, step))
        self._draw(run, step.position)
        self.board.show_marks(run.marks(step), step.port)

    def _step_rows(self, run: Run, now: Step) -> Iterator[Row]:
        steps = [run[n] for n in range(max(0, now.number - SHOWN), now.number + 1)]
        # The indent follows the present step, which must stay in sight.
        margin = max(0, now.depth - 8)
        printed = steps[0].printed
        for step in steps:
            for line in run.output[printed : step.printed].splitlines()[-SHOWN:]:
                if line:
                    yield Row(f"| {line}", ("faint",))
            printed = step.printed
            text = step_words.line(step._replace(depth=max(1, step.depth - margin)))
            tags = (step.port, "now") if step.number == now.number else (step.port,)
            yield Row(text, tags, partial(self._go, step.number))

    def _variable_rows(self, run: Run, step: Step) -> Iterator[Row]:
        for heading, variables in (
            (_("In this clause"), run.variables(step)),
            (_("In the query"), run.query_variables(step)),
        ):
            if variables:
                yield Row(heading, ("faint",))
            for variable in variables:
                positions = run.positions_in(variable.value or "")
                look = partial(self._look, run, positions[0]) if positions else None
                yield Row(_binding(variable), (variable.change,), look)

    def _choice_rows(self, run: Run, step: Step) -> Iterator[Row]:
        for steps, gone in ((run.removed(step), True), (run.choices(step), False)):
            for count, opener in enumerate(islice(steps, SHOWN + 1)):
                text = step_words.choice(run, opener).translated(_)
                if count == SHOWN:
                    yield Row("…", ("faint",))
                elif gone:
                    text = _("removed: {choice}").format(choice=text)
                    yield Row(text, ("undone",), partial(self._go, opener.number))
                else:
                    tags = ("made",) if opener.number == step.number else ()
                    yield Row(text, tags, partial(self._go, opener.number))

    def _draw(self, run: Run, number: int) -> None:
        position = run.state.rules, run.positions[number]
        try:
            if position != self._position:
                self.board.show_position(*position)
                self._position = position
            self._app.show_board(self.board)
            self._app.show_status(_("On the board: {name}").format(name=f"<pos{number}>"))
        except ClauseboardError:  # The query has made up a position of its own.
            self._app.show_status(_("The game cannot draw this position."))

    def _look(self, run: Run, number: int) -> None:
        self._draw(run, number)
        self.board.show_marks({}, "")

    def _browse(self, _event: object) -> None:
        self._source = source = self._files[self.files.current()]
        self.source.show_text(source.name, source.text)
        self.focus_set()

    def _clicked(self, event: tk.Event[tk.Text]) -> str:
        if self._source is not None and (line := self.source.line_at(event)):
            self._line_clicked(self._source, line)
        return "break"


def _binding(variable: Variable) -> str:
    name, value, change, was = variable
    text = f"  {name}" if value is None else f"  {name} = {value}"
    if change == "undone" and was is not None:
        return f"{text}   " + _("(was {value})").format(value=was)
    return text
