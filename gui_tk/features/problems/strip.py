"""How the try is going, and the buttons that go with a problem."""

from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.i18n import _
from gui_tk.look import theme
from gui_tk.session.status_text import StatusText
from gui_tk.study import put_on_board, seats_for
from gui_tk.widgets.text import Note
from pybridge.message import excerpt
from pybridge.play.players import Player
from pybridge.records.pdn.writer import verdict
from pybridge.records.problems import Progress, attempt, progress


class Strip(ttk.Frame):
    """It is made anew for each record: a try, or the problem as the file has it."""

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app.side, name=name)
        self._app, self._session = app, app.session
        record = app.session.record
        self._problem, self._trying = record.solution or record, record.solution is not None
        self.columnconfigure(0, weight=1)
        self.title = ttk.Label(self, style="Bold.TLabel", width=1)
        self.title.configure(text=excerpt(self._problem.tags.get("Event", "")) or _("Problem"))
        self.title.grid(row=0, sticky="ew", padx=2)
        if (source := self._problem.source) is not None and source.games > 1:
            place = f"{source.number} / {source.games}"
            ttk.Label(self, text=place, style="Faint.TLabel").grid(row=0, column=1)
        self.text = Note(self, anchor="nw")
        self.text.grid(row=1, columnspan=2, sticky="nsew", padx=2, pady=2)
        # Room for two lines, so that the buttons stay under the pointer.
        self.rowconfigure(1, minsize=2 * self.title.winfo_reqheight())

        bar = ttk.Frame(self)
        bar.grid(row=2, columnspan=2, sticky="ew")
        self.again = ttk.Button(bar, text=_("Try again"), command=self._try_again)
        self.show = ttk.Button(bar, text=_("Show the solution"))
        self.show.configure(command=partial(put_on_board, app, self._problem))
        if not self._trying and not self._problem.root.children:
            self.show.configure(text=_("Play it out"), command=self._play_out)
        self.next = ttk.Button(bar, text=_("Next"), command=app.commands["next_game"].run)
        for button in (self.again, self.show, self.next):
            button.pack(side="left", fill="x", expand=True, padx=2)
        app.events.on("position record", self._refresh, owner=self)
        self._refresh()

    def _try_again(self) -> None:
        record, session = attempt(self._problem), self._session
        same = self._trying and len(session.people) == 1
        self._app.replace_game(record, seats=session.seats if same else seats_for(record))
        self._app.board.focus_set()

    def _play_out(self) -> None:
        start = self._problem.root.state
        strongest = Player("level", start.rules.levels[-1])
        self._app.replace_game(
            attempt(self._problem), seats=dict.fromkeys(start.players, strongest)
        )

    def _refresh(self) -> None:
        session = self._session
        stage = progress(self._problem, session.node) if self._trying else None
        if not session.people and self._trying:
            text, stage = _("The computer plays it out."), None
        else:
            text = self._solution_text() if stage is None else self._progress_text(stage)
        good, bad = (Progress.RIGHT, Progress.SOLVED), (Progress.ASTRAY, Progress.FAILED)
        colour = theme.GOOD if stage in good else theme.ALARM if stage in bad else theme.INK
        self.text.configure(text=text, foreground=colour)
        for button, enabled in (
            (self.again, not self._trying or session.record.root.children),
            (self.show, self._trying or not self._problem.root.children),
            (self.next, self._app.commands["next_game"].enabled()),
        ):
            button.state(["!disabled" if enabled else "disabled"])
        self.next.configure(style="Accent.TButton" if stage is Progress.SOLVED else "TButton")

    def _solution_text(self) -> str:
        if self._problem.root.children:
            text = _("Step through the solution with the arrow keys.")
        else:
            text = _("The file gives no moves for this problem.")
        stated = verdict(self._problem)
        return text if stated is None else f"{StatusText(self._session).say(stated)} {text}"

    def _progress_text(self, stage: Progress) -> str:
        solver = StatusText(self._session).side(self._problem.root.state.side)
        return {
            Progress.START: _("{player} to move. Find the best play.").format(player=solver),
            Progress.RIGHT: _("Right so far. Go on."),
            Progress.SOLVED: _("Solved!"),
            Progress.ASTRAY: _("That is not the move in the file. Play it out, or try again."),
            Progress.OPEN: _("The file gives no moves, so play it out against the computer."),
            Progress.FAILED: _("Not solved. Try again, or look at the solution."),
        }[stage]
