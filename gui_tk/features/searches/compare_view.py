"""Searches side by side: a table and a chart. For a puzzle, the board shows each one's spread."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from tkinter import font, ttk
from typing import Literal

from gui_tk.app import App
from gui_tk.features.searches.compare_chart import Chart, Series
from gui_tk.features.searches.search_board import SearchBoard
from gui_tk.features.searches.search_view import SearchView
from gui_tk.i18n import N_, _, word
from gui_tk.look import theme
from gui_tk.widgets.fit_to_screen import Flow
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Timer
from pybridge import ClauseboardError
from pybridge.engine.prolog_client import Json
from pybridge.trees import compare
from pybridge.trees.compare import Comparison, Measure

COLOURS = (
    *("#c62828", "#2a3fd1", "#0c8ea8", "#1d7a4c", "#c96f00", "#8a3fa8", "#6d4c41", "#d81b8c"),
    *("#546e7a", "#7a8a00", "#1c2133", "#5c7cfa", "#00a878", "#b8860b", "#e5603b", "#9c6ade"),
)


class CompareView(SearchView):
    title = N_("Compare searches")

    def __init__(self, app: App, puzzle: bool) -> None:
        super().__init__(app)
        self.puzzle = puzzle
        self.board_share += 0.1 * puzzle  # Its cells have figures on them.
        self.comparison: Comparison | None = None
        self.ticks: dict[str, ttk.Checkbutton] = {}
        self._ticked: dict[str, tk.BooleanVar] = {}
        self._choices: Json = {}
        self._game: object = None
        self._redraw, self._drawn = Timer(self), -1
        self.board = self.own(SearchBoard(app.frame.board, app.session.rules))
        self._build_bars()
        self._build_table()
        self.chart = Chart(self)
        self.chart.pack(fill="both", expand=True, padx=8, pady=4)

    def start(self) -> None:
        state = self.app.session.state
        if self._game == (state.rules, len(state.players)):
            self.run(self._comparison, self._finished, self._progress)
        else:
            self.run(lambda: state.job("compare.about"), self._offer)
        self.enable("stop", self.busy)

    def complain(self, error: ClauseboardError) -> None:
        super().complain(error)
        self.enable("stop", False)

    def _build_bars(self) -> None:
        def compare_with(file: str | None) -> None:
            self.use_file(file)
            self.start()

        bar, more = self.bar, self.more
        if not self.puzzle:
            self.depth = self.add_number(bar, _("Depth"), compare.DEPTH, 64, self.start)
        self.add_button(bar, "run", _("Compare"), self.app.commands["compare"].run, main=True)
        self.add_button(bar, "stop", _("Stop"), lambda: self._ended(_("Stopped.")))
        if not self.puzzle:
            self.add_file_button(compare_with)
        self.add_more_button()
        seconds = int(compare.SECONDS)
        self.seconds = self.add_number(more, _("Seconds a search"), seconds, 600, self.start)
        if not self.puzzle:
            labels = _("Nodes"), _("Time in ms"), _("Branching factor")
            texts = dict(zip(compare.FIGURES, labels, strict=False))
            self.figure = self.add_choice(more, texts, self._show)
        self._algorithms, self._offered = Flow(self), list[tk.Widget]()
        self._algorithms.pack(before=self.status, fill="x", padx=10)
        self.about = Note(self, style="Faint.TLabel", padding=(10, 0))
        self.about.configure(text=_("Point at a name to read what it is."))
        self.about.pack(before=self.status, fill="x")

    def _build_table(self) -> None:
        frame = ttk.Frame(self, padding=(8, 0))
        frame.pack(side="bottom", fill="x")
        self.table = table = ttk.Treeview(frame, height=round(7 / theme.growth**2))
        table.bind("<<TreeviewSelect>>", lambda _event: self._show_spread())
        table.configure(selectmode="browse" if self.puzzle else "none")
        down = ttk.Scrollbar(frame, command=table.yview)
        across = ttk.Scrollbar(frame, command=table.xview, orient="horizontal")
        table.configure(yscrollcommand=down.set, xscrollcommand=across.set)
        across.pack(side="bottom", fill="x")
        down.pack(side="right", fill="y")
        table.pack(fill="x")
        heading = _("Algorithm") if self.puzzle else _("Figure and chosen move")
        table.heading("#0", text=heading, anchor="w")
        table.column("#0", width=theme.px(110 if self.puzzle else 210), stretch=False)

    def _offer(self, choices: Json) -> None:
        state = self.app.session.state
        self._game, self._choices, self.ticks = (state.rules, len(state.players)), choices, {}
        while self._offered:
            self._offered.pop().destroy()
        searching = [name for name in state.rules.algorithms if name not in ("random", "greedy")]
        for name in choices["algorithms"] if self.puzzle else searching:
            about = f"{name} – {_(state.rules.about_algorithms.get(name, ''))}"
            tick = self._add_tick(self._algorithms, name, name in choices["algorithms"])
            for event in ("<Enter>", "<FocusIn>"):
                tick.bind(event, partial(lambda text, _e: self.about.configure(text=text), about))
        if choices["techniques"]:
            text = _("{name} without").format(name=word(choices["tunable"]))
            label = ttk.Label(self.more, text=text, style="Bold.TLabel", padding=(12, 0, 0, 0))
            self._offered.append(self.more.add(label))
        for name in choices["techniques"]:
            self._add_tick(self.more, name, False)
        self.start()

    def _add_tick(self, bar: Flow, name: str, ticked: bool) -> ttk.Checkbutton:
        self._ticked[name] = on = tk.BooleanVar(self, ticked)
        self.ticks[name] = ttk.Checkbutton(bar, text=name, variable=on, command=self.start)
        self._offered.append(bar.add(self.ticks[name]))
        return self.ticks[name]

    def _comparison(self) -> Comparison:
        ticked = [name for name in self.ticks if self._ticked[name].get()]
        without = [name for name in ticked if name in self._choices["techniques"]]
        algorithms = [name for name in ticked if name not in without]
        entries = compare.entries(algorithms, self._choices["tunable"], without, self.file)
        depth, seconds = 1 if self.puzzle else self.number(self.depth), self.number(self.seconds)
        self.comparison = Comparison(self.app.session.state, entries, depth, seconds)
        self._drawn = -1
        return self.comparison

    def _progress(self, comparison: Comparison) -> None:
        counts = {"number": comparison.done + 1, "total": comparison.total}
        self.tell(_("Search {number} of {total}…").format_map(counts))
        if comparison.done != self._drawn and not self._redraw.pending:
            self._redraw.start(200, self._show)

    def _finished(self, comparison: Comparison) -> None:
        self._ended(" ".join(note.translated(_) for note in comparison.notes()) or _("Done."))

    def _ended(self, text: str) -> None:
        self.stop()
        self._redraw.cancel()
        self.enable("stop", False)
        self.tell(text)
        self._show()

    def _show(self) -> None:
        if (comparison := self.comparison) is not None and comparison.done:
            self._drawn = comparison.done
            (self._show_runs if self.puzzle else self._show_depths)(comparison)

    def _show_depths(self, comparison: Comparison) -> None:
        figure, series, rows = self.figure.get(), [], {}
        for index, entry in enumerate(comparison.entries):
            points = [(m.depth, y) for m in entry.measures if (y := _value(m, figure)) is not None]
            series.append(Series(entry.name(_), COLOURS[index % len(COLOURS)], points))
            cells = [(compare.FIGURES[figure](m), m.move) for m in entry.measures]
            rows[entry.name(_)] = [" · ".join(filter(None, c)) for c in cells] + [
                "-"
            ] * entry.stopped
        self._fill([_("Depth {depth}").format(depth=depth) for depth in comparison.depths], rows)
        self.chart.show(series, len(comparison.depths), logarithmic=figure != "branching factor")

    def _show_runs(self, comparison: Comparison) -> None:
        runs = {entry.algorithm: entry.run for entry in comparison.entries if entry.run}
        headings = [heading.translated(_) for heading in compare.HEADINGS]
        headings.append(_("order of expansion").capitalize())
        self._fill(headings, {name: run.cells() for name, run in runs.items()})
        self.table.selection_set(self.table.get_children()[-1])
        solutions = [run.solution for run in runs.values()]
        bars = {found.algorithm: (found.expanded, found.result == "limit") for found in solutions}
        self.chart.show_bars(_("Expanded, on a logarithmic scale"), bars)

    def _fill(self, headings: Sequence[str], rows: dict[str, list[str]]) -> None:
        table, measure = self.table, font.nametofont(theme.BOLD, self).measure
        table.delete(*table.get_children())
        table.configure(columns=list(range(len(headings))))
        for index, heading in enumerate(headings):
            texts = [heading, *(cells[index] for cells in rows.values() if index < len(cells))]
            width = max(map(measure, texts)) + 24
            anchor: Literal["w", "center"] = "w" if width > theme.px(220) else "center"
            table.heading(index, text=heading, anchor=anchor)
            table.column(index, anchor=anchor, width=width, minwidth=width)
        for (name, cells), colour in zip(rows.items(), cycle(COLOURS)):
            table.tag_configure(colour, foreground=theme.tone(colour))
            table.insert("", "end", text=name, values=cells, tags=() if self.puzzle else colour)

    def _show_spread(self) -> None:
        names = [self.table.item(row, "text") for row in self.table.selection()]
        for entry in self.comparison.entries if self.comparison else ():
            if entry.algorithm in names and entry.run and (tree := entry.run.tree).spreads:
                self.board.show_search(tree, tree.end, tree.current(tree.end))
                self.app.show_board(self.board)
                text = _("On the board: {algorithm}, after {count} expansions. Click another row.")
                count = f"{tree.steps[-1].count:,}"
                self.app.show_status(text.format(algorithm=tree.algorithm, count=count))


def _value(measure: Measure, figure: str) -> float | None:
    values = {"nodes": measure.nodes, "milliseconds": measure.seconds * 1000}
    return values.get(figure, measure.branching)
