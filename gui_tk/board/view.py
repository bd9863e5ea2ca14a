"""A canvas that shows a board. It takes no moves: see play.py for one that does."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from tkinter import font
from typing import NamedTuple

from PIL import ImageTk

from gui_tk.art import picture
from gui_tk.art.layout import Layout
from gui_tk.art.raster import sprite
from gui_tk.art.shapes import Figure, Label, Poly, rounded
from gui_tk.art.style import GOLD, NIGHT, PINK, Link
from gui_tk.games import style_for
from gui_tk.look import theme
from gui_tk.widgets.watch import Timer
from pybridge import Move
from pybridge.message import Message
from pybridge.play.board import Piece, Scene, named_cells, scene
from pybridge.play.rules import Rules
from pybridge.play.values import CellId

MAX_ZOOM = 4.0

# From the bottom up. Each ends in an unseen item, and new items go just below theirs: raising a
# whole height would make Tk repaint all of it.
HEIGHTS = ("floor", "numbers", "links", "marks", "pieces", "hand", "above")
MARK_HEIGHTS = {
    **dict.fromkeys(("last", "must", "home"), "floor"),
    **dict.fromkeys(("cursor", "push", "named"), "above"),
}
RANKS = (("#2f8cff", 1.25), ("#8fbfff", 0.8), ("#c3d6f2", 0.55))
"""The colour and weight of the best move's arrow, the next one's, and any other's."""

Arrow = tuple[CellId, CellId, str] | tuple[CellId, CellId, str, float]
"""From, to, colour and perhaps weight. One that ends where it starts is a ring."""


class Drawn(NamedTuple):
    piece: Piece
    selected: bool
    item: int


class Changing(NamedTuple):
    """A piece at a share of its `width` and `height`, with its middle at the height `y`."""

    piece: Piece
    width: float
    height: float
    y: float


def legs(move: Move) -> list[tuple[CellId, CellId]]:
    """Where each hop starts and ends. One that carries no piece starts at its end."""
    return [(hop.end if hop.start is None else hop.start, hop.end) for hop in move.hops]


