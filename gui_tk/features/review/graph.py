"""The score, move by move."""

import tkinter as tk
from collections.abc import Callable

from PIL import ImageTk

from gui_tk.art.raster import painted
from gui_tk.art.shapes import Disc, Poly, Shape, line
from gui_tk.games import style_for
from gui_tk.look import theme
from gui_tk.look.theme import px
from pybridge.lab.review import Review
from pybridge.records.record import move_number

_LEFT, _RIGHT, _TOP, _BOTTOM = 32, 10, 8, 20


class Graph(tk.Canvas):
    """Up is good for the side that usually starts, or with three players for each curve's own.

    A click calls `pick` with a position's index.
    """

    def __init__(
        self, parent: tk.Misc, pick: Callable[[int], object], side: Callable[[str], str]
    ) -> None:
        super().__init__(parent, width=200, height=px(150), background=theme.FIELD, cursor="hand2")
        self.configure(highlightthickness=1, highlightbackground=theme.LINE)
        self._review: Review | None = None
        self._side = side
        self._current: int | None = None
        self._photo: ImageTk.PhotoImage | None = None
        self.bind("<Configure>", lambda _event: self.show(self._review))
        theme.follow(self, lambda: self.show(self._review))
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.bind(sequence, lambda event: self._review and pick(self._index_at(event.x)))

    def x(self, index: int) -> float:
        return px(_LEFT) + index * self._step

    def y(self, score: float) -> float:
        half = (self.winfo_height() - _TOP - px(_BOTTOM)) / 2
        return _TOP + half * (1 - (self._review.scale.height(score) if self._review else 0))

    @property
    def _last(self) -> int:
        return len(self._review.states) - 1 if self._review else 1

    @property
    def _step(self) -> float:
        return max(1, self.winfo_width() - px(_LEFT) - _RIGHT) / self._last

    def _index_at(self, x: float) -> int:
        return max(0, min(self._last, round((x - px(_LEFT)) / self._step)))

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
        self.delete("marker")
        if index is not None and self._review is not None:
            x, bottom = self.x(index), self.winfo_height() - px(_BOTTOM)
            self.create_line(x, _TOP, x, bottom, fill=theme.INK, dash=(2, 2), tags="marker")

    def _draw_curve(self, review: Review) -> None:
        def at(index: int, score: float) -> tuple[float, float]:
            return self.x(index), self.y(score)

        curves = {
            player: [at(index, score) for index, score in enumerate(review.curve(player))]
            for player in review.shown_players
        }
        curve = curves[review.shown_players[0]]
        shapes: list[Shape] = []
        if len(curves) == 1 and len(curve) > 1:
            shapes.append(Poly((at(0, 0), *curve, at(len(curve) - 1, 0)), theme.HIGHLIGHT))
        for leads in range(-2, 3):
            ends = [at(index, leads * review.scale.lead) for index in (0, self._last)]
            shapes.append(line(ends, theme.LINE if leads else theme.FAINT, 0.5 if leads else 1))
        for player, points in curves.items():
            shapes.append(line(points, _colour(review, player), px(2)))
        for mistake in review.worst:
            place = curves.get(mistake.player, curve)[mistake.index + 1]
            fill = theme.ALARM if len(curves) == 1 else _colour(review, mistake.player)
            shapes.append(Disc(*place, px(5), fill, theme.FIELD, 1))
        image = painted(tuple(shapes), self.winfo_width(), self.winfo_height(), ground=theme.FIELD)
        self._photo = ImageTk.PhotoImage(image, master=self)
        self.create_image(0, 0, image=self._photo, anchor="nw")

    def _draw_labels(self, review: Review) -> None:
        def label(x: float, y: float, text: str, anchor: str) -> int:
            item = self.create_text(x, y, text=text, fill=theme.FAINT, font="TkSmallCaptionFont")
            self.itemconfigure(item, anchor=anchor)
            return item

        start, bottom = review.states[0], self.winfo_height() - px(_BOTTOM)
        for leads in (-2, -1, 0, 1, 2):
            if leads % 2 == 0 or bottom > px(150):
                score = leads * review.scale.lead
                label(px(_LEFT) - 4, self.y(score), review.scale.text(score, 0), "e")
        x = px(_LEFT) + 4
        for player in review.shown_players:
            if len(review.shown_players) > 1:
                sign = label(x, _TOP - 5, "■ ", "nw")
                self.itemconfigure(sign, fill=_colour(review, player))
                x = self.bbox(sign)[2]
            x = self.bbox(label(x, _TOP - 5, self._side(player), "nw"))[2] + px(10)
        if len(start.players) == 2:
            label(px(_LEFT) + 4, bottom + 3, self._side(start.players[1]), "sw")
        every = next((n for n in (1, 2, 5, 10, 20, 50, 100) if self._last <= 16 * n), 1000)
        for index in range(self._last):
            number, opens_round = move_number(start, review.states[index])
            if opens_round and number % every == 0:
                label(self.x(index + 1), bottom + 3, str(number), "n")


def _colour(review: Review, player: str) -> str:
    alone = len(review.shown_players) == 1
    return theme.ACCENT if alone else style_for(review.states[0].rules).colour(player)
