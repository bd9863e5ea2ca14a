"""Lays a record out as rows of text: a round a row, with comments and variations indented."""

from typing import NamedTuple

from pybridge.records.record import Node, Record, move_number


class Row(NamedTuple):
    """`cells` are tab-separated: the number, then one for each player. A comment has only one."""

    depth: int
    cells: list[tuple[str, Node | None]]
    is_comment: bool = False


def rows(record: Record) -> list[Row]:
    root = record.root
    found = _comment(0, root.comment, root)
    start = root.state
    # A work list and not recursion, since variations may nest deeply.
    waiting = [(child, 0, True) for child in root.children[:1]]
    while waiting:
        node, depth, fresh_row = waiting.pop()
        number, opens_round = move_number(start, node.state.ply - start.ply - 1)
        if node.preface:
            found += _comment(depth, node.preface, node)
        if fresh_row or opens_round or found[-1].is_comment:
            assert node.parent is not None
            before = node.state.players.index(node.parent.state.turn)
            found.append(Row(depth, [(f"{number}.", None), *[("…", None)] * before]))
        mark = node.shown_mark if node.glyphs else node.mark
        found[-1].cells.append((f"{node.state.move}{mark}", node))
        if node.comment:
            found += _comment(depth, node.comment, node)
        siblings = node.parent.children if node.parent else []
        variations = siblings[1:] if siblings[0] is node else []
        if node.children:
            waiting.append((node.children[0], depth, bool(variations)))
        for other in reversed(variations):
            waiting.append((other, depth + 1, True))
    return found


def _comment(depth: int, text: str, node: Node) -> list[Row]:
    return [Row(depth, [(" ".join(text.split()), node)], True)] if text.strip() else []
