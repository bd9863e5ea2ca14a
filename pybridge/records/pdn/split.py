"""Finding the games in a file, quickly: their tags are read, and their moves are not."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pybridge.message import Message
from pybridge.records.pdn import syntax
from pybridge.records.pdn.syntax import Fault
from pybridge.records.pdn.tags import names_file, tag_name


class Aside(NamedTuple):
    """Text outside the moves: a comment, or else words that are skipped."""

    offset: int
    text: str
    is_comment: bool

    def end(self, text: str) -> int:
        signs = (2 if text[self.offset] == "{" else 1) if self.is_comment else 0
        return self.offset + len(self.text) + signs


@dataclass(slots=True)
class Span:
    """One game. Its moves are the text from `body` to `end`.

    It holds tuples because the garbage collector, which stops the window, need not look in those.
    """

    start: int
    body: int = 0
    end: int = 0
    tags: tuple[tuple[str, str, int], ...] = ()  # Name, value and offset.
    repeated: tuple[tuple[str, str, int], ...] = ()  # Those of a header that is given again.
    before: tuple[Aside, ...] = ()
    after: tuple[Aside, ...] = ()
    result: str = ""
    remarks: tuple[int, ...] = ()  # Where a % or a ; begins a comment inside a variation.
    fault: Fault | None = None

    def named(self) -> dict[str, str]:
        """The tags by their standard names. A tag's first value counts."""
        return {tag_name(name): value for name, value, _ in reversed(self.tags)}

    def extent(self, text: str) -> tuple[int, int]:
        """From the first tag to the result, or to the last word if there is none."""
        return self.start, self.start + len((text[self.start : self.end] + self.result).rstrip())

    def digest(self, text: str) -> str:
        """Stands for all that is read as this game."""
        start, end = self.extent(text)
        comments = (aside.text for aside in (*self.before, *self.after) if aside.is_comment)
        whole = "\0".join((text[start:end], *comments))
        return hashlib.sha256(whole.encode("utf-8", "replace")).hexdigest()[:20]


_SPACE = re.compile(r"\s*")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_ANY_MOVE = rf"(?i){syntax.MOVE}|\bpass\b"
_RESTART = r"1(?<=\s1)\.(?![ .]{0,3}\.|[0-9]+\.)"
_NEW_GAME = re.compile(r"\s*1\.(?![ .]{0,3}\.|[0-9]+\.)")
_NO_PLAY = re.compile(r"\{[^{}]*\}|\([^()]*\)|[%;].*|pass")
_WORD = re.compile(r"[^\W\d_]{2}")
_BRACKETS = re.compile(rf"\{{[^{{}}]*\}}|[()]|{syntax.NEXT_HEADER.pattern}")
_LANDMARK = rf"[{{()\[%;*]|{syntax.RESULT}|{_RESTART}"
_SECOND_MOVE = re.compile(r"(?<![0-9])2\.")
_GOES_ON = re.compile(r"[ \t]*\n?[ \t]*(?!1\.)[0-9]+\.")
_ANY_WORD = r"\S"
_FREE_LANDMARK = rf"(?<![^\s(]){syntax.QUOTED}|\{{|(?<!\S)\*(?!\S)|{syntax.NEXT_HEADER.pattern}"
REMARK = re.compile(r"%.*|;[ \t]*(?![a-h][1-8]|pass\b)[^\W\d].*")


def split(text: str, free: bool = False, at: int = 0) -> Iterator[Span]:
    """The games of `text`, from `at` on. Whatever stands between two games goes with one of them.

    `free` says that a game with no game tag is in the notation of a game file.
    """
    last: Span | None = None
    asides: tuple[Aside, ...] = ()
    while at < len(text):
        span = Span(at, before=asides)
        at = _header(text, at, span, free)
        span.body, span.tags = at, span.tags + span.repeated  # A tag's first value counts.
        is_free = _is_free(span, free)
        at = _body(text, at, span, is_free)
        any_move = syntax.compiled(_ANY_WORD if is_free else _ANY_MOVE)
        if span.tags or span.fault or any_move.search(text, span.body, span.end):
            if last is not None:
                yield last
            last, asides = span, ()
            at = _same_line_comment(text, at, span)
        elif rest := text[span.body : at].strip():
            asides = _with(span.before, Aside(span.body, rest, False))
        else:
            asides = span.before
    if last is not None:
        last.after += asides
        yield last


