"""What can be done to one move: from the Edit menu, or by a right click on it."""

from functools import partial

from gui_tk.app import App
from gui_tk.i18n import N_, _
from gui_tk.session import Session
from gui_tk.shell.commands import Command, one_of
from gui_tk.study import after_edit
from gui_tk.widgets.dialog import ask
from pybridge.records.record import MARKS, Node, move_label

_MEANINGS = (
    N_("Good move"),
    N_("Mistake"),
    N_("Brilliant move"),
    N_("Blunder"),
    N_("Interesting move"),
    N_("Doubtful move"),
)


def commands_for(app: App, node: Node) -> list[Command]:
    session, branch = app.session, node.branch()

    def toggle(mark: str) -> None:
        """Choosing the mark that is there takes it off."""
        set_mark(session, node, "" if node.shown_mark == mark else mark)

    meanings = zip(MARKS, _MEANINGS, strict=True)
    labels = {mark: f"{_(meaning)}  {mark}" for mark, meaning in meanings}
    found = one_of("mark", labels, lambda: node.shown_mark, toggle)
    unmark = partial(set_mark, session, node, "")
    found.append(Command("unmark", N_("No mark"), unmark, order=1, enabled=lambda: node.shown_mark))
    if branch is not None:
        prune = partial(ask_to_delete, app, branch, _("Delete this variation"))
        found += [
            Command("promote", N_("Make this the main line"), partial(promote, app, node)),
            Command("prune", N_("Delete this variation"), prune),
        ]
    if branch is not node:
        cut = partial(ask_to_delete, app, node, _("Delete from this move on"))
        found.append(Command("cut", N_("Delete from this move on"), cut))
    return found


def set_mark(session: Session, node: Node, mark: str) -> None:
    node.set_mark(mark)
    session.events.emit("record")


def promote(app: App, node: Node) -> None:
    for step in node.path():
        step.promote()
    after_edit(app)


def ask_to_delete(app: App, node: Node, title: str) -> None:
    def delete() -> None:
        assert node.parent is not None
        if node in node.parent.children:
            node.parent.children.remove(node)
            after_edit(app)

    start = app.session.record.root.state
    move = f"{move_label(start, node.state.parent or start)} {node.state.move}"
    text = _("{move} and all that follows from it, with its comments, will be gone for good.")
    answers = (_("Cancel"), None), (_("Delete"), delete)
    ask(app.root, title, text.format(move=move), *answers, default=0)
