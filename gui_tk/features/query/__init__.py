"""Ask Prolog: a query about the position on the board, one solution at a time."""

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk

from gui_tk.app import App
from gui_tk.i18n import N_, _, say
from gui_tk.shell.commands import Command
from gui_tk.widgets.dialog import ask_prolog_file
from gui_tk.widgets.text import Listing
from gui_tk.widgets.watch import Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Job
from pybridge.engine.prolog_client import Json
from pybridge.lab.query import Answer, Console
from pybridge.play.state import State

HISTORY = 50
BATCH = 100
"""How many solutions "All" shows at a time."""


class QueryPanel(ttk.Frame):
    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, padding=(2, 6, 2, 2))
        self._app, self._console, self._watch = app, Console(), Watch(self)
        self._open: State | None = None
        """The state of a query that may have more solutions."""
        self._count = 0
        self._lit: list[Answer] = []
        self._history = [
            old for old in app.setting("queries", [""]) if isinstance(old, str) and old
        ]
        self._recalled = len(self._history)
        self._draft = ""
        self._lay_out()
        self._offer_examples()
        self._refresh()
        app.events.on("position", self._position_changed, owner=self)
        app.events.on("game", self._game_changed, owner=self)

    def _lay_out(self) -> None:
        bar = ttk.Frame(self)
        bar.pack(side="bottom", fill="x", pady=(4, 0))
        self.buttons = {
            "ask": ttk.Button(bar, command=self._ask_or_stop, style="Accent.TButton"),
            "next": ttk.Button(bar, text=_("Next"), command=partial(self.more, 1)),
            "all": ttk.Button(bar, text=_("All"), command=partial(self.more, BATCH)),
            "examples": ttk.Button(bar, text=_("Examples"), command=self._offer_examples),
            "file": ttk.Button(bar, text=_("File…"), command=self._choose_file),
        }
        for button in self.buttons.values():
            button.configure(takefocus=False, padding=(4, 3))
            button.pack(side="left", fill="x", expand=True, padx=1)
        row = ttk.Frame(self)
        row.pack(side="bottom", fill="x", pady=(4, 0))
        ttk.Label(row, text="?-", font="TkFixedFont").pack(side="left", anchor="n", pady=3)
        self.buttons["trace"] = ttk.Button(row, text=_("Trace"), command=self.trace)
        self.buttons["trace"].configure(takefocus=False, padding=(4, 3))
        self.buttons["trace"].pack(side="right", fill="y", padx=(3, 1))
        self.entry = tk.Text(row, height=3, font="TkFixedFont", undo=True, pady=2)
        self.entry.pack(fill="x", padx=(4, 0))
        for key in ("<Return>", "<KP_Enter>"):
            self.entry.bind(key, self._entered)
        self.entry.bind("<Control-Return>", self._trace_entered)
        self.entry.bind("<Shift-Return>", lambda _event: None)
        self.entry.bind("<Up>", partial(self._recall, -1))
        self.entry.bind("<Down>", partial(self._recall, 1))
        self.entry.bind("<Escape>", lambda _event: self.stop())
        self.entry.bind("<Tab>", self._leave)
        self.log = Listing(self, pady=4)
        self.log.text.tag_configure("query", spacing1=8)
        self.log.pack(fill="both", expand=True)

    @property
    def query(self) -> str:
        return self.entry.get("1.0", "end").strip()

    @property
    def running(self) -> bool:
        return self._watch.running

    def ask(self, text: str) -> None:
        self.stop()
        self._type("")
        self._remember(text)
        self.log.add(f"?- {text[:1000].removeprefix('?-').strip()}", "query", "code", "faint")
        self._light([])
        self._count, self._open = 0, self._app.session.state
        self._await(self._console.first(self._open, text), 1)

    def trace(self) -> None:
        """Opens the stepper, on the query that is typed or else on the last one."""
        if text := self.query or "".join(self._history[-1:]):
            self._remember(text)
        self.stop()
        self._app.commands["trace"].run(text, self._console.file, console=self._console)

    def more(self, wanted: int) -> None:
        """Shows up to `wanted` further solutions. Several light up together."""
        if self._open is not None and not self.running:
            if wanted == 1:
                self._lit = []
            self._await(self._console.next(self._open), wanted)

    def stop(self) -> None:
        if self._watch.running:
            self._watch.cancel()
            self.log.add(_("Stopped."), "faint")
        self._open = None
        self._refresh()

    def use_file(self, file: str) -> None:
        self.stop()
        self._console.file = file
        text = _("Queries may now use {name}. It is read again whenever it changes.")
        self.log.add(text.format(name=Path(file).name), "faint")

    def _remember(self, text: str) -> None:
        self._history = [*(old for old in self._history if old != text), text][-HISTORY:]
        self._recalled = len(self._history)
        self._app.remember("queries", self._history)

    def _await(self, job: Job, wanted: int) -> None:
        self._watch.start(job, partial(self._answered, wanted), self._failed)
        self._refresh()

    def _answered(self, wanted: int, reply: Json) -> None:
        self._show_output()
        answer, state = Answer.from_reply(reply), self._open
        if answer is None:
            self.log.add(_("No more solutions.") if self._count else "false.", "faint")
        else:
            self._count += 1
            relight = partial(self._relight, state, answer)
            line = f"{answer} ;" if answer.more else f"{answer}."
            self.log.add(line, "code", action=relight if answer.moves or answer.cells else None)
            self._light([*self._lit, answer])
        if state is None or answer is None or not answer.more:
            self._open = None
        elif wanted > 1:
            self._await(self._console.next(state), wanted - 1)
        self._refresh()

    def _failed(self, error: ClauseboardError) -> None:
        self._show_output()
        self.log.add(say(error.message), "alarm")
        if not self.query and self._history:
            self._type(self._history[-1])  # To be put right.
        self.stop()

    def _show_output(self) -> None:
        if text := self._console.output():
            self.log.add(text, "code")

    def _light(self, answers: list[Answer]) -> None:
        self._lit = answers
        moves = dict.fromkeys(move for answer in answers for move in answer.moves)
        cells = dict.fromkeys(cell for answer in answers for cell in answer.cells)
        self._app.board.highlight(moves, layer="query")
        self._app.board.set_marks("query", [(cell, "cursor") for cell in cells])

    def _relight(self, state: State | None, answer: Answer) -> None:
        if state is self._app.session.state:
            self._light([answer])
        else:
            self._app.show_status(_("That answer was about another position."))

    def _refresh(self) -> None:
        self.buttons["ask"].configure(text=_("Stop") if self.running else _("Ask"))
        waiting = self._open is not None and not self.running
        for name in ("next", "all"):
            self.buttons[name].state(["!disabled" if waiting else "disabled"])

    def _offer_examples(self) -> None:
        self._examples_for = self._app.session.rules.name
        self.log.show([])
        self.log.add(
            _(
                "In a query, Position is the position on the board. Enter asks, and Enter again"
                " gives the next solution. The Up key brings back a query. Try one:"
            ),
            "faint",
        )
        for about, query in self._app.session.rules.queries().items():
            self.log.add(f"• {_(about)}", action=partial(self.ask, query))
        self.log.text.see("1.0")

    def _choose_file(self) -> None:
        if file := ask_prolog_file(self, _("A Prolog file for queries to use")):
            self.use_file(file)

    def _ask_or_stop(self) -> None:
        if self.running:
            self.stop()
        elif text := self.query or "".join(self._history[-1:]):
            self.ask(text)

    def _entered(self, _event: object) -> str:
        if self.query in ("", ";"):
            self._type("")
            self.more(1)
        else:
            self.ask(self.query)
        return "break"

    def _trace_entered(self, _event: object) -> str:
        self.trace()
        return "break"

    def _recall(self, step: int, _event: object) -> str | None:
        """Goes through the history, from the first or the last line of the entry."""
        edge = "1.0" if step < 0 else "end - 1 char"
        if self.entry.index("insert").split(".")[0] != self.entry.index(edge).split(".")[0]:
            return None
        if self._recalled == len(self._history):
            self._draft = self.query
        self._recalled = max(0, min(len(self._history), self._recalled + step))
        self._type([*self._history, self._draft][self._recalled])
        return "break"

    def _leave(self, _event: object) -> str:
        self._app.board.focus_set()
        return "break"

    def _type(self, text: str) -> None:
        self.entry.delete("1.0", "end")
        self.entry.insert("1.0", text)

    def _game_changed(self) -> None:
        if self._app.session.rules.name != self._examples_for:
            self._offer_examples()

    def _position_changed(self) -> None:
        self.stop()
        self._light([])

    def destroy(self) -> None:
        self._watch.cancel()
        self._console.close()
        super().destroy()


def install(app: App) -> None:
    def trace(
        query: str = "",
        file: str | None = None,
        state: State | None = None,
        console: Console | None = None,
        rules: bool = True,
    ) -> None:
        from gui_tk.features.query.stepper import Stepper  # Late, for a quick start.

        query = query or next(iter((state or app.session.state).rules.queries().values()))
        file = file and str(file)
        stepper = app.show_view(Stepper, "trace", query, file)
        stepper.rules.set(rules and stepper.rules.get())
        stepper.step_through(query, file, state, console)

    def ask(query: str = "", file: Path | None = None) -> None:
        panel = show()
        panel.entry.focus_set()
        if file is not None:
            panel.use_file(str(file))
        if query:
            panel.ask(query)

    show = app.panels.offer("query", N_("Ask"), partial(QueryPanel, app), "lab learn")
    about = N_("Put your own question to the rules."), N_("See each goal that Prolog tries.")
    app.commands.add(
        Command("query", N_("Ask Prolog"), ask, "lab", 20, "F8", about=about[0]),
        Command("trace", N_("A query, step by step"), trace, "lab", 20, about=about[1]),
    )
