"""Searches side by side: a table, and for a game a chart by depth, or for a puzzle its boards."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Sequence
from itertools import cycle
from tkinter import font, ttk
from typing import Literal

from gui_tk.app import App
from gui_tk.features.searches.compare_chart import Chart, Series
from gui_tk.features.searches.search_board import SearchBoard
from gui_tk.features.searches.search_view import SearchView
from gui_tk.i18n import N_, _, word
from gui_tk.look import theme
from gui_tk.widgets.watch import Timer
from pybridge import ClauseboardError
from pybridge.engine.prolog_client import Json
from pybridge.trees import compare
from pybridge.trees.compare import Comparison, Measure
from pybridge.trees.path_tree import PathTree

COLOURS = (
    *("#c62828", "#2a3fd1", "#0c8ea8", "#1d7a4c", "#c96f00", "#8a3fa8", "#6d4c41", "#d81b8c"),
    *("#546e7a", "#7a8a00", "#1c2133", "#5c7cfa", "#00a878", "#b8860b", "#e5603b", "#9c6ade"),
)
ACROSS = 4


class CompareView(SearchView):
    title = N_("Compare searches")

    def __init__(self, app: App, puzzle: bool) -> None:
        super().__init__(app)
        self.puzzle = puzzle
        self.comparison: Comparison | None = None
        self.ticks: dict[str, ttk.Checkbutton] = {}
        self.boards: dict[str, SearchBoard] = {}
        self._ticked: dict[str, tk.BooleanVar] = {}
        self._choices: Json = {}
        self._game: object = None
        self._redraw, self._drawn = Timer(self), -1
        if not self.puzzle:
            self.depth = self.add_number(_("Depth"), compare.DEPTH, 64, self.start)
        self.seconds = self.add_number(_("Seconds a search"), int(compare.SECONDS), 600, self.start)
        self.add_button(self.bar, "run", _("Compare on the board's position"), self.start)
        self.buttons["run"].configure(style="Accent.TButton")
        self.add_button(self.bar, "stop", _("Stop"), lambda: self._ended(_("Stopped.")))
        self._side = ttk.Frame(self, padding=(10, 0, 10, 8))
        self._side.pack(side="left", fill="y")
        self._build_table()
        figures = ttk.Frame(self)
        labels = _("Nodes"), _("Time in ms"), _("Branching factor")
        self.figure = self.add_choice(
            figures, dict(zip(compare.FIGURES, labels, strict=False)), self._show
        )
        if not self.puzzle:
            self.add_file_button(self.start)
            figures.pack(anchor="e", pady=(0, 2))
        self._pictures = ttk.Frame(self, padding=(0, 0, 6, 4))
        self._pictures.pack(fill="both", expand=True)
        self._pictures.grid_propagate(False)
        self.chart = Chart(self._pictures)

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

    def _build_table(self) -> None:
        frame = ttk.Frame(self, padding=(0, 0, 8, 8))
        frame.pack(side="bottom", fill="x")
        self.table = table = ttk.Treeview(frame, height=7, selectmode="none")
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
        searching = [name for name in state.rules.algorithms if name not in ("random", "greedy")]
        groups = {_("Algorithms"): choices["algorithms"] if self.puzzle else searching}
        if choices["techniques"]:
            groups[_("{name} without").format(name=word(choices["tunable"]))] = choices[
                "techniques"
            ]
        for old in self._side.winfo_children():
            old.destroy()
        self.update_idletasks()
        rows = sum(len(names) + 1 for names in groups.values())
        beside = theme.px(23 * rows + 80) > self.winfo_height()
        for title, names in groups.items():
            group = ttk.Frame(self._side)
            group.pack(side="left" if beside else "top", anchor="nw", padx=(0, 8))
            ttk.Label(group, text=title, style="Bold.TLabel").pack(anchor="w", pady=(6, 2))
            for name in names:
                self._ticked[name] = on = tk.BooleanVar(self, name in choices["algorithms"])
                tick = ttk.Checkbutton(group, text=name, variable=on, command=self.start)
                self.ticks[name] = tick
                tick.pack(anchor="w")
        self.start()

    def _comparison(self) -> Comparison:
        ticked = [name for name in self.ticks if self._ticked[name].get()]
        without = [name for name in ticked if name in self._choices["techniques"]]
        algorithms = [name for name in ticked if name not in without]
        entries = compare.entries(algorithms, self._choices["tunable"], without, self.file)
        depth, seconds = 1 if self.puzzle else self.number(self.depth), self.number(self.seconds)
        self.comparison = Comparison(self.app.session.state, entries, depth, seconds)
        self._drawn = -1
        for board in self.boards.values():
            board.master.destroy()
        self.boards = {}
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
        self._place(self.chart, 0, 1)
        self.chart.show(series, len(comparison.depths), logarithmic=figure != "branching factor")

    def _show_runs(self, comparison: Comparison) -> None:
        runs = {entry.algorithm: entry.run for entry in comparison.entries if entry.run}
        headings = [heading.translated(_) for heading in compare.HEADINGS]
        headings.append(_("order of expansion").capitalize())
        self._fill(headings, {name: run.cells() for name, run in runs.items()})
        places = 1 + comparison.total * next(iter(runs.values())).tree.spreads
        for index, (name, run) in enumerate(runs.items()):
            if places > 1 and name not in self.boards:
                self._place(self._board(run.tree), index, places)
        self._place(self.chart, places - 1, places)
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

    def _place(self, picture: tk.Widget, index: int, places: int) -> None:
        for each in range(ACROSS):
            for configure, used in (
                (self._pictures.columnconfigure, each < places),
                (self._pictures.rowconfigure, each < math.ceil(places / ACROSS)),
            ):
                configure(each, weight=int(used), uniform="places" if used else "")
        picture.grid(row=index // ACROSS, column=index % ACROSS, sticky="nsew", padx=2, pady=2)

    def _board(self, tree: PathTree) -> ttk.Frame:
        frame, title = ttk.Frame(self._pictures), tree.algorithm
        if not tree.complete:
            values = {"algorithm": title, "count": f"{tree.steps[-1].count:,}"}
            title = _("{algorithm}, after {count} expansions").format_map(values)
        ttk.Label(frame, text=title, style="Bold.TLabel").pack(anchor="w")
        board = self.boards[tree.algorithm] = SearchBoard(frame, tree.state.rules, 100)
        board.pack(fill="both", expand=True)
        board.show_search(tree, tree.end, tree.current(tree.end))
        return frame


def _value(measure: Measure, figure: str) -> float | None:
    values = {"nodes": measure.nodes, "milliseconds": measure.seconds * 1000}
    return values.get(figure, measure.branching)
