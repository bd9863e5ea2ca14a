"""A game file's mistake, with the line that has it."""

from __future__ import annotations

import os
import tkinter as tk
from pathlib import Path
from tkinter import ttk

from gui_tk.i18n import _, say
from gui_tk.widgets.source_view import SourceView
from pybridge import ClauseboardError
from pybridge.lab.place import Place
from pybridge.records.files import stamp


class MistakePanel(ttk.Frame):
    def __init__(self, error: ClauseboardError, file: Path, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        cause = say(error.message).replace(f"{file.parent}{os.sep}", "")
        advice = _("The game on the board goes on. Save the file, and it is loaded again.")
        labels = [
            ttk.Label(self, text=cause, style="Alarm.TLabel", width=1),
            ttk.Label(self, text=advice, style="Faint.TLabel", width=1),
        ]
        for label in labels:
            label.pack(fill="x", padx=2, pady=(0, 6))
        self.bind(
            "<Configure>", lambda e: [each.configure(wraplength=e.width - 12) for each in labels]
        )
        self.source = SourceView(self)
        line = str(error.message.values.get("line", ""))
        if line.isdigit() and file.name in cause and stamp(file):
            self.source.pack(fill="both", expand=True)
            self.source.show(Place(str(file), stamp(file), int(line), int(line), int(line)))
