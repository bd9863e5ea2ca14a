"""Keeps the game on the board after each change, and brings it back at the next start."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gui_tk.app import App
from gui_tk.features.saving import questions
from gui_tk.features.saving.background_writer import BackgroundWriter
from gui_tk.i18n import N_, _, say
from gui_tk.session import Seats
from gui_tk.widgets.dialog import tell
from gui_tk.widgets.watch import Timer, Watch
from pybridge import ClauseboardError
from pybridge.engine.job import Task
from pybridge.play.players import Player
from pybridge.records import autosave
from pybridge.records.autosave import Kept, Slot
from pybridge.records.files import stamp
from pybridge.records.pdn import RulesNeeded
from pybridge.records.pdn.tags import side_tag
from pybridge.records.problems import is_usual_start
from pybridge.records.record import Record, Source

_MOMENT_MS = 80


class Autosaver:
    """A game that leaves the board unsaved stays among the kept games, so nothing need be asked.

    `unsaved` says that the game on the board has something that no file of the user's has.
    """

    def __init__(self, app: App, save_as: Callable[[Callable[[], object]], object]) -> None:
        self._app, self._session, self._save_as = app, app.session, save_as
        self._writer = BackgroundWriter(app, N_("The game cannot be saved automatically."))
        self._slot: Slot | None = None
        self._due: Kept | None = None
        self._timer = Timer(app.root)
        self._record = app.session.record
        self._resuming: tuple[Kept, Path] | None = None
        self.unsaved = False
        app.guards.append(self._guard)
        app.events.on("game", self._begin)
        app.events.on("record", self._changed)
        app.events.on("seats rules", self._rewrite)
        app.events.on("closing", self._close)

    @property
    def path(self) -> Path | None:
        """Where the game on the board is kept."""
        return None if self._slot is None else self._slot.path

    def mark_saved(self) -> None:
        self.unsaved = False
        self._rewrite()

    def resume(self, then: Callable[[], object]) -> None:
        """Goes on with the game that was left on a board, unless another has been asked for."""
        record, app = self._session.record, self._app
        slot = Slot.left_behind() if record.origin is None and _is_blank(record) else None
        if slot is None:
            then()
            return
        elsewhere = _("Your last game is in the File menu, under Unsaved games.")

        def found(kept: Kept) -> None:
            slot.release()
            if app.resuming and self._session.record is record and _is_blank(record):
                self._resume(kept, slot.path)
                then()
            else:
                app.show_status(elsewhere)

        def damaged(error: ClauseboardError) -> None:
            slot.release()
            if isinstance(error, RulesNeeded):
                app.show_status(elsewhere)
            else:
                self._tell_damage(error)

        self._read(slot.path, found, damaged)

    def reopen(self, path: Path) -> None:
        def failed(error: ClauseboardError) -> None:
            if isinstance(error, RulesNeeded):
                questions.may_load(self._app, error.file, partial(self.reopen, path))
            else:
                self._tell_damage(error)

        self._read(path, partial(self._resume, path=path), failed)

    def _read(
        self, path: Path, done: Callable[[Kept], object], failed: Callable[[ClauseboardError], None]
    ) -> None:
        reading = Task(partial(autosave.restore, path, self._app.agreed))
        Watch(self._app.root).start(reading, done, failed)

    def _tell_damage(self, error: ClauseboardError) -> None:
        left = _("The file has been left as it is.")
        tell(self._app.root, _("Damaged game"), f"{say(error.message)}\n\n{left}")

    def _resume(self, kept: Kept, path: Path) -> None:
        record, details = kept.record, kept.details
        match details.get("source"):
            case [str(name), int(games), str(stamped)]:
                record.source = Source(Path(name), games, stamped)
        match details.get("place"):
            case [int(number), str(digest), bool(whole), bool(free), int(at)] if record.source:
                record.source = Source(*record.source[:3], number, digest, whole, free, at)
        self._resuming = kept, path
        self._app.replace_game(record, kept.node, self._seats(record, details.get("seats")))

    def _seats(self, record: Record, noted: object) -> Seats | None:
        """Only the usual players come back: a bot is a program, which the user must load."""
        state = record.root.state
        if not isinstance(noted, dict) or set(noted) != set(state.players):
            return None
        known = {_seat_text(seat): seat for seat in self._session.seat_choices(state.rules)}
        usual = Player("level", self._session.level_in(state.rules))
        return {player: known.get(str(noted[player]), usual) for player in state.players}

    def _begin(self) -> None:
        self._let_go(offer=False)
        record, resuming, self._resuming = self._session.record, self._resuming, None
        self._record, self.unsaved = record, False
        if resuming is not None and resuming[0].record is record:
            kept, slot = resuming[0], Slot(resuming[1])
            # A file that was not read whole, or that another window has, is not written over.
            self._slot = slot if not record.notes and slot.take() else Slot()
            source = record.source
            intact = source is not None and source.stamp == stamp(source.path)
            self.unsaved = kept.details.get("unsaved") is not False or not intact
            self._rewrite()
        elif record.origin is None and not _is_blank(record) and self._app.mode != "learn":
            self._changed()  # A lesson's position is kept only once a move is made in it.

    def _changed(self) -> None:
        session = self._session
        if session.just_played and not session.record.tags and _is_blank(session.record):
            return  # Only the dice have moved.
        if self._slot is None and session.record.read_end is None:
            names = {side_tag(player): _name(seat) for player, seat in session.seats.items()}
            session.record.tags = {"Date": time.strftime("%Y.%m.%d")} | names | session.record.tags
        self.unsaved = True
        self._slot = self._slot or Slot()
        self._rewrite()

    def _rewrite(self) -> None:
        """Writes the game in a moment, so that the click which changed it is drawn first."""
        if self._slot is None:
            return
        session, source = self._session, self._session.record.source
        details: dict[str, object] = {
            "seats": {player: _seat_text(seat) for player, seat in session.seats.items()},
            "unsaved": self.unsaved,
        }
        if source is not None:
            details["source"] = [str(source.path), source.games, source.stamp]
            details["place"] = source[3:]
        self._due = Kept(session.record, session.node, details)
        if not self._timer.pending:
            self._timer.start(_MOMENT_MS, self._write)

    def _write(self) -> None:
        kept, self._due = self._due, None
        if kept is None or self._slot is None:
            return
        try:
            data = autosave.snapshot(kept)
        except ClauseboardError as error:
            self._writer.write(partial(_raise, error))
        else:
            self._writer.write(partial(self._slot.write, data))

    def _flush(self) -> ClauseboardError | None:
        self._write()
        return self._writer.wait()

    def _guard(self, proceed: Callable[[], object]) -> None:
        error = None
        if self.unsaved and self._flush() is not None:
            self._rewrite()  # The user may have made room since.
            error = self._flush()
        if error is None:
            proceed()
        else:
            self._rewrite()
            text = _("This game could not be saved automatically. Save it somewhere else?")
            answers = (
                (_("Discard the game"), proceed),
                (_("Save as…"), partial(self._save_as, proceed)),
            )
            questions.ask(self._app, _("Not saved"), f"{text}\n\n{say(error.message)}", *answers)

    def _let_go(self, *, offer: bool) -> ClauseboardError | None:
        error = self._flush()
        if self._slot is not None:
            wanted = offer or (self.unsaved and not _is_plain_try(self._record))
            self._slot.release(offer=offer, remove=not wanted)
            self._slot = None
        return error

    def _close(self) -> None:
        self._rewrite()
        error = self._let_go(offer=self._session.tip.state.outcome is None)
        if error is not None and self.unsaved:
            print(f"clauseboard: {error}", file=sys.stderr)


def _raise(error: ClauseboardError) -> None:
    raise error


def _is_plain_try(record: Record) -> bool:
    """A try at a problem is worth keeping only if something has been written in it."""
    waiting = [record.root]
    while waiting:
        node = waiting.pop()
        if node.comment or node.mark:
            return False
        waiting += node.children
    return record.solution is not None


def _is_blank(record: Record) -> bool:
    """A game that no player has begun, from where games always begin."""
    begun = (n.comment or (n.children and not n.state.roller) for n in record.root.line())
    return not any(begun) and is_usual_start(record.root.state)


def _seat_text(player: Player) -> str:
    return "person" if player.is_person else f"{player.kind}={player.value}"


def _name(player: Player) -> str:
    """For a tag, which other programs read, so it is not translated."""
    return "Player" if player.is_person else f"Clauseboard ({Path(player.value).name})"
