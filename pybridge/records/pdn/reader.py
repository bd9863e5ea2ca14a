"""From one written game to a Record. Prolog says what each move is, and whether it is legal."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from pybridge.engine import prolog_client
from pybridge.engine.job import stop_if_cancelled
from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.play.rules import Rules
from pybridge.play.state import State
from pybridge.records.pdn import draughts, movetext, syntax, tags
from pybridge.records.pdn.movetext import Line, Written
from pybridge.records.pdn.split import Aside, Span
from pybridge.records.pdn.syntax import Fault
from pybridge.records.record import Node, Record, move_number

# A long game is asked in parts, since the window's own requests wait for each.
_PART = 16
_T = TypeVar("_T")

Waiting = deque[tuple[Node, Line]]
"""Variations still to read, each with the node whose move it replaces."""


class Reader:
    """Reads one game. A Fault ends it; whatever is less than that goes into `notes`."""

    def __init__(self, text: str, span: Span, rules_for: Callable[[str | None], Rules]) -> None:
        """`rules_for` is given the game that the tags name, if any, and loads it or another."""
        self._text, self._span = text, span
        self.notes: list[tuple[int, Message]] = []
        self.whole = True
        """Nothing between the first tag and the result was skipped."""
        self.tags = self._read_tags()
        self._named = self._at_tag(("Variant", "GameType"), lambda: tags.named_game(self.tags))
        rules = self.rules = rules_for(self._named)
        if span.fault is not None:
            raise span.fault
        self._free = rules.file is not None and not rules.pdn.draughts
        passes = not rules.pdn.draughts
        self._main, skipped = movetext.parse(text, span, free=self._free, passes=passes)
        if self._main.setup is not None:
            self.tags["FEN"] = self._main.setup
        for start, end in skipped:
            self._skip(start, text[start:end])
        for aside in (*span.before, *span.after):
            if not aside.is_comment:
                self._skip(aside.offset, aside.text)
        if rules.file is not None and self.tags.get(tags.RULES_TAG, rules.digest) != rules.digest:
            file = {"file": rules.file.name}
            changed = Message("{file} has changed since this game was saved", file)
            self.notes.append((span.start, changed))

    def read(self, part: Callable[[Reader], _T]) -> _T:
        """Gives one of the `part`s below. If a game with no tag fails, it may be another game."""
        try:
            return part(self)
        except Fault as fault:
            if (
                self._named is not None
                or not self.rules.pdn.draughts
                or self.rules.file is not None
            ):
                raise
            moves = [move.text for move in self._main.moves]
            guess = draughts.with_guess(fault.message, self.tags.get("FEN", ""), moves)
            raise Fault(guess, fault.offset) from None

    def record(self) -> Record:
        root = Node(self.start, comment=comment_of(self._span.before))
        self._annotate(root, self._main.lead, deque())
        waiting: Waiting = deque()
        self._grow(root, self._main, waiting)
        end = root.end()
        while waiting:
            self._vary(*waiting.popleft(), waiting)
        end.comment = _joined(end.comment, comment_of(self._span.after))
        kept = {name: value for name, value in self.tags.items() if name not in tags.STRUCTURAL}
        end.state = tags.terminated(end.state, kept)
        if end.state.ended is not None:  # The state says it now, and it goes with the state.
            del kept["Termination"]
        return Record(root, kept, read_end=end)

    def final_position(self) -> str:
        """As `record` would give, with the same notes, but sooner where there is one line."""
        remarks = (r for move in (self._main.lead, *self._main.moves) for r in move.remarks)
        if any(isinstance(remark, Line) and _is_play(remark) for remark in remarks):
            return self.record().root.end().state.position
        return str(self._ask(self.start, self._main.moves, "replay.end")["position"])

    # The header.

    def _read_tags(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for written, value, offset in self._span.tags:
            if (name := tags.tag_name(written)) in found:
                self._skip(offset, f'[{written} "{value}"]', is_lost=found[name] != value)
            found.setdefault(name, value)
        result = draughts.plain_result(self._span.result)
        if result not in ("", "*"):
            if found.get("Result", "").strip() in ("", "*", "?"):
                found["Result"] = result
            elif draughts.result(found["Result"]) != draughts.result(result):
                self._skip(self._span.end, self._span.result)
        return found

    def _at_tag(self, names: tuple[str, ...], read: Callable[[], _T]) -> _T:
        try:
            return read()
        except ClauseboardError as error:
            offsets = (at for name, _, at in self._span.tags if tags.tag_name(name) in names)
            raise Fault(error.message, next(offsets, self._span.start)) from None

    @cached_property
    def start(self) -> State:
        """The first position."""
        moves = [move.text for move in self._main.moves]
        starts = self._at_tag(("FEN",), lambda: tags.starts(self.rules, self.tags, moves))
        start = max(starts, key=self._playable) if len(starts) > 1 else starts[0]
        self._turned = start.turned
        self.notes += [(self._span.start, note) for note in start.notes]
        return start.state

    def _playable(self, start: tags.Start) -> int:
        """The moves show whose turn it is, and which way up the board is. Kings' moves may not."""
        self._turned = start.turned
        moves = self._main.moves if "FEN" in self.tags else self._main.moves[:1]
        stuck = self._request("replay.end", start.state, moves)["stuck"]
        return int(stuck["index"]) if stuck else len(moves)

    def _skip(self, offset: int, text: str, *, is_lost: bool = True) -> None:
        if is_lost and self._span.start <= offset <= self._span.end:
            self.whole = False
        self.notes.append((offset, Message('skipped "{text}"', {"text": excerpt(text.strip())})))

    # The moves.

    def _grow(self, node: Node, line: Line, waiting: Waiting) -> Node:
        """Adds the whole line after `node`, or nothing. Returns the first new node."""
        played = list(self._states(node.state, line.moves))
        first = None
        for state, parts in played:
            # Not Node.add: a variation that repeats a move must not lengthen the main line.
            node.children.append(Node(state, node))
            node = node.children[-1]
            first = first or node
            for written in parts:
                self._annotate(node, written, waiting)
        return first or node

    def _annotate(self, node: Node, written: Written, waiting: Waiting) -> None:
        node.mark = written.mark or node.mark
        node.glyphs += written.glyphs
        comments = [node.comment]
        for remark in written.remarks:
            if isinstance(remark, Line) and _is_play(remark) and written.text:
                waiting.append((node, remark))
            else:
                comments.append(self._as_comment(remark))
        node.comment = _joined(*comments)

    def _vary(self, instead_of: Node, line: Line, waiting: Waiting) -> None:
        assert instead_of.parent is not None
        try:
            first = self._grow(instead_of.parent, line, waiting)
        except Fault as fault:
            instead_of.comment = _joined(instead_of.comment, self._as_comment(line))
            values = {"reason": fault.message}
            note = Message("a variation is kept as a comment: {reason}", values)
            self.notes.append((fault.offset, note))
        else:
            first.preface = _joined(*map(self._as_comment, line.lead.remarks))
            first.glyphs = line.lead.glyphs + first.glyphs

    def _as_comment(self, remark: str | Line) -> str:
        if isinstance(remark, str):
            return remark
        if not remark.moves and not remark.has_words and len(remark.lead.remarks) == 1:
            only = remark.lead.remarks[0]
            if isinstance(only, str):
                return only
        return self._text[remark.start + 1 : remark.end - 1]

    def _states(self, state: State, moves: list[Written]) -> Iterator[tuple[State, list[Written]]]:
        """Each state of a line, with what was written for its move: one text, or one a jump."""
        at = 0
        while at < len(moves):
            stop_if_cancelled()
            reply = self._request("replay.line", state, moves[at : at + _PART])
            if reply["stuck"] or reply["forks"]:  # The moves after this part may settle it.
                reply = self._ask(state, moves[at:], "replay.line")
            for step in reply["steps"]:
                state = state.after(step)
                yield state, moves[at : at + step["texts"]]
                at += step["texts"]

    def _request(self, op: str, state: State, moves: list[Written]) -> prolog_client.Json:
        spell = (
            syntax.unquote_move if self._free else partial(draughts.spelled, turned=self._turned)
        )
        return state.ask(op, clock=state.clock, moves="\n".join(spell(move.text) for move in moves))

    def _ask(self, state: State, moves: list[Written], op: str) -> prolog_client.Json:
        reply = self._request(op, state, moves)
        if stuck := reply["stuck"]:
            written, reason = moves[stuck["index"]], Message.from_json(stuck["reason"])
            before = replace(state, turns=state.turns + stuck["ply"])  # At one move a turn.
            values = {
                "number": written.number or move_number(self.start, before)[0],
                "move": excerpt(written.text),
                "reason": reason,
            }
            message = Message('move {number}, "{move}": {reason}', values, rule=reason.rule)
            raise Fault(message, written.offset)
        for fork in reply["forks"]:
            if routes := fork["alike"]:
                written = moves[fork["index"]]
                values = {"move": excerpt(written.text), "routes": ", ".join(routes)}
                note = Message(
                    '"{move}" is ambiguous, but its routes end alike, so the first is taken: '
                    "{routes}",
                    values,
                )
                self.notes.append((written.offset, note))
        return reply


def comment_of(asides: Iterable[Aside]) -> str:
    return _joined(*(syntax.unescape_comment(a.text) for a in asides if a.is_comment))


def _is_play(line: Line) -> bool:
    """Parentheses hold a variation, unless they hold words, as in files from before braces."""
    return bool(line.moves) and not line.has_words


def _joined(*comments: str) -> str:
    return " ".join(stripped for comment in comments if (stripped := comment.strip(syntax.BLANKS)))
