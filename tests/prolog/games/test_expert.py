"""The expert as Python and the command line see it. tests/prolog/ has its own suites."""

import json
import time

import pytest
from helpers import cli, python

from pybridge import ClauseboardError, Game


@pytest.mark.parametrize("rules", ["english", "hunting"])
def test_the_level_plays_a_legal_line(rules):
    game = Game(rules)
    found = game.search(level="expert", depth=5)
    assert (found.depth, found.line[0]) == (5, found.move)
    assert len(found.line) >= 5
    for move in found.line:
        game.play(move)


def test_move_now_ends_a_long_search_with_what_it_has():
    game = Game("english")
    search = game.start_search("expert", seconds=3600)
    while search.progress is None or search.progress.depth < 4:
        assert search.poll() is None
        time.sleep(0.005)
    search.move_now()
    found = search.wait()
    assert found.depth >= 4
    assert found.move in game.legal_moves()


def test_it_knows_the_game_so_far():
    game = Game("english", "B:WK1:BK27,K28,K31")
    for move in ["31-26", "1-5", "26-31", "5-1"] * 2:
        last = game.search("expert", depth=4)
        game.play(move)
    assert game.outcome.winner is None
    assert (str(last.move), last.score) == ("5-1", 0)


def test_an_unknown_technique_is_refused_with_the_names():
    with pytest.raises(ClauseboardError, match=r'no technique "luck".*table, ordering'):
        Game().search("expert", depth=2, without=["luck"])


def test_the_command_switches_techniques_off():
    def nodes(*flags):
        done = cli("best", "--algorithm", "expert", "--depth", 6, "--json", *flags)
        return json.loads(done.stdout)["nodes"]

    assert nodes() < nodes("--without", "ordering,reductions,pruning")


def test_the_bitboards_are_loaded_only_when_they_are_needed():
    done = python(
        "from pybridge import Game\n"
        "game = Game(); game.legal_moves(); game.search()\n"
        "from pyswip import Prolog\n"
        "def loaded(): return bool(list(Prolog.query('current_module(checkers_bitboard_moves)')))\n"
        "before = loaded(); game.perft(1); print(before, loaded())"
    )
    assert done.stdout.split() == ["False", "True"], done.stderr
