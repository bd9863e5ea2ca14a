"""The view that steps through a query, forward and back."""

from __future__ import annotations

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
from gui_tk.widgets.watch import Timer
from pybridge import ClauseboardError
from pybridge.lab import step_words
from pybridge.lab.query import MOST_STEPS, STEPS, Console
from pybridge.lab.steps import Run, Source
from pybridge.play.search import StateJob
from pybridge.play.state import State
from pybridge.trees import proof_tree

Target = Callable[[Run, int], "int | None"]
"""From a run and its present step, the step to go to."""


class Stepper(View):
    title = N_("A query, step by step")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._console = Console()
        self._state: State | None = None
        """The position that the query is about, if not the board's."""
        self.traced: Run | None = None
        self.now = 0
        self._sliding = Timer(self)
        self._build_top()
        self._build_transport()
        self.detail = StepDetail(self, app.session.rules, self.go_to, self._run_to)
        self.detail.pack(fill="both", expand=True)
        self._show()

    def step_through(self, text: str, file: str | None, state: State | None) -> None:
        self._console.file, self._state = file, state
        self.query.delete(0, "end")
        self.query.insert(0, text)
        self.start()

    def start(self) -> None:
        """Records the query, for the position on the main board."""

        def begin() -> StateJob[Run]:
            state, steps = self._state or self.app.session.state, self.number(self.limit)
            self.tell(_("Recording…"))
            return self._console.trace(state, self.query.get(), steps, rules=self.rules.get())

        self.run(begin, self._recorded)

    def go(self, target: Target) -> None:
        if self.traced and (number := target(self.traced, self.now)) is not None:
            self.go_to(number)

    def go_to(self, number: int) -> None:
        self.now = number
        self._show()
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
        self._console.close()

    def _build_top(self) -> None:
        self.query = ttk.Entry(self.bar, width=12, font=code_font(self, 1))
        self.query.bind("<Return>", lambda _event: self.start())
        self.add_field("?-", self.query)
        self.query.pack(fill="x", expand=True)
        self.rules = tk.BooleanVar(self, value=True)
        self.rules_box = ttk.Checkbutton(
            self.bar, text=_("Enter the game's rules"), variable=self.rules, command=self.start
        )
        self.rules_box.pack(side="left", padx=(0, 8))
        self.limit = self.add_number(_("Most steps"), STEPS, MOST_STEPS, self.start)
        self.limit.configure(width=7, from_=1000, increment=1000)
        self.add_button(self.bar, "run", _("Run"), self.start).configure(style="Accent.TButton")
        self.add_button(self.bar, "tree", _("Save the tree…"), partial(self.save, "tree"))
        self.add_button(self.bar, "proof", _("Save the proof…"), partial(self.save, "proof"))

    def _build_transport(self) -> None:
        bar = ttk.Frame(self, padding=(8, 0, 8, 6))
        bar.pack(fill="x")
        self._moves: dict[str, tuple[str, str, Target]] = {
            "start": (_("Start"), "Home", lambda _run, _now: 0),
            "back": ("‹ " + _("Back"), "Left", lambda _run, now: max(0, now - 1)),
            "step": (_("Step") + " ›", "Right", lambda run, now: min(now + 1, len(run) - 1)),
            "over": (_("Step over"), "Down", Run.over),
            "out": (_("Step out"), "Up", Run.out),
            "solution": (_("Next solution"), "Next", _next_solution),
            "end": (_("End"), "End", lambda run, _now: len(run) - 1),
        }
        for name, (text, key, target) in self._moves.items():
            self.add_button(bar, name, text, partial(self.go, target)).configure(takefocus=False)
            self.bind(f"<{key}>", partial(self._pressed, target))
        self.counter = ttk.Label(bar, style="Faint.TLabel", width=-22, anchor="e")
        self.counter.pack(side="right")
        self._at = tk.DoubleVar(self)
        self.slider = ttk.Scale(bar, variable=self._at, command=self._slid, takefocus=False)
        self.slider.pack(side="left", fill="x", expand=True, padx=(14, 4))

    def _pressed(self, target: Target, _event: object) -> str:
        self.go(target)
        return "break"

    def _slid(self, value: str) -> None:
        self._sliding.start(1, partial(self.go, lambda _run, _now: round(float(value))))

    def _recorded(self, run: Run) -> None:
        self._tell_ending(run)
        if run:
            self.traced = run
            self.slider.configure(to=len(run) - 1)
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

    def _show(self) -> None:
        run = self.traced
        ahead = run is not None and self.now < len(run) - 1
        for name in self._moves:
            self.enable(name, self.now > 0 if name in ("start", "back") else ahead)
        self.enable("solution", run is not None and _next_solution(run, self.now) is not None)
        self.enable("tree", run is not None)
        self.enable("proof", run is not None and bool(run.solutions))
        if run is not None:
            self._at.set(self.now)
            self.counter["text"] = _("Step {number} of {steps}").format(
                number=f"{self.now + 1:,}", steps=f"{len(run):,}"
            )
            self.detail.show(run, run[self.now])


def _next_solution(run: Run, now: int) -> int | None:
    index = bisect_right(run.solutions, now)
    return run.solutions[index] if index < len(run.solutions) else None
