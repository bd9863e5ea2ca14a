"""Putting a game back in its file, between bytes that stay as they are."""

import re
from itertools import islice
from pathlib import Path

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.records.encoding import encoding_of
from pybridge.records.files import shown, stamp, text_of
from pybridge.records.output import cannot_save
from pybridge.records.pdn import syntax
from pybridge.records.pdn.reader import comment_of
from pybridge.records.pdn.split import Aside, Span, split
from pybridge.records.pdn.writer import game_text
from pybridge.records.record import Record, Source

_LINE_END = re.compile(r"\r{0,3}\n|\r")
_SHORTENED = re.compile(r"\r{1,3}\n|\ufeff")
# If a file in Shift JIS or GBK was taken for another, what is escaped here is half of a letter.
_ESCAPE_AFTER_LETTER = re.compile(r"[^\0-\x7f](&#12|\\\\)")


class GameChanged(ClauseboardError):
    """The file no longer has the game as it was read."""

    def __init__(self, source: Source) -> None:
        text = Message(
            "this game has been changed in {name} since it was read, or is no longer there",
            {"name": shown(source.path)},
        )
        super().__init__(text)


class NeedsUtf8(ClauseboardError):
    """The file's own encoding cannot hold the game, or not safely."""

    def __init__(self, path: Path, encoding: str, lacks: str = "") -> None:
        encoding = encoding.replace("cp125", "Windows-125")
        values = {"encoding": encoding, "letter": lacks}
        if lacks:
            reason = Message('it is in {encoding}, which has no "{letter}"', values)
        else:
            reason = Message("it seems to be in {encoding}, and its text might be garbled", values)
        self.refusal = cannot_save(path, reason).message
        text = Message("{reason}; give a new file, which will be UTF-8", {"reason": self.refusal})
        super().__init__(text)


def encoded(text: str, encoding: str, path: Path, before: bytes = b"") -> bytes:
    """`text` for the file that has `before` in it, if all of that will read the same again."""
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError as error:
        raise NeedsUtf8(path, encoding, text[error.start]) from None
    if not encoding.startswith("utf"):
        whole = before + data
        if whole.decode(encoding_of(whole), "replace") != whole.decode(encoding, "replace"):
            raise NeedsUtf8(path, encoding)
    return data


def must_fit(size: float, path: Path) -> None:
    if size > syntax.MAX_BYTES:
        raise ClauseboardError(
            Message("{name} has no room for another game", {"name": shown(path)})
        )


def spliced(data: bytes, record: Record, source: Source) -> tuple[bytes, Source]:
    """The file's `data` with `record` where `source` was, and its place there.

    The game is known by its text, so other games may have come, gone or changed meanwhile.
    """
    name = shown(source.path)
    text = text_of(data, name)
    if stamp(source.path) != source.stamp or not _neighbours(text, source):
        source = _found(text, source)
    spans, index = _neighbours(text, source), min(1, source.number - 1)
    game, moved = _written(record, spans[index])
    if index and not spans[index - 1].result and spans[index - 1].body == spans[index - 1].end:
        game = "*\n\n" + game  # Tags with nothing after them would be taken for this game's.
    edits = [(aside.offset, aside.end(text), "") for aside in moved]
    data = _edited(data, [*edits, (*spans[index].extent(text), game)], source.path)
    must_fit(len(data), source.path)

    # Where one game ends depends on how the next begins, so its neighbours are read again.
    new, after = text_of(data, name), spans[index + 2 :]
    new = new[source.offset : len(new) - (len(text) - after[0].start if after else 0)]
    found = list(split(new, source.free))
    before, now = _contents(text, spans[: index + 2]), _contents(new, found)
    del before[index], now[index : index + 1]
    if before != now:
        raise ClauseboardError(
            Message(
                "this game cannot go back into {name}: it would run into the one beside it",
                {"name": name},
            )
        )
    return data, source._replace(digest=found[index].digest(new), whole=True)


def _edited(data: bytes, edits: list[tuple[int, int, str]], path: Path) -> bytes:
    """`data` with other text from each start to each end, which are offsets in `text_of(data)`."""
    encoding = encoding_of(data)
    raw = data.decode(encoding, "replace")
    is_risky = not encoding.startswith("utf") and any(
        _ESCAPE_AFTER_LETTER.search(text) for _, _, text in edits
    )
    if is_risky or raw.encode(encoding, "replace") != data:
        raise NeedsUtf8(path, encoding)
    for start, end, text in sorted(edits, reverse=True):
        start, end = _raw_offset(raw, start), _raw_offset(raw, end - 1) + 1
        line_end = _LINE_END.search(raw, start) or _LINE_END.search(raw)
        raw = raw[:start] + text.replace("\n", line_end[0] if line_end else "\n") + raw[end:]
    return encoded(raw, encoding, path)


def _raw_offset(raw: str, offset: int) -> int:
    """Where the character at `offset` of `plain(raw)` is in `raw`."""
    for match in _SHORTENED.finditer(raw):
        if match.start() > offset:
            break
        offset += len(match[0]) - match[0].endswith("\n")
    return offset


def _neighbours(text: str, source: Source) -> list[Span]:
    """The game before this one, this one and a few more. Empty if it is not where it was."""
    spans = list(islice(split(text, source.free, source.offset), 4))
    index = min(1, source.number - 1)
    return spans if spans[index:] and spans[index].digest(text) == source.digest else []


def _found(text: str, source: Source) -> Source:
    """Of games that are written alike, the nearest to the old place is taken."""
    spans = list(split(text, source.free))
    for index in sorted(range(len(spans)), key=lambda index: abs(index + 1 - source.number)):
        if spans[index].digest(text) == source.digest:
            offset = spans[index - 1].start if index else 0
            return source._replace(games=len(spans), number=index + 1, offset=offset)
    raise GameChanged(source)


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
    return game_text(record, comments).rstrip("\n"), moved


def _contents(text: str, spans: list[Span]) -> list[object]:
    return [([tag[:2] for tag in span.tags], text[span.body : span.end].strip()) for span in spans]
