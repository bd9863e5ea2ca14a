"""The commands that open the search tree, the comparison and the quiz.

The views are imported late, for a quick start.
"""

from functools import cache, partial
from typing import Any

from gui_tk.app import App
from gui_tk.features.searches.puzzle_line import PuzzleLine
from gui_tk.i18n import N_
from gui_tk.shell.commands import Command
from pybridge.play.solving import is_puzzle
from pybridge.play.state import State


def install(app: App) -> None:
    suited = cache(partial)  # The same maker each time, so that an open view stays.

    def tree(file: str | None = None, state: State | None = None, *more: Any, **named: Any) -> None:
        from gui_tk.features.searches.tree_view import TreeView

        puzzle = is_puzzle(state or app.session.state)
        file = file and str(file)
        view = app.show_view(suited(TreeView, puzzle=puzzle), "tree", file)
        view.draw(file, state, *more, **named)

    def compare() -> None:
        from gui_tk.features.searches.compare_view import CompareView

        app.show_view(suited(CompareView, puzzle=is_puzzle(app.session.state)), "compare").start()

    def quiz() -> None:
        from gui_tk.features.searches.quiz_view import QuizView

        app.show_view(QuizView, "quiz").start()

    PuzzleLine(app)
    about = (
        N_("Watch the computer build its tree and choose."),
        N_("Count what each algorithm does here."),
        N_("Prune a tree by hand, and have it checked."),
    )
    app.commands.add(
        Command("tree", N_("The search, step by step"), tree, "lab", 11, "F6", about=about[0]),
        Command("compare", N_("Compare searches"), compare, "lab", 12, "F7", about=about[1]),
        Command("quiz", N_("Alpha-beta quiz"), quiz, "lab", 13, about=about[2]),
    )
