"""Small pictures of the rules. Each is a real position, with moves that Prolog allows."""

from PIL import Image

from gui_tk.art import picture
from gui_tk.art.layout import Layout
from gui_tk.art.style import GOLD, ORANGE
from gui_tk.games import style_for
from pybridge.play.board import scene
from pybridge.play.rules import Picture
from pybridge.play.state import State


def picture_image(example: Picture, width: int, height: int) -> Image.Image:
    state = State.start(example.game, example.position)
    layout = Layout(style_for(state.rules), width, height, around=example.around)
    under: list[picture.Placed] = []
    over: list[picture.Placed] = []
    for text in example.moves:
        move = state.play(text).move
        assert move is not None
        for hop in move.hops:
            if hop.kind == "step" or hop.start is None:
                under.append((hop.end, layout.style.mark("step")))
            elif hop.lands is not None:
                over.append((hop.end, layout.style.mark("push")))
                under.append((hop.lands, layout.style.mark("lands")))
                under.append((hop.end, layout.arrow(hop.end, hop.lands, ORANGE)))
            else:
                under.append((hop.end, layout.style.mark(hop.kind)))
                under.append((hop.start, layout.arrow(hop.start, hop.end, GOLD)))
    return picture.image(
        layout, under + picture.figures(layout, scene(state.rules, state.position)) + over
    )
