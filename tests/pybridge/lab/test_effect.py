"""A variant beside its base: `clauseboard variant`."""

import json

import pytest
from helpers import ROOT, cli

from pybridge import ClauseboardError, Game
from pybridge.engine.job import Job
from pybridge.lab.effect import Estimate, effect_of, report
from pybridge.play.rules import rules_of

NIM = """
start(_, 7-a).
players(_, _, [a, b]).
to_move(_, _-Player, Player).
move(_, N-P, Take, M-Q) :- may_take(N, Take), Take =< N, M is N - Take, other(P, Q).
outcome(_, 0-P, win(Q, "the last match")) :- other(P, Q).
may_take(_, Take) :- between(1, 2, Take).
other(a, b).
other(b, a).
"""
THREE = "may_take(N, T) :- inherited(may_take(N, T)), N-T \\== 3-1.\nmay_take(3, 3)."


@pytest.fixture
def variant(tmp_path):
    (tmp_path / "nim.pl").write_text(NIM)

    def write(clauses, base="nim", name="mine.pl"):
        (tmp_path / name).write_text(f":- variant_of({base}).\n{clauses}\n")
        return str(tmp_path / name)

    return write


def test_the_first_difference_and_the_figures(variant):
    path = variant(THREE)
    effect = effect_of(path, 6, level="hard")
    found = effect.difference
    assert (found.position, found.moves, found.came, found.went) == (
        "3-a",
        ["2", "2"],
        ["3"],
        ["1"],
    )
    for play in (effect.base, effect.variant):
        assert 3 <= play.length.value <= 7
        assert play.draws.value == 0 < play.draws.high
        for each in (play.length, play.branching, play.first_score):
            assert each.low <= each.value <= each.high
    assert effect == effect_of(path, 6, level="hard")
    assert "Only in the variant: 3\nOnly in the base: 1" in report(effect)
    assert "DRAWS" in report(effect, lambda text: text.replace("draws", "DRAWS"))


def test_no_change_has_no_effect(variant):
    effect = effect_of(variant(""), 4)
    assert (effect.difference, effect.ending, effect.complete) == (None, None, True)
    assert (effect.base.length, effect.base.first_score) == (
        effect.variant.length,
        effect.variant.first_score,
    )
    assert "the same in all 14 positions" in report(effect)


def test_the_same_moves_with_another_winner(variant):
    effect = effect_of(variant('outcome(_, 0-P, win(P, "no match left")).'), 2)
    assert effect.difference is None
    assert "In the base the winner is b, and in the variant the winner is a." in report(effect)


def test_the_base_of_a_variant_of_a_variant_is_the_variant(variant):
    variant(THREE, name="three.pl")
    assert effect_of(variant("", base="three"), 2).difference is None


def test_a_late_difference_can_be_played():
    path = ROOT / "examples" / "variants" / "russian.pl"
    rules = rules_of(path)
    job = Job("effect.difference", game=rules.id, base="hunting", seed=0, lines=[])
    found = job.wait()["difference"]
    legal = []
    for game in (Game("hunting"), Game(path)):
        for move in found["moves"]:
            game.play(move)
        legal.append(set(map(str, game.legal_moves())))
    assert (set(found["went"]), set(found["came"])) == (legal[0] - legal[1], legal[1] - legal[0])
    assert legal[0] != legal[1]


def test_the_interval_of_a_mean():
    estimate = Estimate.of_counts([10, 20] * 10)
    assert (estimate.value, estimate.high) == (15, pytest.approx(17.40, abs=0.01))


def test_it_can_be_cancelled(variant):
    def give_up():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        effect_of(variant(THREE), 10_000, on_game=give_up)


def test_bad_input(variant, tmp_path):
    for arguments, words in [
        (["hunting"], "is not a variant"),
        ([str(tmp_path / "nim.pl")], "nim.pl is not a variant"),
        ([str(tmp_path / "none.pl")], "there is no game file"),
        ([variant(""), 1], "from 2 to"),
        ([variant(""), 2, 0, "best"], 'no level "best"'),
    ]:
        with pytest.raises(ClauseboardError, match=words):
            effect_of(*arguments)


def test_the_command(variant):
    done = cli("variant", variant(THREE), "--games", 2, "--seed", 3, "--level", "easy", "--json")
    data = json.loads(done.stdout)
    assert (data["difference"]["came"], data["seed"], done.stderr) == (["3"], 3, "")
    assert set(data["variant"]["length"]) == {"value", "low", "high"}
