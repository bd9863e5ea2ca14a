"""Reviewing a game."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING

from gui_tk.i18n import N_
from gui_tk.shell.commands import Command

if TYPE_CHECKING:
    from gui_tk.app import App


def install(app: App) -> None:
    session = app.session

    def make_panel(parent: tk.Misc) -> tk.Widget:
        from gui_tk.features.review.panel import ReviewPanel

        return ReviewPanel(parent, app)

    def review() -> None:
        from gui_tk.features.review.panel import ReviewPanel

        panel = app.panels.show("review")
        assert isinstance(panel, ReviewPanel)
        panel.start()

    def possible() -> bool:
        return bool(session.record.root.children)

    app.panels.offer("review", N_("Review"), make_panel)
    app.commands.add(
        Command("review", N_("Review the game"), review, "game", 40, "Control-r", enabled=possible),
        Command(
            "review_now",
            N_("Review"),
            review,
            order=40,
            enabled=lambda: session.state.outcome is not None and possible(),
            button="prompt",
        ),
    )
