"""The dialog that chooses who takes part in a new game, and who plays each side."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.board.player_chooser import PlayerChooser
from gui_tk.board.view import BoardView
from gui_tk.games import style_for
from gui_tk.i18n import _, say, word
from gui_tk.look import theme
from gui_tk.widgets.dialog import Dialog
from pybridge import ClauseboardError
from pybridge.play.players import PERSON
from pybridge.play.state import State
from pybridge.records.record import Record


class NewGameDialog(Dialog):
    """Each row is a seat, with the sides that may sit there. Prolog judges the line-up."""

    def __init__(self, app: App) -> None:
        super().__init__(app.root, _("New game"))
        self._app = app
        self._state: State | None = None
        self._rules = app.session.rules
        self._other_starts = tk.BooleanVar(self, False)
        self.rows: list[tuple[list[str], ttk.Combobox, PlayerChooser]] = []
        left = ttk.Frame(self.body)
        left.pack(side="left", fill="y", padx=(0, 16))
        ttk.Label(left, text=_("Players"), style="Bold.TLabel").pack(anchor="w", pady=(0, 2))
        self._table = ttk.Frame(left)
        self._table.pack(fill="x")
        self.problem = ttk.Label(left, style="Alarm.TLabel", wraplength=theme.px(290))
        self.problem.pack(anchor="w", pady=(6, 0))
        self._preview = BoardView(self.body, app.session.rules, size=theme.dense(320))
        self._preview.pack(side="right")
        self.add_button(_("Cancel"))
        self._start = self.add_button(_("Start"), self._begin, default=True)
        self._fill()
        self.show(focus=self.rows[0][2])

    def _fill(self) -> None:
        rules, session = self._rules, self._app.session
        seats = session.seats
        style = style_for(rules)
        called = rules.called
        for row, sides in enumerate(style.seats):
            taken = next((side for side in sides if side in seats), None)
            names = [word(called.get(side, side)) for side in sides] + (
                [_("Nobody")] if len(sides) > 1 else []
            )
            side_list = ttk.Combobox(self._table, state="readonly", values=names, width=12)
            side_list.current(sides.index(taken) if taken else len(sides))
            side_list.bind("<<ComboboxSelected>>", lambda _event: self._check())
            computers = (player for player in seats.values() if not player.is_person)
            seat = seats[taken] if taken else next(computers, PERSON)
            seat_list = PlayerChooser(self._table, session.seat_choices(rules), seat)
            shown = side_list if len(sides) > 1 else ttk.Label(self._table, text=names[0], width=-8)
            shown.grid(row=row, column=0, sticky="w", pady=2, padx=(0, 6))
            seat_list.grid(row=row, column=1)
            self.rows.append((sides, side_list, seat_list))
        if "either_starts" in rules.can:
            second = style.seats[1][0]
            text = _("{player} starts").format(player=word(called.get(second, second)))
            starts = partial(ttk.Checkbutton, variable=self._other_starts, command=self._check)
            starts(self._table, text=text).grid(columnspan=2, sticky="w", pady=4)
        self._check()

    def _chosen(self) -> dict[str, PlayerChooser]:
        return {
            sides[chooser.current()]: seat
            for sides, chooser, seat in self.rows
            if chooser.current() < len(sides)
        }

    def _check(self) -> None:
        chosen = self._chosen()
        for _sides, _list, seat in self.rows:
            seat.state(["!disabled" if seat in chosen.values() else "disabled"])
        players = list(chosen)[::-1] if self._other_starts.get() else list(chosen)
        try:
            self._state = State.start(self._rules, players=players)
        except ClauseboardError as error:
            self.problem.configure(text=say(error.message))
            self._start.state(["disabled"])
            return
        self.problem.configure(text="")
        self._start.state(["!disabled"])
        self._preview.show_position(self._state.rules, self._state.position)

    def destroy(self) -> None:
        if self.winfo_exists():
            self._seats = {player: chooser.player for player, chooser in self._chosen().items()}
        super().destroy()

    def _begin(self) -> None:
        assert self._state is not None
        seats = {player: self._seats[player] for player in self._state.players}
        self._app.replace_game(Record.starting_at(self._state), seats=seats)
