"""Going through the game, marking its moves, and tidying its variations."""

from functools import partial

from gui_tk.app import App
from gui_tk.features.moves.editing import commands_for
from gui_tk.features.moves.move_list import MovesPanel
from gui_tk.features.moves.stepping import FAR, Stepping, walk
from gui_tk.i18n import N_
from gui_tk.shell.commands import Command, submenu


def install(app: App) -> None:
    session = app.session
    show = app.panels.offer("moves", N_("Moves"), partial(MovesPanel, app))
    show()
    Stepping(app)

    def next_variation() -> None:
        assert session.node.parent is not None
        siblings = session.node.parent.children
        session.go(siblings[(siblings.index(session.node) + 1) % len(siblings)])

    def has_variations() -> bool:
        return session.node.parent is not None and len(session.node.parent.children) > 1

    def edits() -> list[Command]:
        return commands_for(app, session.node)

    vary = N_("Next variation of this move")
    steps = [
        Command("first", N_("Go to the start"), partial(walk, session, -FAR), key="Home"),
        Command("back", N_("One move back"), partial(walk, session, -1), key="Prior"),
        Command("forward", N_("One move on"), partial(walk, session, 1), key="Next"),
        Command("last", N_("Go to the end"), partial(walk, session, FAR), key="End"),
        Command("next_variation", vary, next_variation, key="F3", enabled=has_variations),
    ]
    app.commands.add(
        *steps,
        submenu("go", N_("Go through the game"), lambda: steps, "edit", 10),
        submenu("this_move", N_("This move"), edits, "edit", 11, lambda: session.node.parent),
        Command("type_move", N_("Type a move"), lambda: show().typed.focus_set(), "edit", 12, "F2"),
    )
