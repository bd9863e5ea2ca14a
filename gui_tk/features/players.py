"""Who plays each side, whose turn it is, how far each has come, and how fast moves are shown."""

from collections import Counter
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.board.player_chooser import PlayerChooser, piece_icon
from gui_tk.games import style_for
from gui_tk.i18n import N_, _
from gui_tk.look import theme
from gui_tk.shell.commands import one_of, submenu
from pybridge.play.board import scene
from pybridge.play.players import Player

SPEEDS = {N_("Slow"): 2.5, N_("Normal"): 1.0, N_("Fast"): 0.35, N_("Fastest"): 0.0}
"""For each speed, how long a move takes to show."""


class PlayerRow:
    def __init__(self, app: App, table: ttk.Frame, row: int, player: str) -> None:
        session, style = app.session, style_for(app.session.rules)
        self._icon = piece_icon(table, session.rules, style.emblem(player))
        self.name = ttk.Label(
            table, text=" " + app.words.side(player), image=self._icon, compound="left"
        )
        self.name.grid(row=2 * row, column=0, sticky="w")
        self.count = ttk.Label(table, style="Faint.TLabel")
        self.count.grid(row=2 * row, column=1, padx=6, sticky="e")

        def seat(choice: Player) -> None:
            app.board.focus_set()
            app.root.after_idle(take, choice)  # That replaces this row.

        def take(choice: Player) -> None:
            session.set_seat(player, choice)
            if choice.kind == "level":
                session.wanted_level = choice.value
                app.remember("level", choice.value)
            elif about := session.rules.about_algorithms.get(choice.value):
                app.show_status(f"{choice.value} – {_(about)}")

        self.seat = PlayerChooser(
            table, session.seat_choices(session.rules), session.seats[player], seat
        )
        self.seat.grid(row=2 * row, column=2, sticky="ew")
        self.bar: ttk.Progressbar | None = None
        if "progress" in session.rules.can:
            look, colour = f"Player{row}.Horizontal.TProgressbar", style.colour(player)
            ttk.Style(table).configure(look, background=colour, arrowsize=theme.px(9))
            ttk.Style(table).configure(look, lightcolor=colour, darkcolor=colour)
            self.bar = ttk.Progressbar(table, maximum=1, style=look)
            self.bar.grid(row=2 * row + 1, columnspan=3, sticky="ew", pady=(0, 3))


class Players(ttk.Frame):
    def __init__(self, app: App) -> None:
        super().__init__(app.side, name="players")
        self._app = app
        self.rows: dict[str, PlayerRow] = {}
        self._built_for: object = None
        self.columnconfigure(2, weight=1)
        app.events.on("position seats language theme", self._refresh)

    def _refresh(self) -> None:
        session = self._app.session
        built_for: tuple[object, ...]
        built_for = session.rules, dict(session.seats), list(session.bots), self._app.language
        built_for = *built_for, theme.dark, theme.scale
        if built_for != self._built_for:
            self._built_for = built_for
            self._build()
        shown = scene(session.rules, session.state.position)
        counts = Counter(piece.owner for piece in shown.pieces)
        for player, row in self.rows.items():
            due = player == session.state.side and session.state.outcome is None
            row.name.configure(style="Bold.TLabel" if due else "TLabel")
            row.name.configure(foreground=theme.ACCENT if due else theme.INK)
            if row.bar is None:
                counted = session.rules.cells and len(self.rows) > 1
                row.count.configure(text=f"× {counts[player]}" if counted else "")
            else:
                share = shown.progress.get(player, 0)
                row.bar.configure(value=share)
                row.count.configure(text=f"{int(share * 100)}%")

    def _build(self) -> None:
        app = self._app
        for child in self.winfo_children():
            child.destroy()
        players = app.session.state.players
        self.rows = {name: PlayerRow(app, self, row, name) for row, name in enumerate(players)}


def speed_name(app: App) -> str:
    name = app.setting("speed", "Normal")
    return name if name in SPEEDS else "Normal"


def set_speed(app: App, name: str) -> None:
    app.board.pace = SPEEDS[name]
    app.remember("speed", name)


def install(app: App) -> None:
    Players(app).grid(row=1, sticky="ew", pady=(8, 0))
    app.board.pace = SPEEDS[speed_name(app)]
    labels = {name: name for name in SPEEDS}
    speeds = one_of("speed", labels, partial(speed_name, app), partial(set_speed, app))
    app.commands.add(submenu("speed", N_("Speed"), lambda: speeds, "view", 30))
