"""A drop-down list of who can play a side."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from PIL import Image, ImageTk

from gui_tk.art.raster import stamp
from gui_tk.art.shapes import Disc
from gui_tk.games import style_for
from gui_tk.look import theme
from gui_tk.session import player_label
from pybridge.play.board import Piece
from pybridge.play.players import Player
from pybridge.play.rules import Rules


class PlayerChooser(ttk.Combobox):
    def __init__(
        self,
        parent: tk.Misc,
        choices: list[Player],
        player: Player,
        changed: Callable[[Player], object] = lambda _player: None,
    ) -> None:
        self._choices = choices if player in choices else [*choices, player]
        labels = [player_label(choice) for choice in self._choices]
        super().__init__(parent, state="readonly", values=labels, width=19)
        self.current(self._choices.index(player))
        self.bind("<<ComboboxSelected>>", lambda _event: changed(self.player))

    @property
    def player(self) -> Player:
        return self._choices[self.current()]


def piece_icon(master: tk.Misc, rules: Rules, piece: Piece, size: int = 28) -> ImageTk.PhotoImage:
    """A piece on the window's background. Whoever shows it must keep a reference to it."""
    size = theme.px(size)
    image = Image.new("RGB", (size, size), theme.PAPER)
    if theme.dark and not style_for(rules).crowded:  # A black piece would not show.
        stamp(image, (Disc(0, 0.015, 0.45, theme.FAINT),), size, size // 2, size // 2)
    stamp(image, style_for(rules).piece(piece), size, size // 2, size // 2)
    return ImageTk.PhotoImage(image, master=master)
