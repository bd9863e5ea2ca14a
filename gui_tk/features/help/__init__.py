"""Help: the rules of the game on the board, with pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gui_tk.i18n import N_, _
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import tell

if TYPE_CHECKING:
    from gui_tk.app import App


def install(app: App) -> None:
    def show() -> None:
        from gui_tk.features.help.window import HelpWindow

        HelpWindow(app.root, app.session.rules)

    def about() -> None:
        text = _(
            "Clauseboard: board games whose rules are Prolog clauses. MIT licence.\n\n"
            "The Indonesian and Vietnamese translations were made by a language model."
        )
        tell(app.root, _("About Clauseboard"), text)

    app.commands.add(
        Command("help", N_("How to play"), show, "help", 0, "F1"),
        Command("about", N_("About Clauseboard"), about, "help", 1),
    )
