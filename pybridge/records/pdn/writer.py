"""From a Record to PDN 3.0."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pybridge.errors import ClauseboardError
from pybridge.message import Message, excerpt
from pybridge.play.state import State
from pybridge.records.pdn import draughts, syntax, tags
from pybridge.records.record import Node, Record, move_number

_WIDTH = 79
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufeff]")


def game_text(record: Record, comments: Mapping[Node, str] | None = None) -> str:
    """One game, with other `comments` at some nodes. One that is past a limit is refused."""
    kept = {name: value for name, value in record.tags.items() if name not in tags.STRUCTURAL}
    kept |= {"Result": result(record), **tags.termination(record.root.end().state)}
    header = {**kept, **tags.structural_tags(record.root.state)}
    lines = [_tag(name, value) for name, value in header.items()]
    text = "\n".join([*lines, "", *_wrapped([*_words(record.root, comments or {}), "*"]), ""])
    if len(text) > syntax.MAX_GAME_LENGTH:
        raise ClauseboardError(syntax.too_long())
    return _UNWRITABLE.sub(" ", text)


def result(record: Record) -> str:
    end = record.root.end()
    stated = record.tags.get("Result", "*")
    outcome, collected = end.state.outcome, record.source and record.source.games > 1
    if stated != "*" and (record.read_end in (None, end) or (collected and outcome is None)):
        return draughts.result(stated) if end.state.rules.pdn.draughts else stated
    return "*" if outcome is None else tags.result_text(end.state, outcome.winner)


def verdict(record: Record) -> Message | None:
    """The result in words, if it names a winner or a draw."""
    start, stated = record.root.state, result(record)
    for player in start.players:
        if stated == tags.result_text(start, player):
            return Message("{player} wins.", {"player": player}, ("player",))
    return Message("A draw.") if stated == tags.result_text(start, None) else None


def _tag(name: str, value: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,99}", name):
        raise ClauseboardError(Message('"{name}" cannot name a tag', {"name": excerpt(name)}))
    plain = syntax.escape_tag(value.replace("\n", " "))
    return f'[{tags.tag_name(name)} "{plain}"]'


def _numbered_from(start: State) -> State:
    """A standard game begins "1." whoever is to move: collections and readers have it so."""
    if start.rules.pdn.game_type is not None and start.turn != start.players[0]:
        return replace(start, players=start.players[::-1])
    return start


def _words(root: Node, comments: Mapping[Node, str]) -> Iterator[str]:
    """The tree in reading order. A stack stands in for recursion, which a long game would end."""
    start = _numbered_from(root.state)
    yield from _remarks(root, comments)
    stack: list[Node | str] = list(root.children[:1])
    begins_line, depth, count = True, 0, 0
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            depth += 1 if item == "(" else -1
            if depth > syntax.MAX_NESTING:
                raise ClauseboardError(syntax.TOO_DEEP)
            begins_line = item == "("
            yield item
            continue
        count += 1
        if count > syntax.MAX_MOVES:
            raise ClauseboardError(syntax.TOO_MANY_MOVES)
        if item.preface:
            yield from _comment(item.preface)
        assert item.parent is not None and item.state.move is not None
        number, opens_round = move_number(start, item.parent.state)
        # The standard allows "7..." after a comment too, but it makes pydraughts drop moves.
        label = f"{number}. " if opens_round else f"{number}... " if begins_line else ""
        yield label + syntax.quote_move(item.state.move.text) + item.mark
        begins_line = False
        if item.comment or item.glyphs:
            yield from _remarks(item, comments)
        stack += item.children[:1]
        rivals = item.parent.children
        if len(rivals) > 1 and rivals[0] is item:
            for variation in reversed(rivals[1:]):
                stack += (")", variation, "(")


def _remarks(node: Node, comments: Mapping[Node, str]) -> list[str]:
    return [*(f"${glyph}" for glyph in node.glyphs), *_comment(comments.get(node, node.comment))]


def _comment(text: str) -> list[str]:
    text = text.strip(syntax.BLANKS)
    return ["{" + syntax.escape_comment(text) + "}"] if text else []


def _wrapped(words: list[str]) -> Iterator[str]:
    """Lines that break between words, so that a comment keeps the lines that it has."""
    line = ""
    for word in words:
        if not line or line[-1] == "(" or word == ")":
            line += word
        elif len(line) + 1 + len(word) > _WIDTH:
            yield line
            line = word
        else:
            line += " " + word
    yield line
