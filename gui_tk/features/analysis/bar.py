"""The evaluation bar."""

from __future__ import annotations

import tkinter as tk

from gui_tk.look import theme


class Bar(tk.Canvas):
    """One player's colour from the left, as far as its `share`, and the other's beyond."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=1, height=theme.px(14), highlightthickness=1)
        self.configure(background=theme.SHADE, highlightbackground=theme.FAINT)
        self.share = 0.5
        self._colours: tuple[str, str | None] | None = None
        self.bind("<Configure>", lambda _event: self._paint())
        theme.follow(self, self._paint)

    def show(self, share: float, own: str, other: str | None) -> None:
        self.share, self._colours = share, (own, other)
        self._paint()

    def _paint(self) -> None:
        self.delete("all")
        self.configure(height=theme.px(14))
        width, height = self.winfo_width(), self.winfo_height()
        if self._colours is not None:
            own, other = self._colours
            self.create_rectangle(0, 0, width, height, fill=other or theme.SHADE, width=0)
            self.create_rectangle(0, 0, self.share * width, height, fill=own, width=0)
        self.create_line(width / 2, 0, width / 2, height, fill=theme.ALARM, width=theme.px(1))
