"""Saves the board as a picture."""

import io
from pathlib import Path

from gui_tk.art import picture
from gui_tk.art.layout import Layout
from gui_tk.games import style_for
from pybridge import ClauseboardError
from pybridge.message import Message
from pybridge.play.board import scene
from pybridge.play.state import State
from pybridge.records.output import Output, is_svg, showing


def export_board(path: Path, state: State, flipped: bool = False, numbered: bool = False) -> None:
    style = style_for(state.rules)
    width, height = (1040, 1180) if style.crowded else (840, 840)
    layout = Layout(style, width, height, flipped=flipped)
    figures = picture.figures(layout, scene(state.rules, state.position))
    if path.suffix.lower() == ".svg":
        Output(path, is_svg).write(picture.svg(layout, figures, numbered=numbered).encode())
    elif path.suffix.lower() == ".png":
        data = io.BytesIO()
        picture.image(layout, figures, numbered=numbered).save(data, "PNG", compress_level=3)
        Output(path, showing(b"\x89PNG\r\n")).write(data.getvalue())
    else:
        raise ClauseboardError(Message("a picture's name must end in .png or .svg"))
