"""Draws the manual's pictures of Anima Trio's rules: python docs/images/make_rules.py"""

from pathlib import Path

from gui_tk.art import examples, picture, style_for
from gui_tk.art.layout import Layout
from pybridge.play.board import scene
from pybridge.play.state import State

HERE = Path(__file__).parent

for name, example in examples.ANIMA.items():
    examples.example_image("anima", example, 260, 180).save(HERE / f"anima-{name}.png")
layout = Layout(style_for("anima"), 760, 860)
start = picture.figures(layout, scene("anima", State.start("anima").position))
picture.image(layout, start, numbered=True).quantize(256).save(HERE / "anima-board.png")
