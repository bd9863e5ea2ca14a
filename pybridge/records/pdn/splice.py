"""Putting a game back in its file, between bytes that stay as they are."""

from __future__ import annotations

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.records.files import edited, shown, text_of
from pybridge.records.pdn import syntax
from pybridge.records.pdn.reader import comment_of
from pybridge.records.pdn.split import Aside, Span, split
from pybridge.records.pdn.writer import game_text
from pybridge.records.record import Record, Source


class GameChanged(ClauseboardError):
    """The file no longer has the game as it was read."""

    def __init__(self, source: Source) -> None:
        text = Message(
            "this game has been changed in {name} since it was read, or is no longer there",
            {"name": shown(source.path)},
        )
        super().__init__(text)


def spliced(data: bytes, record: Record, source: Source) -> tuple[bytes, Source]:
    """The file's `data` with `record` where `source` was, and its place there.

    The game is known by its text, so other games may have come, gone or changed meanwhile.
    """
    name = shown(source.path)
    text = text_of(data, name)
    spans = list(split(text, source.free))
    nearest = sorted(range(len(spans)), key=lambda index: abs(index + 1 - source.number))
    index = next((i for i in nearest if spans[i].digest(text) == source.digest), None)
    if index is None:
        raise GameChanged(source)
    game, moved = _written(record, spans[index])
    if index and not spans[index - 1].result and spans[index - 1].body == spans[index - 1].end:
        game = "*\n\n" + game  # Tags with nothing after them would be taken for this game's.
    edits = [(aside.offset, aside.end(text), "") for aside in moved]
    data = edited(data, sorted([*edits, (*spans[index].extent(text), game)]))
    if len(data) > syntax.MAX_BYTES:
        raise ClauseboardError(Message("{name} has no room for another game", {"name": name}))

    # Where one game ends depends on how the next begins, so its neighbours are read again.
    first, after = max(0, index - 1), spans[index + 2 : index + 3]
    new = text_of(data, name)
    rest = len(text) - after[0].start if after else 0
    new = new[spans[first].start if index else 0 : len(new) - rest]
    found = list(split(new, source.free))
    before, now = _contents(text, spans[first : index + 2]), _contents(new, found)
    del before[index - first], now[index - first : index - first + 1]
    if before != now:
        raise ClauseboardError(
            Message(
                "this game cannot go back into {name}: it would run into the one beside it",
                {"name": name},
            )
        )
    digest = found[index - first].digest(new)
    return data, source._replace(games=len(spans), number=index + 1, digest=digest, whole=True)


def _written(record: Record, span: Span) -> tuple[str, list[Aside]]:
    """The game's text, and the comments around it that have moved into that text.

    A comment above the tags or after the result was read as the game's first or last.
    It stays where it is, unless the game no longer begins or ends with it.
    """
    above = [aside for aside in span.before if aside.is_comment and aside.offset < span.start]
    below = [aside for aside in span.after if aside.is_comment]
    root, end = record.root, record.root.end()
    comments = {root: root.comment, end: end.comment}
    moved = []
    if comments[root].startswith(comment_of(above)):
        comments[root] = comments[root].removeprefix(comment_of(above))
    else:
        moved += above
    if comments[end].endswith(comment_of(below)):
        comments[end] = comments[end].removesuffix(comment_of(below))
    else:
        moved += below
    kept = {node: node.comment for node in comments}
    try:
        for node, comment in comments.items():
            node.comment = comment
        return game_text(record).rstrip("\n"), moved
    finally:
        for node, comment in kept.items():
            node.comment = comment


def _contents(text: str, spans: list[Span]) -> list[object]:
    return [([tag[:2] for tag in span.tags], text[span.body : span.end].strip()) for span in spans]
