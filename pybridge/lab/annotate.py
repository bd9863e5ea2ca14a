"""Writing a review into its game: a mark on each mistake, and the better line beside it.

Such a line ends in a comment like `Clauseboard: 22-18 +0.12, 23-18?? -1.05`. By that, a later
review knows which lines and marks are its own to replace.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from pybridge.lab.review import Mistake, Review
from pybridge.records.pdn import game_text
from pybridge.records.record import Node, Record

LINE_PLIES = 6
_SCORE = r"[-+#.e0-9]+"
_SIGNED = re.compile(rf"Clauseboard: .+ {_SCORE}, (.+) {_SCORE}")


def annotate(review: Review, nodes: Sequence[Node]) -> bool:
    """`nodes` are those of the review's states. Says whether the game has changed."""
    record = Record(nodes[0].path()[0])
    before = game_text(record)
    mistakes = {mistake.index: mistake for mistake in review.mistakes}
    for index, (parent, played) in enumerate(pairwise(nodes)):
        earlier = list(parent.children)
        _take_back(parent, played)
        if index in mistakes:
            _write(review, mistakes[index], parent, played)
        _keep_same(parent, earlier)
    return game_text(record) != before


def _take_back(parent: Node, played: Node) -> None:
    """Removes what an earlier review wrote about `played`, unless the player has worked on it."""
    for first in parent.children[1:]:
        *way, last = line = first.line()
        signed = _SIGNED.fullmatch(last.comment)
        extended = any(node.comment or len(node.children) > 1 for node in way)
        marked = any(node.mark or node.glyphs or node.preface for node in line)
        if first is played or signed is None or extended or marked:
            continue
        move = str(played.state.move)
        if signed[1] in (move, move + "?", move + "??"):
            parent.children.remove(first)
            if signed[1] == move + played.mark:
                played.mark = ""


def _write(review: Review, mistake: Mistake, parent: Node, played: Node) -> None:
    mark = "" if played.shown_mark else mistake.mark
    played.mark = played.mark or mark
    if any(child.state.move == mistake.better for child in parent.children):
        return
    node = parent
    for move in mistake.line[:LINE_PLIES]:
        node = node.add(node.state.play(move, past_draws=True))
        if node.state.outcome is not None:
            break
    hoped, got = review.scores_of(mistake)
    node.comment = f"Clauseboard: {mistake.better} {hoped}, {mistake.move}{mark} {got}"


def _keep_same(parent: Node, earlier: list[Node]) -> None:
    """A line that has come out as before keeps its place, and its nodes: one may be on a board."""

    def told(first: Node) -> list[object]:
        return [(node.state.move, node.comment) for node in first.line()]

    new = [child for child in parent.children if child not in earlier]
    gone = [child for child in earlier if child not in parent.children]
    if new and list(map(told, new)) == list(map(told, gone)):
        parent.children[:] = earlier
