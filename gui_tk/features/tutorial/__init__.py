"""A game's tutorial, for the games that have one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gui_tk.i18n import N_
from gui_tk.shell.commands import Command

if TYPE_CHECKING:
    from gui_tk.app import App


def install(app: App) -> None:
    session = app.session

    def learn() -> None:
        from gui_tk.features.tutorial.window import TutorialWindow

        for old in list(app.root.children.values()):
            if isinstance(old, TutorialWindow):
                old.destroy()
        TutorialWindow(app)
        app.remember("tutored", True)
        app.commands.refresh()

    def has_one() -> bool:
        return "tutor" in session.rules.can

    def is_newcomer() -> bool:
        first_round = session.state.ply < len(session.state.players)
        return has_one() and first_round and not app.setting("tutored", False)

    app.commands.add(
        Command("tutorial", N_("Tutorial"), learn, "help", 0, enabled=has_one),
        Command(
            "learn", N_("New here? Learn to play"), learn, enabled=is_newcomer, button="prompt"
        ),
    )
