"""The latest rolls, as a row of dice above the board, each in the colour of its player."""

from itertools import islice

from PIL import ImageTk

from gui_tk.art.raster import sprite
from gui_tk.art.shapes import Disc, Figure, Label, Poly, rounded
from gui_tk.art.style import NIGHT
from gui_tk.board.view import BoardView
from gui_tk.look import theme
from gui_tk.session import Session

PLIES_SHOWN = 12
PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}
"""Their places on a grid of three by three. Any other roll is written on the die."""


def die(text: str, colour: str) -> Figure:
    body = Poly(rounded(-0.42, -0.42, 0.42, 0.42, 0.14), "#ffffff", colour, 0.09)
    if text not in PIPS:
        return body, Label(0, 0, 0.34, text, NIGHT)
    places = (divmod(int(place), 3) for place in PIPS[text])
    return body, *(Disc(0.21 * (x - 1), 0.21 * (y - 1), 0.075, NIGHT) for y, x in places)


class DiceRow:
    """The last roll is in the middle. Earlier ones are smaller, and move away to the left."""

    def __init__(self, view: BoardView, session: Session) -> None:
        self._view, self._session = view, session
        self._images: list[ImageTk.PhotoImage] = []

    @property
    def height(self) -> int:
        return theme.px(64) if "roll" in self._view.style.rules.can else 0

    def draw(self) -> None:
        view, size = self._view, self.height
        view.delete("die")
        self._images = []
        top = view.layout.rectangle(0.6)[1] if view.style.cells else size * 1.5
        x, y = view.layout.width / 2, max(size, top) - size / 2
        for state in islice(self._session.state.backward(), PLIES_SHOWN if size else 0):
            if state.parent and state.parent.roller:
                figure = die(str(state.move), view.style.colour(state.parent.roller))
                self._images.append(ImageTk.PhotoImage(sprite(figure, size).image, master=view))
                view.create_image(x, y, image=self._images[-1], tags="die")
                x, size = x - size * 0.55 - self.height * 0.3, round(self.height * 0.55)
