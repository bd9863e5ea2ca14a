import json

import pytest
from helpers import cli

from pybridge import ClauseboardError, Search
from pybridge.play.state import State
from pybridge.trees import compare


def test_each_figure_is_that_of_the_search_itself():
    state = State.start("english")
    entries = compare.entries(["minimax", "alphabeta", "winB", "expert"], "expert", ["ordering"])
    compare.Comparison(state, entries, depth=4, seconds=600, seed=7).wait()
    for entry in entries:
        assert [measure.depth for measure in entry.measures] == [1, 2, 3, 4]
        for measure in entry.measures:
            found = Search(state, depth=measure.depth, seed=7, **entry.options).wait()
            assert (measure.nodes, measure.move) == (found.nodes, str(found.move))
            uniform = sum(measure.branching**ply for ply in range(measure.depth + 1))
            assert uniform == pytest.approx(measure.nodes)
    assert [measure.nodes for measure in entries[0].measures] == [8, 57, 359, 1828]


def test_a_search_that_takes_too_long_ends_its_row():
    entries = compare.entries(["minimax"], "", [])
    comparison = compare.Comparison(State.start("hunting"), entries, 64, seconds=0.05).wait()
    assert entries[0].stopped
    assert len(entries[0].measures) < 8
    assert comparison.as_text().splitlines()[1].endswith(" -")


@pytest.mark.parametrize(
    ("algorithms", "techniques", "limits", "cause"),
    [
        (["minimax", "best"], [], {}, 'no algorithm "best"'),
        ([], ["luck"], {}, "luck"),
        ([], [], {}, "at least one"),
        (["minimax"], [], {"depth": 0}, "depth"),
        (["minimax"], [], {"seconds": -1}, "time"),
    ],
)
def test_bad_input_is_refused_before_any_search(algorithms, techniques, limits, cause):
    entries = compare.entries(algorithms, "expert", techniques)
    with pytest.raises(ClauseboardError, match=cause):
        compare.Comparison(State.start("hunting"), entries, **limits).wait()
    assert not any(entry.measures for entry in entries)


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("hunting", {"minimax", "alphabeta", "expectimax", "winB", "expert", "mcts"}),
        ("anima-quick", {"maxn", "paranoid", "brs", "expert", "mcts"}),
        ("examples/tictactoe.pl", {"minimax", "alphabeta", "expectimax", "expert", "mcts"}),
    ],
)
def test_the_command_compares_what_suits_the_game(game, names):
    done = cli("compare", "--game", game, "--depth", "1", "--seconds", "600", "--json")
    rows = json.loads(done.stdout)
    assert {row["algorithm"] for row in rows} == names
    assert all(row["depths"][0]["nodes"] > 1 for row in rows)
    techniques = State.start(game).job("compare.about").wait()["techniques"]
    switched_off = [row["without"] for row in rows if row["without"]]
    assert switched_off == techniques


def test_the_tables():
    text = cli("compare", "--algorithms", "minimax,alphabeta", "--depth", "2").stdout
    titles = [table.split("  ")[0] for table in text.split("\n\n")]
    assert titles == ["nodes", "milliseconds", "branching factor", "move"]
    assert text.splitlines()[1].split() == ["minimax", "8", "57"]
