"""What boards and pieces look like, as shapes that can be drawn at any size. No Tk here."""

from __future__ import annotations

from functools import cache

from gui_tk.art.style import Style
from gui_tk.games.checkers import DiscStyle, FaceStyle
from gui_tk.games.star import StarStyle

STYLES: dict[str, type[Style]] = {
    "hunting": FaceStyle,
    "english": DiscStyle,
    "anima": StarStyle,
    "anima-quick": StarStyle,
}


@cache
def style_for(game: str) -> Style:
    """The look of a game in STYLES. Any other game is played in the terminal."""
    return STYLES[game](game)
