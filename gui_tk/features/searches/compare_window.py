"""Searches side by side: a chart of their cost by depth, and a table of the moves they choose."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.features.searches.compare_chart import Chart, Series
from gui_tk.features.searches.search_window import SearchWindow
from gui_tk.i18n import N_, _, word
from gui_tk.look import theme
from gui_tk.widgets.watch import Timer
from pybridge import ClauseboardError
from pybridge.engine.prolog_client import Json
from pybridge.play.rules import Rules
from pybridge.trees import compare
from pybridge.trees.compare import Comparison, Entry, Measure

if TYPE_CHECKING:
    from gui_tk.app import App

COLOURS = (
    *("#c62828", "#2a3fd1", "#0c8ea8", "#1d7a4c", "#c96f00", "#8a3fa8", "#6d4c41", "#d81b8c"),
    *("#546e7a", "#7a8a00", "#1c2133", "#5c7cfa", "#00a878", "#b8860b", "#e5603b", "#9c6ade"),
)
FIGURES: dict[str, tuple[str, Callable[[Measure], float | None]]] = {
    "nodes": (N_("Nodes"), lambda measure: measure.nodes),
    "milliseconds": (N_("Time in ms"), lambda measure: measure.seconds * 1000),
    "branching factor": (N_("Branching factor"), lambda measure: measure.branching),
}


def entry_name(entry: Entry) -> str:
    if entry.without is None:
        return entry.algorithm
    return _("{name} without {technique}").format(name=_(entry.algorithm), technique=entry.without)


class CompareWindow(SearchWindow):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Compare searches"), 1180, 690)
        self.comparison: Comparison | None = None
        self.boxes: dict[str, ttk.Checkbutton] = {}
        self._ticks: dict[tuple[str, str], tk.BooleanVar] = {}
        self._game: tuple[Rules, int] | None = None
        self._tunable = ""
        self._redraw, self._drawn = Timer(self), -1
        self.depth = self.add_number(_("Depth"), compare.DEPTH, 64, self.start)
        self.seconds = self.add_number(_("Seconds a search"), int(compare.SECONDS), 600, self.start)
        self.add_button(self.bar, "run", _("Compare on the board's position"), self.start)
        self.buttons["run"].configure(style="Accent.TButton")
        self.add_button(self.bar, "stop", _("Stop"), self._stopped)
        self.add_button(self.bar, "file", _("Your search…"), self.choose_file)
        self.figure = tk.StringVar(self, "nodes")
        figures = ttk.Frame(self)
        self.radios = {
            name: ttk.Radiobutton(
                figures, text=_(label), value=name, variable=self.figure, command=self._show
            )
            for name, (label, _value) in FIGURES.items()
        }
        for radio in reversed(self.radios.values()):
            radio.pack(side="right", padx=6)
        self._side = ttk.Frame(self, padding=(10, 0, 10, 8))
        self._side.pack(side="left", fill="y")
        self._build_table()
        figures.pack(fill="x", pady=(0, 2))
        self.chart = Chart(self)
        self.chart.pack(fill="both", expand=True, padx=(0, 8), pady=(0, 6))
        self.start()

    def start(self) -> None:
        state = self.app.session.state
        if self._game == (state.rules, len(state.players)):
            self.run(self._comparison, self._finished, self._progress)
        else:
            self.run(lambda: compare.choices(state), self._offer)
        self.enable("stop", self.busy)

    def complain(self, error: ClauseboardError) -> None:
        super().complain(error)
        self.enable("stop", False)

    def destroy(self) -> None:
        self._redraw.cancel()
        super().destroy()

    def _build_table(self) -> None:
        frame = ttk.Frame(self, padding=(0, 0, 8, 8))
        frame.pack(side="bottom", fill="x")
        self.table = table = ttk.Treeview(frame, height=7, selectmode="none")
        down = ttk.Scrollbar(frame, command=table.yview)
        across = ttk.Scrollbar(frame, command=table.xview, orient="horizontal")
        table.configure(yscrollcommand=down.set, xscrollcommand=across.set)
        table.grid(row=0, column=0, sticky="ew")
        down.grid(row=0, column=1, sticky="ns")
        across.grid(row=1, column=0, sticky="ew")
        frame.columnconfigure(0, weight=1)
        table.heading("#0", text=_("Figure and chosen move"), anchor="w")
        table.column("#0", width=theme.px(210), stretch=False)

    def _offer(self, choices: Json) -> None:
        state = self.app.session.state
        self._game = state.rules, len(state.players)
        self._tunable = choices["tunable"] or ""
        for old in self._side.winfo_children():
            old.destroy()
        self.boxes, self._ticks = {}, {}
        searching = [a for a in state.rules.algorithms if a not in ("random", "greedy")]
        groups = (
            (_("Algorithms"), "algorithm", searching),
            (
                _("{name} without").format(name=word(self._tunable)),
                "without",
                choices["techniques"],
            ),
        )
        rows = sum(len(names) + 1 for _title, _kind, names in groups)
        beside = theme.px(23 * rows + 80) > self._height
        for title, kind, names in groups:
            group = ttk.Frame(self._side)
            group.pack(side="left" if beside else "top", anchor="nw", padx=(0, 8))
            if names:
                ttk.Label(group, text=title, style="Bold.TLabel").pack(anchor="w", pady=(6, 2))
            for name in names:
                self._ticks[kind, name] = tick = tk.BooleanVar(self, name in choices["algorithms"])
                box = ttk.Checkbutton(group, text=name, variable=tick, command=self.start)
                self.boxes[name] = box
                box.pack(anchor="w")
        self.start()

    def _ticked(self, wanted: str) -> list[str]:
        return [name for (kind, name), tick in self._ticks.items() if kind == wanted and tick.get()]

    def _comparison(self) -> Comparison:
        entries = compare.entries(self._ticked("algorithm"), self._tunable, self._ticked("without"))
        if self.file is not None:
            entries.append(compare.own_entry(self.file))
        depth, seconds = self.number(self.depth), self.number(self.seconds)
        self.comparison = Comparison(self.app.session.state, entries, depth, seconds)
        self._drawn = -1
        return self.comparison

    def _progress(self, comparison: Comparison) -> None:
        total = comparison.depth * len(comparison.entries)
        self.tell(_("Search {number} of {total}…").format(number=comparison.done + 1, total=total))
        if comparison.done != self._drawn and not self._redraw.pending:
            self._redraw.start(200, self._show)

    def _finished(self, comparison: Comparison) -> None:
        self._ended(" ".join(note.translated(_) for note in comparison.notes()) or _("Done."))

    def _stopped(self) -> None:
        self.stop()
        self._ended(_("Stopped."))

    def _ended(self, text: str) -> None:
        self._redraw.cancel()
        self.enable("stop", False)
        self.tell(text)
        self._show()

    def _show(self) -> None:
        if (comparison := self.comparison) is None or not comparison.done:
            return
        self._drawn, figure = comparison.done, self.figure.get()
        value, text = FIGURES[figure][1], compare.FIGURES[figure]
        depths = range(1, comparison.deepest + 1)
        self.table.delete(*self.table.get_children())
        self.table.configure(columns=[f"depth{depth}" for depth in depths])
        for depth in depths:
            self.table.heading(f"depth{depth}", text=_("Depth {depth}").format(depth=depth))
            self.table.column(
                f"depth{depth}", anchor="center", width=theme.px(130), minwidth=theme.px(120)
            )
        series = []
        for index, entry in enumerate(comparison.entries):
            name, colour = entry_name(entry), COLOURS[index % len(COLOURS)]
            points = [(m.depth, y) for m in entry.measures if (y := value(m)) is not None]
            series.append(Series(name, colour, points))
            cells = [" · ".join(filter(None, (text(m), m.move))) for m in entry.measures]
            self.table.tag_configure(colour, foreground=theme.tone(colour))
            self.table.insert(
                "", "end", text=name, values=cells + ["-"] * entry.stopped, tags=colour
            )
        self.chart.show(series, len(depths), logarithmic=figure != "branching factor")
