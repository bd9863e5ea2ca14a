"""Writing SVG, and turning it into pixels."""

from __future__ import annotations

import io
from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image

SANS = "Helvetica, Arial, Liberation Sans, DejaVu Sans, Noto Sans, sans-serif"
MONO = "DejaVu Sans Mono, Menlo, Consolas, Liberation Mono, Noto Sans Mono, monospace"


def element(name: str, inner: str = "", **attributes: object) -> str:
    """`inner` is markup. In an attribute's name, `_` stands for `-`. None is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def points(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{_value(x)},{_value(y)}" for x, y in corners)


def plain(words: str) -> str:
    """Any text as markup, with its double spaces kept."""
    shown = escape("".join(char if char.isprintable() else " " for char in words), quote=False)
    return shown.replace("  ", "\xa0\xa0")


def text(x: float, y: float, words: str, size: float, colour: str, **more: object) -> str:
    """A line of text whose middle is at `x`, `y`."""
    usual = {"font_size": size, "fill": colour, "text_anchor": "middle"}
    return element("text", plain(words), x=x, y=y + size * 0.36, **usual | more)


def document(width: int, height: int, parts: Iterable[str], font: str = SANS) -> str:
    attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        "viewBox": f"0 0 {width} {height}",
        "font_family": font,
        "stroke_linecap": "round",
        "stroke_linejoin": "round",
    }
    return element("svg", "\n".join(["", *parts, ""]), width=width, height=height, **attributes)


def rendered(source: str, zoom: float = 1, ground: str | None = None) -> Image.Image:
    """A document as pixels: RGB on a `ground`, and RGBA without. Text needs an installed font."""
    import resvg_py
    from PIL.PngImagePlugin import PngImageFile  # Slow to import, and --help loads every command.

    wordless = "<text" not in source  # Then the system's fonts need not be searched.
    png = resvg_py.svg_to_bytes(source, zoom=zoom, background=ground, skip_system_fonts=wordless)
    return PngImageFile(io.BytesIO(png)).convert("RGB" if ground else "RGBA")


def _value(value: object) -> str:
    return f"{round(value, 3):g}" if isinstance(value, float) else escape(str(value))
