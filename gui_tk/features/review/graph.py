"""The score, move by move."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from PIL import Image, ImageDraw, ImageTk

from gui_tk.shell import theme
from gui_tk.shell.i18n import word
from pybridge.lab.review import MAN, Review, advantage
from pybridge.records.record import move_number

_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 10, 8, 20
_SMOOTH = 2  # Tk draws jagged lines, so the curve is drawn larger and shrunk.


class Graph(tk.Canvas):
    """Up is good for the side that usually starts. A click calls `pick` with a position's index."""

    def __init__(self, parent: tk.Misc, pick: Callable[[int], object]) -> None:
        super().__init__(parent, width=200, height=150, background=theme.FIELD, cursor="hand2")
        self.configure(highlightthickness=1, highlightbackground=theme.LINE)
        self._review: Review | None = None
        self._current: int | None = None
        self._photo: ImageTk.PhotoImage | None = None
        self.bind("<Configure>", lambda _event: self.show(self._review))
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.bind(sequence, lambda event: self._review and pick(self._index_at(event.x)))

    def x(self, index: int) -> float:
        return _LEFT + index * self._step

    def y(self, score: float) -> float:
        half = (self.winfo_height() - _TOP - _BOTTOM) / 2
        return _TOP + half * (1 - advantage(score))

    @property
    def _last(self) -> int:
        return len(self._review.states) - 1 if self._review else 1

    @property
    def _step(self) -> float:
        return max(1, self.winfo_width() - _LEFT - _RIGHT) / self._last

    def _index_at(self, x: float) -> int:
        return max(0, min(self._last, round((x - _LEFT) / self._step)))

    def show(self, review: Review | None) -> None:
        self._review = review
        self.delete("all")
        if review is not None:
            self._draw_curve(review)
            self._draw_labels(review)
            self.point_at(self._current)

    def point_at(self, index: int | None) -> None:
        """Marks the position that is on the board."""
        self._current = index
        self.delete("current")
        if index is not None and self._review is not None:
            x, bottom = self.x(index), self.winfo_height() - _BOTTOM
            self.create_line(x, _TOP, x, bottom, fill=theme.INK, dash=(2, 2), tags="current")

    def _draw_curve(self, review: Review) -> None:
        def at(index: int, score: float) -> tuple[float, float]:
            return self.x(index) * _SMOOTH, self.y(score) * _SMOOTH

        size = self.winfo_width() * _SMOOTH, self.winfo_height() * _SMOOTH
        image = Image.new("RGB", size, theme.FIELD)
        pen = ImageDraw.Draw(image)
        curve = [at(index, score) for index, score in enumerate(review.scores)]
        if len(curve) > 1:
            pen.polygon([at(0, 0), *curve, at(len(curve) - 1, 0)], theme.HIGHLIGHT)
        for men in range(-2, 3):
            colour = theme.LINE if men else theme.FAINT
            pen.line([at(0, men * MAN), at(self._last, men * MAN)], colour, 1 if men else _SMOOTH)
        pen.line(curve, theme.ACCENT, 2 * _SMOOTH, "curve")
        for mistake in review.worst:
            (x, y), r = curve[mistake.index + 1], 5.5 * _SMOOTH
            pen.ellipse((x - r, y - r, x + r, y + r), theme.ALARM, theme.FIELD, _SMOOTH)
        self._photo = ImageTk.PhotoImage(image.reduce(_SMOOTH), master=self)
        self.create_image(0, 0, image=self._photo, anchor="nw")

    def _draw_labels(self, review: Review) -> None:
        def label(x: float, y: float, text: str, anchor: str) -> None:
            item = self.create_text(x, y, text=text, fill=theme.FAINT, font="TkSmallCaptionFont")
            self.itemconfigure(item, anchor=anchor)

        start, bottom = review.states[0], self.winfo_height() - _BOTTOM
        for men in (-2, -1, 0, 1, 2):
            if men % 2 == 0 or bottom > 150:
                label(_LEFT - 4, self.y(men * MAN), f"{men:+d}" if men else "0", "e")
        label(_LEFT + 4, _TOP - 5, word(start.players[0]), "nw")
        label(_LEFT + 4, bottom + 3, word(start.players[1]), "sw")
        every = next((n for n in (1, 2, 5, 10, 20, 50, 100) if self._last <= 16 * n), 1000)
        for index in range(self._last):
            number, opens_round = move_number(start, index)
            if opens_round and number % every == 0:
                label(self.x(index + 1), bottom + 3, str(number), "n")
