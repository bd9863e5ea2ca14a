"""The position editor. It lets anything be placed, and Prolog says what is impossible."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.board.cursor import Cursor
from gui_tk.board.mouse import Mouse
from gui_tk.board.player_chooser import piece_icon
from gui_tk.board.view import BoardView
from gui_tk.i18n import _, say, word
from gui_tk.look import theme
from gui_tk.widgets.dialog import Dialog
from pybridge import InvalidPosition
from pybridge.play.board import Piece, Scene, compose, scene
from pybridge.play.players import PERSON
from pybridge.play.state import State
from pybridge.play.values import CellId
from pybridge.records.record import Record


class Editor(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app.root, _("Set up a position"))
        self._rules = rules = app.session.rules
        self._state: State | None = None
        self.board = BoardView(
            self.body, rules, size=min(theme.dense(760), self.winfo_screenheight() - theme.px(210))
        )
        self.board.numbered, self.board.flipped = True, app.board.flipped
        self.board.pack(side="left", fill="both", expand=True)
        Mouse(self.board, lambda: None, lambda cell, _dragged: self.put(cell), lambda _cell: None)
        Cursor(self.board, self.put, keys=("space",))
        self._players = [side for place in self.board.style.seats for side in place]

        side = ttk.Frame(self.body, padding=(14, 0, 0, 0))
        side.pack(side="right", fill="y")
        hint = _("Choose a piece, and click a cell to put it there. Click again to take it away.")
        ttk.Label(side, text=hint, wraplength=theme.px(260)).pack(anchor="w")
        self._brush = tk.IntVar(self, 0)
        self._make_palette(side)
        self._flags: dict[tuple[str, str], tk.BooleanVar] = {}
        for flag, kind, words in rules.settable:
            ticked = self._flags[flag, kind] = tk.BooleanVar(self, False)
            ttk.Checkbutton(side, text=_(words), variable=ticked).pack(anchor="w")
        ttk.Label(side, text=_("To move"), style="Bold.TLabel").pack(anchor="w", pady=(6, 2))
        self.turn = ttk.Combobox(side, state="readonly", values=list(map(word, self._players)))
        self.turn.bind("<<ComboboxSelected>>", lambda _event: self._check())
        self.turn.pack(anchor="w")
        strip = ttk.Frame(side)
        strip.pack(anchor="w", pady=8)
        self.clear = ttk.Button(strip, text=_("Clear"), command=partial(self._show, ()))
        self.clear.pack(side="left")
        start = partial(self._load, app.session.state.anew())
        ttk.Button(strip, text=_("Starting position"), command=start).pack(side="left", padx=4)
        self.problem = ttk.Label(side, style="Alarm.TLabel", wraplength=theme.px(260))
        self.problem.pack(anchor="w")

        def play() -> None:
            assert self._state is not None
            app.replace_game(Record.starting_at(self._state))

        def analyse() -> None:
            """The computer takes no side, as it would move at once."""
            assert self._state is not None
            seats = dict.fromkeys(self._state.players, PERSON)
            app.session.start(Record.starting_at(self._state), seats=seats)
            app.commands["analyse"].run()

        self.add_button(_("Cancel"))
        self._starts = [self.add_button(_("Play from here"), play, default=True)]
        if app.commands["analyse"].enabled():
            self._starts.append(self.add_button(_("Analyse"), partial(app.if_allowed, analyse)))
        self._load(app.session.state)
        self.show(focus=self.board)

    def _make_palette(self, parent: tk.Misc) -> None:
        table = ttk.Frame(parent)
        table.pack(anchor="w", pady=8)
        kinds = self._rules.kinds
        self._brushes = [Piece(0, player, kind) for player in self._players for kind in kinds]
        self._icons = [piece_icon(self, self._rules, piece, 30) for piece in self._brushes]
        self.palette: dict[tuple[str, str], ttk.Radiobutton] = {}
        for row, player in enumerate(self._players):
            ttk.Label(table, text=word(player)).grid(row=row, column=0, sticky="w", padx=(0, 6))
        for index, piece in enumerate(self._brushes):
            button = ttk.Radiobutton(table, image=self._icons[index], value=index)
            button.configure(variable=self._brush)
            button.grid(row=index // len(kinds), column=1 + index % len(kinds), padx=2)
            self.palette[piece.owner, piece.kind] = button

    def put(self, cell: CellId) -> None:
        piece = self._brushes[self._brush.get()]._replace(cell=cell)
        settable = [flag for flag, kind in self._flags if kind == piece.kind]
        piece = piece._replace(flags=tuple(f for f in settable if self._flags[f, piece.kind].get()))
        pieces = dict(self.board.pieces)
        old = pieces.pop(cell, None)
        # Other flags follow from where a piece stands.
        if old is None or old._replace(flags=tuple(f for f in old.flags if f in settable)) != piece:
            pieces[cell] = piece
        self._show(tuple(pieces.values()))

    def _load(self, state: State) -> None:
        self.turn.current(self._players.index(state.turn))
        self._show(scene(state.rules, state.position).pieces)

    def _show(self, pieces: tuple[Piece, ...]) -> None:
        self.board.show_scene(self._rules, Scene(pieces))
        self._check()

    def _check(self) -> None:
        text = compose(self._rules, self._players[self.turn.current()], self.board.pieces.values())
        problem = None
        try:
            self._state = State.start(self._rules, text)
            self.board.show_position(self._rules, self._state.position)
        except InvalidPosition as error:
            problem = error.message
        self.problem.configure(text=say(problem) if problem else "")
        self.board.light(problem)
        for button in self._starts:
            button.state(["disabled" if problem else "!disabled"])
