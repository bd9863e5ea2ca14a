"""The words of Tk's own file dialogs. Windows and macOS use the system's dialogs instead."""

from __future__ import annotations

import tkinter as tk

from gui_tk.shell.i18n import N_, _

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


def teach(root: tk.Tk, language: str) -> None:
    call = root.tk.call
    call("::msgcat::mclocale", language)
    call("destroy", ".__tk_filedialog")  # Tk keeps the last one, with its words.
    if language != "en":
        words = [w for key, text in _WORDS.items() for w in (key, _(text).format(name='"%1$s"'))]
        call("namespace", "eval", "::tk", ("::msgcat::mcmset", language, tuple(words)))
