"""Going through the game, and tidying its variations."""

from __future__ import annotations

from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from gui_tk.features.moves.move_list import FAR, MovesPanel, walk
from gui_tk.shell.commands import Command
from gui_tk.shell.dialog import Dialog
from gui_tk.shell.i18n import N_, _
from gui_tk.shell.session import Session
from pybridge.records.record import Node

if TYPE_CHECKING:
    from gui_tk.app import App


def branch(session: Session) -> Node | None:
    """The first move of the variation that is on the board."""
    node = session.node
    while node.parent is not None and node.parent.children[0] is node:
        node = node.parent
    return node if node.parent is not None else None


def install(app: App) -> None:
    session = app.session
    app.panels.offer("moves", N_("Moves"), partial(MovesPanel, app))
    app.panels.show("moves")

    def promote() -> None:
        while (node := branch(session)) is not None:
            node.promote()
        session.events.emit("record")

    def next_variation() -> None:
        assert session.node.parent is not None
        siblings = session.node.parent.children
        session.go(siblings[(siblings.index(session.node) + 1) % len(siblings)])

    def delete() -> None:
        node = branch(session)
        assert node is not None and node.parent is not None
        node.parent.children.remove(node)
        session.tip = node.parent.end()
        session.go(node.parent)
        session.events.emit("record")

    def ask_to_delete() -> None:
        dialog = Dialog(app.root, _("Delete this variation"))
        ttk.Label(dialog.body, text=_("Its moves and comments will be gone for good.")).pack()
        dialog.add_button(_("Cancel"), default=True)
        dialog.add_button(_("Delete"), delete)
        dialog.show()

    def type_move() -> None:
        panel = app.panels.show("moves")
        assert isinstance(panel, MovesPanel)
        panel.typed.focus_set()

    in_variation = partial(branch, session)
    app.commands.add(
        Command("first", N_("Go to the start"), partial(walk, session, -FAR), "edit", 10, "Home"),
        Command("back", N_("One move back"), partial(walk, session, -1), "edit", 11, "Prior"),
        Command("forward", N_("One move on"), partial(walk, session, 1), "edit", 12, "Next"),
        Command("last", N_("Go to the end"), partial(walk, session, FAR), "edit", 13, "End"),
        Command("type_move", N_("Type a move"), type_move, "edit", 14, "F2"),
        Command(
            "next_variation",
            N_("Next variation of this move"),
            next_variation,
            "edit",
            20,
            "F3",
            enabled=lambda: session.node.parent and len(session.node.parent.children) > 1,
        ),
        Command("promote", N_("Make this the main line"), promote, "edit", 21, None, in_variation),
        Command(
            "prune", N_("Delete this variation"), ask_to_delete, "edit", 22, None, in_variation
        ),
    )
