"""A run as a picture: the tree of all its attempts, or the proof of one solution."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from pybridge import svg
from pybridge.lab.steps import Run, Step
from pybridge.play.state import State
from pybridge.trees.drawing import FAINT, MARGIN, Drawing, DrawnNode, Rect, Shape, Text
from pybridge.trees.export import TreeOutput, slide

MOST_ROWS = 2000

_ROW, _INDENT, _LETTER, _WIDEST = 28, 26, 7.9, 120
_LOOKS = {  # The sign, the ink and the paper.
    "query": ("?-", "#2a3fd1", "#c9d2ff"),
    "call": ("Call:", "#1c2133", "#eef1ff"),
    "clause": ("Clause:", "#1c2133", "#ffffff"),
    "mismatch": ("Clause:", "#5f677d", "#e6e8ef"),
    "exit": ("Exit:", "#17603a", "#e1f5e8"),
    "fail": ("Fail:", "#b3261e", "#fde8e6"),
    "exception": ("Exception:", "#b3261e", "#fde8e6"),
    "holds": ("✓", "#17603a", "#e1f5e8"),
    "fails": ("✗", "#b3261e", "#fde8e6"),
    "cut": ("Cut:", "#7a4b00", "#ffe9b8"),
    "solution": ("Solution:", "#0d3f25", "#a9e5be"),
}


class _Row(DrawnNode):
    """Its `kind` is a key of _LOOKS. The `note` stands to its right."""

    def add(self, kind: str, text: str, note: str = "") -> _Row:
        self.children.append(row := _Row(object(), kind, value=text, note=note))
        return row

    def shapes(self) -> Iterator[Shape]:
        _sign, ink, paper = _LOOKS[self.kind]
        left, y, wide = self.x - self.width / 2, self.y + 11, len(self.value) * _LETTER + 14
        yield Rect(left + wide / 2, y, wide, 22, paper, "#c9cedd", 5)
        yield Text(left + wide / 2, y, self.value, 13, ink)
        if self.note:
            yield Text(left + wide + 8 + len(self.note) * 3.3, y, self.note, 11, FAINT)


def output(path: Path, state: State, file: str | None) -> TreeOutput:
    """An SVG, unless the name asks for PNG or PDF."""
    form = {".png": "png", ".pdf": "pdf"}.get(path.suffix.lower(), "svg")
    return TreeOutput(path, form, [*state.rules.files, *filter(None, [file])])


def attempts(run: Run) -> str:
    """Under each goal: the clauses that were tried, their goals, and each way that it ended.

    A note begins with the number of its step, as a redone goal ends after later ones began.
    """
    root = _Row(run, "query", value=run.query)
    goals: dict[int | None, _Row] = {None: root}
    running = dict(goals)
    for step in run:
        note = f"#{step.number + 1}"
        if step.port == "call":
            node = running[step.box].add("call", step.goal, note)
            goals[step.number] = running[step.number] = node
        elif step.port == "unify":
            running[step.box] = goals[step.box].add("clause", _lit(step), f"{note} {step.where}")
        elif step.port == "mismatch":
            clash = " ≠ ".join(step.detail[1:]) or "constraint"
            goals[step.box].add("mismatch", f"no match, {clash}", f"{note} {step.where}")
        elif step.port == "exit" and (node := running[step.box]).kind == "clause":
            if node.children:
                node.add("exit", step.goal, note)
            else:  # A fact needs one row.
                node.kind, node.value = "exit", step.goal
        elif step.port in ("cut", "exit"):
            running[step.box].add(step.port, step.goal, note)
        elif step.port in ("fail", "exception", "solution"):
            goals[step.box].add(step.port, "".join(step.detail) or step.goal, note)
    for node in goals.values():  # So does a goal with one end, and nothing inside it.
        if node is not root and [child.kind for child in node.children] in (["exit"], ["fail"]):
            end = node.children.pop()
            node.kind, node.value = "holds" if end.kind == "exit" else "fails", end.value
    return _picture(root)


def proof(run: Run, solution: int) -> str:
    """The goals that hold at the step `solution`, each above those that prove it."""
    way: list[Step] = []
    before = run[solution].before
    while before is not None:
        way.append(run[before])
        before = way[-1].before
    root = _Row(run, "query", value=run.query)
    goals: dict[int | None, _Row] = {None: root}
    for step in reversed(way):
        if step.port == "call":
            goals[step.number] = goals[step.box].add("holds", step.goal)
        elif step.port == "unify":
            goals[step.box].note = step.where
        elif step.port == "exit":
            goals[step.box].value = step.goal
    root.add("solution", run[solution].goal)
    return _picture(root)


def _lit(step: Step) -> str:
    return step.clause.source.text[step.span[0] : step.span[1]]


def _picture(root: _Row) -> str:
    """Each row is indented below its parent. Of too many rows, the upper levels are kept."""
    rows: list[DrawnNode] = [root]
    for row in rows:
        if left_out := row.children[MOST_ROWS - len(rows) :]:
            row.note += f"  +{len(left_out):,}"
            del row.children[-len(left_out) :]
        rows += row.children
    root.route = [(MARGIN, MARGIN)]
    for index, row in enumerate(root.descendants()):
        text = " ".join(row.value.split())
        row.value = f"{_LOOKS[row.kind][0]} {text[:_WIDEST]}{'…' if len(text) > _WIDEST else ''}"
        row.width, row.height = (len(row.value) + len(row.note)) * _LETTER + 22, 22
        left = row.route[0][0] + (_INDENT - 11 if index else 0)
        row.x, row.y = left + row.width / 2, MARGIN + index * _ROW
        row.route += [(row.route[0][0], row.y + 11), (left, row.y + 11)]
        for child in row.children:
            child.route = [(left + 11, row.y + 22)]
    return slide(Drawing(root), "", font=svg.MONO)
