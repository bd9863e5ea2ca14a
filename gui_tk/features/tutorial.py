"""A game's tutorial. It has its own board and session, so the game under way stays as it is."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.board.play import PlayBoard
from gui_tk.i18n import N_, _, word
from gui_tk.look import theme
from gui_tk.session import Session
from gui_tk.shell.commands import Command
from gui_tk.widgets import keys
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Timer
from pybridge import Move
from pybridge.play.state import State
from pybridge.play.tutorial import Lesson, lessons
from pybridge.records.record import Record

SIDE_WIDTH = 340
LINGER_MS = 600
"""How long a move that misses the task stays on the board."""


class TutorialWindow(tk.Toplevel):
    """`task` counts the tasks of the `lesson` that are done."""

    def __init__(self, app: App) -> None:
        super().__init__(app.root)
        self._app, self._title = app, app.session.rules.title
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
        app.events.on("language", self._relabel, owner=self)
        keys.bind(self, "Control-w", lambda _event: self.destroy())
        self._open(0)

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._index.get()]

    @property
    def done(self) -> bool:
        return self.task == len(self.lesson.tasks)

    def _lay_out(self) -> None:
        root, px = self._app.root, theme.px
        self.minsize(*root.minsize())
        self.geometry(root.geometry())
        side = ttk.Frame(self, padding=px(14), width=px(SIDE_WIDTH))
        side.pack(side="right", fill="y")
        side.pack_propagate(False)
        theme.follow(side, lambda: side.configure(width=px(SIDE_WIDTH)))
        self.board = PlayBoard(self, self.session, self._complain)
        self.board.pace = self._app.board.pace
        self.board.pack(fill="both", expand=True)

        def label(style: str) -> Note:
            made = Note(side, style=style)
            made.pack(fill="x", pady=(0, px(8)))
            return made

        self.heading, self.words = label("Heading.TLabel"), label("TLabel")
        actions = {
            "next": self._go_on,
            "end_turn": self.board.end_turn,
            "hint": lambda: self.board.show_arrows(self._solutions[:1]),
            "close": self.destroy,
        }
        self._bar = ttk.Frame(side)
        self._bar.pack(fill="x", pady=(0, px(8)))
        self.buttons = {
            name: ttk.Button(side if name == "close" else self._bar, command=action)
            for name, action in actions.items()
        }
        self.buttons["next"].configure(style="Accent.TButton")
        self.buttons["next"].bind("<Return>", lambda _event: self._go_on())
        self.status = label("Alarm.TLabel")
        self.buttons["close"].pack(side="bottom", anchor="e")
        contents = ttk.Frame(side)
        contents.pack(side="bottom", fill="x", pady=px(8))
        contents.columnconfigure((0, 1), weight=1)
        self.contents: list[ttk.Radiobutton] = []
        for index in range(len(self._lessons)):
            choice = ttk.Radiobutton(contents, variable=self._index, value=index)
            choice.configure(command=partial(self._open, index))
            column, row = divmod(index, (len(self._lessons) + 1) // 2)
            choice.grid(row=row, column=column, sticky="w")
            self.contents.append(choice)

    def _record(self) -> Record:
        return Record.starting_at(State.start(self.lesson.game, self.lesson.start))

    def _open(self, index: int) -> None:
        self._index.set(index)
        self.task, self._replies = 0, []
        self.session.start(self._record())
        self.board.focus_set()

    def _go_on(self) -> None:
        if self._index.get() + 1 < len(self._lessons):
            self._open(self._index.get() + 1)
        else:
            game = self.lesson.game
            self.destroy()
            self._app.replace_game(Record.starting_at(State.start(game)))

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

    def _relabel(self) -> None:
        self.session.events.emit("language")
        self._write()

    def _write(self) -> None:
        lesson, index, entry = self.lesson, self._index.get(), self.board.entry
        self.title(_("Tutorial: {game}").format(game=_(self._title)))
        self.heading.configure(text=self._label(index))
        self.words.configure(text=_(lesson.moral if self.done else lesson.tasks[self.task].words))
        prompt = entry.prompt().replace("{player}", word(self.session.state.turn))
        self.status.configure(text=prompt, style="Faint.TLabel")
        for number, choice in enumerate(self.contents):
            choice.configure(text=self._label(number))
        play = _("Play {game}").format(game=_(self.session.rules.title))
        offered = {
            "next": self.done and (play if lesson is self._lessons[-1] else _("Next lesson")),
            "end_turn": entry.whole_move() and _("End turn"),
            "hint": not self.done and _("Show me"),
        }
        for name, text in offered.items():
            self.buttons[name].pack_forget()
            if text:
                self.buttons[name].configure(text=text)
                self.buttons[name].pack(side="left", padx=(0, theme.px(6)))
        self.buttons["close"].configure(text=_("Back to my game"))

    def _label(self, index: int) -> str:
        return f"{index + 1}. {_(self._lessons[index].title)}" + " ✓" * (index in self.passed)


def install(app: App) -> None:
    def learn() -> None:
        for old in list(app.root.children.values()):
            if isinstance(old, TutorialWindow):
                old.destroy()
        TutorialWindow(app)
        app.remember("tutored", True)
        app.commands.refresh()

    def has_one() -> bool:
        return "tutor" in app.session.rules.can

    def is_new() -> bool:
        first_round = app.session.state.ply < len(app.session.state.players)
        return has_one() and first_round and not app.setting("tutored", False)

    app.commands.add(
        Command("tutorial", N_("Tutorial"), learn, "help", 1, enabled=has_one),
        Command("learn", N_("New here? Learn to play"), learn, enabled=is_new, button="prompt"),
    )
