"""A run as a picture: the tree of all its attempts, or the proof of one solution."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pybridge import svg
from pybridge.lab.steps import Run, Step
from pybridge.play.state import State
from pybridge.records.output import Output, is_svg

MOST_ROWS = 2000

_ROW, _INDENT, _LETTER, _MARGIN, _SIZE, _WIDEST = 28, 26, 7.9, 16, 13, 120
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


@dataclass
class _Node:
    kind: str
    text: str
    note: str = ""
    children: list[_Node] = field(default_factory=list)

    def add(self, kind: str, text: str, note: str = "") -> _Node:
        self.children.append(_Node(kind, text, note))
        return self.children[-1]


def output(path: Path, state: State, file: str | None) -> Output:
    return Output(path, is_svg, [*state.rules.files, *filter(None, [file])])


def attempts(run: Run) -> str:
    """Under each goal: the clauses that were tried, their goals, and each way that it ended.

    A note begins with the number of its step, as a redone goal ends after later ones began.
    """
    root = _Node("query", run.query)
    goals: dict[int | None, _Node] = {None: root}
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
                node.kind, node.text = "exit", step.goal
        elif step.port in ("cut", "exit"):
            running[step.box].add(step.port, step.goal, note)
        elif step.port in ("fail", "exception", "solution"):
            goals[step.box].add(step.port, "".join(step.detail) or step.goal, note)
    for node in goals.values():  # So does a goal with one end, and nothing inside it.
        if node is not root and [child.kind for child in node.children] in (["exit"], ["fail"]):
            end = node.children.pop()
            node.kind, node.text = "holds" if end.kind == "exit" else "fails", end.text
    return _picture(root)


def proof(run: Run, solution: int) -> str:
    """The goals that hold at the step `solution`, each above those that prove it."""
    way: list[Step] = []
    before = run[solution].before
    while before is not None:
        way.append(run[before])
        before = way[-1].before
    root = _Node("query", run.query)
    goals: dict[int | None, _Node] = {None: root}
    for step in reversed(way):
        if step.port == "call":
            goals[step.number] = goals[step.box].add("holds", step.goal)
        elif step.port == "unify":
            goals[step.box].note = step.where
        elif step.port == "exit":
            goals[step.box].text = step.goal
    root.add("solution", run[solution].goal)
    return _picture(root)


def _lit(step: Step) -> str:
    return step.clause.source.text[step.span[0] : step.span[1]]


def _rows(root: _Node) -> Iterator[tuple[_Node, int, int]]:
    """Each node, its level, and how many of its children are left out. Upper levels come first."""
    shown, level = {id(root)}, [root]
    while level and len(shown) < MOST_ROWS:
        below = [child for node in level for child in node.children]
        level = below[: MOST_ROWS - len(shown)]
        shown.update(map(id, level))
    stack = [(root, 0)]
    while stack:
        node, depth = stack.pop()
        children = [child for child in node.children if id(child) in shown]
        yield node, depth, len(node.children) - len(children)
        stack += [(child, depth + 1) for child in reversed(children)]


def _picture(root: _Node) -> str:
    lines, cards, width = [], [], 0.0
    above: dict[int, float] = {}
    y = _MARGIN - _ROW / 2
    for node, depth, left_out in _rows(root):
        sign, ink, paper = _LOOKS[node.kind]
        text = " ".join(node.text.split())
        text = f"{sign} {text if len(text) <= _WIDEST else text[:_WIDEST] + '…'}"
        note = f"{node.note}  +{left_out:,}" if left_out else node.note
        x, y, wide = _MARGIN + depth * _INDENT, y + _ROW, len(text) * _LETTER + 14
        above[depth] = y
        if depth:
            stem = x - _INDENT + 11.0
            corners = [(stem, above[depth - 1]), (stem, y), (x, y)]
            lines.append(svg.element("polyline", points=svg.points(corners)))
        cards += [
            svg.element(
                "rect", x=x, y=y - 11, width=wide, height=22, rx=5, fill=paper, stroke="#c9cedd"
            ),
            svg.text(x + 7, y, text, _SIZE, ink, text_anchor="start", stroke="none"),
        ]
        if note:
            cards.append(
                svg.text(x + wide + 8, y, note, 11, "#5f677d", text_anchor="start", stroke="none")
            )
        width = max(width, x + wide + 8 + len(note) * _LETTER)
    size = round(width + _MARGIN), round(y + _ROW / 2 + _MARGIN)
    parts = [
        svg.element("rect", width=size[0], height=size[1], fill="#ffffff"),
        svg.element("g", "\n".join(lines), fill="none", stroke="#9aa1b5"),
        *cards,
    ]
    return svg.document(*size, parts, svg.MONO)
