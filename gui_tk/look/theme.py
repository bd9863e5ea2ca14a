"""The window's colours, fonts and sizes, which can change while it is open.

Read a colour when you use it (`theme.INK`), and pass any other through `tone`. Widgets, text tags
and canvas items then follow a change by themselves. Give a length in pixels through `px`. What is
painted into an image, or laid out by hand, is done again by a function given to `follow`.
"""

import colorsys
import tkinter as tk
from collections.abc import Callable
from itertools import pairwise

from gui_tk.i18n import N_

THEMES = {"light": N_("Light"), "dark": N_("Dark")}
SIZES = {"normal": N_("Normal text"), "large": N_("Large text"), "projector": N_("Projector")}
GROWTH = {"normal": 1.0, "large": 1.25, "projector": 1.5}

PAPER = "#f4f5f9"
FIELD = "#ffffff"
SHADE = "#e2e5ef"
INK = "#1c2133"
FAINT = "#5f677d"
DISABLED = "#9aa1b5"
LINE = "#c9cedd"
ACCENT = "#2a3fd1"
HIGHLIGHT = "#dde3ff"
ALARM = "#b3261e"
GOOD = "#1d7a4c"

TABLE = "#12162b"
"""What the board lies on, in either theme."""
CHALK = "#f4f5fa"
"""For writing on the table."""

BOLD = "ClauseboardBold"
HEADING = "ClauseboardHeading"
CHANGED = "<<Restyled>>"

_NAMED = {
    "PAPER": (PAPER, "#20242f"),
    "FIELD": (FIELD, "#161922"),
    "SHADE": (SHADE, "#2c3140"),
    "INK": (INK, "#e6e9f2"),
    "FAINT": (FAINT, "#a3abc0"),
    "DISABLED": (DISABLED, "#6c748a"),
    "LINE": (LINE, "#454c61"),
    "ACCENT": (ACCENT, "#93a5ff"),
    "HIGHLIGHT": (HIGHLIGHT, "#323c6b"),
    "ALARM": (ALARM, "#ff8f85"),
    "GOOD": (GOOD, "#66d49b"),
}
_LIGHTNESS = ((0.0, 0.95), (0.3, 0.68), (0.55, 0.68), (0.65, 0.45), (0.8, 0.25), (1.0, 0.14))
"""How light a colour is on paper, and how light its counterpart is in the dark."""

_dark_of = dict(_NAMED.values())
_light_of = {dark: light for light, dark in _dark_of.items()}
dark = False
scale = 1.0
"""How much larger than on a plain screen the text is, by the screen's density and by choice."""
growth = 1.0
"""The part of `scale` that the user chose."""


def choose(name: str, size: str, density: float) -> None:
    """Sets this module's values. `restyle.py` brings the widgets up to date."""
    global dark, scale, growth
    dark, growth = name == "dark", GROWTH[size]
    scale = density * growth
    globals().update({colour: pair[dark] for colour, pair in _NAMED.items()})


def px(length: float) -> int:
    """A length that suits a plain screen and normal text, for this screen and this text."""
    return round(length * scale)


def dense(length: float) -> int:
    """The same for a picture, which grows with the screen's density but not with the text."""
    return round(length * scale / growth)


def tone(colour: str) -> str:
    """A colour #rrggbb that was picked for the light theme, as the present theme shows it."""
    if colour not in _dark_of and colour not in _light_of:
        _dark_of[colour] = _darkened(colour)
        _light_of[_dark_of[colour]] = colour
    return counterpart(colour)


def counterpart(value: str) -> str:
    """A colour of the other theme gives that of this one. Any other value stays."""
    return (_dark_of if dark else _light_of).get(value, value)


def follow(widget: tk.Misc, repaint: Callable[[], object]) -> None:
    """Calls `repaint` after each change of the theme or the text size."""
    widget.bind(CHANGED, lambda event: repaint() if event.widget is widget else None, add="+")


def _darkened(colour: str) -> str:
    hue, light, strength = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    (x0, y0), (x1, y1) = next(pair for pair in pairwise(_LIGHTNESS) if light <= pair[1][0])
    shown = y0 + (y1 - y0) * (light - x0) / (x1 - x0)
    parts = colorsys.hls_to_rgb(hue, shown, min(strength, 0.75 if shown > 0.5 else 0.5))
    return "#" + bytes(round(part * 255) for part in parts).hex()
