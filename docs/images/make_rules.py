"""Draws the manual's pictures of Anima Trio's rules: python docs/images/make_rules.py"""

from pathlib import Path

from gui_tk.art import picture
from gui_tk.art.layout import Layout
from gui_tk.features.help.pictures import picture_image
from gui_tk.games import style_for
from pybridge.play.board import scene
from pybridge.play.state import State

HERE = Path(__file__).parent

state = State.start("anima")
pictures = [section.picture for section in state.rules.help() if section.picture]
for name, example in zip(("step", "push", "jump", "empowered", "trio"), pictures, strict=True):
    picture_image(example, 260, 180).save(HERE / f"anima-{name}.png")
layout = Layout(style_for(state.rules), 760, 860)
start = picture.figures(layout, scene(state.rules, state.position))
picture.image(layout, start, numbered=True).quantize(256).save(HERE / "anima-board.png")
