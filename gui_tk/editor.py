"""The one editor, for lessons, bots, variants and games. A feature gives it a file and buttons."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable, Iterable
from functools import partial
from tkinter import ttk
from typing import TypeVar, cast

from gui_tk.app import App
from gui_tk.i18n import _, say
from gui_tk.look.fonts import line_height
from gui_tk.shell.commands import Command
from gui_tk.widgets import keys
from gui_tk.widgets.fit_to_screen import grid_if
from gui_tk.widgets.source_view import SourceView
from gui_tk.widgets.text import Listing, Row
from gui_tk.widgets.watch import Timer, Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Task, Work
from pybridge.lab.source_file import Outline, SourceFile, new_file, outline, work_folder
from pybridge.message import Message

T = TypeVar("T")

SAVE_MS = 400
MOST_NOTES = 20
MOST_PRINTED = 200


class Editor(ttk.Frame):
    """Below the `source` are its buttons, and the `output`: news, mistakes and what was printed."""

    def __init__(self, app: App) -> None:
        super().__init__(app.frame.editor, name="editor", padding=(2, 2, 6, 0))
        self.pack(fill="both", expand=True)
        self._app, self._saving = app, Timer(self)
        self._reading, self._working = Watch(self), Watch(self)
        self.file: SourceFile | None = None
        self.outline: Outline | None = None
        self.buttons: dict[str, ttk.Button] = {}
        self._commands: list[Command] = []
        self._name = self._read_text = ""
        self._news: list[Row] = []
        self._printed: list[str] = []
        self._found: list[Message] = []
        """The notes that only running the file has brought out."""
        self._fault: int | None = None
        """The line at which the file last went wrong as it ran."""
        self._lay_out()
        app.events.on("language", self._label)
        app.events.on("closing", self._leave_file)
        app.events.on("error", self._went_wrong)

    def _lay_out(self) -> None:
        top = ttk.Frame(self)
        self.files, self.predicates = ttk.Button(top), ttk.Button(top)
        self._drop_down(self.files, self._files)
        self._drop_down(self.predicates, self._predicates)
        self._find_label, self.wanted = ttk.Label(top), ttk.Entry(top, width=4)
        for widget in (self.files, self.predicates, self._find_label):
            widget.pack(side="left", padx=(0, 6))
        self.wanted.pack(fill="x", expand=True)
        self.source = SourceView(self, 1, self._read)
        self._bar, self._busy = ttk.Frame(self), ttk.Frame(self)
        self.stop_button = ttk.Button(self._busy, command=self.stop)
        self.stop_button.pack(side="right", padx=(6, 0))
        self.progress = ttk.Progressbar(self._busy)
        self.progress.pack(fill="x", expand=True)
        self.output = Listing(self, height=1, width=1, wrap="word")
        for row, part in enumerate((top, self.source, self._bar, self.output)):
            part.grid(row=row, sticky="nsew", pady=2)
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        self.bind("<Configure>", lambda _event: self._place_buttons())
        self.output.text.bind("<Configure>", lambda _event: self._fit_output())
        self.wanted.bind("<KeyRelease>", self._find)
        self.wanted.bind("<Escape>", lambda _event: self.source.text.focus_set())
        keys.bind(self.source.text, "Control-f", self._begin_find)
        keys.bind(self.source.text, "Control-Return", self._run_first)

    @property
    def busy(self) -> bool:
        return self._working.running

    def open(self, file: SourceFile, commands: list[Command], name: str = "") -> None:
        """Ctrl+Enter is for the first of the `commands`. Errors call the file by its `name`."""
        if self.file is None or self.file.path != file.path:
            self._leave_file()
            self._working.cancel()
            self.file, self.outline, self._name = file, None, name or file.path.name
            self._printed, self._found, self._read_text = [], [], file.text
            self.source.set(file.text)
            self.source.unmark()
            self.source.text.edit_reset()
            self.tell("")
            self._read()
            self._saving.start(SAVE_MS, self._keep_saving)
        self._commands = commands
        self._label()
        self._app.show_editor()

    def save(self) -> None:
        """Also takes in what another program has written."""
        if self.file is not None:
            edited = self.source.get()
            copy = self.file.sync(edited)
            if self.file.text != edited:
                self.source.set(self.file.text)
                news = _("Another program has changed this file. Ctrl+Z brings your text back.")
                kept = _("Your last edit is in {name}.").format(name=copy.name) if copy else ""
                self.tell(f"{news} {kept}")

    def run(
        self,
        start: Callable[[], Work[T]],
        done: Callable[[T], object],
        failed: Callable[[ClauseboardError], object] | None = None,
        progress: Callable[[], float] | None = None,
    ) -> None:
        """Saves, and starts work that has a bar and Stop. Its `progress` is from 0 to 1."""

        def ended(then: Callable[..., object], result: object) -> None:
            self.tell("")
            then(result)

        def waiting() -> None:
            self.progress.configure(value=100 * progress()) if progress else self.progress.step(1)

        self.save()
        self._read()
        self._printed, self._found = [], []
        self.progress.configure(value=0, mode="determinate" if progress else "indeterminate")
        ends = partial(ended, done), partial(ended, failed or self.complain)
        self._working.start(start(), *ends, waiting)
        self.tell("")

    def stop(self) -> None:
        self._working.cancel()
        self._news.append(Row(_("Stopped.")))
        self._show()

    def tell(self, text: str, *tags: str) -> None:
        """Takes the place of the last news."""
        news = [Row(line, tags) for line in text.splitlines()]
        if not (self.busy and news == self._news and self._busy.winfo_manager()):
            self._news, self._fault = news, None
            self._show()

    def complain(self, error: ClauseboardError, advice: str = "") -> None:
        """Shows an error, at its line if it has one in this file."""
        self._fault, cause = self.place_of(error.message)
        self._read_text = self.source.get()
        self._news = [self._row(self._fault, cause, "alarm"), *[Row(advice)] * bool(advice)]
        self._show()
        if self._fault is not None:
            self.source.go_to(self._fault)

    def place_of(self, message: Message) -> tuple[int | None, str]:
        """The line of this file that a message is about, and the rest of its words."""
        told = say(message)
        place = re.search(rf"{re.escape(self._name)}:(\d+): *", told, re.IGNORECASE)
        if place is None:
            return None, told
        is_aside = ".pl:" in told[: place.start()] or message.rule == "but_see"
        return int(place[1]), told if is_aside else told[place.end() :]

    def show_notes(self, notes: list[Message]) -> None:
        """Shows what has gone wrong beside the news, until the next edit."""
        self.save()
        self._found, self._read_text = notes, self.source.get()
        self._show()

    def print(self, text: str) -> None:
        """Shows what a program has printed."""
        self._printed = [*self._printed, *(line[:500] for line in text.splitlines())][
            -MOST_PRINTED:
        ]
        self._show()
        if text and self._fault is None:
            self.output.text.see("end")

    def go_to(self, line: int) -> None:
        self.source.go_to(line)
        self.source.text.focus_set()

    def _leave_file(self) -> None:
        """An edit that cannot be saved in its place goes into the work folder."""
        try:
            self.save()
        except ClauseboardError:
            copy = new_file(work_folder() / self._name, self.source.get())
            self._app.show_status(_("Your last edit is in {name}.").format(name=copy), alarm=True)

    def _keep_saving(self) -> None:
        self._saving.start(SAVE_MS, self._keep_saving)
        try:
            self.save()
        except ClauseboardError as error:
            self.tell(say(error.message), "alarm")

    def _read(self) -> None:
        def done(found: Outline) -> None:
            if self.outline is None and self._fault is None:
                self.source.go_to(found.first_rule)
            if text != self._read_text:  # The lines may be others by now.
                self._found = []
                if self._fault is not None:
                    self.tell("")
            self.outline, self._read_text = found, text
            self._show()

        text, rules = self.source.get(), self._app.session.rules
        self._reading.start(Task(partial(outline, text, rules)), done, self.complain)

    def _went_wrong(self) -> None:
        if self.file and (error := self._app.error) and self.place_of(error.message)[0]:
            self.complain(error)

    def _row(self, line: int | None, cause: str, tag: str) -> Row:
        if line is None:
            return Row(cause, (tag,))
        text = _("Line {line}: {cause}").format(line=line, cause=cause)
        return Row(text, (tag,), partial(self.go_to, line))

    def _show(self) -> None:
        read = sorted(self.outline.notes if self.outline else [], key=lambda note: note[1])
        notes: dict[int | None, Row] = {}
        for line, cause in map(self.place_of, self._found):
            notes[line] = self._row(line, cause, "alarm")
        for line, mild, words in reversed(read[:MOST_NOTES]):  # A line shows its gravest.
            notes[line] = self._row(line, say(words), "warning" if mild else "alarm")
        lines = sorted(notes.keys() - {self._fault or 0}, key=lambda line: line or 0)
        mild_lines = [line for line in lines if line and "warning" in notes[line].tags]
        self.source.mark("wrong", filter(None, {self._fault, *lines} - {*mild_lines}))
        self.source.mark("warning", mild_lines)
        printed = [Row(line, ("code",)) for line in self._printed]
        place = _("Saved as you type, in {file}").format(file=self.file and self.file.path)
        rows = [*self._news, *(notes[line] for line in lines), *printed]
        self.output.show(rows or [Row(place, ("faint",))])
        self._fit_output()
        grid_if(self.busy, self._busy, row=2, sticky="nsew", pady=2)

    def _fit_output(self) -> None:
        """As high as its text, up to a third of the editor."""
        text = self.output.text
        lines = int(self.tk.call(text, "count", "-update", "-displaylines", "1.0", "end"))
        text.configure(height=max(2, min(lines, self.winfo_height() // line_height(self) // 3)))

    def _label(self) -> None:
        self.files["text"] = f"{self._name if len(self._name) < 24 else self._name[:20] + '…'} ▾"
        self.predicates["text"] = _("Go to") + " ▾"
        self._find_label["text"], self.stop_button["text"] = _("Find"), _("Stop")
        for button in self.buttons.values():
            button.destroy()
        self.buttons = {}
        for command in self._commands:
            style = "TButton" if self.buttons else "Accent.TButton"
            text = command.text + " ▾" * bool(command.entries)
            button = ttk.Button(self._bar, text=text, command=command.run, style=style)
            button.configure(takefocus=False)
            self.buttons[command.name] = button
            if command.entries:
                self._drop_down(button, command.entries)
        self._place_buttons()

    def _place_buttons(self) -> None:
        """From left to right, in as many rows as it takes."""
        left = top = height = 0
        for button in self.buttons.values():
            width, height = button.winfo_reqwidth() + 4, button.winfo_reqheight() + 2
            if left and left + width > self.winfo_width() - 8:
                left, top = 0, top + height
            button.place(x=left, y=top)
            left += width
        self._bar.configure(height=top + height)

    def _drop_down(self, button: ttk.Button, entries: Callable[[], Iterable[Command]]) -> None:
        def post() -> None:
            for old in button.winfo_children():
                old.destroy()
            menu = self._app.commands.popup(button, entries())
            rows = self.winfo_screenheight() // (2 * line_height(self))
            for index in range(rows, menu.index("end") or 0, rows):
                menu.entryconfigure(index, columnbreak=True)
            menu.tk_popup(button.winfo_rootx(), button.winfo_rooty() + button.winfo_height())

        button.configure(command=post, takefocus=False)

    def _predicates(self) -> Iterable[Command]:
        for name, line in self.outline.predicates.items() if self.outline else ():
            yield Command(name, partial(str, name), partial(self.go_to, line))

    def _files(self) -> Iterable[Command]:
        commands = self._app.commands
        for path in sorted(work_folder().glob("*.pl")):
            yield Command(path.name, partial(str, path.name), partial(commands["open"].run, path))
        yield commands["close_editor"]

    def _begin_find(self, _event: object) -> str:
        self.wanted.focus_set()
        self.wanted.selection_range(0, "end")
        return "break"

    def _find(self, event: tk.Event[ttk.Entry]) -> None:
        found = self.source.find(self.wanted.get(), again=event.keysym == "Return")
        self._find_label["style"] = "TLabel" if found or not self.wanted.get() else "Alarm.TLabel"

    def _run_first(self, _event: object) -> str:
        self._commands[0].run()
        return "break"


def editor_of(app: App) -> Editor:
    """It is made when it is first wanted."""
    return cast(Editor, app.frame.editor.children.get("editor") or Editor(app))
