"""What the user is asked and told about files."""

from collections.abc import Callable
from pathlib import Path

from gui_tk.app import App
from gui_tk.i18n import _, say
from gui_tk.widgets import dialog
from gui_tk.widgets.dialog import Answer, ask_prolog_file, tell
from pybridge.message import Message
from pybridge.records.files import shown

Action = Callable[[], object]

_NOTES_SHOWN = 8


def ask(app: App, title: str, text: str, *answers: Answer) -> None:
    """The last of the `answers` is the default."""
    dialog.ask(app.root, title, text, (_("Cancel"), None), *answers)


def may_load(app: App, file: Path, go_on: Action) -> None:
    """Asks before a saved game's own rules are loaded, and calls `go_on` once they may be."""

    def agree(chosen: str) -> None:
        if chosen:
            app.agreed[file] = chosen
            go_on()

    choose = _("Choose the file…"), lambda: agree(ask_prolog_file(app.root, file.name))
    answers: list[Answer] = [(_("Cancel"), None), choose]
    if file.is_file():
        text = _("This game was played by the rules in the file below.")
        answers.append((_("Load"), lambda: agree(str(file))))
    else:
        text = _("This game was played by the rules in the file below, which is not there now.")
    title = _("Load the game's rules?")
    dialog.ask(app.root, title, f"{text}\n\n{shown(file)}", *answers, default=0)


def show_notes(app: App, notes: list[Message]) -> None:
    lines = [say(note) for note in notes[:_NOTES_SHOWN]]
    if len(notes) > _NOTES_SHOWN:
        lines.append(_("Further notes: {count}.").format(count=len(notes) - _NOTES_SHOWN))
    tell(app.root, _("Notes on the file"), "\n".join(lines))
