"""A list of games to search and choose from."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import font, ttk
from typing import TYPE_CHECKING

from gui_tk.features.saving.rows import Row, matching
from gui_tk.shell.dialog import Dialog
from gui_tk.shell.i18n import N_, _, filled
from gui_tk.shell.watch import Watch
from pybridge.engine.steps import Sliced

if TYPE_CHECKING:
    from gui_tk.app import App

LINES = 16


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
        query: str = "",
        selected: int = 0,
    ) -> None:
        super().__init__(app.root, title)
        self._app, self._rows, self._choose = app, rows, choose
        self.found = list(range(len(rows)))
        self._top, self._place, self._wanted = 0, 0, selected
        self._search: Watch[list[int]] | None = None
        self._lay_out()
        self.add_button(_("Cancel"))
        self.add_button(_("Open"), default=True).configure(command=self._open)
        self._listen()
        self.query.insert(0, query)
        self._show_found(self.found)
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
        columns = {"#": 8, _("Players"): 36, _("Event"): 26, _("Date"): 17, _("Result"): 8}
        self.table = ttk.Treeview(
            body, columns=list(range(5)), show="headings", height=LINES, selectmode="none"
        )
        digit = min(
            font.nametofont("TkDefaultFont", self).measure("0"), self.winfo_screenwidth() // 110
        )
        for column, (title, width) in enumerate(columns.items()):
            self.table.heading(column, text=title, anchor="w")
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

    def destroy(self) -> None:
        if self._search is not None and not self._app.closed:
            self._search.cancel()
        super().destroy()

    def _typed(self, query: str) -> bool:
        if self._search is not None:
            self._search.cancel()
        self._search = self._app.watch(Sliced(matching(self._rows, query)), self._show_found)
        return True

    def _show_found(self, found: list[int]) -> None:
        self.found = found
        text = filled(N_("{found} of {count} games"), found=len(found), count=len(self._rows))
        self.count.configure(text=text)
        place = found.index(self._wanted) if self._wanted in found else 0
        self._top = place - LINES // 2
        self._select(place)

    def _open(self) -> None:
        if self._search is not None and self._search.running:
            self.after(10, self._open)  # Return was pressed right after the last letter.
        elif self.found:
            self._choose(self.found[self._place])

    def _clicked(self, event: tk.Event[ttk.Treeview]) -> bool:
        line = self.table.identify_row(event.y)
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
            self._wanted = self.found[self._place]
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