def _with(asides: tuple[Aside, ...], aside: Aside) -> tuple[Aside, ...]:
    if len(asides) >= syntax.MAX_ASIDES:
        limit = {"limit": syntax.MAX_ASIDES}
        raise Fault(Message("{limit} lines in a row are not PDN", limit), aside.offset)
    return (*asides, aside)


def _skip_space(text: str, at: int) -> int:
    match = _SPACE.match(text, at)
    assert match is not None
    return match.end()


def _header(text: str, at: int, span: Span, free: bool) -> int:
    """Reads the tags, and the titles and comments among them. Returns where the moves begin."""
    seen: set[str] = set()
    paragraph: tuple[int, int] | None = None  # The latest blank line, and the tags before it.
    while True:
        gap, at = at, _skip_space(text, at)
        if not span.tags:
            span.start = at
        if at == len(text):
            return at
        if tag := syntax.TAG.match(text, at):
            name, value = syntax.tag_parts(tag)
            key = name.lower()
            if at - gap > 1 and seen and _BLANK_LINE.search(text, gap, at):
                paragraph = (at, len(span.tags))
            if key in seen and (next_game := _next_game(text, span, key, paragraph, at, tag.end())):
                start, count = next_game
                if any(map(_makes_a_game, span.tags[:count])):
                    span.tags = span.tags[:count]
                    span.before = tuple(aside for aside in span.before if aside.offset < start)
                    return start
                span.repeated, span.tags = span.tags[:count] + span.repeated, span.tags[count:]
                seen, paragraph = {name.lower() for name, _, _ in span.tags}, None
            if len(span.tags) + len(span.repeated) >= syntax.MAX_TAGS:
                limit = {"limit": syntax.MAX_TAGS}
                raise Fault(Message("a game has more than {limit} tags", limit), at)
            seen.add(key)
            span.tags += ((name, value, at),)
            at = tag.end()
        elif (text[at] == "{" or not _is_free(span, free)) and (aside := _aside(text, at, span)):
            span.before = _with(span.before, aside[0])
            at = aside[1]
        else:
            return at


def _makes_a_game(tag: tuple[str, str, int]) -> bool:
    """Tags with no moves are a game only if they give a position or a result."""
    return tag[0].lower() in ("fen", "result") and tag[1].strip() not in ("", "*", "?")


def _next_game(
    text: str, span: Span, key: str, paragraph: tuple[int, int] | None, at: int, end: int
) -> tuple[int, int] | None:
    """Where a header ends, and how many tags it has, now that `key` comes again."""
    names = [name.lower() for name, _, _ in span.tags]
    if paragraph is not None and key not in names[paragraph[1] :]:
        return paragraph
    # One tag may just be given twice. A problem, or a whole header again, is another game.
    following = syntax.TAG.match(text, _skip_space(text, end))
    again = following is not None and syntax.tag_parts(following)[0].lower() in names
    if key == "fen" or (key == names[0] != names[-1] and (again or {"fen", "result"} & {*names})):
        return at, len(names)
    return None


def _aside(text: str, at: int, span: Span) -> tuple[Aside, int] | None:
    if text[at] == "{":
        end = syntax.comment_end(text, at, at + syntax.MAX_GAME_LENGTH)
        return None if end is None else (Aside(at, text[at + 1 : end - 1], True), end)
    if remark := REMARK.match(text, at):
        return Aside(at, remark[0][1:], True), remark.end()
    end = syntax.title_end(text, at, bool(span.tags))
    return None if end is None else (Aside(at, text[at:end], False), end)


