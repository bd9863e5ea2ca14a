"""Where each cell is, in pixels."""

import math
from collections.abc import Iterable

from gui_tk.art.shapes import Disc, Figure, arrow, line
from gui_tk.art.style import NIGHT, Link, Style
from pybridge.play.values import CellId


class Layout:
    """A board in the middle of `width` by `height` pixels, as large as fits, times `zoom`.

    Every cell's middle falls on a whole pixel, so that the gaps between cells are even.
    `focus` is the point in the middle, in cells from the middle of the board. `around` names the
    cells that must fit, if not all. `spare` pixels stay free above the board and below it,
    and `aside` pixels to its left and right.
    """

    def __init__(
        self,
        style: Style,
        width: int,
        height: int,
        *,
        flipped: bool = False,
        zoom: float = 1.0,
        focus: tuple[float, float] = (0, 0),
        around: Iterable[CellId] | None = None,
        spare: int = 0,
        aside: int = 0,
    ) -> None:
        self.style, self.width, self.height = style, width, height
        fitted = [style.cells[number] for number in around or style.cells]
        xs, ys = [cell.x for cell in fitted] or [0], [cell.y for cell in fitted] or [0]
        self._half = half_x, half_y = (max(xs) - min(xs)) / 2, (max(ys) - min(ys)) / 2
        fit = min(
            (width - 2 * aside) / (2 * half_x + 2 * style.margin),
            (height - 2 * spare) / (2 * half_y * style.row_height + 2 * style.margin),
        )
        self.unit = max(4, int(fit * zoom / 2) * 2)
        self.row = round(self.unit * style.row_height)
        self.focus = (
            _within(focus[0], half_x + style.margin - width / 2 / self.unit),
            _within(focus[1], half_y + style.margin - height / 2 / self.row),
        )
        self._middle = (
            round(width / 2 - self.focus[0] * self.unit),
            round(height / 2 - self.focus[1] * self.row),
        )
        turn = -1 if flipped else 1
        self.centres = {
            number: (
                self._middle[0] + round(turn * (cell.x - min(xs) - half_x) * self.unit),
                self._middle[1] + round(turn * (cell.y - min(ys) - half_y) * self.row),
            )
            for number, cell in style.cells.items()
        }

    def cell_at(self, x: float, y: float) -> CellId | None:
        if not self.centres:
            return None
        number = min(self.centres, key=lambda cell: math.dist(self.centres[cell], (x, y)))
        cx, cy = self.centres[number]
        reach_x = max(px for px, _ in self.style.outline) * self.unit
        reach_y = max(py for _, py in self.style.outline) * self.unit
        return number if abs(x - cx) <= reach_x and abs(y - cy) <= reach_y else None

    def rectangle(self, reach: float) -> tuple[int, int, int, int]:
        """The box that goes `reach` past the middles of the outermost cells."""
        x, y = self._middle
        dx = round((self._half[0] + reach) * self.unit)
        dy = round(self._half[1] * self.row + reach * self.unit)
        return x - dx, y - dy, x + dx, y + dy

    def offset(self, start: CellId, end: CellId) -> tuple[float, float]:
        (x1, y1), (x2, y2) = self.centres[start], self.centres[end]
        return (x2 - x1) / self.unit, (y2 - y1) / self.unit

    def arrow(self, start: CellId, end: CellId, colour: str, weight: float = 1) -> Figure:
        """An arrow to be drawn on the cell `start`, or a ring if it ends there too."""
        if start == end:
            paints = (NIGHT, 0.04 + 0.08 * weight), (colour, 0.08 * weight)
            return tuple(Disc(0, 0, 0.4, None, *paint) for paint in paints)
        girth = 0.11 if self.style.crowded else 0.07
        return arrow(*self.offset(start, end), colour, girth * weight)

    def link(self, link: Link) -> Figure:
        """A ring on the cell `link.start`, which stays in view, and a band to the other."""
        dx, dy = self.offset(link.start, link.end)
        ends = ((dx * 0.46, dy * 0.46), (dx * 0.9, dy * 0.9))
        return (
            line(ends, "#ffffff", 0.25),
            Disc(0, 0, 0.39, None, "#ffffff", 0.14),
            Disc(0, 0, 0.39, None, link.colour, 0.1),
            line(ends, link.colour, 0.19),
        )

    def trail(self, leg: Link) -> Figure:
        """A dot on the cell `leg.start`, and a line to the other."""
        ends = ((0.0, 0.0), self.offset(leg.start, leg.end))
        return (
            line(ends, NIGHT, 0.13),
            Disc(0, 0, 0.12, leg.colour, NIGHT, 0.03),
            line(ends, leg.colour, 0.08),
        )


def _within(value: float, limit: float) -> float:
    return max(-limit, min(limit, value)) if limit > 0 else 0
