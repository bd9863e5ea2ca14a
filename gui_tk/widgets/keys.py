"""Shortcuts that work with Caps Lock, in any alphabet, and with the Mac's Command key."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Handler = Callable[[tk.Event[tk.Misc]], object]

_SHIFT = 1
_X11_LETTERS = {
    first + place: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for place, letter in enumerate(row)
}
"""By key code, the Latin letter that is printed on a key beside one of another alphabet."""
_EDITING = {
    "a": "SelectAll",
    "c": "Copy",
    "v": "Paste",
    "x": "Cut",
    "y": "Redo",
    "z": "Undo",
    "Z": "Redo",
}
_NAMES = {"plus": "+", "minus": "-", "Return": "Enter", "Prior": "PgUp", "Next": "PgDn"}
_MACS_OWN = ("Control-h", "Control-m")
"""With Command, these hide the window."""


def system(widget: tk.Misc) -> str:
    """One of x11, win32 and aqua."""
    return str(widget.tk.call("tk", "windowingsystem"))


def bind(widget: tk.Misc, key: str, handler: Handler) -> None:
    """`key` is as Tk writes it, such as "F5", "Control-n" or, with Shift, "Control-N"."""
    modifier, _dash, last = key.partition("-")
    if modifier != "Control":
        widget.bind(f"<{key}>", handler)
        return
    for held in _modifiers(widget):
        if len(last) == 1:
            widget.bind(
                f"<{held}-Key>", lambda e: handler(e) if letter(e) == last else None, add="+"
            )
        else:
            widget.bind(f"<{held}-{last}>", handler)


def letter(event: tk.Event[tk.Misc]) -> str:
    """The Latin letter of the key that was pressed, a capital only with Shift; or nothing."""
    name = event.keysym
    if not _is_latin(name):
        widget = event.widget
        if not isinstance(widget, tk.Misc) or 0 < event.keysym_num < 0x100:
            return ""
        windows = chr(event.keycode) if 65 <= event.keycode <= 90 else ""
        codes = {"x11": _X11_LETTERS.get(event.keycode, ""), "win32": windows}
        name = codes.get(system(widget), "")
    return name.upper() if int(event.state) & _SHIFT else name.lower()


def label(key: str, on: str = "x11") -> str:
    """The key as a menu shows it."""
    *modifiers, last = key.replace("Key-", "").split("-")
    control = "Command" if on == "aqua" and key not in _MACS_OWN else "Ctrl"
    held = [control if name == "Control" else name for name in modifiers]
    if len(last) == 1 and last.isupper():
        held.append("Shift")
    return "+".join([*held, _NAMES.get(last, last.capitalize())])


def mend_editing(root: tk.Tk) -> None:
    """Tk's text fields know their own shortcuts only by the Latin letters."""

    def edit(event: tk.Event[tk.Misc]) -> None:
        if not _is_latin(event.keysym) and (action := _EDITING.get(letter(event))):
            event.widget.event_generate(f"<<{action}>>")

    for kind in ("Text", "TEntry", "TCombobox", "TSpinbox"):
        root.bind_class(kind, "<Control-Key>", edit)


def _is_latin(keysym: str) -> bool:
    return len(keysym) == 1 and keysym.isascii() and keysym.isalpha()


def _modifiers(widget: tk.Misc) -> tuple[str, ...]:
    return ("Control", "Command") if system(widget) == "aqua" else ("Control",)
