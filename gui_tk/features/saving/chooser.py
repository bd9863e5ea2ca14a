"""A list of games to search, sort and choose from."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from tkinter import font, ttk

from gui_tk.app import App
from gui_tk.features.saving.rows import NUMBER, Row, matching, ordered
from gui_tk.i18n import N_, _, filled
from gui_tk.widgets.dialog import Dialog
from gui_tk.widgets.watch import Watch
from pybridge.engine.job import Task

LINES = 16


@dataclass
class View:
    """How a list is shown. A Chooser keeps it up to date, for the next time."""

    query: str = ""
    selected: int = 0
    column: int = NUMBER
    descending: bool = False


class Chooser(Dialog):
    """Tk is given only the rows in view, so that a long list opens as fast as a short one.

    It stays until a game is on the board, so that `complain` can say why one cannot be.
    """

    def __init__(
        self,
        app: App,
        title: str,
        rows: list[Row],
        choose: Callable[[int], object],
        view: View,
    ) -> None:
        super().__init__(app.root, title)
        self._rows, self._choose = rows, choose
        self.found = list(range(len(rows)))
        self._top, self._place, self._view = 0, 0, view
        self._orders: dict[tuple[int, bool], list[int]] = {}
        self._search = Watch(self)
        self._lay_out()
        self.add_button(_("Cancel"))
        self.add_button(_("Open"), default=True).configure(command=self._open)
        self._listen()
        self._show_found(self.found)
        self.query.insert(0, view.query)
        self._refill()
        app.events.on("game", self.destroy, owner=self)
        self.resizable(True, False)
        self.show(focus=self.query)

    def _lay_out(self) -> None:
        body = self.body
        body.columnconfigure(1, weight=1)
        ttk.Label(body, text=_("Search")).grid(row=0, column=0, padx=(0, 8))
        changed = (self.register(self._typed), "%P")
        self.query = ttk.Entry(body, validate="key", validatecommand=changed)
        self.query.grid(row=0, column=1, sticky="ew")
        self.count = ttk.Label(body, style="Faint.TLabel", width=20, anchor="e")
        self.count.grid(row=0, column=2, columnspan=2)
        columns = {"#": 8, _("Players"): 36, _("Event"): 26, _("Date"): 17, _("Result"): 11}
        self.table = ttk.Treeview(
            body, columns=list(range(5)), show="headings", height=LINES, selectmode="none"
        )
        digit = min(
            font.nametofont("TkDefaultFont", self).measure("0"), self.winfo_screenwidth() // 110
        )
        self._titles = list(columns)
        for column, width in enumerate(columns.values()):
            self.table.heading(column, anchor="w", command=partial(self._sort_by, column))
            self.table.column(column, width=width * digit, stretch=width > 20)
        self.table.grid(row=1, columnspan=3, sticky="nsew", pady=(8, 0))
        self._bar_beside = ttk.Scrollbar(body, command=self._scrolled)
        self._bar_beside.grid(row=1, column=3, sticky="ns", pady=(8, 0))
        self.problem = ttk.Label(body, style="Alarm.TLabel", wraplength=90 * digit)
        self.problem.grid(row=2, columnspan=4, sticky="w", pady=(6, 0))

    def _listen(self) -> None:
        moves = {"Up": -1, "Down": 1, "Prior": -LINES, "Next": LINES}
        for widget in (self.query, self.table):
            for key, step in moves.items():
                widget.bind(f"<{key}>", partial(self._step, step))
        self.table.bind("<Home>", partial(self._step, -len(self._rows)))
        self.table.bind("<End>", partial(self._step, len(self._rows)))
        self.table.bind("<Button-1>", self._clicked)
        self.table.bind("<Double-1>", self._double_clicked)
        self.table.bind("<Button-4>", lambda _event: self._scroll_to(self._top - 3))
        self.table.bind("<Button-5>", lambda _event: self._scroll_to(self._top + 3))
        self.table.bind(
            "<MouseWheel>", lambda event: self._scroll_to(self._top + (3, -3)[event.delta > 0])
        )

    def complain(self, text: str) -> None:
        self.problem.configure(text=text)

    def _typed(self, query: str) -> bool:
        self._view.query = query
        self._refill()
        return True

    def _sort_by(self, column: int) -> None:
        """A second click turns the order round. The list is then shown from its top."""
        view = self._view
        view.descending = view.column == column and not view.descending
        view.column, view.selected = column, -1
        self._refill()

    def _refill(self) -> None:
        view = self._view
        for column, title in enumerate(self._titles):
            sign = (" ▼" if view.descending else " ▲") if column == view.column else ""
            self.table.heading(column, text=title + sign)
        finding = partial(self._find, (view.column, view.descending), view.query)
        self._search.start(Task(finding), self._show_found)

    def _find(self, by: tuple[int, bool], query: str) -> list[int]:
        if by not in self._orders:
            self._orders[by] = ordered(self._rows, *by)
        found = set(matching(self._rows, query))
        return [index for index in self._orders[by] if index in found]

    def _show_found(self, found: list[int]) -> None:
        self.found = found
        text = filled(N_("{found} of {count} games"), found=len(found), count=len(self._rows))
        self.count.configure(text=text)
        place = found.index(self._view.selected) if self._view.selected in found else 0
        self._top = place - LINES // 2
        self._select(place)

    def _open(self) -> None:
        if self._search.running:
            self.after(10, self._open)  # Return was pressed right after the last letter.
        elif self.found:
            self._choose(self.found[self._place])

    def _clicked(self, event: tk.Event[ttk.Treeview]) -> bool:
        on_heading = self.table.identify_region(event.x, event.y) in ("heading", "separator")
        line = "" if on_heading else self.table.identify_row(event.y)
        if line:
            self._select(self._top + self.table.index(line))
        return bool(line)

    def _double_clicked(self, event: tk.Event[ttk.Treeview]) -> None:
        if self._clicked(event):
            self._open()

    def _step(self, step: int, _event: object) -> str:
        self._select(self._place + step)
        return "break"

    def _select(self, place: int) -> None:
        self._place = max(0, min(place, len(self.found) - 1))
        if self.found:
            self._view.selected = self.found[self._place]
        self.complain("")
        self._scroll_to(max(self._place - LINES + 1, min(self._top, self._place)))

    def _scrolled(self, how: str, amount: str, unit: str = "") -> None:
        if how == "moveto":
            self._scroll_to(round(float(amount) * len(self.found)))
        else:
            self._scroll_to(self._top + int(amount) * (LINES if unit == "pages" else 1))

    def _scroll_to(self, top: int) -> None:
        self._top = top = max(0, min(top, len(self.found) - LINES))
        self.table.delete(*self.table.get_children())
        for place, index in enumerate(self.found[top : top + LINES], top):
            line = self.table.insert("", "end", values=(index + 1, *self._rows[index].cells))
            if place == self._place:
                self.table.selection_set(line)
        count = max(1, len(self.found))
        self._bar_beside.set(top / count, min(1, (top + LINES) / count))
