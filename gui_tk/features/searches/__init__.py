"""The commands that open the search tree, the comparison and the quiz, each in its own window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gui_tk.features.searches.puzzle_line import PuzzleLine
from gui_tk.i18n import N_
from gui_tk.shell.commands import Command
from pybridge.play.solving import is_puzzle

if TYPE_CHECKING:
    from gui_tk.app import App
    from gui_tk.shell.lab_window import LabWindow


def _tree(app: App) -> LabWindow:
    if is_puzzle(app.session.state):
        from gui_tk.features.searches.path_window import PathWindow

        return PathWindow(app)
    from gui_tk.features.searches.tree_window import TreeWindow

    return TreeWindow(app)


def _compare(app: App) -> LabWindow:
    if is_puzzle(app.session.state):
        from gui_tk.features.searches.race_window import RaceWindow

        return RaceWindow(app)
    from gui_tk.features.searches.compare_window import CompareWindow

    return CompareWindow(app)


def _quiz(app: App) -> LabWindow:
    from gui_tk.features.searches.quiz_window import QuizWindow

    return QuizWindow(app)


def install(app: App) -> None:
    windows: dict[Callable[[App], LabWindow], LabWindow] = {}
    puzzle = is_puzzle(app.session.state)

    def show(make: Callable[[App], LabWindow]) -> None:
        if make in windows and windows[make].winfo_exists():
            windows[make].deiconify()
            windows[make].lift()
            windows[make].start()
        else:
            windows[make] = make(app)

    def reopen(*makes: Callable[[App], LabWindow]) -> None:
        for make in makes:
            if make in windows and windows[make].winfo_exists():
                windows[make].destroy()
                show(make)

    def suit_the_game() -> None:
        """A puzzle has windows of its own for the tree and the comparison."""
        nonlocal puzzle
        if puzzle != is_puzzle(app.session.state):
            puzzle = not puzzle
            reopen(_tree, _compare)

    app.events.on("language", lambda: reopen(*windows))
    app.events.on("game rules", suit_the_game)
    PuzzleLine(app)
    app.commands.add(
        Command("tree", N_("The search, step by step…"), partial(show, _tree), "lab", 11, "F6"),
        Command("compare", N_("Compare searches…"), partial(show, _compare), "lab", 12, "F7"),
        Command("quiz", N_("Alpha-beta quiz…"), partial(show, _quiz), "lab", 13),
    )
