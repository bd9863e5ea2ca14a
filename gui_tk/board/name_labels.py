"""The two players' names and the result, each at that player's end of the board."""

from functools import lru_cache, partial
from tkinter import font

from PIL import ImageTk

from gui_tk.art.raster import sprite
from gui_tk.art.shapes import Disc
from gui_tk.board.view import BoardView
from gui_tk.i18n import word
from gui_tk.look import theme
from gui_tk.session import Session, player_label
from pybridge.message import excerpt
from pybridge.play.board import scene
from pybridge.play.state import State
from pybridge.records.pdn.tags import side_tag
from pybridge.records.pdn.writer import result

POINTS = {"1-0": ("1", "0"), "0-1": ("0", "1"), "1/2-1/2": ("½", "½")}


@lru_cache(maxsize=8)
def start_row(first: State, player: str) -> float:
    """How many rows below the middle a player's pieces usually start, on average."""
    cells, pieces = first.rules.cells, scene(first.rules, first.anew().position).pieces
    own = [cells[piece.cell].y for piece in pieces if piece.owner == player]
    rows = [cell.y for cell in cells.values()]
    return sum(own) / len(own) - sum(rows) / len(rows) if own else 0


class NameLabels:
    def __init__(self, view: BoardView, session: Session) -> None:
        self._view, self._session = view, session
        self._icons: list[ImageTk.PhotoImage] = []

    @property
    def height(self) -> int:
        """Of one label, or 0 in a game that has none."""
        return theme.px(26) if self._view.style.shows_names else 0

    def draw(self) -> None:
        view, session = self._view, self._session
        view.delete("name")
        self._icons = []
        if not self.height or view.zoom > 1 or view.style.rules is not session.rules:
            return
        points = POINTS.get(result(session.record), ())
        scores = dict(zip(session.state.players, points, strict=False))
        reach = max(reach for reach, _colour in view.style.backdrop())
        left, top, right, bottom = view.layout.rectangle(reach)
        row = partial(start_row, session.record.root.state)
        ends, gap = sorted(session.state.players, key=row, reverse=view.flipped), self.height * 0.55
        axes = theme.dense(16) * bool(view.find_withtag("axis"))
        for player, y in zip(ends, (top - gap - axes, bottom + gap), strict=False):
            emblem = Disc(0, 0.015, 0.45, "#8b93ad"), *view.style.piece(view.style.emblem(player))
            icon = sprite(emblem, self.height).image
            self._icons.append(ImageTk.PhotoImage(icon, master=view))
            view.create_image(left, y, image=self._icons[-1], anchor="w", tags="name")
            name = self._fitted(self._name(player), right - left - 2 * self.height)
            look = {"fill": theme.CHALK, "tags": ("name", f"name-{player}")}
            for x, text, anchor, style in (
                (left + 1.1 * self.height, name, "w", theme.BOLD),
                (right, scores.get(player, ""), "e", theme.HEADING),
            ):
                item = view.create_text(x, y, text=text, font=style)
                view.itemconfigure(item, {"anchor": anchor, **look})

    def _name(self, player: str) -> str:
        """The record's name for a player. A game that was begun here goes by its seats."""
        record = self._session.record
        name = excerpt(record.tags.get(side_tag(player), "").strip("? "), 80)
        if record.origin is not None:
            return name or word(player)
        is_usual = name in ("", "Player") or name.startswith("Clauseboard (")
        return player_label(self._session.seats[player]) if is_usual else name

    def _fitted(self, text: str, width: int) -> str:
        measure = font.nametofont(theme.BOLD, self._view).measure
        while len(text) > 2 and measure(text) > width:
            text = text[:-2] + "…"
        return text
