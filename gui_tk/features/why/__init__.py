"""The "Why?" command, and its button after a refused move."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, cast

from gui_tk.i18n import N_
from gui_tk.shell.commands import Command

if TYPE_CHECKING:
    from gui_tk.app import App
    from gui_tk.features.why.panel import WhyPanel


def install(app: App) -> None:
    def make(parent: tk.Misc) -> WhyPanel:
        from gui_tk.features.why.panel import WhyPanel

        return WhyPanel(parent, app)

    def explain() -> None:
        cast("WhyPanel", app.panels.show("why")).explain_latest()

    app.panels.offer("why", N_("Why?"), make)
    app.commands.add(
        Command("why", N_("Why?"), explain, "lab", 10, "F5"),
        Command(
            "why_refused", N_("Why?"), explain, enabled=lambda: app.board.refused, button="prompt"
        ),
    )
