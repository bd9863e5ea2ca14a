"""What the Lab edits: the rules of the game on the board, a game file, or a bot."""

from functools import partial
from pathlib import Path

from gui_tk.app import App
from gui_tk.editor import editor_of
from gui_tk.features.editor.bots import Bots
from gui_tk.features.editor.game_files import GameFiles
from gui_tk.features.editor.rules import RuleChanges, Workshop
from gui_tk.i18n import N_
from gui_tk.shell.commands import Command
from pybridge.lab.source_file import SourceFile, examples_folder, own_copy


def install(app: App) -> None:
    def edit(kind: str, path: Path | str = "", show: bool = True) -> None:
        """Makes it the Lab's file, which it stays after a restart. A lesson keeps its own file."""
        if not (app.mode == "learn" and (file := editor_of(app).file) and file.path == path):
            app.remember("editing", [kind, str(path)])
            app.set_mode("lab") if show and (app.mode != "lab" or app.view) else restore()

    def restore() -> None:
        match app.settings.get("editing") if app.mode == "lab" else None:
            case ["workshop", _]:
                workshop.open()
            case [str(kind), str(name)] if kind and (path := Path(name)).is_file():
                buttons = bots.buttons(path) if kind == "bot" else games.buttons(path)
                editor_of(app).open(SourceFile(path), buttons)
            case _ if app.mode == "lab":
                app.show_editor(False)

    def new(name: str, command: str) -> None:
        path = own_copy(examples_folder() / "starters" / f"my_{name}.pl")
        edit("bot" if name == "bot" else "game", path)
        editor_of(app).source.text.focus_set()
        app.commands[command].run(path)

    def close() -> None:
        edit("") if app.mode == "lab" else app.commands["lesson"].run()

    changes = RuleChanges(app)
    workshop, games, bots = Workshop(app, changes), GameFiles(app, changes, edit), Bots(app, edit)
    app.events.on("mode", restore)
    app.events.on("game rules", lambda: restore() if workshop.is_stale else None)
    add, edit_rules = app.commands.add, partial(edit, "workshop")
    about = N_("Change the clauses of this game, and play on.")
    add(Command("workshop", N_("Rules workshop"), edit_rules, "lab", 21, "F4", about=about))
    for name, label, command in (
        ("bot", N_("New bot"), "open_bot"),
        ("game", N_("New game file"), "open_game_file"),
        ("puzzle", N_("New puzzle"), "open_game_file"),
    ):
        add(Command(f"write_{name}", label, partial(new, name, command), "lab", 30))
    add(
        Command("open_game_file", "", games.open),
        Command("open_bot", "", bots.load),
        Command("match", "", bots.match),
        Command("reload_bots", N_("Reload the bots"), bots.reload, key="F9"),
        Command("close_editor", N_("Close"), close, order=90),
    )
