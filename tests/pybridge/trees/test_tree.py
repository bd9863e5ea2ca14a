"""Recorded searches: their nodes, their steps and their drawing."""

import json
import random
from itertools import pairwise

import pytest
from helpers import ROOT

from pybridge import ClauseboardError, InvalidPosition, Search
from pybridge.play.state import State
from pybridge.trees import game_tree
from pybridge.trees.game_words import step_words
from pybridge.trees.recording import TEXTBOOK_EXAMPLE, Recording, record_path, textbook
from pybridge.trees.tree import Player

TICTACTOE = str(ROOT / "examples" / "tictactoe.pl")


def typed(text, algorithm="alphabeta"):
    state, height = textbook(text)
    return Recording(state, algorithm, height).wait()


def everything(tree):
    return [tree.root, *(child for node in tree.inner_nodes() for child in tree.children(node))]


def step_at(tree, number):
    return next(step for step in tree.steps(tree.current(number)) if step.number == number)


def draw(tree, opened, number):
    player = Player(tree, number)
    player.opened = opened
    return player.drawing()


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
    assert (tree.root.value, tree.nodes, tree.stops) == (3, 11, 1)
    cut = step_at(tree, tree.stop(0))
    assert (cut.node.move, cut.window, cut.goal) == ("a2", [3, 2], "3 >= 2")
    assert "Alpha >= Beta" in cut.place.clause()[cut.place.line - cut.place.first]
    words = str(step_words(tree, cut))
    assert "α = 3 ≥ β = 2" in words
    assert words.endswith("Pruned: b2, b3.")
    assert [step_at(tree, n).kind for n in range(8)] == [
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
    seen = cuts = 0
    for number in range(tree.end + 1):
        step = step_at(tree, number)
        assert step.number == number
        assert "?" not in str(step_words(tree, step))
        seen += step.kind in ("enter", "leaf")
        cuts += step.node.pruned * (step.kind == "cut")
        nodes = draw(tree, opened, number).nodes.values()
        assert sum(drawn.kind not in ("waiting", "pruned") for drawn in nodes) == seen
        assert sum(drawn.kind == "pruned" for drawn in nodes) == cuts
    assert seen == tree.nodes


def test_no_drawn_lies_on_another():
    tree = Recording(State.start("hunting"), "alphabeta", 4).wait()
    chooser = random.Random(1)
    opened = {tree.root} | {n for n in tree.inner_nodes() if chooser.random() < 0.6}
    drawing = draw(tree, opened, tree.end)
    nodes = sorted(drawing.nodes.values(), key=lambda drawn: (drawn.y, drawn.x))
    assert len(nodes) > 50
    assert all(c.x - c.width / 2 > 0 and c.x + c.width / 2 < drawing.width for c in nodes)
    for left, right in pairwise(nodes):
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
    assert "limit of 200 nodes" in str(tree.summary())
    for number in (0, tree.end // 2, tree.end):
        assert draw(tree, set(tree.inner_nodes()), number).nodes[step_at(tree, number).node].value
    assert all(node.choice is not None or node.value is None for node in tree.inner_nodes())


def test_closing_frees_the_tree():
    tree = typed(TEXTBOOK_EXAMPLE)
    tree.close()
    game_tree._freeing[-1].wait()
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


@pytest.mark.parametrize("game", ["hunting", "road_map"])
def test_a_player_begins_at_the_first_step_and_leaps_to_each_stop(game):
    state = State.start(game)
    work = Recording(state, None, 3) if game == "hunting" else record_path(state, "idastar")
    player = Player(tree := work.wait())
    assert (player.now, player.selected.parent, player.stop(later=False)) == (0, None, None)
    stops = [tree.stop(index) for index in range(tree.stops)]
    for earlier, later in pairwise(stops):
        player.go(earlier)
        assert player.stop(later=True) == later
        player.go(later)
        assert player.stop(later=False) == earlier
    assert len(stops) > 3 and player.stop(later=True) is None


@pytest.mark.parametrize("game", ["hunting", "eight_puzzle"])
def test_the_selected_node_is_always_drawn(game):
    state, chooser = State.start(game), random.Random(3)
    work = Recording(state, None, 3) if game == "hunting" else record_path(state, "dfs", 400)
    player = Player(tree := work.wait())
    actions = [
        lambda: player.go(chooser.randint(0, tree.end)),
        lambda: player.click(chooser.choice(list(player.drawing().nodes))),
        lambda: player.click(player.selected),
        lambda: player.walk(*chooser.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])),
    ]
    for _ in range(300):
        chooser.choice(actions)()
        assert player.selected in player.drawing().nodes
