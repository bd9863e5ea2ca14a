"""Words on the table: what is pointed at, and where the player's goal is."""

import math
from collections.abc import Callable, Sequence

from gui_tk.board.view import BoardView
from gui_tk.i18n import _, capital, say
from gui_tk.look import theme
from gui_tk.widgets.watch import Timer
from pybridge.message import Message
from pybridge.play.values import CellId

DWELL_MS = 60
"""A pointer that only passes over a cell asks nothing of Prolog."""


class Caption:
    """Says what a cell is, in a corner of the table that the pointer is not in."""

    def __init__(self, view: BoardView, about: Callable[[CellId], Sequence[Message]]) -> None:
        self._view, self._about = view, about
        self._cell: CellId | None = None
        self._timer = Timer(view)
        self.text = ""

    def point_at(self, cell: CellId | None) -> None:
        if cell != self._cell:
            self._cell = cell
            self.refresh()

    def refresh(self) -> None:
        if self._cell is not None or self.text:
            self._timer.start(DWELL_MS, self._draw)

    def _draw(self) -> None:
        view, cell, pad = self._view, self._cell, theme.px(7)
        view.delete("caption")
        self.text = ""
        if cell is None or not (messages := self._about(cell)):
            return
        name, rest = capital(messages[0].translated(_)), " ".join(map(say, messages[1:]))
        self.text = f"{name}\n{rest}"
        layout = view.layout
        look = {"anchor": "nw", "fill": theme.CHALK, "tags": "caption"}
        wide = max(theme.px(190), min(theme.px(300), layout.width * 0.33))
        if layout.width < 2 * wide:  # A narrow table has no free corner, but space above the board.
            wide = layout.width - 4 * pad
        y = 2 * pad
        for text, font in ((name, theme.BOLD), (rest, "TkDefaultFont")):
            item = view.create_text(2 * pad, y, text=text, font=font, width=round(wide))
            view.itemconfigure(item, look)
            y = view.bbox(item)[3]
        right, bottom = (edge + pad for edge in view.bbox("caption")[2:])
        ground = view.create_rectangle(pad, pad, right, bottom, fill="#262c4a", outline="#4a5380")
        view.tag_lower(ground, "caption")
        view.addtag_withtag("caption", ground)
        at_x, at_y = layout.centres[cell]
        if at_x < right + layout.unit and at_y < bottom + layout.unit:
            view.move("caption", layout.width - right - pad, layout.height - bottom - pad)


def label_home(view: BoardView, cells: Sequence[CellId]) -> None:
    """Writes beside the outermost of the cells that they are the goal."""
    view.delete("home-label")
    if not cells:
        return
    layout, gap = view.layout, 0.75 * view.layout.unit
    left, top, right, bottom = layout.rectangle(0)
    middle = (left + right) / 2, (top + bottom) / 2
    x, y = max((layout.centres[cell] for cell in cells), key=lambda at: math.dist(at, middle))
    if abs(x - middle[0]) < gap:
        x, anchor = x + round(gap), "w"
    else:
        anchor = ("s" if y < middle[1] else "n") + ("w" if x < middle[0] else "e")
        y += round(-gap if y < middle[1] else gap)
    item = view.create_text(x, y, text=_("Your goal"), fill=theme.CHALK, tags="home-label")
    view.itemconfigure(item, {"anchor": anchor, "font": theme.BOLD})
