"""The board that follows the session, and on which a person moves."""

import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from itertools import chain, islice

from gui_tk.art.style import GOLD, ORANGE
from gui_tk.board.animation import Animation
from gui_tk.board.captions import Caption, label_home
from gui_tk.board.choices import Choices
from gui_tk.board.cursor import Cursor
from gui_tk.board.dice import DiceRow
from gui_tk.board.entry import Entry
from gui_tk.board.mouse import Mouse
from gui_tk.board.name_labels import NameLabels
from gui_tk.board.view import BoardView
from gui_tk.i18n import _
from gui_tk.session import Session
from gui_tk.session.status_text import StatusText
from gui_tk.widgets.watch import Watch
from pybridge.lab.why import Explanation, Question
from pybridge.message import Message
from pybridge.play.board import Piece, pointed, refusal, scene
from pybridge.play.values import CellId, Hop, Move

HOP_SECONDS = 0.2
REST_SECONDS = 0.25
ROLL_SECONDS = 0.6
MOST_SHOWN = 8
"""Of the moves since a person's last."""


class PlayBoard(BoardView):
    """A click, the end of a drag and Return on the keyboard's cursor all come to `choose`."""

    def __init__(
        self, parent: tk.Misc, session: Session, complain: Callable[[str], object]
    ) -> None:
        super().__init__(parent, session.rules)
        self._session, self._words, self._complain = session, StatusText(session), complain
        self.entry = Entry(session)
        self.animation = Animation(self)
        self.pace = 1.0
        """How long moves take to show: 1 is usual, and 0 is no time at all."""
        self.refused: tuple[CellId, ...] | str = ()
        """The cells, or the typed text, of the last move that was refused in this position."""
        self.far_click: Callable[[CellId, CellId], bool] = lambda _start, _goal: False
        """Gets a piece's cell and an empty one out of its reach; says if it had a use for them."""
        self._still_at = 0.0
        self._hovered: CellId | None = None
        self._asking = Watch(self)
        self.choices = Choices(self, self._play_chosen, self._show_routes)
        self.caption = Caption(self, self._about)
        self.names = NameLabels(self, session)
        self.dice = DiceRow(self, session)
        Mouse(self, self.animation.finish, self.choose, self._point)
        self.bind("<Escape>", lambda _event: self.let_go())
        self.cursor = Cursor(self, self.choose, self._point)
        session.events.on("position", self._follow)
        session.events.on("seats", self.let_go)
        session.events.on("position entry", partial(self.light, None))
        session.events.on("language", self._write)
        session.events.on("record", self.names.draw)

    def rest_left(self) -> float:
        """The milliseconds until the last move has been shown, and had time to be seen."""
        return max(0.0, self._still_at + REST_SECONDS * self.pace - time.monotonic()) * 1000

    def choose(self, cell: CellId, dragged: bool = False) -> None:
        """Does what a click on `cell` should do."""
        self.animation.finish()
        path, state = self.entry.path, self._session.state
        hop = self.entry.aimed_at(cell)
        own = cell in self.pieces and self.pieces[cell].owner == state.turn
        if not self._session.persons_turn:
            self.refuse_turn()
        elif hop is not None:
            self._hop(hop, dragged)
        elif cell in self.entry.next_pieces():
            self._hold((*path, cell))
        elif path and cell == path[-1]:
            if len(path) == 1:
                self.let_go()
            elif self.entry.has_just_picked():
                self._hold(path[:-1])
            else:
                self.end_turn()
        elif not path or (len(path) == 1 and own and not dragged):
            self._pick_up(cell)
        elif len(path) > 1 or cell in self.pieces or not self.far_click(path[0], cell):
            self._go_far(cell, dragged)

    def refuse_turn(self) -> None:
        """Says why no person may move now."""
        state = self._session.state
        wait = self._words.turn() if state.roller else _("Wait: it is the computer's turn.")
        self._complain(_("The game is over.") if state.outcome else wait)

    def redraw(self, focus: tuple[float, float] | None = None) -> None:
        super().redraw(focus)
        self._write()

    def spare(self) -> int:
        return self.names.height + self.dice.height

    def end_turn(self) -> None:
        """Plays the clicks so far, if they are a whole move."""
        if (move := self.entry.whole_move()) is not None:
            self._session.play(move)

    def let_go(self) -> None:
        """Forgets the clicks of this turn."""
        self.animation.finish()
        self.entry.path = ()
        self._unmark()
        self._settle()
        self._session.events.emit("entry")

    def _hold(self, path: tuple[CellId, ...]) -> None:
        self.entry.path, self.entry.in_doubt = path, []
        self._mark()
        self._session.events.emit("entry")

    def _pick_up(self, cell: CellId) -> None:
        self._hold((cell,) if self.entry.fitting((cell,)) else ())
        if not self.entry.path and (cell in self.pieces or self.entry.next_hops()):
            self._refuse((cell,))

    def _hop(self, hop: Hop, dragged: bool) -> None:
        self.entry.path += (hop.end,)
        self._unmark()
        self._animate([hop], self._mark, instant=dragged)
        if self.entry.next_hops() or self.entry.next_pieces() or not self.entry.whole_move():
            self._offer_choices()
            self._session.events.emit("entry")
        else:
            self.end_turn()

    def _go_far(self, cell: CellId, dragged: bool) -> None:
        """A click on the last cell of a move will do for all its hops."""
        routes = self.entry.routes_to(cell)
        if len(routes) == 1:
            self._play_chosen(routes[0], dragged)
        elif routes:
            self.entry.in_doubt = routes
            self._mark()
            self._session.events.emit("entry")
        else:
            self._refuse((*self.entry.path, cell))

    def _play_chosen(self, move: Move, dragged: bool = False) -> None:
        if self.entry.path and move.path != self.entry.path:
            hops = [hop for _cell, hop in move.clicks[len(self.entry.path) :] if hop]
            self.entry.path = move.path
            self._unmark()
            self._animate(hops, self._mark, instant=dragged)
        self._session.play(move)

    def _show_routes(self, move: Move | None = None) -> None:
        routes = self.entry.in_doubt
        self.highlight([move] if move in routes and move else routes, layer="routes")

    def _refuse(self, cells: tuple[CellId, ...]) -> None:
        self.refused = cells
        state = self._session.state
        reason = refusal(state, cells) if "refuse" in state.rules.can else None
        self._complain(self._words.say(reason) if reason else _("That is not a legal move."))
        self.light(reason)
        self._asking.cancel()
        if reason is None:  # Then the clauses are run to see where they fail, which takes longer.
            self._asking.start(Question(state, cells), self._tell, lambda _error: None)

    def _tell(self, found: Explanation) -> None:
        if found.refusal is not None and found.refusal.rule != "not_among":
            self._complain(self._words.say(found.refusal))
            self.light(found.refusal, found.failed.cells if found.failed else ())

    def _follow(self) -> None:
        session, move = self._session, self._session.state.move
        clicked, self.entry.path = self.entry.path, ()
        self.refused = ()
        self._asking.cancel()
        for layer in list(self.arrows):
            self.set_arrows(layer, [])
        self._unmark()
        if not session.just_played or move is None:
            self.animation.finish()
            self._settle()
            return
        hops = [hop for hop in move.hops if hop.start is None]
        if clicked != move.path or not clicked:
            self.animation.finish()
            assert session.state.parent is not None
            self.show_position(session.rules, session.state.parent.position)
            self.show_played(self._latest_moves())
            hops = list(move.hops)
        ending = scene(session.rules, session.state.position).pieces
        self._animate(hops, self._settle, ending=ending)
        if session.state.parent and session.state.parent.roller:
            self._still_at += ROLL_SECONDS * self.pace
            self.dice.draw()

    def _animate(
        self,
        hops: list[Hop],
        then: Callable[[], object],
        instant: bool = False,
        ending: tuple[Piece, ...] | None = None,
    ) -> None:
        self.animation.add(hops, 0 if instant else HOP_SECONDS * self.pace, then, ending)
        self._still_at = max(time.monotonic(), self.animation.ends_at)

    def _settle(self) -> None:
        state = self._session.state
        self.show_position(state.rules, state.position)
        self.show_played(self._latest_moves())
        self._mark_home()
        self._mark()
        self._write()

    def _viewer(self) -> str | None:
        """The person who is to move, or else the one who moved last."""
        session = self._session
        turns = (state.turn for state in islice(session.state.backward(), MOST_SHOWN))
        return next((turn for turn in chain(turns, session.people) if turn in session.people), None)

    def _latest_moves(self) -> list[tuple[str, Move]]:
        """Every move since the viewer's last, and at least one."""
        viewer = self._viewer() or self._session.state.turn
        moves: list[tuple[str, Move]] = []
        for state in islice(self._session.state.backward(), MOST_SHOWN):
            if state.parent is None or state.move is None:
                break
            if state.parent.roller:
                continue
            if state.parent.turn != viewer or not moves:
                moves.insert(0, (state.parent.turn, state.move))
            if state.parent.turn == viewer:
                break
        return moves

    def _mark_home(self) -> None:
        state, viewer = self._session.state, self._viewer()
        cells = self.style.home(scene(state.rules, state.position).extras, viewer) if viewer else []
        self.set_marks("home", [(cell, f"home {viewer}") for cell in cells])

    def _write(self) -> None:
        """All the text that is on the table."""
        label_home(self, [cell for cell, _kind in self.marks.get("home", ())])
        self.names.draw()
        self.dice.draw()
        self.caption.refresh()

    def _about(self, cell: CellId) -> tuple[Message, ...]:
        """Nothing while the board shows a move half made, of which the rules know nothing."""
        state = self._session.state
        if len(self.entry.path) > 1 or self.animation.running or cell not in state.rules.cells:
            return ()
        return pointed(state.rules, state.position, cell)

    def _point(self, cell: CellId | None) -> None:
        self._hover(cell)
        self.caption.point_at(cell)

    def _mark(self) -> None:
        path = self.entry.path
        self.selected = path[-1] if path else None
        self.set_marks("targets", [(to, hop.kind) for to, hop in self.entry.next_hops().items()])
        must = self.entry.compulsory() if len(path) < 2 else self.entry.next_pieces()
        self.set_marks("must", [(cell, "must") for cell in must])
        self._offer_choices()
        self._hover(None)
        self.draw_pieces()

    def _offer_choices(self) -> None:
        entry = self.entry
        self.choices.offer(entry.in_doubt or ([] if entry.whole_move() else entry.whole_moves()))
        self._show_routes()
        # The board makes way for good, so that it does not change its size at every turn.
        if not self.entry.path and (share := 1 - self.choices.share) < self.height_share:
            self.height_share = share
            self.redraw()

    def _unmark(self) -> None:
        if self.selected is not None:
            self.put_down(self.selected)
        self.selected = None
        for layer in ("targets", "must"):
            self.set_marks(layer, [])
        self.entry.in_doubt = []
        self.choices.offer([])
        self._show_routes()
        self.caption.refresh()
        self._hover(None)

    def _hover(self, cell: CellId | None) -> None:
        """Shows where a dropped piece, or the victim of a push, will land."""
        if cell == self._hovered:
            return
        self._hovered = cell
        hop = self.entry.aimed_at(cell)
        drops = [(hop.end, hop.end, GOLD)] if hop and hop.kind == "drop" else []
        pushes = [(hop.victim, hop.lands)] if hop and hop.victim and hop.lands else []
        self.set_marks("lands", [(lands, "lands") for _victim, lands in pushes])
        self.set_arrows("lands", [(victim, lands, ORANGE) for victim, lands in pushes] + drops)
