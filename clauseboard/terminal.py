"""Playing in the terminal."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from clauseboard.options import note
from pybridge import ClauseboardError, Search
from pybridge.message import sentence
from pybridge.play.judging import DrawOffer
from pybridge.play.players import Table
from pybridge.play.solving import is_puzzle
from pybridge.play.state import State
from pybridge.records import autosave
from pybridge.records.files import stamp
from pybridge.records.pdn import GamesFile, game_text
from pybridge.records.problems import Progress, progress, stored_reply
from pybridge.records.record import Node, Record

VERDICTS = {
    Progress.RIGHT: "Right so far. Go on.",
    Progress.SOLVED: "Solved!",
    Progress.ASTRAY: "That is not the move in the file. Play it out, or undo.",
    Progress.FAILED: "Not solved.",
}


class Terminal:
    def __init__(self, record: Record, table: Table) -> None:
        self._record, self._table = record, table
        self._node = record.root.end()
        self._refused = False
        self._stage = Progress.START
        self._saved: dict[Path, tuple[str, bytes]] = {}
        """For each file that has this game: its stamp then, and what it held before."""
        # Only a person's game is worth keeping, and not a script's.
        self._slot = autosave.Slot() if table.people and sys.stdin.isatty() else None

    def play(self) -> int:
        """Plays until the end, or until the person leaves. Returns the exit code.

        A person at a keyboard may mistype, but a refused move in piped input is bad input.
        """
        try:
            self._turns()
        finally:
            if self._slot is not None:
                self._slot.release(offer=self._node.state.outcome is None)
                if self._slot.path.exists():
                    note(f"The game is kept in {self._slot.path}")
        return int(self._refused and not sys.stdin.isatty())

    def _turns(self) -> None:
        if self._table.people and self._node.state.legal_moves:
            print(_help(self._node.state))
        if self._record.solution is not None:
            print("This is a problem. Find the best play, or type solution to see it.")
        while (state := self._node.state).outcome is None:
            if state.turn in self._table.people and not self._ask(state):
                break
            for after in self._replies():
                before = self._node.state
                does = "rolls" if before.roller else "plays"
                print(f"{before.side} {does} {after.move}", flush=True)
                self._advance(after)
            self._judge()
        else:
            print(sentence(f"\n{state.diagram()}\n\nGame over; {state.outcome}"))

    def _replies(self) -> Iterator[State]:
        """The computer keeps to a problem's solution for as long as the solver does."""
        state = self._node.state
        move = stored_reply(self._record, self._node)
        if move and state.turn not in self._table.people:
            yield state.play(move)
        yield from self._table.play_on(self._node.state)

    def _judge(self) -> None:
        if (problem := self._record.solution) is not None and self._table.people:
            stage, before = progress(problem, self._node), self._stage
            self._stage = stage
            if stage in VERDICTS and (stage is not before or stage is Progress.RIGHT):
                print(VERDICTS[stage])

    def _advance(self, state: State) -> None:
        node = self._node.add(state)
        node.promote()
        self._arrive(node)

    def _arrive(self, node: Node) -> None:
        self._node = node
        if self._slot is not None:
            try:
                self._slot.write(autosave.snapshot(autosave.Kept(self._record, node, {})))
            except ClauseboardError as error:
                note(f"{error}; use save FILE to keep this game")
                self._slot.release(offer=True)
                self._slot = None

    def _ask(self, state: State) -> bool:
        """Takes commands until the position changes. False if the person leaves."""
        print(f"\n{state.diagram()}\n")
        while self._node.state is state:
            try:
                text = input(f"{state.turn}> ").strip()
            except EOFError:
                print()
                return False
            if text.lower() in ("quit", "exit", "q"):
                return False
            try:
                self._obey(state, text)
            except ClauseboardError as error:
                self._refused = True
                note(error)
        return True

    def _obey(self, state: State, text: str) -> None:
        match text.lower().split():
            case [] | ["help" | "?"]:
                print(_help(state))
            case ["moves"]:
                print(*state.legal_moves)
            case [word] if word in ("draw", "resign") and word in map(str, state.legal_moves):
                self._advance(state.play(word))  # A game may have a move of that name.
            case ["hint"]:
                print(Search(state, seconds=0.5).wait().move)
            case ["solution"] if self._record.solution is not None:
                print(game_text(self._record.solution))
            case ["position"]:
                print(state.position)
            case ["undo"]:
                if (node := self._node.latest(self._table.stops_at)) is None:
                    raise ClauseboardError("there is no move of yours to undo")
                self._node = node
            case ["resign"]:
                self._conclude(state.resigned(state.turn))
            case ["draw"]:
                self._offer_draw(state)
            case ["save", _, *_]:
                self._save(Path(os.path.expanduser(text.split(maxsplit=1)[1])))
            case _:
                self._advance(state.play(text))

    def _offer_draw(self, state: State) -> None:
        people = self._table.people
        if refusal := DrawOffer(state, state.turn, people).wait().refusal:
            print(refusal)
        elif all(_accepts(side) for side in people if side != state.turn):
            self._conclude(state.agreed())

    def _conclude(self, state: State) -> None:
        """The files that this game was saved in get its result too, as no command can follow."""
        self._arrive(self._record.conclude(self._node, state))
        for path in list(self._saved):
            self._save(path)

    def _save(self, path: Path) -> None:
        """Adds the game to the file. Saving it again takes the place of the first save."""
        games = GamesFile(path, self._record.root.state.rules.files)
        stamped, before = self._saved.get(path, (None, b""))
        if stamped == stamp(path):
            games.write(before + games.encoded(game_text(self._record)))
        else:
            game = games.add(self._record)
            before = games.read().removesuffix(game)
        self._saved[path] = stamp(path), before
        print(f"saved in {path}")


def _accepts(side: str) -> bool:
    try:
        accepted = input(f"{side}, do you accept a draw? (yes/no) ").strip().lower() in ("y", "yes")
    except EOFError:
        accepted = False
    if not accepted:
        print(f"{side} declines the draw")
    return accepted


def _help(state: State) -> str:
    words = "moves, hint, undo" if is_puzzle(state) else "moves, hint, undo, draw, resign"
    example = "" if state.roller else f" such as {state.legal_moves[0]},"
    return f"Type a move,{example} or: {words}, position, save FILE, quit."
