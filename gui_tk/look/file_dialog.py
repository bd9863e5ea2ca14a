"""Tk's own file dialog, in our language and look. Windows and macOS use the system's instead."""

from __future__ import annotations

import contextlib
import tkinter as tk

from gui_tk.i18n import N_, _
from gui_tk.look import theme

# Tk ships neither Indonesian nor Vietnamese. The & marks the letter for the Alt key.
_WORDS = {
    "&Directory:": N_("Folder:"),
    "File &name:": N_("File name:"),
    "Files of &type:": N_("Files of type:"),
    "Show &Hidden Files and Directories": N_("Show hidden files"),
    "&Open": N_("Open"),
    "&Save": N_("Save"),
    "&Cancel": N_("Cancel"),
    "&OK": N_("OK"),
    "&Yes": N_("Yes"),
    "&No": N_("No"),
    'File "%1$s" already exists.\nDo you want to overwrite it?': N_(
        "{name} exists already. Replace it?"
    ),
    'File "%1$s"  does not exist.': N_("There is no file {name}."),
    'File "%1$s" does not exist.': N_("There is no file {name}."),
    'Directory "%1$s" does not exist.': N_("There is no folder {name}."),
    'Invalid file name "%1$s".': N_("{name} cannot name a file."),
    'Cannot change to the directory "%1$s".\nPermission denied.': N_(
        "You may not open the folder {name}."
    ),
}


def prepare(root: tk.Tk, language: str) -> None:
    """At the start, and after each change of the language or the look."""
    call = root.tk.call
    call("::msgcat::mclocale", language)
    if language != "en":
        words = [w for key, text in _WORDS.items() for w in (key, _(text).format(name='"%1$s"'))]
        call("namespace", "eval", "::tk", ("::msgcat::mcmset", language, tuple(words)))
    call("destroy", ".__tk_filedialog")  # Tk keeps the last one as it was.
    root.option_add("*TkFDialog*Canvas.foreground", theme.INK)

    def mapped(event: tk.Event[tk.Misc]) -> None:
        root.after(20, _dress, root, str(event.widget))

    root.bind_class("TkFDialog", "<Map>", mapped)


def _dress(root: tk.Tk, dialog: str) -> None:
    """Tk makes the list white and four rows high, and turns a name black once it is let go."""
    call = root.tk.call
    width = min(theme.px(600), root.winfo_screenwidth() - 20)
    height = min(theme.px(400), root.winfo_screenheight() - 70)
    x, y = (root.winfo_screenwidth() - width) // 2, (root.winfo_screenheight() - height) // 3
    icons = f"{dialog}.contents.icons"
    canvas = f"{icons}.cHull.canvas"
    with contextlib.suppress(tk.TclError):  # Another Tk may build it otherwise.
        call("wm", "geometry", dialog, f"{width}x{height}+{x}+{y}")
        call(canvas, "configure", "-background", theme.FIELD, "-highlightthickness", 0)
        mend = f"{canvas} itemconfigure !(icon||rect||selection||selectionText) -fill {theme.INK}"
        call("bind", icons, "<<ListboxSelect>>", f"+after idle {{{mend}}}")
