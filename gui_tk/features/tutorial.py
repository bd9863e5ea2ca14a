"""A game's tutorial. It has its own board and session, so the game under way stays as it is."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.board.play import PlayBoard
from gui_tk.i18n import N_, _, word
from gui_tk.session import Session
from gui_tk.shell.commands import Command
from gui_tk.shell.view import View
from gui_tk.widgets import keys
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Timer
from pybridge import Move
from pybridge.play.state import State
from pybridge.play.tutorial import Lesson, lessons
from pybridge.records.record import Record

LINGER_MS = 600
"""How long a move that misses the task stays on the board."""


class Tutorial(View):
    """`task` counts the tasks of the `lesson` that are done."""

    title = N_("Tutorial")
    board_share = 0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lessons = lessons(app.session.rules)
        self._index = tk.IntVar(self, 0)
        self.passed: set[int] = set()
        self.task = 0
        self._solutions: list[Move] = []
        self._replies: list[str] = []
        self._timer = Timer(self)
        self.session = Session(self._record())
        self._lay_out()
        self.session.events.on("position", self._follow)
        self.session.events.on("entry", self._write)
        app.events.on("game rules", app.close_view, owner=self)
        self._open(0)

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._index.get()]

    @property
    def done(self) -> bool:
        return self.task == len(self.lesson.tasks)

    def _lay_out(self) -> None:
        app = self.app
        self.board = self.own(PlayBoard(app.frame.board, self.session, self._complain))
        self.board.pace = app.board.pace
        self.board.bindtags((str(self.board), "all"))  # The window's keys are for the game.
        keys.bind(self.board, "Control-w", lambda _event: app.close_view())
        self.heading, self.words = Note(self, style="Heading.TLabel"), Note(self)
        for label in (self.heading, self.words):
            label.pack(before=self.bar, fill="x", padx=8, pady=(0, 8))
        self.add_button(self.bar, "next", "", self._go_on, main=True)
        self.buttons["next"].bind("<Return>", lambda _event: self._go_on())
        self.add_button(self.bar, "end_turn", _("End turn"), self.board.end_turn)
        self.add_button(self.bar, "hint", _("Show me"), self._hint)
        contents = ttk.Frame(self)
        contents.pack(side="bottom", fill="x", padx=8)
        contents.columnconfigure((0, 1), weight=1)
        self.contents: list[ttk.Radiobutton] = []
        for index in range(len(self._lessons)):
            choice = ttk.Radiobutton(contents, variable=self._index, value=index)
            choice.configure(command=partial(self._open, index))
            column, row = divmod(index, (len(self._lessons) + 1) // 2)
            choice.grid(row=row, column=column, sticky="w")
            self.contents.append(choice)

    def _hint(self) -> None:
        self.board.show_arrows(self._solutions[:1])

    def _record(self) -> Record:
        return Record.starting_at(State.start(self.lesson.game, self.lesson.start))

    def _open(self, index: int) -> None:
        self._index.set(index)
        self.task, self._replies = 0, []
        self.session.start(self._record())
        self.app.show_board(self.board)
        self.board.focus_set()

    def _go_on(self) -> None:
        if self._index.get() + 1 < len(self._lessons):
            self._open(self._index.get() + 1)
        else:
            self.app.replace_game(Record.starting_at(State.start(self.lesson.game)))

    def _follow(self) -> None:
        """After each move: the learner's is judged, and the rivals' are played."""
        session, state = self.session, self.session.state
        self._timer.cancel()
        if session.just_played and state.parent and state.parent.turn in session.people:
            if state.move not in self._solutions:
                self._timer.start(
                    self.board.rest_left() + LINGER_MS * self.board.pace, self._take_back
                )
                return
            self._replies = list(self.lesson.tasks[self.task].replies)
            self.task += 1
        self._solutions = []
        if self._replies:
            self._timer.start(self.board.rest_left(), partial(session.play, self._replies.pop(0)))
        elif self.done:
            self.passed.add(self._index.get())
        else:
            self._solutions = self.lesson.solutions(self.task, state)
        self._write()
        if self.done:
            self.buttons["next"].focus_set()

    def _take_back(self) -> None:
        self.session.undo()
        self._complain(_("That move is legal, but it is not the task. Try again."))

    def _complain(self, text: str) -> None:
        if self.session.persons_turn:
            self.status.tell(text, alarm=True)

    def _write(self) -> None:
        lesson, index, entry = self.lesson, self._index.get(), self.board.entry
        self.heading.configure(text=self._label(index))
        self.words.configure(text=_(lesson.moral if self.done else lesson.tasks[self.task].words))
        prompt = entry.prompt().replace("{player}", word(self.session.state.turn))
        self.status.configure(text=prompt, style="Faint.TLabel")
        for number, choice in enumerate(self.contents):
            choice.configure(text=self._label(number))
        play = _("Play {game}").format(game=_(self.session.rules.title))
        self.buttons["next"]["text"] = play if lesson is self._lessons[-1] else _("Next lesson")
        self.enable("next", self.done)
        self.enable("end_turn", entry.whole_move() is not None)
        self.enable("hint", not self.done)

    def _label(self, index: int) -> str:
        return f"{index + 1}. {_(self._lessons[index].title)}" + " ✓" * (index in self.passed)


def install(app: App) -> None:
    def learn() -> None:
        app.show_view(Tutorial, "tutorial")
        app.remember("tutored", True)
        app.commands.refresh()

    def has_one() -> bool:
        return "tutor" in app.session.rules.can

    def is_new() -> bool:
        first_round = app.session.state.ply < len(app.session.state.players)
        return has_one() and first_round and not app.setting("tutored", False)

    app.commands.add(
        Command("tutorial", N_("Tutorial"), learn, "help", 1, enabled=has_one),
        Command("new_here", N_("New here? Learn to play"), learn, enabled=is_new, button="prompt"),
    )
