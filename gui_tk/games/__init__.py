"""The looks of the games. Each file here has `LOOKS`: a style for each name of the hook look/2."""

import importlib
import pkgutil
from functools import lru_cache

from gui_tk.art.style import Style
from pybridge.play.rules import Rules


@lru_cache(maxsize=8)
def style_for(rules: Rules) -> Style:
    looks: dict[str, type[Style]] = {}
    for module in pkgutil.iter_modules(__path__):
        looks |= importlib.import_module(f"{__name__}.{module.name}").LOOKS
    return looks[rules.look](rules)
