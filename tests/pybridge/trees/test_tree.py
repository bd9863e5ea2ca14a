"""Recorded searches: their nodes, their steps and their drawing."""

import json
import random
from itertools import pairwise

import pytest
from helpers import ROOT

from pybridge import ClauseboardError, InvalidPosition, Search
from pybridge.play.state import State
from pybridge.trees.tree import TEXTBOOK_EXAMPLE, Recording, textbook
from pybridge.trees.tree_drawing import draw
from pybridge.trees.tree_words import step_words, summary

TICTACTOE = str(ROOT / "examples" / "tictactoe.pl")


def typed(text, algorithm="alphabeta"):
    state, height = textbook(text)
    return Recording(state, algorithm, height).wait()


def everything(tree):
    return [tree.root, *(child for node in tree.inner_nodes() for child in tree.children(node))]


def random_tree(chooser, depth):
    if depth == 0 or chooser.random() < 0.1:
        return chooser.randint(-6, 6)
    return [random_tree(chooser, depth - 1) for _ in range(chooser.randint(1, 3))]


def true_value(nested, pick=max):
    if isinstance(nested, int):
        return nested
    return pick(true_value(child, min if pick is max else max) for child in nested)


@pytest.mark.parametrize(
    ("game", "algorithm"),
    [
        *(("hunting", name) for name in ("minimax", "alphabeta", "winB")),
        *(("anima-quick", name) for name in ("maxn", "paranoid", "brs")),
        *((TICTACTOE, name) for name in ("minimax", "alphabeta", "maxn")),
    ],
)
def test_a_recording_is_the_search(game, algorithm):
    state = State.start(game)
    found = Search(state, algorithm=algorithm, depth=3, seed=2).wait()
    tree = Recording(state, algorithm, 3, seed=2).wait()
    value = tree.root.value
    assert (value[0] if algorithm == "maxn" else value) == found.score
    assert tree.nodes == found.nodes == sum(node.id is not None for node in everything(tree))
    assert [node.move for node in tree.best_line()[1:]] == [str(move) for move in found.line]


def test_the_textbook_cut_off():
    tree = typed(TEXTBOOK_EXAMPLE)
    assert (tree.root.value, tree.nodes, tree.cuts) == (3, 11, 1)
    cut = tree.step(tree.cut(0))
    assert (cut.node.move, cut.window, cut.goal) == ("a2", [3, 2], "3 >= 2")
    assert "Alpha >= Beta" in cut.place.clause()[cut.place.line - cut.place.first]
    words = str(step_words(tree, cut))
    assert "α = 3 ≥ β = 2" in words
    assert words.endswith("Pruned: b2, b3.")
    assert [tree.step(n).kind for n in range(8)] == [
        *("enter", "enter", "leaf", "best", "beta", "leaf", "keep", "leaf")
    ]


@pytest.mark.parametrize("seed", range(12))
def test_every_value_and_bound_is_true(seed):
    chooser = random.Random(seed)
    nested = [random_tree(chooser, 4) for _ in range(3)]
    tree = typed(json.dumps(nested))
    for node in everything(tree):
        part = nested
        for above in node.path()[1:]:
            part = part[above.index]
        truth = true_value(part, max if len(node.path()) % 2 else min)
        if node.id is not None:
            holds = {"exact": truth == node.value, "upper": truth <= node.value}
            assert holds.get(node.bound, truth >= node.value)
    assert tree.root.bound == "exact"


@pytest.mark.parametrize(("game", "algorithm"), [("english", "winB"), ("anima-quick", "maxn")])
def test_each_step_has_words_and_a_drawing_that_hides_the_future(game, algorithm):
    tree = Recording(State.start(game), algorithm, 2, seed=1).wait()
    opened = set(tree.inner_nodes())
    seen = 0
    for number in range(tree.length):
        step = tree.step(number)
        assert step.number == number
        assert "?" not in str(step_words(tree, step))
        seen += step.kind in ("enter", "leaf")
        cards = draw(tree, opened, number).cards.values()
        assert sum(card.kind not in ("waiting", "pruned") for card in cards) == seen
        assert sum(card.cut for card in cards) == tree.cuts_before(number + 1)
    assert seen == tree.nodes


def test_no_card_lies_on_another():
    tree = Recording(State.start("hunting"), "alphabeta", 4).wait()
    chooser = random.Random(1)
    drawing = draw(tree, {tree.root} | {n for n in tree.inner_nodes() if chooser.random() < 0.6})
    cards = sorted(drawing.cards.values(), key=lambda card: (card.y, card.x))
    assert len(cards) > 50
    assert all(c.x - c.width / 2 > 0 and c.x + c.width / 2 < drawing.width for c in cards)
    for left, right in pairwise(cards):
        assert left.y != right.y or left.x + left.width / 2 < right.x - right.width / 2


def test_each_node_has_its_board_even_if_pruned():
    state = State.start("hunting")
    tree = Recording(state, "alphabeta", 2).wait()
    assert any(node.id is None for node in everything(tree))
    for node in everything(tree):
        played = state
        for above in node.path()[1:]:
            played = played.play(above.move)
        assert tree.board(node) == (played.position, played.move)


def test_best_reply_search_has_boards_for_moves_out_of_turn():
    tree = Recording(State.start("anima-quick"), "brs", 2).wait()
    replies = tree.children(tree.children(tree.root)[-1])
    assert len({tree.board(node)[0] for node in replies}) == len(replies) == 16
    assert all(tree.board(node)[1].hops for node in replies)


def test_monte_carlo_has_visits_and_win_rates():
    state = State.start("hunting")
    tree = Recording(state, "mcts", 1, playouts=60, seed=4).wait()
    children = tree.children(tree.root)
    assert tree.root.visits == sum(child.visits for child in children) == 60
    assert all(0 <= child.value <= 1 for child in children)
    assert children[0].move == str(Search(state, algorithm="mcts", playouts=60, seed=4).wait().move)


def test_past_the_limit_it_says_so_and_keeps_what_it_has():
    tree = Recording(State.start("hunting"), "alphabeta", 30, limit=200).wait()
    assert (tree.complete, tree.nodes, tree.root.bound) == (False, 200, "unfinished")
    assert "limit of 200 nodes" in str(summary(tree))
    for number in (0, tree.length // 2, tree.length - 1):
        assert draw(tree, set(tree.inner_nodes()), number).cards[tree.step(number).node].value
    assert all(node.choice is not None or node.value is None for node in tree.inner_nodes())


def test_closing_frees_the_tree():
    tree = typed(TEXTBOOK_EXAMPLE)
    tree.close()
    with pytest.raises(ClauseboardError):
        tree.children(tree.root)


@pytest.mark.parametrize(
    ("text", "value"),
    [("[ [3 12 8] [2, 4, 6,] ]", 3), ("[−1.5,[-2,+7]]", -1.5), ("[1,[[2,5],4]]", 4)],
)
def test_typed_trees_as_people_type_them(text, value):
    assert typed(text).root.value == value


@pytest.mark.parametrize(
    "text",
    ["", "[]", "[[1,2]", "[1,2]]", "[a]", "halt", "[1,(1,2)]", "[99999]", "[" * 70, "1," * 60_000],
    ids=lambda text: text[:12],
)
def test_a_bad_typed_tree_is_refused(text):
    with pytest.raises(InvalidPosition):
        textbook(text)
