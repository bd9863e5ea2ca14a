"""The view that steps through a query, forward and back."""

import tkinter as tk
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.features.query.step_detail import StepDetail
from gui_tk.i18n import N_, _
from gui_tk.look.fonts import code_font
from gui_tk.shell.view import View
from gui_tk.widgets.dialog import ask_where_to_save
from gui_tk.widgets.transport import Target, Transport
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.lab import step_words
from pybridge.lab.query import MOST_STEPS, STEPS, Console
from pybridge.lab.steps import Run, Source
from pybridge.play.search import StateJob
from pybridge.play.state import State
from pybridge.trees import proof_tree


class Stepper(View):
    title = N_("A query, step by step")
    shows_clauses = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._console = self._own_console = Console()
        self._state: State | None = None
        """The position that the query is about, if not the board's."""
        self.traced: Run | None = None
        self._job: StateJob[Run] | None = None
        self.now = 0
        self._build_bars()
        self._build_transport()
        self.detail = StepDetail(self, self.go_to, self._run_to)
        self.detail.pack(fill="both", expand=True)

    def step_through(
        self, text: str, file: str | None, state: State | None, console: Console | None
    ) -> None:
        """A `console` that has been asked before has the facts that were asserted there."""
        self._console = console or self._own_console
        self._console.file, self._state = file, state
        self.query.delete(0, "end")
        self.query.insert(0, text)
        self.start()

    def start(self) -> None:
        """Records the query, for the position on the main board."""

        def begin() -> Task[Run]:
            state, steps = self._state or self.app.session.state, self.number(self.limit)
            self.tell(_("Recording…"))
            job = self._console.trace(state, self.query.get(), steps, rules=self.rules.get())
            self._job = job
            return Task(job.wait)  # A long record takes too long to read in the window's thread.

        self.run(begin, self._recorded)

    def stop(self) -> None:
        if self.busy and self._job is not None:
            self._job.cancel()  # Now, as the next job may want the same sandbox.
        super().stop()

    def go_to(self, number: int) -> None:
        assert self.traced is not None
        self.now = number
        self.transport.show(number, len(self.traced) - 1)
        self.detail.show(self.traced, self.traced[number])
        self.focus_set()

    def save(self, name: str) -> None:
        """Writes the "tree" of attempts, or the "proof" of the solution that is on its way."""
        assert self.traced is not None
        run = self.traced
        title = self.buttons[name]["text"]
        if (path := ask_where_to_save(self, title, f"{name}.svg", SVG=".svg")) is None:
            return
        if name == "tree":
            picture = proof_tree.attempts(run)
        else:
            picture = proof_tree.proof(run, _next_solution(run, self.now - 1) or run.solutions[-1])
        try:
            proof_tree.output(path, run.state, self._console.file).save(picture)
            self.tell(_("Saved {name}.").format(name=path.name))
        except ClauseboardError as error:
            self.complain(error)

    def destroy(self) -> None:
        super().destroy()
        self._own_console.close()

    def _build_bars(self) -> None:
        bar, more = self.bar, self.more
        self.query = self.add_field(bar, "?-", ttk.Entry, stretch=True)
        self.query.configure(font=code_font(self, 1))
        self.query.bind("<Return>", lambda _event: self.start())
        self.add_button(bar, "run", _("Run"), self.start, main=True)
        self.add_more_button()
        self.rules = tk.BooleanVar(self, value=True)
        self.rules_box = more.add(ttk.Checkbutton(more, text=_("Enter the game's rules")))
        self.rules_box.configure(variable=self.rules, command=self.start)
        self.limit = self.add_number(more, _("Most steps"), STEPS, MOST_STEPS, self.start)
        self.limit.configure(from_=1000, increment=1000)
        for name, text in (("tree", _("Save the tree…")), ("proof", _("Save the proof…"))):
            self.add_button(more, name, text, partial(self.save, name)).state(["disabled"])

    def _build_transport(self) -> None:
        def jump(find: Callable[[Run, int], int | None]) -> Target:
            return lambda: find(self.traced, self.now) if self.traced else None

        self.transport = Transport(
            self,
            self,
            self.go_to,
            over=(_("Step over"), "Down", jump(Run.over)),
            out=(_("Step out"), "Up", jump(Run.out)),
            solution=(_("Next solution"), "Next", jump(_next_solution)),
        )
        self.transport.pack(fill="x", padx=8)
        self.buttons |= self.transport.buttons

    def _recorded(self, run: Run) -> None:
        self._tell_ending(run)
        if run:
            self.traced = run
            self.enable("tree", True)
            self.enable("proof", bool(run.solutions))
            self.detail.begin(run)
            self.go_to(0)

    def _tell_ending(self, run: Run) -> None:
        fine = run.ending in ("done", "solutions")
        ending = step_words.ending(run).translated(_)
        self.tell(" ".join([ending, *run.loading.splitlines()[:1]]), alarm=not fine)

    def _run_to(self, source: Source, line: int) -> None:
        assert self.traced is not None
        number = self.traced.at_line(self.now, source, line)
        if number is None:
            self.tell(_("No step of this run is on line {line}.").format(line=line))
        else:
            self._tell_ending(self.traced)
            self.go_to(number)


def _next_solution(run: Run, now: int) -> int | None:
    index = bisect_right(run.solutions, now)
    return run.solutions[index] if index < len(run.solutions) else None
