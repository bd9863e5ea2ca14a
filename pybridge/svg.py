"""Writing SVG."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape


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


def document(width: int, height: int, parts: Iterable[str], **attributes: object) -> str:
    usual = {
        "xmlns": "http://www.w3.org/2000/svg",
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        "viewBox": f"0 0 {width} {height}",
        "font_family": "Helvetica, Arial, sans-serif",
    }
    inner = "\n".join(["", *parts, ""])
    return element("svg", inner, width=width, height=height, **usual | attributes)


def _value(value: object) -> str:
    return f"{round(value, 3):g}" if isinstance(value, float) else escape(str(value))
