"""A quiz for the lecture hall: the class works alpha-beta by hand, and Prolog's run checks it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial

from gui_tk.app import App
from gui_tk.features.searches.search_view import SearchView
from gui_tk.features.searches.tree_canvas import TreeCanvas
from gui_tk.i18n import N_, _
from gui_tk.look import theme
from gui_tk.widgets.text import Note
from pybridge.engine.job import Task
from pybridge.trees.export import PICTURES
from pybridge.trees.quiz import ANSWERS, TASK, Question, Quiz, View, first_quiz, random_trees

_SIGNS = {"<": "≤ ", ">": "≥ ", "≤": "≤ ", "≥": "≥ ", "-": "−"}
_LONGEST = 9
_ZOOMS = 0.9, 9.0
"""The tree is as large as will fit, but one that needs a smaller zoom is scrolled."""


class QuizView(SearchView):
    title = N_("Alpha-beta quiz")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.quiz: Quiz | None = None
        self.view: View = "marks"
        self.selected: Question | None = None
        self._typing = False
        """The next key adds to the selected value, and does not replace it."""
        self._build_bars()
        self.canvas = TreeCanvas(self, self._clicked, self._cross)
        self.canvas.frame.pack(fill="both", expand=True, padx=8)
        self.canvas.bind("<Configure>", lambda _event: self.canvas.fit(*_ZOOMS))
        self.canvas.bind("<Key>", self._key)

    def start(self) -> None:
        """A quiz that is under way is kept."""
        if self.quiz is None:
            self.set_random()

    def set_random(self, onward: int = 0) -> None:
        def trees() -> Iterable[str]:
            seed = self.number(self.seed) + onward
            found = random_trees(seed, self.number(self.depth), self.number(self.branches))
            self.seed.set(seed)
            return found

        self._set(trees)

    def set_typed(self) -> None:
        self._set(lambda: [self.typed.get()])

    def look(self, view: View) -> None:
        if self.quiz is None:
            return
        self.view, self._typing = view, False
        if view == "checked":
            score = self.quiz.score()
            praise = _("All correct!") + " " if score.perfect else ""
            self.tell(praise + score.words().translated(_))
        elif view == "answers":
            self.tell(ANSWERS.translated(_) + " " + _("Click a node for the reason."))
        else:
            self.tell(TASK.translated(_))
        self.canvas.focus_set()
        self._show()

    def clear(self) -> None:
        if self.quiz is not None:
            self.quiz.clear()
            self.selected = None
            self.look("marks")

    def save(self, answers: bool) -> None:
        if (quiz := self.quiz) is not None:
            usual = "answers.pdf" if answers else "quiz.pdf"
            self.save_tree(usual, PICTURES, lambda _form: quiz.sheet(answers, _))
        self.canvas.focus_set()

    def _build_bars(self) -> None:
        bar, more = self.bar, self.more
        self.add_button(bar, "check", _("Check"), partial(self.look, "checked"), main=True)
        self.add_button(bar, "answers", _("Show the answers"), self._turn_over)
        self.add_button(bar, "clear", _("Clear"), self.clear)
        self.add_button(bar, "random", _("Next random tree"), partial(self.set_random, 1))
        self.add_more_button()
        self.depth = self.add_number(more, _("Depth"), 3, 6, self.set_random)
        self.branches = self.add_number(more, _("Branches"), 2, 9, self.set_random)
        self.seed = self.add_number(more, _("Seed"), 1, 999_999, self.set_random)
        for box in (self.depth, self.branches):
            box.configure(from_=2)
        self.add_button(more, "handout", _("Save the handout…"), partial(self.save, False))
        self.add_button(more, "key", _("Save the answers…"), partial(self.save, True))
        self.typed = self.add_tree_field(_("Use this tree"), self.set_typed)
        self.status.configure(font=theme.HEADING)
        hint = _("Click a node and type its value. Click a branch to cross it out.")
        Note(self, text=hint, style="Faint.TLabel", padding=(10, 2)).pack(side="bottom", fill="x")

    def _turn_over(self) -> None:
        self.look("marks" if self.view == "answers" else "answers")

    def _set(self, trees: Callable[[], Iterable[str]]) -> None:
        self.run(lambda: Task(partial(first_quiz, trees())), self._begin)

    def _begin(self, quiz: Quiz) -> None:
        self.quiz = quiz
        self.typed.delete(0, "end")
        self.typed.insert(0, quiz.text)
        self.clear()
        self.canvas.fit(*_ZOOMS)

    def _clicked(self, question: Question) -> None:
        (self._select if question.children else self._cross)(question)

    def _cross(self, question: Question) -> None:
        if self.view == "answers":
            self._select(question)
        elif question.parent is not None and not question.parent.struck:
            question.crossed, self.selected = not question.crossed, question
            self.look("marks")

    def _key(self, event: tk.Event[tk.Misc]) -> None:
        if self.quiz is None:
            return
        question, char = self.selected, event.char
        if event.keysym in ("Return", "KP_Enter"):
            self._next(self.quiz.questions)
        elif event.keysym in ("Up", "Down", "Left", "Right"):
            self._walk(self.quiz, event.keysym)
        elif question is None or self.view == "answers":
            return
        elif char in ("x", "X"):
            self._cross(question)
        elif question.children and not question.struck:
            said = question.said if self._typing or event.keysym == "BackSpace" else ""
            if event.keysym in ("BackSpace", "Delete"):
                said = said.rstrip()[:-1] if event.keysym == "BackSpace" else ""
            elif char and char in (*"0123456789.", *_SIGNS) and len(said) < _LONGEST:
                said += _SIGNS.get(char, char)
            else:
                return
            question.said = said
            self.look("marks")
            self._typing = True

    def _next(self, order: list[Question]) -> None:
        """Selects the next node that needs a value, in the order of the search."""
        after = order.index(self.selected) + 1 if self.selected else 0
        self._select(next(q for q in order[after:] + order if q.children and not q.struck))

    def _walk(self, quiz: Quiz, way: str) -> None:
        here = self.selected
        if here is None:
            self._select(quiz.root)
        elif way == "Up":
            self._select(here.parent or here)
        elif way == "Down":
            self._select(here.children[0] if here.children else here)
        else:
            row = [q for q in quiz.questions if len(q.node.path()) == len(here.node.path())]
            self._select(row[(row.index(here) + (1 if way == "Right" else -1)) % len(row)])

    def _select(self, question: Question) -> None:
        self.selected, self._typing = question, False
        if self.view == "answers":
            self.tell(question.reason().translated(_))
        self._show()

    def _show(self) -> None:
        assert self.quiz is not None
        shown = self.view == "answers"
        self.buttons["answers"]["text"] = _("Hide the answers") if shown else _("Show the answers")
        self.canvas.show(self.quiz.drawing(self.view), self.selected)
