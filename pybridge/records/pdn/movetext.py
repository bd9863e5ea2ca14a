"""The moves of one game as they are written, before anyone asks whether they are legal."""

from __future__ import annotations

from dataclasses import dataclass, field

from pybridge.message import Message
from pybridge.records.pdn import syntax
from pybridge.records.pdn.split import REMARK, Span
from pybridge.records.pdn.syntax import Fault


@dataclass(slots=True)
class Written:
    """One move, and what follows it in its line: comments and variations, in their order."""

    text: str
    offset: int
    number: str = ""
    mark: str = ""
    glyphs: tuple[int, ...] = ()
    remarks: list[str | Line] = field(default_factory=list)


@dataclass(slots=True)
class Line:
    """The main line, or what stands in parentheses. `lead` is what comes before its first move."""

    start: int
    end: int = 0
    lead: Written = field(default_factory=lambda: Written("", 0))
    moves: list[Written] = field(default_factory=list)
    has_words: bool = False
    number: str = ""  # The latest move number.
    setup: str | None = None  # A position that is given before the first move.

    @property
    def last(self) -> Written:
        return self.moves[-1] if self.moves else self.lead


_TOKEN = (
    r"(?i)[\s,\u200b]*(?:"
    rf"(?P<result>{syntax.RESULT})"
    rf"|(?P<move>{syntax.MOVE})"
    rf"|(?P<number>[0-9]{{1,6}}[ ]?[.…]+|[.…]+|[0-9]{{1,3}}(?=\s+{syntax.MOVE}))"
    rf"|(?P<item>[0-9]{{1,3}})(?=\)\s*{syntax.MOVE})"
    r"|(?P<mark>[!?]+|\([!?]+\))"
    r"|(?P<glyph>\$[0-9]{1,3}(?![0-9])|\*)"
    r"|(?P<sign>[{()%;])"
    r"|(?P<pass>pass\b)"
    r'|(?P<setup>/ ?FEN ?"[^"\n]{0,2000}"? ?/?)'
    r"|(?P<word>\[[^\[\]\n(){}]{0,200}\]|[^\W\d_]+|[0-9]+|\S)"
    r"|\Z)"
)
_ONLY_MOVE = 7  # The glyph that the standard gives for a star.
_FREE_TOKEN = (
    r"\s*(?:"
    r"(?P<number>[0-9]{1,6}\.+(?=\s))"
    r"|(?P<mark>[!?]+(?![^\s)]))"
    r"|(?P<glyph>\$[0-9]{1,3}(?![^\s)]))"
    rf"|(?P<move>{syntax.QUOTED}|{syntax.FREE_MOVE})"
    r"|(?P<sign>\S)"
    r"|\Z)"
)


def parse(text: str, span: Span, *, free: bool, passes: bool) -> tuple[Line, list[tuple[int, int]]]:
    """The main line, and where text was skipped.

    `passes` says whether "pass" is a move. In `free` notation any word is one.
    """
    tokens = syntax.compiled(_FREE_TOKEN if free else _TOKEN)
    lines = [Line(span.body, span.end)]
    skipped: list[tuple[int, int]] = []
    at, count, skipping = span.body, 0, False
    while (token := tokens.match(text, at, span.end)) and (kind := token.lastgroup):
        line, value, (start, at) = lines[-1], token[kind], token.span(kind)
        was_skipping, skipping = skipping, False
        may_remark = len(lines) == 1 or start in span.remarks
        if kind == "move" or (kind == "pass" and passes):
            line.moves.append(Written(value, start, line.number))
            count += 1
            if count > syntax.MAX_MOVES:
                raise Fault(syntax.TOO_MANY_MOVES, start)
        elif kind in ("number", "mark") and was_skipping:
            skipped[-1], skipping = (skipped[-1][0], at), True
        elif kind == "number":
            line.number = value.rstrip(" .…") or line.number
        elif kind == "item" and len(lines) == 1:  # A move number written as "12)".
            at += 1
        elif kind == "mark" and line.moves:
            line.last.mark = (line.last.mark + value.strip("()"))[:8]
        elif kind == "glyph":
            glyph = _ONLY_MOVE if value == "*" else int(value[1:])
            line.last.glyphs += () if glyph in line.last.glyphs else (glyph,)
        elif kind == "result":  # The verdict on a variation.
            line.last.remarks.append(value)
        elif value == "{" and (end := syntax.comment_end(text, start, span.end)):
            line.last.remarks.append(syntax.unescape_comment(text[at : end - 1]))
            at = end
        elif value == "(":
            lines.append(Line(start))
        elif value == ")" and len(lines) > 1:
            line.end = at
            lines.pop()
            lines[-1].last.remarks.append(line)
        elif may_remark and (remark := REMARK.match(text, start, span.end)):
            line.last.remarks.append(remark[0][1:])
            at = remark.end()
        elif len(lines) > 1:
            line.has_words = True
        elif kind == "setup" and not line.moves:
            line.setup = value.split('"')[1]
        elif kind == "setup":
            raise Fault(Message("a new position in the middle of a game cannot be read"), start)
        elif value != ";":
            skipped.append((skipped.pop()[0] if was_skipping else start, at))
            skipping = True
    if len(lines) > 1:
        raise Fault(Message('a "(" is never closed'), lines[1].start)
    return lines[0], skipped
