"""Small pictures of the rules. Each is a real position, with moves that Prolog allows."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image

from gui_tk.art import picture, style_for
from gui_tk.art.layout import Layout
from gui_tk.art.style import GOLD, ORANGE
from pybridge.play.board import scene
from pybridge.play.state import State


class Example(NamedTuple):
    """`around` are the cells that frame it."""

    position: str
    moves: tuple[str, ...]
    around: tuple[int, ...]


CHECKERS = {
    "step": Example("W:W23:B1", ("23-18", "23-19"), (18, 19, 27)),
    "capture": Example("W:W30:B26", ("30x23",), (22, 23, 31)),
    "king": Example("W:WK18:BK1", ("18-14", "18-15", "18-22", "18-23"), (14, 23)),
}
ANIMA = {
    "step": Example(
        "red:red=E238:green=E29",
        ("238-219", "238-220", "238-237", "238-239", "238-257", "238-258"),
        (219, 237, 239, 258),
    ),
    "push": Example("red:red=F254:green=A255", ("254>255",), (235, 254, 257, 277)),
    "jump": Example("red:red=A256:green=E257", ("256^258",), (237, 256, 258, 278)),
    "empowered": Example("red:red=F236,A235,E221:green=E237", ("236>237",), (218, 235, 221, 257)),
    "trio": Example("red:red=E202,A201:green=E29", (), (153, 200, 203, 219)),
}


def example_image(game: str, example: Example, width: int, height: int) -> Image.Image:
    layout = Layout(style_for(game), width, height, around=example.around)
    state = State.start(game, example.position)
    under: list[picture.Placed] = []
    over: list[picture.Placed] = []
    for text in example.moves:
        move = state.play(text).move
        assert move is not None
        for hop in move.hops:
            if hop.kind == "step":
                under.append((hop.end, layout.style.mark("step")))
            elif hop.lands is not None:
                over.append((hop.end, layout.style.mark("push")))
                under.append((hop.lands, layout.style.mark("lands")))
                under.append((hop.end, layout.arrow(hop.end, hop.lands, ORANGE)))
            else:
                under.append((hop.end, layout.style.mark(hop.kind)))
                under.append((hop.start, layout.arrow(hop.start, hop.end, GOLD)))
    return picture.image(
        layout, under + picture.figures(layout, scene(game, state.position)) + over
    )
