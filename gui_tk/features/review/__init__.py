"""The review tab: the graph, and the worst mistakes with the better move."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from gui_tk.app import App
from gui_tk.art.style import GREEN, ORANGE
from gui_tk.features.review.graph import Graph
from gui_tk.i18n import N_, _
from gui_tk.look import theme
from gui_tk.shell.commands import Command
from gui_tk.study import after_edit
from gui_tk.widgets.fit_to_screen import HideWhenShort
from gui_tk.widgets.text import Note
from gui_tk.widgets.watch import Watch
from pybridge.lab.annotate import annotate
from pybridge.lab.review import Mistake, Review
from pybridge.records.record import Node, move_label


class ReviewPanel(ttk.Frame):
    """While it is the tab in view, a position before a mistake shows both moves on the board."""

    def __init__(self, app: App, parent: tk.Misc) -> None:
        super().__init__(parent, padding=6)
        self._app, self._session, self._watch = app, app.session, Watch(self)
        self.review: Review | None = None
        self._nodes: list[Node] = []
        self._drawn = 0
        self._lay_out()
        app.events.on("game rules", self._clear, owner=self)
        app.events.on("record", self._drop_if_deleted, owner=self)
        app.events.on("position", self._follow, owner=self)
        self.bind("<Map>", lambda _event: self._follow())
        self.bind("<Unmap>", lambda _event: self._draw_arrows(None))
        self._clear()

    def _lay_out(self) -> None:
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self.summary = ttk.Label(self, width=1)
        self.summary.grid(row=0, column=0, sticky="ew")
        self.button = ttk.Button(self, text=_("Review"), command=self._app.commands["review"].run)
        self.button.grid(row=0, column=1)
        self.graph = Graph(self, self._go, self._app.words.side)
        self.graph.grid(row=1, columnspan=2, sticky="nsew", pady=6)
        titles = {_("Mistake"): 135, _("Better"): 65, _("Score"): 115}
        self.table = ttk.Treeview(
            self, columns=[0, 1, 2], show="headings", height=1, selectmode="browse"
        )
        for column, (title, width) in enumerate(titles.items()):
            self.table.heading(column, text=title, anchor="w")
            self.table.column(column, width=theme.px(width))
        self.table.grid(row=2, columnspan=2, sticky="ew")
        self.table.bind("<<TreeviewSelect>>", self._chosen)
        below = ttk.Frame(self)
        below.grid(row=3, columnspan=2, sticky="ew", pady=(6, 0))
        below.columnconfigure(0, weight=1)
        below.rowconfigure(0, minsize=2 * self.summary.winfo_reqheight())
        self.caption = Note(below, style="Faint.TLabel", anchor="nw")
        self.caption.grid(sticky="nsew")
        self.write = ttk.Button(self, text=_("Write it into the game"), command=self._write)
        self.write.grid(row=4, columnspan=2, sticky="e")
        HideWhenShort(self.graph, 60, below, self.table)

    @property
    def running(self) -> bool:
        return self._watch.running

    def start(self) -> None:
        """Reviews the line that is on the board."""
        self._clear()
        self._nodes = self._session.line()
        self.review = Review([node.state for node in self._nodes])
        self._watch.start(self.review, lambda _review: self._refresh(), waiting=self._progress)
        self._refresh()

    def _clear(self) -> None:
        self._watch.cancel()
        self.review, self._nodes = None, []
        self._refresh()

    def _drop_if_deleted(self) -> None:
        if self._nodes and self._nodes[-1].last_kept() is not self._nodes[-1]:
            self._clear()

    def _write(self) -> None:
        assert self.review is not None
        if annotate(self.review, self._nodes):
            after_edit(self._app)
            self._app.panels.show("moves")
            self._app.show_status(_("The marks and the better lines are in the list of moves."))
        else:
            self._app.show_status(_("The review has nothing to add to the game."))

    def _progress(self) -> None:
        if self.review is not None and len(self.review.scores) != self._drawn:
            self._refresh()

    def _refresh(self) -> None:
        review = self.review
        self._drawn = len(review.scores) if review else 0
        self.graph.show(review)
        worst = review.worst if review else []
        if tuple(str(mistake.index) for mistake in worst) != self.table.get_children():
            self.table.delete(*self.table.get_children())
            for mistake in worst:
                self.table.insert("", "end", str(mistake.index), values=self._cells(mistake))
            self.table.configure(height=max(1, len(worst)))
        if review is None:
            text = ""
        elif self.running:
            text = _("Position {done} of {count}…").format(done=self._drawn, count=len(self._nodes))
        elif worst:
            text = _("Mistakes found: {count}").format(count=len(review.mistakes))
        else:
            text = _("No clear mistakes.")
        self.summary.configure(text=text)
        self.write.state(["!disabled" if review and not self.running else "disabled"])
        self._follow()

    def _cells(self, mistake: Mistake) -> tuple[str, str, str]:
        """Scores are as the graph has them."""
        start = self._nodes[0].state
        assert self.review is not None
        scores = " → ".join(self.review.scores_of(mistake))
        label = move_label(start, self.review.states[mistake.index])
        if len(start.players) > 2:
            label = f"{label.rstrip('.')}. {self._app.words.side(mistake.player)}"
        return f"{label} {mistake.move}{mistake.mark}", str(mistake.better), scores

    def _go(self, index: int) -> None:
        if self._session.node is not self._nodes[index]:
            self._session.go(self._nodes[index])

    def _chosen(self, _event: object) -> None:
        for line in self.table.selection():
            self._go(int(line))

    def _follow(self) -> None:
        review, node = self.review, self._session.node
        index = self._nodes.index(node) if node in self._nodes else None
        mistake = next((m for m in review.worst if m.index == index), None) if review else None
        self.graph.point_at(index)
        wanted = (str(mistake.index),) if mistake else ()
        if self.table.selection() != wanted:
            self.table.selection_set(wanted)
        self._draw_arrows(mistake if self.winfo_ismapped() else None)
        self.button.state(["!disabled" if self._app.commands["review"].enabled() else "disabled"])
        text = ""
        if review is None:
            text = _("The computer goes over the game, and finds the worst mistakes.")
        elif mistake is not None:
            text = _("{player} played {move} (orange). Better was {better} (green).").format(
                player=self._app.words.side(mistake.player),
                move=mistake.move,
                better=mistake.better,
            )
        elif index is not None and index < len(review.scores):
            scores = (review.scale.text(review.curve(side)[index]) for side in review.shown_players)
            score = f"{', '.join(scores)} {_(review.scale.unit)}".strip()
            text = _("Score for {player}: {score}. Click the graph or a mistake to go there.")
            players = ", ".join(map(self._app.words.side, review.shown_players))
            text = text.format(player=players, score=score)
        self.caption.configure(text=text)

    def _draw_arrows(self, mistake: Mistake | None) -> None:
        if not self._app.closed:
            board = self._app.board
            board.highlight([mistake.move] if mistake else [], ORANGE, "played")
            board.highlight([mistake.better] if mistake else [], GREEN, "better")


def install(app: App) -> None:
    session, show = app.session, app.panels.offer("review", N_("Review"), partial(ReviewPanel, app))

    def review() -> None:
        show().start()

    def possible() -> bool:
        return bool(session.record.root.children)

    def is_due() -> bool:
        return session.state.outcome is not None and possible()

    app.commands.add(
        Command("review", N_("Review the game"), review, "game", 40, "Control-r", enabled=possible),
        Command("review_now", N_("Review"), review, order=40, enabled=is_due, button="prompt"),
    )
