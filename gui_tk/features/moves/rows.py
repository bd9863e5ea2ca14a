"""Lays a record out as rows of text: a round a row, with comments and variations indented."""

from typing import NamedTuple

from pybridge.records.record import Node, Record, move_number

COLUMN = 10
"""A turn of several moves that has more letters than this ends its row."""


class Row(NamedTuple):
    """`cells` are the number and the moves, or a comment.

    A move begins with a tab, which leads to its player's column, or within a turn with a space.
    """

    depth: int
    cells: list[tuple[str, Node | None]]
    is_comment: bool = False

    @property
    def text(self) -> str:
        return "".join(text for text, _node in self.cells)


def rows(record: Record) -> list[Row]:
    root = record.root
    found = _comment(0, root.comment, root)
    start = root.state
    # A work list and not recursion, since variations may nest deeply.
    waiting = [(child, 0, True) for child in root.children[:1]]
    while waiting:
        node, depth, fresh_row = waiting.pop()
        assert node.parent is not None
        before = node.parent.state
        number, opens_round = move_number(start, before)
        place = before.players.index(before.side)
        if node.preface:
            found += _comment(depth, node.preface, node)
        if fresh_row or opens_round or not _has_room(found[-1], place):
            found.append(Row(depth, [(f"{number}.", None)]))
        ahead = place + 1 - found[-1].text.count("\t")
        found[-1].cells.extend([("\t…", None)] * (ahead - 1))
        gap = "\t" if ahead else " "
        mark = node.shown_mark if node.glyphs else node.mark
        found[-1].cells.append((f"{gap}{node.state.move}{mark}", node))
        if node.comment:
            found += _comment(depth, node.comment, node)
        siblings = node.parent.children
        variations = siblings[1:] if siblings[0] is node else []
        if node.children:
            waiting.append((node.children[0], depth, bool(variations)))
        for other in reversed(variations):
            waiting.append((other, depth + 1, True))
    return found


def _has_room(row: Row, place: int) -> bool:
    """The row can take a move of the player in this place."""
    columns = row.text.split("\t")
    too_wide = row.cells[-1][0].startswith(" ") and len(columns[-1]) > COLUMN
    return not row.is_comment and (len(columns) == place + 2 or not too_wide)


def _comment(depth: int, text: str, node: Node) -> list[Row]:
    return [Row(depth, [(" ".join(text.split()), node)], True)] if text.strip() else []
