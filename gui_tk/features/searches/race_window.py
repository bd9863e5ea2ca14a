"""The searches of a puzzle side by side: a table, and how far each one spreads."""

from __future__ import annotations

import math
import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.features.searches.path_board import PathBoard
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.shell.lab_window import LabWindow
from gui_tk.widgets.fit_to_screen import flow
from pybridge import ClauseboardError
from pybridge.trees import compare
from pybridge.trees.path import path_algorithms
from pybridge.trees.path_compare import HEADINGS, Race, Run

if TYPE_CHECKING:
    from gui_tk.app import App

ACROSS = 4


class RaceWindow(LabWindow):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Compare searches"), 1180, 760)
        self.race: Race | None = None
        self.boards: dict[str, PathBoard] = {}
        self._shown = 0
        self.seconds = self.add_number(_("Seconds a search"), int(compare.SECONDS), 600, self.start)
        self.add_button(self.bar, "run", _("Compare on the board's position"), self.start)
        self.buttons["run"].configure(style="Accent.TButton")
        self.add_button(self.bar, "stop", _("Stop"), self._stopped)
        self._ticks = {n: tk.BooleanVar(self, True) for n in path_algorithms(app.session.state)}
        choices = ttk.Frame(self.bar)
        flow(choices)
        self.boxes = {
            name: ttk.Checkbutton(choices, text=name, variable=tick, command=self.start)
            for name, tick in self._ticks.items()
        }
        for box in self.boxes.values():
            box.pack(side="left", padx=4)
        self._build_table()
        self._pictures = ttk.Frame(self, padding=(6, 0, 6, 6))
        self._pictures.pack(fill="both", expand=True)
        self._pictures.grid_propagate(False)
        self.bars = tk.Canvas(self._pictures, background=theme.FIELD, highlightthickness=0)
        self.bars.bind("<Configure>", lambda _event: self._paint_bars())
        theme.follow(self.bars, self._paint_bars)
        self.start()

    def start(self) -> None:
        self.run(self._race, self._finished, self._progress)
        self.enable("stop", self.busy)

    def complain(self, error: ClauseboardError) -> None:
        super().complain(error)
        self.enable("stop", False)

    def _build_table(self) -> None:
        columns = [str(index) for index in range(len(HEADINGS) + 1)]
        self.table = table = ttk.Treeview(self, columns=columns, height=len(self._ticks))
        table.configure(selectmode="none")
        table.heading("#0", text=_("Algorithm"), anchor="w")
        table.column("#0", width=theme.px(110), stretch=False)
        for column, heading in zip(columns, HEADINGS, strict=False):
            table.heading(column, text=heading.translated(_))
            text = int(self.tk.call("font", "measure", theme.BOLD, heading.translated(_)))
            table.column(
                column, width=max(theme.px(100), text + 24), anchor="center", stretch=False
            )
        table.heading(columns[-1], text=_("order of expansion").capitalize(), anchor="w")
        table.pack(fill="x", padx=8, pady=(0, 4))

    def _race(self) -> Race:
        ticked = [name for name, tick in self._ticks.items() if tick.get()]
        self.race = Race(self.app.session.state, ticked, self.number(self.seconds))
        self.table.delete(*self.table.get_children())
        for child in self._pictures.winfo_children():
            if child is not self.bars:
                child.destroy()
        self.bars.grid_forget()
        self.boards, self._shown = {}, 0
        return self.race

    def _progress(self, race: Race) -> None:
        total = len(race.algorithms)
        self.tell(_("Search {number} of {total}…").format(number=len(race.runs) + 1, total=total))
        self._show(race)

    def _finished(self, race: Race) -> None:
        self._show(race)
        self.enable("stop", False)
        self.tell(" ".join(note.translated(_) for note in race.notes()) or _("Done."))

    def _stopped(self) -> None:
        self.stop()
        self.enable("stop", False)
        self.tell(_("Stopped."))

    def _show(self, race: Race) -> None:
        for index, run in list(enumerate(race.runs))[self._shown :]:
            cells = [*run.cells(), " ".join(run.first())]
            self.table.insert("", "end", text=run.solution.algorithm, values=cells)
            spreads = race.runs[0].tree.spreads
            if index == 0:
                self._lay_out(len(race.algorithms) if spreads else 0)
            if spreads:
                self._add_board(run, index)
            self._paint_bars()
        self._shown = len(race.runs)

    def _lay_out(self, boards: int) -> None:
        """The bars have the place after the last board."""
        frame = self._pictures
        for column in range(ACROSS):
            used = column <= boards
            frame.columnconfigure(column, weight=int(used), uniform="places" if used else "")
        for row in (0, 1):
            used = row <= boards // ACROSS
            frame.rowconfigure(row, weight=int(used), uniform="places" if used else "")
        self.bars.grid(row=boards // ACROSS, column=boards % ACROSS, sticky="nsew", padx=2, pady=2)

    def _add_board(self, run: Run, index: int) -> None:
        tree = run.tree
        frame = ttk.Frame(self._pictures)
        frame.grid(row=index // ACROSS, column=index % ACROSS, sticky="nsew", padx=2, pady=2)
        title = tree.algorithm
        if not tree.complete:
            values = {"algorithm": title, "count": f"{tree.steps[-1].count:,}"}
            title = _("{algorithm}, after {count} expansions").format_map(values)
        ttk.Label(frame, text=title, style="Bold.TLabel").pack(anchor="w")
        board = self.boards[tree.algorithm] = PathBoard(frame, tree.state.rules, 100)
        board.pack(fill="both", expand=True)
        board.show_search(tree, tree.end, tree.steps[-1].node)

    def _paint_bars(self) -> None:
        """The expansions, on a scale on which each tenfold is equally long."""
        canvas = self.bars
        canvas.delete("all")
        if self.race is None or not (runs := self.race.runs):
            return
        left, right = theme.px(84), canvas.winfo_width() - theme.px(70)
        pitch = min(theme.px(48), canvas.winfo_height() / (len(self.race.algorithms) + 1.2))
        longest = max(math.log(2 + run.solution.expanded) for run in runs)
        title = _("Expanded, on a logarithmic scale")
        canvas.create_text(8, pitch / 2, text=title, anchor="w", fill=theme.FAINT)
        for row, run in enumerate(runs):
            found, y = run.solution, (row + 1.5) * pitch
            end = left + max(0, right - left) * math.log(1 + found.expanded) / longest
            stopped = found.result == "limit"
            fill = theme.DISABLED if stopped else theme.ACCENT
            canvas.create_rectangle(left, y - pitch / 3, end, y + pitch / 3, fill=fill, width=0)
            canvas.create_text(left - 6, y, text=found.algorithm, anchor="e", fill=theme.INK)
            count = f"{found.expanded:,}" + "+" * stopped
            canvas.create_text(end + 6, y, text=count, anchor="w", fill=theme.INK)
