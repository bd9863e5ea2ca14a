"""The list of lessons, and one lesson: its text, its examples, and what the check has found."""

import contextlib
import re
import shlex
import tkinter as tk
from functools import partial
from itertools import pairwise
from pathlib import Path

from gui_tk.app import App
from gui_tk.editor import editor_of
from gui_tk.i18n import N_, _, say
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import ask_where_to_save
from gui_tk.widgets.markdown_view import Action, MarkdownView
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError, course
from pybridge.course import Lesson, Marks, Part
from pybridge.course.exercise import teaching_order
from pybridge.course.marks import number
from pybridge.engine.job import Task
from pybridge.lab.source_file import SourceFile, work_folder
from pybridge.message import sentence
from pybridge.play.players import PERSON
from pybridge.play.state import State
from pybridge.records.files import make_folder
from pybridge.records.output import Output, anything
from pybridge.records.record import Record

SIGNS = {"right": ("✓", "good"), "wrong": ("✗", "alarm")}


class LearnPanel(MarkdownView):
    """The settings have the open "lesson", and for each one its file in "answers" and "points"."""

    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, example=self._runnable)
        self._app, self._watch = app, Watch(self)
        self._key: str | None = None
        self._answer: str | None = None
        self.lesson: Lesson | None = None
        self.marks: Marks | None = None
        self._path = Path()
        self._start: State | None = None
        if app.mode == "learn":  # After a change of language.
            self.restore()

    @property
    def _answers(self) -> dict[str, str]:
        return {key: str(path) for key, path in self._app.setting("answers", {"": ""}).items()}

    def restore(self) -> None:
        """Shows what the settings say is open."""
        key = self._app.setting("lesson", "")
        answer = self._answers.get(key)
        if not key:
            self._list()
        elif (key, answer) != (self._key, self._answer):
            self._key, self._answer = key, answer
            self._watch.start(Task(partial(_prepared, key, answer)), self._opened, self._list)
        elif not self._watch.running:
            self._edit()

    def _list(self, error: ClauseboardError | None = None) -> None:
        def show(found: list[Lesson]) -> None:
            self.show("# " + _("A course in search"))
            if error is not None:
                self.write(say(error.message) + "\n", "paragraph", "alarm")
            self.add(_("Each lesson gives you a short Prolog file to finish, and checks it."))
            for lesson in found:
                title = f"{lesson.number or '•'}  {_(lesson.title)}"
                action = partial(self._app.commands["lesson"].run, lesson.key)
                self.write(title, "paragraph", "strong", action=action)
                match self._app.setting("points", {"": object()}).get(lesson.key):
                    case [float(points), float(worth)]:
                        full = points >= worth
                        self.write(f"   {_share(points, worth)}{' ✓' * full}", "good" * full)
                self.write("\n")
            choose = self._app.commands["open"].run
            self.write(_("Open a hand-out from your teacher…"), "heading", action=choose)

        def listed() -> list[Lesson]:
            found = [course.lesson(str(each)) for each in teaching_order()]
            for key in hand_outs:
                with contextlib.suppress(ClauseboardError):  # It may be gone.
                    found.append(Lesson.read(Path(key)))
            return found

        hand_outs = [key for key in self._answers if key.lower().endswith(".pl")]
        self._key = self.lesson = None
        self._app.remember("lesson", "")
        self._app.show_editor(False)
        self._watch.start(Task(listed), show)

    def _opened(self, found: tuple[Lesson, Path, State | None]) -> None:
        self.lesson, self._path, self._start = found
        self._answer, self.marks = str(self._path), None
        self._app.remember("answers", self._answers | {str(self._key): self._answer})
        self._show()
        if self._app.mode == "learn":
            self._set_up()
            self._edit()

    def _edit(self) -> None:
        assert self.lesson is not None
        ask = partial(self._app.commands["query"].run, "", self._path)
        buttons = [Command("check", N_("Check"), self._check), Command("ask", N_("Ask"), ask)]
        if {"evaluate", "choose"} & set(self.lesson.wanted):
            buttons.append(Command("play", N_("Play"), partial(self._run, "open_bot")))
            buttons.append(Command("match", N_("Match"), partial(self._run, "match", "easy")))
        elif "variant_of" in self.lesson.starter or "to_move" in self.lesson.wanted:
            buttons.append(Command("play", N_("Play"), partial(self._run, "open_game_file")))
        buttons.append(Command("hand_in", N_("Save for handing in…"), self._hand_in))
        editor_of(self._app).open(SourceFile(self._path), buttons)

    def _show(self) -> None:
        assert self.lesson is not None
        self.show("")
        self.write("‹ " + _("All lessons") + "\n", "paragraph", action=self._list)
        if self.marks is not None:
            self._show_marks(self.marks, self.lesson)
        self.add(f"# {self.lesson.number or ''} {_(self.lesson.title)}")
        self.add(self.lesson.text)
        if self.lesson.number:
            page = partial(self._app.commands["manual"].run, f"course.md#{self.lesson.number}-")
            self.write(_("More in the manual"), "heading", action=page)

    def _show_marks(self, marks: Marks, lesson: Lesson) -> None:
        self.write(_share(marks.points, marks.worth) + "\n", "heading", "h1", "good" * marks.passed)
        for part in marks.parts:
            sign, colour = SIGNS.get(part.verdict, ("–", "faint"))
            point = partial(self._point_at, part) if part.verdict == "wrong" else None
            points = f"  {number(part.points)} / {number(part.worth)}" if part.worth else ""
            self.write(f"{sign} {part.name}{points}\n", "heading", colour, action=point)
            self.write(sentence(say(part.reason)) + "\n", action=point, plain=True)
            if point is not None:
                self.write(_("Show me"), action=point)
            if part.query:
                self._offer(_("Trace this call"), "trace", part.query, self._path, part.state)
            if part.tree and part.search:
                self._offer(_("My tree beside ours"), "tree", self._path, part.state, *part.search)
            self.write("\n" * bool(point))
        if marks.passed and (later := dict(pairwise(teaching_order())).get(lesson.number)):
            following = partial(self._app.commands["lesson"].run, later)
            self.write(_("Next lesson") + " ›\n", "heading", action=following)

    def _offer(self, text: str, command: str, *arguments: object) -> None:
        def run() -> None:
            editor_of(self._app).save()
            self._app.commands[command].run(*arguments)

        self.write("  ·  ")
        self.write(text.replace(" ", "\N{NO-BREAK SPACE}"), action=run)

    def _check(self) -> None:
        def done(marks: Marks) -> None:
            points = {lesson.key: [float(marks.points), float(marks.worth)]}
            self._app.remember("points", self._app.setting("points", points) | points)
            if self.winfo_exists() and lesson is self.lesson:
                self.marks = marks
                self._app.panels.show("learn")
                self._show()
                editor.print(marks.output)

        assert self.lesson is not None
        lesson, editor = self.lesson, editor_of(self._app)
        editor.run(partial(Task, partial(lesson.mark, self._path)), done)

    def _point_at(self, part: Part) -> None:
        """Its position, and the line of the error, of the predicate that was asked, of the comment
        that begins with "Part" and its name, or else of the first rule.
        """
        assert self.lesson is not None
        editor, state, path = editor_of(self._app), part.state, self._path
        if state and "variant_of" in self.lesson.starter:  # The board has the student's rules.
            own = partial(Task, lambda: State.start(str(path), state.position))
            editor.run(own, self._set_up)
        elif state:
            self._set_up(state)
        known = editor.outline.predicates if editor.outline else {}
        lines = {name.rpartition("/")[0]: line for name, line in known.items()}
        asked = [*re.findall(r"(\w+)\(", part.query or ""), *self.lesson.wanted]
        places = [editor.place_of(part.reason)[0], *map(lines.get, asked)]
        if comment := re.search(rf"% Part {re.escape(part.name)}\b", editor.source.get()):
            places.append(comment.string.count("\n", 0, comment.start()) + 1)
        editor.go_to(next(filter(None, places), min(known.values(), default=1)))

    def _set_up(self, state: State | None = None) -> None:
        """Puts a position on the board, or else the lesson's game unless that is there."""
        if state is None and self._start and self._start.rules is not self._app.session.rules:
            state = self._start
        if state is not None:
            seats = dict.fromkeys(state.players, PERSON)
            self._app.replace_game(Record.starting_at(state), seats=seats)

    def _run(self, command: str, *arguments: object) -> None:
        editor_of(self._app).save()
        if command != "open_game_file":
            self._set_up()
        self._app.commands[command].run(self._path, *arguments)

    def _runnable(self, line: str) -> tuple[str, Action] | None:
        """What the window does for an example's command line."""
        try:
            program, command, *words = shlex.split(line)
        except ValueError:
            return None
        options, last = dict(pairwise(words)), "".join(words[-1:])
        file = self._path if "--file" in words else None

        def at_position(name: str, *arguments: object, **named: object) -> None:
            editor_of(self._app).save()
            start, position = self._start, options.get("--position")
            self._set_up(State.start(start.rules, position) if start and position else None)
            self._app.commands[name].run(*arguments, **named)

        tree = _("My tree beside ours"), partial(at_position, "tree", file)
        if words and not file:
            typed = {"textbook": words[0], "algorithm": options.get("--algorithm")}
            tree = _("Tree") + f": {words[0]}", partial(at_position, "tree", **typed)
        known: dict[str, tuple[str, Action]] = {
            "ask": (f"?- {last}", partial(at_position, "query", last, file)),
            "trace": (
                _("Trace") + f": {last}",
                partial(at_position, "trace", last, file, rules="--skip-rules" not in words),
            ),
            "tree": tree,
            "match": (_("Match") + ": " + _(last), partial(self._run, "match", last)),
            "exercise": (_("Check"), self._check),
            self._path.name: (_("Play"), partial(self._run, "open_game_file")),
        }
        found = known.get(command) if program == "clauseboard" else None
        return found and (f"▶ {found[0]}", found[1])

    def _hand_in(self) -> None:
        assert self.lesson is not None
        editor, name = editor_of(self._app), self.lesson.file.name
        editor.save()
        if path := ask_where_to_save(self, _("Save for handing in…"), name, Prolog=".pl"):
            Output(path, anything, [self.lesson.path]).write(self._path.read_bytes())
            editor.tell(_("Hand in {file}").format(file=path))


def _share(points: float, worth: float) -> str:
    return _("{points} of {worth} points").format(points=number(points), worth=number(worth))


def _prepared(key: str, answer: str | None) -> tuple[Lesson, Path, State | None]:
    """The lesson, the student's file, which is written if it is not there, and the game's start."""
    lesson = course.lesson(key)
    folder = work_folder() / ("" if lesson.number else re.sub(r"\W+", " ", lesson.title).strip())
    beside = lesson.path.with_name(lesson.file.name)  # Where the terminal would have put it.
    usual = beside if beside.is_file() and beside != lesson.path else folder / lesson.file
    path = Path(answer) if answer and Path(answer) != lesson.path else usual
    if not path.exists():
        make_folder(path.parent)
        lesson.hand_out(path)
        lesson.copy_game(path.parent)
    return lesson, path, State.start(lesson.rules) if lesson.rules else None
