"""A line chart of one figure by depth."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Sequence
from typing import NamedTuple

from PIL import ImageTk

from gui_tk.art.raster import painted
from gui_tk.art.shapes import Disc, Shape, line
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.look.theme import px

_LEFT, _TOP, _BOTTOM = 70, 16, 44


class Series(NamedTuple):
    name: str
    colour: str
    points: list[tuple[int, float]]


class Chart(tk.Canvas):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, background=theme.FIELD, highlightthickness=0, height=200)
        self.series: list[Series] = []
        self._depth, self._logarithmic = 1, True
        self._lines: list[ImageTk.PhotoImage] = []
        self.bind("<Configure>", lambda _event: self._paint())
        theme.follow(self, self._paint)

    def show(self, series: Sequence[Series], depth: int, *, logarithmic: bool) -> None:
        self.series = [each for each in series if each.points]
        self._depth, self._logarithmic = depth, logarithmic
        self._paint()

    def _ticks(self) -> list[float]:
        values = [value for each in self.series for _depth, value in each.points]
        if self._logarithmic:
            low = math.floor(math.log10(max(min(values), 0.01)))
            high = math.ceil(math.log10(max(*values, 10.0 ** (low + 1))))
            return [10.0**power for power in range(low, high + 1)]
        step = next(
            s for s in (1, 2, 5, 10, 20, 50, math.ceil(max(values))) if max(values) <= 8 * s
        )
        return [float(step * n) for n in range(math.floor(max(values) / step) + 2)]

    def _paint(self) -> None:
        self.delete("all")
        if not self.series:
            return
        room = max(
            int(self.tk.call("font", "measure", "TkDefaultFont", s.name)) for s in self.series
        )
        right, bottom = self.winfo_width() - room - 30, self.winfo_height() - px(_BOTTOM)
        if right < px(_LEFT) + 40 or bottom < _TOP + 40:
            return
        ticks = self._ticks()

        def at(depth: int, value: float) -> tuple[float, float]:
            low, high, value = ticks[0], ticks[-1], max(value, ticks[0])
            if self._logarithmic:
                low, high, value = math.log(low), math.log(high), math.log(value)
            x = px(_LEFT) + 10 + (right - px(_LEFT) - 20) * (depth - 1) / max(1, self._depth - 1)
            return x, bottom - (bottom - _TOP) * (value - low) / (high - low)

        for tick in ticks:
            y = round(at(1, tick)[1])
            label = f"{tick:,.0f}" if tick >= 1 else f"{tick:g}"
            self.create_text(px(_LEFT) - 6, y, text=label, anchor="e", fill=theme.FAINT)
        for depth in range(1, self._depth + 1, 1 + self._depth // 25):
            self.create_text(at(depth, 1)[0], bottom + px(13), text=depth, fill=theme.FAINT)
        self.create_text(
            (px(_LEFT) + right) / 2, bottom + px(31), text=_("Depth"), fill=theme.FAINT
        )
        placed = [[at(*point) for point in each.points] for each in self.series]
        self._paint_lines(placed, [round(at(1, tick)[1]) for tick in ticks], right)
        self._label([points[-1] for points in placed], right)

    def _paint_lines(
        self, placed: list[list[tuple[float, float]]], grid: list[int], right: int
    ) -> None:

        shapes: list[Shape] = [line([(px(_LEFT), y), (right, y)], theme.SHADE, 1) for y in grid]
        for each, points in zip(self.series, placed, strict=True):
            shapes += [
                line(points, theme.tone(each.colour), px(2)),
                *(Disc(*at, px(3.5), theme.tone(each.colour)) for at in points),
            ]
        image = painted(tuple(shapes), self.winfo_width(), self.winfo_height(), ground=theme.FIELD)
        self._lines = [ImageTk.PhotoImage(image, master=self)]
        self.tag_lower(self.create_image(0, 0, image=self._lines[0], anchor="nw"))

    def _label(self, ends: list[tuple[float, float]], right: float) -> None:
        """Names each line beside its end, without one name on another."""
        height = int(self.tk.call("font", "metrics", "TkDefaultFont", "-linespace"))
        order = sorted(range(len(ends)), key=lambda index: ends[index][1])
        lowest = 0.0
        for rank, index in enumerate(order):
            (x, y), each = ends[index], self.series[index]
            last = self.winfo_height() - height * (len(order) - rank - 0.5)
            lowest = min(max(y, lowest + height), last)
            self.create_line(
                x + 6, y, right + 12, lowest, fill=theme.tone(each.colour), dash=(1, 3)
            )
            self.create_text(
                right + 16,
                lowest,
                text=each.name,
                anchor="w",
                fill=theme.tone(each.colour),
                tags="name",
            )
