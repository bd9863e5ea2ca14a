"""What Windows, macOS and Tk 9 each need done in their own way."""

import contextlib
import sys
import tkinter as tk
from collections.abc import Callable

from gui_tk.widgets import keys

_NOTCH = 24
"""So many pixels of a swipe count as one notch of a wheel."""


def ask_for_sharp_pixels() -> None:
    """Before the first window. Otherwise Windows draws it small, and stretches the picture."""
    if sys.platform == "win32":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)


def adapt(root: tk.Tk, leave: Callable[[], object]) -> None:
    root.protocol("WM_DELETE_WINDOW", leave)
    root.createcommand("::tk::mac::Quit", leave)  # Cmd-Q would end the process at once.
    keys.mend_editing(root)
    swiped = root.register(Touchpad(root).swipe)
    with contextlib.suppress(tk.TclError):  # Tk 8 has no such event.
        root.tk.call("bind", "all", "<TouchpadScroll>", f"+{swiped} %W %D %x %y %s")


class Touchpad:
    """Turns a swipe into the wheel's events, for the widgets that have a use of their own."""

    def __init__(self, root: tk.Tk) -> None:
        self._root, self._pixels = root, 0

    def swipe(self, path: str, deltas: str, x: str, y: str, state: str) -> None:
        """The low 16 bits of `deltas` are the pixels upward, with their sign."""
        call = self._root.tk.call
        self._pixels += (int(deltas) + 0x8000) % 0x10000 - 0x8000
        notches = int(self._pixels / _NOTCH)
        self._pixels -= notches * _NOTCH
        if notches and call("bind", path, "<MouseWheel>"):
            where = "-x", x, "-y", y, "-state", state
            call("event", "generate", path, "<MouseWheel>", "-delta", 120 * notches, *where)
