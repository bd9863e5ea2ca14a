"""The rules workshop: the game's clauses beside the board, to edit and apply."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING

from gui_tk.i18n import N_
from gui_tk.shell.commands import Command

if TYPE_CHECKING:
    from gui_tk.app import App

WIDTH = 680


def install(app: App) -> None:
    def make(parent: tk.Misc) -> tk.Widget:
        from gui_tk.features.workshop.panel import WorkshopPanel

        return WorkshopPanel(parent, app)

    def show() -> None:
        app.widen_side(WIDTH)
        app.panels.show("workshop")

    app.panels.offer("workshop", N_("Workshop"), make)
    app.commands.add(Command("workshop", N_("Rules workshop"), show, "lab", 21, "F4"))
