"""What the loaded bots have to say: whether they load, their mistakes, and what they print."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.i18n import _
from gui_tk.widgets.log import Log

if TYPE_CHECKING:
    from gui_tk.app import App


class BotsPanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, app: App) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        bar = ttk.Frame(self)
        bar.pack(side="bottom", fill="x", pady=(4, 0))
        self.buttons: dict[str, ttk.Button] = {}
        for name in ("load_bot", "reload_bots"):
            command = app.commands[name]
            self.buttons[name] = ttk.Button(bar, text=command.text, command=command.run)
            self.buttons[name].pack(side="left", fill="x", expand=True, padx=1)
        self.log = Log(self)
        self.log.pack(fill="both", expand=True)
        self.log.add(
            _(
                "A bot is a Prolog file that defines evaluate(Position, Player, Score) or"
                " choose(Position, Moves, Move). Once it is loaded, any side can be given to it."
                " What it prints is shown here."
            ),
            "faint",
        )
