"""The window's fonts. Each has a name, so that whatever uses it follows the text size."""

import tkinter as tk

from gui_tk.look import theme

_PLAIN_LINE = 17
"""The height in pixels of a line of normal text on a plain screen."""
_SIZES = "::clauseboard_font_sizes"
"""A Tcl array with each font's size before any growth."""
_STANDARD = ("Default", "Text", "Fixed", "Menu", "Heading", "Caption", "SmallCaption", "Icon")


def prepare(root: tk.Tk) -> float:
    """Names the fonts. Gives the screen's density, judged by its text: 2 at 192 dpi."""
    for name in (f"Tk{kind}Font" for kind in _STANDARD):
        root.tk.call("set", f"{_SIZES}({name})", root.tk.call("font", "configure", name, "-size"))
    _derive(root, theme.BOLD, "TkDefaultFont", 1.0, "bold")
    _derive(root, theme.HEADING, "TkDefaultFont", 1.4, "bold")
    density = max(1.0, round(4 * line_height(root) / _PLAIN_LINE) / 4)
    if density > 1 and root.tk.call("tk", "windowingsystem") == "x11":
        _mend_pixel_sizes(root)
    return density


def resize(root: tk.Misc) -> None:
    for name in root.tk.splitlist(root.tk.call("array", "names", _SIZES)):
        _resize(root, str(name))


def code_font(widget: tk.Misc, grow: float = 0.9) -> str:
    name = f"ClauseboardCode{grow}"
    if not widget.tk.call("info", "exists", f"{_SIZES}({name})"):
        _derive(widget, name, "TkFixedFont", grow, "normal")
        _resize(widget, name)
    return name


def line_height(widget: tk.Misc, font: str = "TkDefaultFont") -> int:
    return int(widget.tk.call("font", "metrics", font, "-linespace"))


def _mend_pixel_sizes(root: tk.Tk) -> None:
    """A desktop may enlarge text while X still claims 96 dpi. Then a font whose size is given in
    pixels comes out too large, until Tk is told. A fixed-width digit is 0.6 as wide as its size.
    """
    stretch = int(root.tk.call("font", "measure", ("monospace", -100), "0")) / 60
    if stretch > 1.15:
        root.tk.call("tk", "scaling", float(root.tk.call("tk", "scaling")) * stretch)


def _derive(widget: tk.Misc, name: str, model: str, grow: float, weight: str) -> None:
    call = widget.tk.call
    family = call("font", "configure", model, "-family")
    call("font", "create", name, "-family", family, "-weight", weight)
    call("set", f"{_SIZES}({name})", float(call("set", f"{_SIZES}({model})")) * grow)


def _resize(widget: tk.Misc, name: str) -> None:
    call = widget.tk.call
    size = round(float(call("set", f"{_SIZES}({name})")) * theme.growth)
    if size != int(call("font", "configure", name, "-size")):
        call("font", "configure", name, "-size", size)