class BoardView(tk.Canvas):
    """Draws `pieces`, with named layers of marks under them and of arrows over them.

    For a small board anywhere: `BoardView(parent, rules, size=200).show_position(rules, text)`.
    """

    def __init__(self, parent: tk.Misc, rules: Rules, size: int = 300) -> None:
        super().__init__(
            parent, width=size, height=size, background=theme.TABLE, highlightthickness=0
        )
        self.style = style_for(rules)
        self.flipped = self.numbered = False
        self.axes = False
        """X and Y are written along the edges, if the game has them."""
        self.zoom = 1.0
        self.layout = Layout(self.style, size, size)
        self.pieces: dict[CellId, Piece] = {}
        self.diagram = ""
        """What a game with no board shows instead."""
        self.height_share = 1.0
        """The share of the height, from the top, that the board may take."""
        self.selected: CellId | None = None
        self.marks: dict[str, list[tuple[CellId, str]]] = {}
        self.arrows: dict[str, list[Arrow]] = {}
        self.trails: list[Link] = []
        self._links: list[Link] = []
        self._drawn: dict[CellId, Drawn] = {}
        self._clear()
        self._photos: dict[Figure, ImageTk.PhotoImage] = {}
        self._passing: list[ImageTk.PhotoImage] = []
        self._ground: ImageTk.PhotoImage | None = None
        self._resize = Timer(self)
        self.bind("<Configure>", self._configured)
        theme.follow(self, self.redraw)

    def show_position(self, rules: Rules, position: str, last: Move | None = None) -> None:
        self.show_scene(rules, scene(rules, position), last)

    def show_scene(self, rules: Rules, shown: Scene, last: Move | None = None) -> None:
        """Shows a scene, with the cells of the `last` move marked."""
        self.pieces = {piece.cell: piece for piece in shown.pieces}
        self._links = style_for(rules).links(shown.extras)
        self.diagram = shown.diagram
        if rules is not self.style.rules:
            self.style = style_for(rules)
            self.height_share = 1.0
            self.flipped = self.flipped and not self.style.upright
            self.marks, self.arrows, self.zoom, self.selected = {}, {}, 1.0, None
            self.trails = []
            self.redraw()
        ends = (self.pieces.get(cell) for cell in reversed(last.path if last else ()))
        piece = next(filter(None, ends), None)
        self.show_played([(piece.owner if piece else "", last)] if last else [])
        self._draw_links()
        self._draw_diagram()
        self.draw_pieces()

    def show_played(self, moves: list[tuple[str, Move]]) -> None:
        """Marks moves that have been played, each with its player."""
        if not self.style.trails:
            cells = dict.fromkeys(cell for _player, move in moves for cell in move.path)
            self.set_marks("last", [(cell, "last") for cell in cells])
            return
        self.trails = [
            Link(start, end, self.style.colour(player) if player else GOLD)
            for player, move in moves
            for hop in move.hops
            for start, end in ((hop.start, hop.end), (hop.victim, hop.lands))
            if start is not None and end is not None and start != end
        ]
        self._draw_trails()

    def set_marks(self, layer: str, marks: Iterable[tuple[CellId, str]]) -> None:
        """Replaces a layer of (cell, kind) marks. The kinds are those of `Style.mark`."""
        old, self.marks[layer] = self.marks.get(layer), list(marks)
        if self.marks[layer] != old:
            self._draw_marks(layer)

    def light(self, message: Message | None, otherwise: Iterable[CellId] = ()) -> None:
        """Lights the cells that a message names, or `otherwise` those given, and no others."""
        cells = (named_cells(self.style.rules, message) if message else []) or otherwise
        self.name_cells(cells)

    def name_cells(self, cells: Iterable[CellId], layer: str = "named") -> None:
        """Lights cells, and on a board that is too crowded for all numbers, gives theirs."""
        self.set_marks(layer, [(cell, "named") for cell in cells if cell in self.style.cells])

    def set_arrows(self, layer: str, arrows: Iterable[Arrow]) -> None:
        """Replaces a layer of arrows."""
        self.arrows[layer] = list(arrows)
        self.delete(f"arrows-{layer}")
        for arrow in self.arrows[layer]:
            self._put(self.layout.arrow(*arrow), arrow[0], "above", f"arrows-{layer}")

    def highlight(self, moves: Iterable[Move], colour: str = GOLD, layer: str = "shown") -> None:
        """Draws moves as arrows or rings. On the window's board they go with the position."""
        self.set_arrows(layer, [(*leg, colour) for move in moves for leg in legs(move)])

    def show_arrows(self, moves: Iterable[Move]) -> None:
        """Draws the best moves, the first one strongest, as the layer "best". None clears it."""
        looks: dict[tuple[CellId, CellId], tuple[str, float]] = {}
        for rank, move in enumerate(moves):
            for leg in legs(move):
                looks.setdefault(leg, RANKS[min(rank, len(RANKS) - 1)])
        self.set_arrows("best", [(*leg, *look) for leg, look in reversed(looks.items())])

    def draw_pieces(self) -> None:
        """Brings the canvas up to date with `pieces` and `selected`."""
        wanted = {(piece, cell == self.selected) for cell, piece in self.pieces.items()}
        for cell, drawn in list(self._drawn.items()):
            if (drawn.piece, drawn.selected) not in wanted:
                self.delete(self._drawn.pop(cell).item)
        # Old moves give way to the marks of the one that is being made.
        self.itemconfigure("trail", state="normal" if self.selected is None else "hidden")
        for piece, selected in wanted:
            if piece.cell not in self._drawn:
                figure = self.style.piece(piece, selected=selected)
                item = self._put(figure, piece.cell, "hand" if selected else "pieces", "piece")
                self._drawn[piece.cell] = Drawn(piece, selected, item)

    def carry(self, cell: CellId, x: float, y: float) -> None:
        """Draws the piece of `cell` with its middle at `x`, `y`, above the others."""
        if (drawn := self._drawn.get(cell)) is not None:
            figure = self.style.piece(drawn.piece, selected=drawn.selected)
            _image, left, top = sprite(figure, self.layout.unit)
            self.coords(drawn.item, x + left, y + top)
            self.tag_lower(drawn.item, self._ends["hand"])

    def put_down(self, cell: CellId) -> None:
        self.carry(cell, *self.layout.centres[cell])

    def draw_changing(self, changing: Iterable[Changing]) -> None:
        """Replaces the pieces that are on their way in or out."""
        self.delete("changing")
        self._passing = []
        for piece, width, height, y in changing:
            image = sprite(self.style.piece(piece), self.layout.unit).image
            size = max(1, round(image.width * width)), max(1, round(image.height * height))
            self._passing.append(ImageTk.PhotoImage(image.resize(size), master=self))
            x = self.layout.centres[piece.cell][0]
            self.create_image(x, y, image=self._passing[-1], tags="changing")

    def zoom_by(self, factor: float, x: float | None = None, y: float | None = None) -> None:
        """Zooms, and keeps the point at `x`, `y` where it is."""
        old = self.layout
        dx = 0 if x is None else (x - old.width / 2) / old.unit
        dy = 0 if y is None else (y - old.height / 2) / old.row
        zoom = max(1.0, min(MAX_ZOOM, self.zoom * factor))
        shift, self.zoom = 1 - self.zoom / zoom, zoom
        self.redraw((old.focus[0] + dx * shift, old.focus[1] + dy * shift))

    def pan_by(self, dx: float, dy: float) -> None:
        old = self.layout
        self.redraw((old.focus[0] - dx / old.unit, old.focus[1] - dy / old.row))

    def redraw(self, focus: tuple[float, float] | None = None) -> None:
        """Draws everything anew, after a change of size, zoom, `flipped` or `numbered`."""
        old = self.layout
        width, height = self.winfo_width(), self.winfo_height()
        if width < 2:
            width, height = old.width, old.height
        else:
            height = round(height * self.height_share)
        edge = theme.dense(14) * (self.axes and self.style.has_axes)
        self.layout = layout = Layout(
            self.style,
            width,
            height,
            flipped=self.flipped,
            zoom=self.zoom,
            focus=focus or old.focus,
            spare=self.spare() + edge,
            aside=edge,
        )
        self._clear()
        if layout.unit != old.unit:
            self._photos.clear()
        if self.winfo_width() > 1:
            self._ground = ImageTk.PhotoImage(picture.ground(layout), master=self)
            self.tag_lower(self.create_image(0, 0, image=self._ground, anchor="nw"))
        if self.numbered:
            self._draw_numbers()
        if edge:
            self._draw_axes(edge)
        for layer in self.marks:
            self._draw_marks(layer)
        self._draw_trails()
        self._draw_links()
        self._draw_diagram()
        self.draw_pieces()
        for layer, arrows in self.arrows.items():
            self.set_arrows(layer, arrows)

    def spare(self) -> int:
        """How many pixels stay free above the board, and below it."""
        return 0

    def _draw_marks(self, layer: str) -> None:
        self.delete(tag := f"marks-{layer}")
        figures = {kind: self.style.mark(kind) for kind in {kind for _, kind in self.marks[layer]}}
        for cell, kind in self.marks[layer]:
            self._put(figures[kind], cell, MARK_HEIGHTS.get(kind.split()[0], "marks"), tag)
        for cell, kind in self.marks[layer]:  # No mark may cover a number.
            if kind == "named" and self.style.crowded and len(name := str(cell)) <= 3:
                badge = Poly(rounded(-0.42, -0.8, 0.42, -0.34, 0.2), NIGHT, PINK, 0.04)
                number = Label(0, -0.57, max(2, len(name)) * 0.13, name, theme.CHALK)
                self._put((badge, number), cell, "above", tag)

    def _draw_trails(self) -> None:
        self.delete("trail")
        for leg in self.trails:
            self._put(self.layout.trail(leg), leg.start, "links", "trail")

    def _draw_numbers(self) -> None:
        family = font.nametofont("TkDefaultFont", self).actual("family")
        size = -max(theme.dense(8), round(self.style.numbering.height * self.layout.unit))
        for x, y, text, colour in picture.numbers(self.layout):
            self.create_text(x, y, text=text, fill=colour, font=(family, size), tags="number")
        self.tag_lower("number", self._ends["numbers"])

    def _draw_axes(self, edge: int) -> None:
        left, top, right, bottom = self.layout.rectangle(self.style.backdrop()[0][0])
        left, top = left - edge * 2 // 3, top - edge * 3 // 4
        family = font.nametofont("TkDefaultFont", self).actual("family")
        labels = {(right, top): "X", (left, bottom): "Y"}
        for number, (x, y) in self.layout.centres.items():
            cell = self.style.cells[number]
            labels |= {(x, top): f"{cell.x:g}", (left, y): f"{cell.y:g}"}
        for place, text in labels.items():
            self.create_text(place, text=text, fill=GOLD, font=(family, -edge), tags="axis")

    def _draw_diagram(self) -> None:
        self.delete("diagram")
        if not self.diagram:
            return
        width, height = self.layout.width, self.layout.height
        text = self.diagram.strip("\n")[:20_000].expandtabs()
        lines = text.split("\n")
        free = height - 2 * self.spare()
        fit = min(width / (0.62 * max(map(len, lines)) + 3), free / (1.25 * len(lines) + 2))
        size = round(max(theme.dense(9), min(theme.px(44), fit)))
        fixed = font.nametofont("TkFixedFont", self).actual("family"), -size
        look = {"font": fixed, "fill": theme.CHALK, "width": width - 16}
        self.itemconfigure(self.create_text(width / 2, height / 2, text=text, tags="diagram"), look)

    def _draw_links(self) -> None:
        self.delete("link")
        for link in self._links:
            self._put(self.layout.link(link), link.start, "links", "link")

    def _put(self, figure: Figure, cell: CellId, height: str, tag: str) -> int:
        if self._ground is None:  # The canvas has no size yet, and is drawn anew once it has.
            return self.create_image(0, 0, tags=tag)
        image, left, top = sprite(figure, self.layout.unit)
        if figure not in self._photos:
            self._photos[figure] = ImageTk.PhotoImage(image, master=self)
        x, y = self.layout.centres[cell]
        item = self.create_image(
            x + left, y + top, image=self._photos[figure], anchor="nw", tags=tag
        )
        self.tag_lower(item, self._ends[height])
        return item

    def _clear(self) -> None:
        self.delete("all")
        self._drawn.clear()
        self._ends = {height: self.create_line(0, 0, 0, 0, state="hidden") for height in HEIGHTS}

    def _configured(self, _event: tk.Event[tk.Misc]) -> None:
        if self._ground is None:
            self.redraw()
        else:
            self._resize.start(30, self.redraw)
