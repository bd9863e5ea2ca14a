"""The commands that open the search tree, the comparison and the quiz, each in its own window."""

from __future__ import annotations

from functools import partial
from importlib import import_module

from gui_tk.app import App
from gui_tk.features.searches.puzzle_line import PuzzleLine
from gui_tk.i18n import N_
from gui_tk.shell.commands import Command
from gui_tk.shell.lab_window import LabView, LabWindow
from pybridge.play.solving import is_puzzle


def install(app: App) -> None:
    windows: dict[str, LabWindow[LabView]] = {}
    puzzle = is_puzzle(app.session.state)

    def show(name: str) -> None:
        if name not in windows or not windows[name].winfo_exists():
            module = import_module(f"{__name__}.{name}_view")  # Late, for a quick start.
            windows[name] = LabWindow(app, getattr(module, f"{name.title()}View"))
        windows[name].show().start()

    def reopen(*names: str) -> None:
        for name in names:
            if name in windows and windows[name].winfo_exists():
                windows[name].destroy()
                show(name)

    def suit_the_game() -> None:
        """The tree and the comparison are laid out differently for a puzzle."""
        nonlocal puzzle
        if puzzle != is_puzzle(app.session.state):
            puzzle = not puzzle
            reopen("tree", "compare")

    app.events.on("language", lambda: reopen(*windows))
    app.events.on("game rules", suit_the_game)
    PuzzleLine(app)
    app.commands.add(
        Command("tree", N_("The search, step by step…"), partial(show, "tree"), "lab", 11, "F6"),
        Command("compare", N_("Compare searches…"), partial(show, "compare"), "lab", 12, "F7"),
        Command("quiz", N_("Alpha-beta quiz…"), partial(show, "quiz"), "lab", 13),
    )
