"""The quiz on alpha-beta: its trees, its marking and its handout."""

import pytest

from pybridge import ClauseboardError
from pybridge.trees.quiz import first_quiz, random_trees
from pybridge.trees.recording import TEXTBOOK_EXAMPLE

DEEP = "[[[5,6],[7,4]],[[1,2],[9,8]]]"


def quiz_of(*texts):
    return first_quiz(texts)


def at(quiz, *way):
    question = quiz.root
    for index in way:
        question = question.children[index]
    return question


def test_the_blank_tree_has_every_leaf_and_no_answer():
    quiz = quiz_of(DEEP)
    at(quiz, 0).said, at(quiz, 1).crossed = "6", True
    nodes = quiz.drawing("blank").nodes.values()
    assert "".join(drawn.value for drawn in nodes) == "56741298"
    assert len({drawn.edge for drawn in nodes}) == 1
    assert len({drawn.width for drawn in nodes if drawn.children}) == 1
    assert "≤ 2" in quiz.sheet(answers=True)
    assert "≤" not in quiz.sheet(answers=False)


@pytest.mark.parametrize(
    ("said", "right"),
    [("2", True), ("≤ 2", True), ("2.0", True), ("≥ 2", False), ("−2", False), ("−", False)],
)
def test_a_bound_may_go_without_its_sign(said, right):
    question = at(quiz_of(TEXTBOOK_EXAMPLE), 1)
    question.said = said
    assert question.verdict() is right


def test_a_window_that_the_last_child_closes_allows_a_sign():
    first, _second, third = quiz_of(TEXTBOOK_EXAMPLE).root.children
    first.said, third.said = "≤ 3", "≤ 2"
    assert (first.verdict(), third.verdict()) == (False, True)


def test_a_pruned_subtree_is_one_branch_and_needs_no_values():
    quiz = quiz_of(DEEP)
    assert quiz.score() == (0, 6, 0, 2, 0)
    at(quiz, 0, 1, 1).crossed = at(quiz, 1, 1).crossed = True
    for way, said in {(): 6, (0,): 6, (0, 0): 6, (0, 1): 7, (1,): 2, (1, 0): 2}.items():
        at(quiz, *way).said = str(said)
    assert quiz.score().perfect
    assert "α = 6 ≥ β = 2" in str(at(quiz, 1, 1, 0).reason())
    at(quiz, 1).crossed = True
    assert quiz.score() == (4, 6, 1, 2, 1)


def test_uneven_trees_and_negative_scores():
    quiz = quiz_of("[-3,[-5,[1,2]],[[-1]]]")
    quiz.root.said = "−1"
    assert quiz.score() == (1, 4, 0, 1, 0)


def test_a_seed_repeats_and_its_tree_has_a_cut_off():
    quizzes = [quiz_of(*random_trees(seed, 2, 2)) for seed in (0, 1, 2, 3, 4, 0)]
    assert all(quiz.score().cuts for quiz in quizzes)
    assert quizzes[0].text == quizzes[-1].text != quizzes[1].text


@pytest.mark.parametrize(
    ("trees", "cause"),
    [
        (lambda: ["[[(1,2,3)],[(3,2,1)]]"], "one number"),
        (lambda: [str([1] * 82)], "at most 81"),
        (lambda: [str([1] * 2000)], "at most 81"),
        (lambda: ["7"], "at least one move"),
        (lambda: random_trees(1, 10**9, 3), "at most 81"),
        (lambda: random_trees(1, 3, 1), "2 or more"),
    ],
)
def test_bad_trees(trees, cause):
    with pytest.raises(ClauseboardError, match=cause):
        quiz_of(*trees())
