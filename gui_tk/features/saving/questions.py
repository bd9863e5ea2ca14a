"""What the user is asked and told about files."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from tkinter import ttk

from gui_tk.app import App
from gui_tk.board.view import BoardView
from gui_tk.i18n import _, say, word
from gui_tk.look import theme
from gui_tk.widgets.dialog import Dialog, ask_prolog_file, tell
from pybridge.message import Message
from pybridge.records.autosave import Kept
from pybridge.records.files import shown

Action = Callable[[], object]

_NOTES_SHOWN = 8


def offer_game(app: App, kept: Kept, resume: Action) -> Dialog:
    """Making a move on the board behind it is an answer too."""
    state = kept.node.state
    dialog = Dialog(app.root, _("Your last game"))
    board = BoardView(dialog.body, state.rules, size=170)
    board.show_position(state.rules, state.position, state.move)
    board.pack(side="left", padx=(0, 16))
    ttk.Label(dialog.body, text=_("Go on with your last game?"), style="Heading.TLabel").pack(
        anchor="w"
    )
    side = state.rules.called.get(state.turn, state.turn)
    about = _("{game}. Moves played: {count}. To move: {player}.").format(
        game=_(state.rules.title), count=state.ply, player=word(side)
    )
    ttk.Label(dialog.body, text=about, wraplength=theme.px(340)).pack(anchor="w", pady=6)
    later = _("If not, it stays in the File menu, under Unsaved games.")
    ttk.Label(dialog.body, text=later, style="Faint.TLabel", wraplength=theme.px(340)).pack(
        anchor="w"
    )
    dialog.add_button(_("Not now"))
    dialog.add_button(_("Go on"), resume, default=True)
    app.events.on("game record", dialog.destroy, owner=dialog)
    dialog.show(modal=False)
    return dialog


def ask(app: App, title: str, text: str, *answers: tuple[str, Action]) -> None:
    """The last of the `answers` is the default."""
    dialog = _question(app, title, text)
    for answer in answers:
        dialog.add_button(*answer, default=answer is answers[-1])
    dialog.show()


def may_load(app: App, file: Path, go_on: Action) -> Dialog:
    """Asks before a saved game's own rules are loaded, and calls `go_on` once they may be."""

    def agree(chosen: str) -> None:
        if chosen:
            app.agreed[file] = chosen
            go_on()

    if file.is_file():
        text = _("This game was played by the rules in the file below.")
    else:
        text = _("This game was played by the rules in the file below, which is not there now.")
    dialog = _question(app, _("Load the game's rules?"), f"{text}\n\n{shown(file)}")
    dialog.add_button(_("Choose the file…"), lambda: agree(ask_prolog_file(app.root, file.name)))
    if file.is_file():
        dialog.add_button(_("Load"), lambda: agree(str(file)))
    dialog.show()
    return dialog


def _question(app: App, title: str, text: str) -> Dialog:
    dialog = Dialog(app.root, title, text)
    dialog.add_button(_("Cancel"))
    return dialog


def show_notes(app: App, notes: list[Message]) -> None:
    lines = [say(note) for note in notes[:_NOTES_SHOWN]]
    if len(notes) > _NOTES_SHOWN:
        lines.append(_("Further notes: {count}.").format(count=len(notes) - _NOTES_SHOWN))
    tell(app.root, _("Notes on the file"), "\n".join(lines))
