"""Buttons at the foot of the board, for moves that clicks cannot make or cannot tell apart."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from gui_tk.look import theme
from pybridge import Move

MOST = 400
"""More would make each turn slow. The rest can be typed."""
SHARE = 0.3
"""The most that they take of the board's height. Further rows scroll."""


class Choices(ttk.Frame):
    """`point` gets the move of the button under the pointer, or else nothing."""

    def __init__(
        self,
        board: tk.Canvas,
        play: Callable[[Move], object],
        point: Callable[[Move | None], object],
    ) -> None:
        super().__init__(board)
        self._board, self._play, self._point = board, play, point
        self.buttons: dict[str, ttk.Button] = {}
        self._moves: list[Move] = []
        self.share = 0.0
        """How much of the board's height the buttons take."""
        # A text wraps its buttons as it would wrap words.
        self._rows = tk.Text(self, background=theme.TABLE, highlightthickness=0, padx=1)
        self._rows.configure(cursor="arrow", state="disabled", takefocus=False, wrap="char")
        self._rows.tag_configure("all", justify="center")
        self._bar = ttk.Scrollbar(self, command=self._rows.yview)
        self._rows.configure(yscrollcommand=self._bar.set)
        self._rows.place(relwidth=1, relheight=1)
        board.bind("<Configure>", lambda _event: self._fit(), add="+")
        theme.follow(self, lambda: self.after_idle(self._fit))

    def offer(self, moves: list[Move]) -> None:
        if moves == self._moves:
            return
        self._moves = moves
        for button in self.buttons.values():
            button.destroy()
        self.buttons = {}
        self._rows.configure(state="normal")
        self._rows.delete("1.0", "end")
        for move in moves[:MOST]:
            # The move replaces this button, which must first finish its click.
            play = partial(self._board.after_idle, self._chosen, move)
            button = ttk.Button(self._rows, text=move.text, command=play)
            # The board makes no way for a choice in the middle of a move, so that one is low.
            button.configure(padding=(theme.px(14), theme.px(2 if move.path else 7)))
            button.bind("<Return>", partial(lambda button, _event: button.invoke(), button))
            button.bind("<Enter>", partial(lambda move, _event: self._point(move), move))
            button.bind("<Leave>", lambda _event: self._point(None))
            self._rows.window_create("end", window=button, padx=4, pady=4)
            self.buttons[move.text] = button
        self._rows.insert("end", " …" if len(moves) > MOST else "")
        self._rows.tag_add("all", "1.0", "end")
        self._rows.configure(state="disabled", foreground=theme.CHALK)
        self._fit()

    def _chosen(self, move: Move) -> None:
        if move in self._moves:
            self._board.focus_set()
            self._play(move)

    def _fit(self) -> None:
        if not self.buttons:
            self.place_forget()
            self.share = 0
            return
        space, rows, used = self._board.winfo_width() - 60, 1, 0
        for button in self.buttons.values():
            used += (width := button.winfo_reqwidth() + 8)
            if used > space:
                rows, used = rows + 1, width
        wanted, most = rows * (button.winfo_reqheight() + 8) + 6, self._board.winfo_height() * SHARE
        lift = 0 if self._moves[0].path else 8
        self.place(
            relx=0.5, rely=1, y=-lift, anchor="s", width=space + 44, height=min(wanted, most)
        )
        self.share = min(SHARE, (wanted + 8) / max(400, self._board.winfo_height()))
        if wanted > most:
            self._bar.pack(side="right", fill="y")
            self._rows.place(width=-self._bar.winfo_reqwidth())
        else:
            self._bar.pack_forget()
            self._rows.place(width=0)
