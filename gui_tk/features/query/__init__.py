"""The panel that asks Prolog about the position."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, cast

from gui_tk.i18n import N_
from gui_tk.shell.commands import Command

if TYPE_CHECKING:
    from gui_tk.app import App
    from gui_tk.features.query.panel import QueryPanel


def install(app: App) -> None:
    def panel(parent: tk.Misc) -> tk.Widget:
        from gui_tk.features.query.panel import QueryPanel

        return QueryPanel(parent, app)

    def show() -> None:
        cast("QueryPanel", app.panels.show("query")).entry.focus_set()

    app.panels.offer("query", N_("Ask"), panel)
    app.commands.add(Command("query", N_("Ask Prolog"), show, "lab", 20, "F8"))