def _body(text: str, at: int, span: Span, free: bool) -> int:
    """Finds the end of the moves. Returns where the next game may begin.

    In `free` notation "1-0" may be a move, so only a star or the next game's tags end them.
    """
    limit = min(len(text), at + syntax.MAX_GAME_LENGTH)
    opened: list[int] = []
    numbered, searched = False, at
    landmark = syntax.compiled(_FREE_LANDMARK if free else _LANDMARK)
    while found := landmark.search(text, at, limit):
        start, at = found.span()
        sign = text[start]
        if sign == "{":
            end = syntax.comment_end(text, start, limit)
            if end is None:
                return _give_up(text, span, syntax.never_closed(text, start), start)
            at = end
        elif free:
            if sign != '"':
                span.end, span.result = start, found[0].strip()
                return at
        elif sign == "(":
            opened.append(start)
            if len(opened) > syntax.MAX_NESTING:
                return _give_up(text, span, syntax.TOO_DEEP, start)
        elif sign == ")":
            del opened[-1:]
        elif sign == "[":
            quoted = opened and text[max(0, start - 40) : start].rstrip(" \t")[-1:] != "\n"
            if not quoted and syntax.TAG.match(text, start):
                limit = start
                break
        elif opened:
            if sign in "%;" and (end := _remark_end(text, opened[-1], start, limit)):
                span.remarks, at = (*span.remarks, start), end
        elif sign in "%;":
            at = remark.end() if (remark := REMARK.match(text, start)) else at
        elif found[0] == "1.":  # The numbers start again, after a game with no result.
            numbered = numbered or bool(_SECOND_MOVE.search(text, searched, start))
            searched = start
            if numbered:
                limit = start
                break
        elif sign != "*" or not _is_mark(text, start, span):
            span.end, span.result = start, found[0]
            return at
    else:
        if limit < len(text):
            return _give_up(text, span, syntax.too_long(), span.body)
    if opened:
        span.fault = Fault(Message('a "(" is never closed'), opened[0])
    span.end = limit
    return limit


def _is_free(span: Span, usually: bool) -> bool:
    named = span.named()
    return names_file(named) if "Variant" in named or "GameType" in named else usually


def _remark_end(text: str, opening: int, start: int, limit: int) -> int | None:
    """In a variation, a comment runs to the end of its line. In "(50% sure)" there is none."""
    remark = REMARK.match(text, start, limit)
    before = text[max(opening + 1, start - 2000) : start]
    if (
        remark is None
        or _WORD.search(_NO_PLAY.sub("", before))
        or re.search(r"(?<![-x0-9])[0-9]+$", before)
    ):
        return None
    if remark[0].count(")") <= remark[0].count("("):
        return remark.end()
    # The ")" in it is only text if another one closes the variation.
    depth, at, stop = 1, remark.end(), min(limit, remark.end() + 20_000)
    while depth and (found := _BRACKETS.search(text, at, stop)) and found[0][0] != "\n":
        depth, at = depth + {"(": 1, ")": -1}.get(found[0], 0), found.end()
    return None if depth else remark.end()


def _is_mark(text: str, star: int, span: Span) -> bool:
    """A star straight after a move praises it, and so does one that the numbers go on after."""
    if _NEW_GAME.match(text, star + 1):
        return False
    return star > span.body and bool(
        text[star - 1] in "0123456789!?" or _GOES_ON.match(text, star + 1)
    )


def _give_up(text: str, span: Span, reason: Message, offset: int) -> int:
    """This game is lost, and the next one with tags is not."""
    span.fault = Fault(reason, offset)
    header = syntax.NEXT_HEADER.search(text, offset)
    span.end = header.end() if header else len(text)
    return span.end


def _same_line_comment(text: str, at: int, span: Span) -> int:
    """A comment beside the result is about the game that it ends."""
    start = _skip_space(text, at)
    beside = span.result and text.startswith("{", start) and "\n" not in text[at:start]
    if beside and (aside := _aside(text, start, span)):
        span.after += (aside[0],)
        return aside[1]
    return at
