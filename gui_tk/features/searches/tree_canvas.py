"""The canvas of a tree. Only the nodes in view are on it."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from tkinter import font, ttk
from typing import Any

from PIL import ImageTk

from gui_tk.art.raster import painted
from gui_tk.art.shapes import Poly, rounded
from gui_tk.look import theme
from pybridge.trees.drawing import LARGE, PAPER, Drawing, DrawnNode, Line, Rect, Shape, Text

_SELECTED = "#ffc929"


class TreeCanvas(tk.Canvas):
    """It lies in a `frame` with its scroll bars. A drag or the wheel scrolls; with Ctrl, it zooms.

    A click on a node calls `clicked`, and one on a straight edge `crossed`, with the node below.
    """

    def __init__(
        self,
        parent: tk.Misc,
        clicked: Callable[[Any], object],
        crossed: Callable[[Any], object] | None = None,
    ) -> None:
        self.frame = frame = ttk.Frame(parent)
        super().__init__(frame, background=theme.FIELD, highlightthickness=0, width=1, height=200)
        self.drawing = Drawing(DrawnNode(None, "leaf"))
        self.drawing.nodes.clear()
        self.selected: object = None
        self.zoom = self._usual_zoom = theme.scale
        self._clicked, self._crossed = clicked, crossed
        self._family = font.nametofont("TkDefaultFont", self).actual("family")
        self._photos: dict[tuple[object, ...], ImageTk.PhotoImage] = {}
        self._left = self._top = 0.0
        """The point of the drawing that is at the canvas's corner."""
        self._pressed = self._dragged = (0, 0)
        self._across = ttk.Scrollbar(frame, orient="horizontal", command=partial(self.scroll, 0))
        self._down = ttk.Scrollbar(frame, command=partial(self.scroll, 1))
        self._across.pack(side="bottom", fill="x")
        self._down.pack(side="right", fill="y")
        self.pack(fill="both", expand=True)
        self.bind("<Configure>", lambda _event: self.reveal(self.selected))
        self.bind("<Button-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<ButtonRelease-1>", self._release)
        for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
            self.bind(sequence, self._wheel)
        theme.follow(self, self._restyled)

    def _restyled(self) -> None:
        before, self._usual_zoom = self._usual_zoom, theme.scale
        self.zoom_by(theme.scale / before)

    def show(self, drawing: Drawing, selected: object, *, centred: bool = False) -> None:
        self.drawing, self.selected = drawing, selected
        if centred:
            self._left = drawing.nodes[selected].x - self._view()[0] / 2
        self.reveal(selected)

    def reveal(self, node: object) -> None:
        """Scrolls as little as will show the node, and its children if they fit."""
        if drawn := self.drawing.nodes.get(node):
            width, height = self._view()
            for each in (*drawn.children[-1:], *drawn.children[:1], drawn):
                reach = each.width / 2 + 24
                self._left = min(max(self._left, each.x + reach - width), each.x - reach)
                self._top = min(max(self._top, each.y + each.height + 26 - height), each.y - 30)
        self._paint()

    def at(self, x: float, y: float) -> tuple[int, int]:
        """The pixel of a point of the drawing."""
        return round((x - self._left) * self.zoom), round((y - self._top) * self.zoom)

    def fit(self, least: float, most: float) -> None:
        """Makes the tree fill the canvas, if a zoom between these two does."""
        width, height = self.winfo_width(), self.winfo_height()
        filling = min(width / self.drawing.width, height / self.drawing.height)
        self.zoom_by(max(least, min(filling, most)) / self.zoom)

    def zoom_by(self, factor: float) -> None:
        self.zoom = max(0.5, min(3.0 * theme.scale, self.zoom * factor))
        self._photos.clear()
        self.reveal(self.selected)

    def scroll(self, axis: int, how: str, amount: str, unit: str = "") -> None:
        """The command of a scroll bar. Axis 0 is across, and 1 is down."""
        corner = [self._left, self._top]
        if how == "moveto":
            corner[axis] = float(amount) * (self.drawing.width, self.drawing.height)[axis]
        else:
            corner[axis] += int(amount) * (self._view()[axis] * 0.8 if unit == "pages" else 50)
        self._left, self._top = corner
        self._paint()

    def _view(self) -> tuple[float, float]:
        return self.winfo_width() / self.zoom, self.winfo_height() / self.zoom

    def _paint(self) -> None:
        (width, height), drawing = self._view(), self.drawing
        spare = drawing.width - width
        self._left = left = spare / 2 if spare < 0 else max(0, min(self._left, spare))
        self._top = top = max(0, min(self._top, drawing.height - height))
        right, bottom = left + width, top + height
        self.addtag_all("old")
        for each in drawing.nodes.values():
            if (below := each.children) and below[0].y > top and each.y < bottom:
                self._put(each.edges() if below[0].x < right and below[-1].x > left else ())
        for each in drawing.nodes.values():
            if not (left - each.width < each.x < right + each.width and top - 70 < each.y < bottom):
                continue
            if each.node is self.selected:
                size = each.width + 8, each.height + 8
                self._put([Rect(each.x, each.y + each.height / 2, *size, _SELECTED, None, 10)])
            self._put(each.shapes())
        self.delete("old")  # Only now: Tk unloads a font that no item uses.
        self._across.set(left / drawing.width, right / drawing.width)
        self._down.set(top / drawing.height, bottom / drawing.height)

    def _put(self, shapes: Iterable[Shape]) -> None:
        create = partial(self.tk.call, self, "create")  # Half the time of create_text and its like.
        for shape in shapes:
            if isinstance(shape, Text):
                large = shape.size >= LARGE
                pixels = round(shape.size * self.zoom * (0.9 if large else 1))
                face = self._family, -pixels, "bold" if large else "normal"
                look = "-text", shape.words, "-font", face, "-fill", theme.tone(shape.colour)
                create("text", *self.at(shape.x, shape.y), *look)
            elif isinstance(shape, Line):
                points = [number for point in shape.points for number in self.at(*point)]
                line = "-width", shape.width * self.zoom, "-dash", "3 3" if shape.dashed else ""
                kind = "line" if shape.width else "polygon"
                create(kind, points, "-fill", theme.tone(shape.colour), *line)
            elif shape.outline or shape.fill != PAPER:  # No edge here runs behind a count.
                create("image", *self.at(shape.x, shape.y), "-image", self._photo(shape))

    def _photo(self, rect: Rect) -> ImageTk.PhotoImage:
        """Tk cannot draw a round corner smoothly."""
        if (key := rect[2:]) not in self._photos:
            width, height = round(rect.width * self.zoom), round(rect.height * self.zoom)
            corners = rounded(0.6, 0.6, width - 0.6, height - 0.6, rect.radius * self.zoom)
            shape = Poly(
                corners, theme.tone(rect.fill), rect.outline and theme.tone(rect.outline), 1.2
            )
            self._photos[key] = ImageTk.PhotoImage(painted((shape,), width, height), master=self)
        return self._photos[key]

    def _press(self, event: tk.Event[tk.Canvas]) -> None:
        self.focus_set()
        self._pressed = self._dragged = event.x, event.y

    def _drag(self, event: tk.Event[tk.Canvas]) -> None:
        self._left -= (event.x - self._dragged[0]) / self.zoom
        self._top -= (event.y - self._dragged[1]) / self.zoom
        self._dragged = event.x, event.y
        self._paint()

    def _release(self, event: tk.Event[tk.Canvas]) -> None:
        if math.dist((event.x, event.y), self._pressed) > 6:
            return
        x, y = self._left + event.x / self.zoom, self._top + event.y / self.zoom
        near: dict[object, float] = {}
        for node, drawn in self.drawing.nodes.items():
            below = 18 if drawn.hidden else 2
            if (
                abs(x - drawn.x) <= drawn.width / 2 + 2
                and -2 <= y - drawn.y <= drawn.height + below
            ):
                self._clicked(node)
                return
            if self._crossed and drawn.route:
                start, end = (complex(*point) for point in drawn.route)
                way, click = end - start, complex(x, y) - start
                near[node] = abs(click - way * max(0.0, min(1.0, (click / way).real)))
        if self._crossed and near and near[node := min(near, key=near.__getitem__)] <= 10:
            self._crossed(node)

    def _wheel(self, event: tk.Event[tk.Canvas]) -> None:
        up = event.num == 4 or (event.num != 5 and event.delta > 0)
        shift, control = int(event.state) & 1, int(event.state) & 4
        if control:
            self.zoom_by(1.15 if up else 1 / 1.15)
        else:
            down = not shift and self.drawing.height > self._view()[1]
            self.scroll(int(down), "scroll", "-1" if up else "1")
