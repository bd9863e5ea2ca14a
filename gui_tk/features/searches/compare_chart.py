"""A line chart of one figure by depth, or a bar chart."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import font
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
        self._paint: Callable[[], object] = lambda: None
        self.bind("<Configure>", lambda _event: self._paint())
        theme.follow(self, lambda: self._paint())

    def show_bars(self, title: str, bars: dict[str, tuple[int, bool]]) -> None:
        """Each name's count, and whether that is unfinished. Each tenfold is equally long."""
        self._paint = partial(self.show_bars, title, bars)
        self.delete("all")
        left, right = px(84), self.winfo_width() - px(70)
        pitch = min(px(48), self.winfo_height() / (len(bars) + 1.2))
        longest = max(math.log(2 + count) for count, _stopped in bars.values())
        self.create_text(8, pitch / 2, text=title, anchor="w", fill=theme.FAINT)
        for row, (name, (count, stopped)) in enumerate(bars.items()):
            y, end = (row + 1.5) * pitch, left + max(0, right - left) * math.log1p(count) / longest
            fill = theme.DISABLED if stopped else theme.ACCENT
            self.create_rectangle(left, y - pitch / 3, end, y + pitch / 3, fill=fill, width=0)
            self.create_text(left - 6, y, text=name, anchor="e", fill=theme.INK)
            self.create_text(
                end + 6, y, text=f"{count:,}" + "+" * stopped, anchor="w", fill=theme.INK
            )

    def show(self, series: Sequence[Series], depth: int, logarithmic: bool) -> None:
        self._paint = partial(self.show, series, depth, logarithmic)
        self.series = sorted(
            (each for each in series if each.points), key=lambda s: -s.points[-1][1]
        )
        self.delete("all")
        face, width, height = (
            font.nametofont("TkDefaultFont", self),
            self.winfo_width(),
            self.winfo_height(),
        )
        names = max((face.measure(each.name) for each in self.series), default=width)
        left, right, bottom = px(_LEFT), width - names - 30, height - px(_BOTTOM)
        if right < left + 40 or bottom < _TOP + 40:
            return
        ticks = _ticks(
            [value for each in self.series for _depth, value in each.points], logarithmic
        )
        scale: Callable[[float], float] = math.log if logarithmic else float
        low, high = scale(ticks[0]), scale(ticks[-1])

        def at(ply: int, value: float) -> tuple[float, float]:
            x = left + 10 + (right - left - 20) * (ply - 1) / max(1, depth - 1)
            return x, bottom - (bottom - _TOP) * (scale(max(value, ticks[0])) - low) / (high - low)

        shapes: list[Shape] = []
        for tick in ticks:
            y, label = at(1, tick)[1] // 1 + 0.5, f"{tick:,.0f}" if tick >= 1 else f"{tick:g}"
            self.create_text(left - 6, y, text=label, anchor="e", fill=theme.FAINT)
            shapes.append(line([(left, y), (right, y)], theme.SHADE, 1))
        for ply in range(1, depth + 1, 1 + depth // 25):
            self.create_text(at(ply, 1)[0], bottom + px(13), text=ply, fill=theme.FAINT)
        self.create_text((left + right) / 2, bottom + px(31), text=_("Depth"), fill=theme.FAINT)
        pitch, level = face.metrics("linespace"), 0.0
        for rank, each in enumerate(self.series):
            points, colour = [at(*point) for point in each.points], theme.tone(each.colour)
            shapes += [line(points, colour, px(2)), *(Disc(*p, px(3.5), colour) for p in points)]
            # Each name stands beside the end of its line, and none on another.
            (x, y), last = points[-1], height - pitch * (len(self.series) - rank - 0.5)
            level = min(max(y, level + pitch), last)
            self.create_line(x + 6, y, right + 12, level, fill=colour, dash=(1, 3))
            self.create_text(
                right + 16, level, text=each.name, anchor="w", fill=colour, tags="name"
            )
        image = painted(tuple(shapes), width, height, theme.FIELD)
        self._lines = ImageTk.PhotoImage(image, master=self)
        self.tag_lower(self.create_image(0, 0, image=self._lines, anchor="nw"))


def _ticks(values: list[float], logarithmic: bool) -> list[float]:
    if logarithmic:
        low = math.floor(math.log10(max(min(values), 0.01)))
        high = math.ceil(math.log10(max(*values, 10.0 ** (low + 1))))
        return [10.0**power for power in range(low, high + 1)]
    step = next(s for s in (1, 2, 5, 10, 20, 50, math.ceil(max(values))) if max(values) <= 8 * s)
    return [float(step * n) for n in range(math.floor(max(values) / step) + 2)]
