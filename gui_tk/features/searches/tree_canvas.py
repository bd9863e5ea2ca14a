"""The canvas of the search tree. Only the cards in view are on it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import font

from PIL import Image, ImageTk

from gui_tk.art.raster import painted
from gui_tk.art.shapes import Poly, rounded
from gui_tk.look import theme
from pybridge.trees.tree import TreeNode
from pybridge.trees.tree_drawing import COLOURS, CUT, EDGES, FAINT, LARGE, ROW, SMALL, Card, Drawing

_RING = 4


class TreeCanvas(tk.Canvas):
    """Drag or use the wheel to scroll, and Ctrl with the wheel to zoom."""

    def __init__(self, parent: tk.Misc, clicked: Callable[[TreeNode], object]) -> None:
        super().__init__(parent, background=theme.FIELD, highlightthickness=0, height=200)
        self.drawing = Drawing({}, 0, 0)
        self.selected: TreeNode | None = None
        self.zoom = self._usual_zoom = theme.scale
        self._clicked = clicked
        self._family = font.nametofont("TkDefaultFont", self).actual("family")
        self._photos: dict[tuple[int, int, str, bool], ImageTk.PhotoImage] = {}
        self._left = self._top = 0.0
        """The point of the drawing that is at the canvas's corner."""
        self._pressed = self._dragged = (0, 0)
        self.scrolled: Callable[[tuple[float, float], tuple[float, float]], object] = lambda *_: 0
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

    def show(self, drawing: Drawing, selected: TreeNode | None) -> None:
        self.drawing, self.selected = drawing, selected
        self.reveal(selected)

    def reveal(self, node: TreeNode | None) -> None:
        """Scrolls as little as will show the node, and its children if they fit."""
        if node is not None and (card := self.drawing.cards.get(node)):
            width, height = self._view()
            for each in (*card.children[-1:], *card.children[:1], card):
                reach = each.width / 2 + 24
                self._left = min(max(self._left, each.x + reach - width), each.x - reach)
                self._top = min(max(self._top, each.y + each.height + 26 - height), each.y - 30)
        self._paint()

    def centre(self, node: TreeNode) -> None:
        """Scrolls sideways until the node is in the middle."""
        self._left = self.drawing.cards[node].x - self._view()[0] / 2
        self._paint()

    def middle_of(self, node: TreeNode) -> tuple[int, int]:
        card = self.drawing.cards[node]
        return self._at(card.x, card.y + card.height / 2)

    def fit(self) -> None:
        """Enlarges a small tree until it fills the canvas."""
        across = self.winfo_width() / self.drawing.width
        down = self.winfo_height() / self.drawing.height
        self.zoom_by(max(self._usual_zoom, min(across, down, 1.8 * self._usual_zoom)) / self.zoom)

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

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._left) * self.zoom), round((y - self._top) * self.zoom)

    def _paint(self) -> None:
        (width, height), drawing = self._view(), self.drawing
        spare = drawing.width - width
        self._left = spare / 2 if spare < 0 else max(0, min(self._left, spare))
        self._top = max(0, min(self._top, drawing.height - height))
        right, bottom = self._left + width, self._top + height
        self.addtag_all("old")
        rows = [card for card in drawing.cards.values() if self._top - ROW < card.y < bottom]
        for card in rows:
            if card.children and card.children[0].x < right and card.children[-1].x > self._left:
                self._paint_edges(card, right)
        for card in rows:
            if self._left - card.width < card.x < right + card.width:
                self._paint_card(card)
        self.delete("old")  # Only now: Tk unloads a font that no item uses.
        across, down = max(1, drawing.width), max(1, drawing.height)
        self.scrolled((self._left / across, right / across), (self._top / down, bottom / down))

    def _paint_edges(self, parent: Card, right: float) -> None:
        start = parent.y + parent.height
        fork = parent.children[0].y - 14
        # The farthest first, so that each stretch of the shared bar gets its nearest child's look.
        for child in sorted(
            parent.children, key=lambda c: (list(EDGES).index(c.edge), -abs(c.x - parent.x))
        ):
            colour, width, dashed = EDGES[child.edge]
            x = max(self._left - 20, min(child.x, right + 20))
            points = [(parent.x, start), (parent.x, fork), (x, fork), (x, child.y)]
            if dashed:  # Dashes drawn over each other would make a solid line.
                before = parent.children[child.node.index - 1].x
                points = [(max(before, self._left - 20), fork), *points[2:]]
            self.create_line(
                [self._at(*point) for point in points],
                fill=theme.tone(colour),
                width=max(1, round(width * self.zoom)),
                dash=(3, 3) if dashed else "",
                joinstyle="miter",
            )
            if dashed and x == child.x:
                self._text(x, fork + 6, "×", LARGE, CUT)

    def _paint_card(self, card: Card) -> None:
        lit = card.node is self.selected
        key = round(card.width * self.zoom), round(card.height * self.zoom), card.kind, lit
        if key not in self._photos:
            self._photos[key] = ImageTk.PhotoImage(_card_image(*key), master=self)
        self.create_image(self.middle_of(card.node), image=self._photos[key])
        if card.node.parts:
            reach = card.width / 2 + 5
            corners = [(card.x - reach, card.y - 5), (card.x + reach, card.y + card.height + 5)]
            box = [self._at(*corner) for corner in corners]
            self.create_rectangle(box, outline=theme.tone(CUT), width=3, tags="parts")
        if corners := card.sign():
            self.create_polygon([self._at(*point) for point in corners], fill=COLOURS[card.kind][1])
        for line in card.lines():
            self._text(*line)
        if card.hidden:
            self._text(card.x, card.y + card.height + 9, f"+{card.hidden:,}", SMALL, theme.ACCENT)

    def _text(self, x: float, y: float, text: str, size: int, colour: str = FAINT) -> None:
        large = size == LARGE
        pixels = round((size - large) * self.zoom)
        face = (self._family, -pixels, "bold" if large else "normal")
        # Half the time of create_text, and most of a tree is text.
        options = "-text", text, "-font", face, "-fill", theme.tone(colour)
        self.tk.call(self, "create", "text", *self._at(x, y), *options)

    def _press(self, event: tk.Event[tk.Canvas]) -> None:
        self.focus_set()
        self._pressed = self._dragged = event.x, event.y

    def _drag(self, event: tk.Event[tk.Canvas]) -> None:
        self._left -= (event.x - self._dragged[0]) / self.zoom
        self._top -= (event.y - self._dragged[1]) / self.zoom
        self._dragged = event.x, event.y
        self._paint()

    def _release(self, event: tk.Event[tk.Canvas]) -> None:
        if abs(event.x - self._pressed[0]) + abs(event.y - self._pressed[1]) > 6:
            return
        x, y = self._left + event.x / self.zoom, self._top + event.y / self.zoom
        for card in self.drawing.cards.values():
            if abs(x - card.x) <= card.width / 2 + 2 and -2 <= y - card.y <= card.height + 18:
                self._clicked(card.node)
                return

    def _wheel(self, event: tk.Event[tk.Canvas]) -> None:
        up = event.num == 4 or (event.num != 5 and event.delta > 0)
        shift, control = int(event.state) & 1, int(event.state) & 4
        if control:
            self.zoom_by(1.15 if up else 1 / 1.15)
        else:
            down = not shift and self.drawing.height > self._view()[1]
            self.scroll(int(down), "scroll", "-1" if up else "1")


def _card_image(width: int, height: int, kind: str, lit: bool) -> Image.Image:
    fill, outline = map(theme.tone, COLOURS[kind])
    right, bottom = width + 2 * _RING, height + 2 * _RING
    card = rounded(_RING, _RING, right - _RING - 0.5, bottom - _RING - 0.5, 6)
    shapes = [Poly(rounded(0, 0, right, bottom, 10), "#ffc929")] if lit else []
    shapes.append(Poly(card, fill, outline, 1.35 if kind in ("max", "min") else 1))
    return painted(tuple(shapes), right, bottom)
