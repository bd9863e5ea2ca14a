"""Puzzles and solved games, from Python and the command line."""

import json
from xml.etree import ElementTree

import pytest
from helpers import ROOT, run

from clauseboard.cli import main
from pybridge import ClauseboardError, Game
from pybridge.play.state import State
from pybridge.trees import compare
from pybridge.trees.recording import record_path

EIGHT, ROADS, ROUTE, TICTACTOE = (
    str(ROOT / "examples" / f"{name}.pl")
    for name in ("eight_puzzle", "road_map", "anima_route", "tictactoe")
)
ALGORITHMS = ["dfs", "bfs", "ids", "ucs", "best_first", "astar", "idastar"]
COUNTING = """
start(_, 0).
players(_, _, [me]).
to_move(_, _, me).
move(_, N, Step, M) :- member(Step, [1, 3]), M is N + Step.
outcome(_, 100, win(me, there)).
"""


def own(tmp_path, text):
    path = tmp_path / "puzzle.pl"
    path.write_text(text)
    return str(path)


def said(capsys, *arguments, code=0):
    assert main(list(arguments)) == code
    return capsys.readouterr().out


def test_the_road_map_is_the_textbooks():
    found = {name: Game(ROADS).solve(name) for name in ALGORITHMS}
    assert found["astar"].moves == ("sibiu", "rimnicu", "pitesti", "bucharest")
    assert [each.cost for each in found.values()] == [450, 450, 450, 418, 450, 418, 418]
    assert [each.expanded for each in found.values()] == [3, 8, 17, 12, 3, 5, 20]


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_a_hardest_eight_puzzle(algorithm):
    game = Game(EIGHT, "867254301")
    found = game.solve(algorithm)
    for move in found.moves:
        game.play(move)
    assert (found.cost, game.outcome.winner) == (31, "solver")


@pytest.mark.slow
def test_the_eight_puzzle_has_181440_positions_and_none_further_than_31(tmp_path):
    """Breadth-first search from the goal, which is no goal here unless it is 32 moves deep."""
    base = f":- variant_of({EIGHT!r}).\nstart(_, tiles(1,2,3, 4,5,6, 7,8,0)).\n"
    everything = Game(own(tmp_path, base + "outcome(_, _, _) :- fail.")).solve("bfs")
    assert (everything.result, everything.expanded) == ("no way", 181_440)
    # The last two to be expanded are 31 moves away, so no other is further.
    hardest = "member(T, [tiles(8,6,7, 2,5,4, 3,0,1), tiles(6,4,7, 8,5,0, 3,2,1)])"
    last = Game(own(tmp_path, f"{base}outcome(_, T, win(solver, far)) :- {hardest}.")).solve("bfs")
    assert (last.cost, last.expanded) == (31, 181_438)
    assert [Game(EIGHT, text).solve().cost for text in ("867254301", "647850321")] == [31, 31]


@pytest.mark.parametrize(("letter", "special"), [("E", "-"), ("A", "^"), ("F", ">")])
def test_the_route_is_by_animas_own_rules(letter, special):
    start = Game(ROUTE).position.replace("red=E", f"red={letter}")
    found = Game(ROUTE, start).solve()
    assert found.cost == Game(ROUTE, start).solve("bfs").cost
    assert any(special in move for move in found.moves)
    position = start
    for move in found.moves:
        real = Game("anima-quick", "red:" + position.partition(":")[2])
        real.play(move)
        position = real.position
    assert real.outcome.winner == "red"


def test_the_command(capsys):
    assert said(capsys, "solve", "--game", ROADS).splitlines() == [
        "sibiu rimnicu pitesti bucharest",
        "4 moves, cost 418; astar expanded 5 positions",
    ]
    data = json.loads(said(capsys, "solve", "--game", ROADS, "--algorithm", "bfs", "--json"))
    assert (data["moves"], data["cost"], data["expanded"]) == (
        ["sibiu", "fagaras", "bucharest"],
        450,
        8,
    )
    assert "limit of 2 positions" in said(capsys, "solve", "--game", ROADS, "--limit", "2", code=1)


def test_a_dead_end_needs_no_outcome(tmp_path, capsys):
    path = own(tmp_path, COUNTING.replace("N + Step.", "N + Step, M < 5."))
    assert "no way" in said(capsys, "solve", "--game", path)
    assert Game(path, "4").outcome.reason == "a dead end"
    with pytest.raises(ClauseboardError, match="no way to the goal"):
        Game(path).search()


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_the_time_limit(tmp_path, algorithm):
    endless = Game(own(tmp_path, COUNTING), "101")
    found = endless.solve(algorithm, seconds=0.05, limit=10**9)
    assert (found.result, found.limit) == ("limit", "seconds")


def test_a_cost(tmp_path):
    found = Game(own(tmp_path, f"{COUNTING}cost(_, _, 3, 3.5).")).solve()
    assert (found.cost, set(found.moves)) == (100, {"1"})


def test_a_game_for_two_keeps_its_helpers(tmp_path):
    helpers = "\ncost(_, _, _, dear).\nestimate(_, _, _) :- throw(never).\n"
    path = own(tmp_path, (ROOT / TICTACTOE).read_text() + helpers)
    goal = f"G = {path!r}, start(G, P), game:cost(G, P, 1, 1), game:estimate(G, P, 0)"
    assert run(["swipl", "-g", goal, "-t", "halt", "prolog/clauseboard.pl"]).returncode == 0
    assert "astar" not in State.start(path).rules.algorithms


@pytest.mark.parametrize(
    ("clause", "complaint"),
    [
        ("cost(_, _, _, -1).", r"puzzle.pl:7: a cost or an estimate must be"),
        ("estimate(_, _, near).", r"puzzle.pl:7: a cost or an estimate must be"),
        ("outcome(_, 98, win).", r"puzzle.pl:6: outcome/3 must give win\(Player, Reason\)"),
        ("cost(_, 98, _, -1).", r"cost/4 must give a number that is 0 or more, but gives -1 at 98"),
        ("estimate(_, 98, E) :- E is 1 / 0.", r"puzzle.pl:7: error: .*zero"),
        ("estimate(G, 98, E) :- estimate(G, 98, E).", r"estimate/3 seems to loop"),
    ],
)
def test_a_fault_is_named_however_late_it_comes(tmp_path, clause, complaint):
    with pytest.raises(ClauseboardError, match=complaint):
        Game(own(tmp_path, COUNTING + clause)).solve()


@pytest.mark.parametrize(
    ("game", "options", "complaint"),
    [
        (ROADS, {"algorithm": "minimax"}, "choose from dfs, bfs"),
        (TICTACTOE, {"algorithm": "astar"}, "choose from retrograde, tabling"),
        (ROADS, {"limit": 0}, "the limit must be"),
        (ROADS, {"seconds": -1}, "the time must be"),
        ("anima-quick", {}, "one or two players"),
    ],
)
def test_bad_requests(game, options, complaint):
    with pytest.raises(ClauseboardError, match=complaint):
        Game(game).solve(**options)


def test_tic_tac_toe_has_5478_positions_and_is_a_draw():
    found = Game(TICTACTOE).solve()
    assert (found.result, found.positions, len(found.moves)) == ("drawn", 5478, 9)
    assert Game(TICTACTOE).solve("tabling").result == "drawn"


def test_a_won_game_says_how(capsys):
    lines = said(capsys, "solve", "--game", TICTACTOE, "--position", "xo.......").splitlines()
    assert lines[0] == "x to move: won in 5 plies"
    assert lines[2:4] == ["  won in 5 plies: 4 5 7", "  drawn: 3 6 8 9"]
    data = json.loads(
        said(capsys, "solve", "--game", TICTACTOE, "--position", "xo.x.....", "--json")
    )
    assert (data["result"], data["plies"], data["moves"][0]) == ("lost", 4, "7")
    assert {"move": "9", "result": "lost", "plies": 2, "value": 0} in data["choices"]


def test_expectimax_takes_the_mean(capsys):
    tree = "[[3,3,3],[0,9,12]]"
    roots = [
        json.loads(said(capsys, "tree", tree, "--algorithm", name, "--json"))["root"]
        for name in ("minimax", "expectimax")
    ]
    assert [(root["best"], root["value"]) for root in roots] == [("a1", 3), ("a2", 7)]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("game", [ROADS, ROUTE, EIGHT], ids=["roads", "route", "eight"])
def test_the_frontier_that_is_shown_is_the_searchs_own(game, algorithm):
    tree = record_path(State.start(game), algorithm, 200).wait()
    for now, frontier in enumerate(tree.frontiers()):
        seen = [node for node in tree.steps[now].round if node.born <= now]
        assert set(frontier) == {node for node in seen if tree.standing(node, now) == "frontier"}
        if now < tree.end:
            after = tree.steps[now + 1]
            assert frontier[:1] == ([] if after.kind == "begin" else [after.node])
    assert tree.spreads == (game != EIGHT)


def test_compare_counts_what_the_recording_shows():
    entries = compare.entries(ALGORITHMS, "", [])
    compare.Comparison(State.start(ROADS), entries, seconds=60).wait()
    for each in (entry.run for entry in entries):
        assert each.frontier == max(map(len, each.tree.frontiers()))
        assert each.solution == Game(ROADS).solve(each.solution.algorithm)


def test_tree_and_compare_on_the_command_line(capsys, tmp_path):
    text = " ".join(said(capsys, "tree", "--game", ROADS).split())
    assert "2 sibiu 140 253 393 rimnicu 413, fagaras 415, timisoara 447" in text
    assert "bucharest g 450 h 0 f 450 replaced" in text
    data = json.loads(said(capsys, "tree", "--game", ROADS, "--algorithm", "idastar", "--json"))
    bounds = [step["bound"] for step in data["steps"] if step["kind"] == "begin"]
    assert bounds == [366, 393, 413, 415, 417, 418]
    for name in ("t.txt", "t.json", "t.dot", "t.svg") * 2:
        said(capsys, "tree", "--game", ROADS, "-o", str(tmp_path / name))
    assert "#5 pitesti" in "".join(ElementTree.parse(tmp_path / "t.svg").getroot().itertext())
    rows = json.loads(said(capsys, "compare", "--game", ROADS, "--algorithms", "astar", "--json"))
    assert rows[0]["first"] == ["arad", "sibiu", "rimnicu", "fagaras", "pitesti"]
    assert "f = g + h" in said(capsys, "compare", "--game", ROADS)
    said(capsys, "tree", "--game", ROADS, "--depth", "3", code=1)


def test_a_way_of_thousands_of_moves_is_drawn_by_its_end(tmp_path, capsys):
    path = own(tmp_path, COUNTING.replace("100", "3000"))
    svg = said(capsys, "tree", "--game", path, "--algorithm", "dfs", "--format", "svg")
    assert "f −3,000" in svg and "f −100<" not in svg


@pytest.mark.parametrize("algorithm", ["retrograde", "tabling"])
def test_a_game_without_end_meets_the_limits(tmp_path, algorithm):
    endless = Game(own(tmp_path, COUNTDOWN.replace("N - Take", "N + Take")))
    assert endless.solve(algorithm, limit=20).limit == "positions"
    assert endless.solve(algorithm, seconds=0.05, limit=10**9).limit == "seconds"


def test_both_ways_agree_on_an_ending_with_cycles():
    game = Game("english", "W:WK1:BK32")
    ways = [game.solve(algorithm) for algorithm in ("retrograde", "tabling")]
    assert [found.result for found in ways] == ["drawn", "drawn"]
    assert ways[0].choices == ways[1].choices


COUNTDOWN = """
start(_, 9-a).
players(_, _, [a, b]).
to_move(_, _-Player, Player).
move(_, N-P, Take, M-Q) :- member(Take, [1, 2]), M is N - Take, M >= 0, select(P, [a, b], [Q]).
outcome(_, 0-P, win(Q, last)) :- select(P, [a, b], [Q]).
"""
CLOCK = """
game:start_clock(_, _, 0).
game:clock(_, _, _, Before, After) :- After is Before + 1.
game:drawn(_, _, Plies, late) :- Plies >= {}.
"""


@pytest.mark.parametrize("algorithm", ["retrograde", "tabling"])
@pytest.mark.parametrize(("plies", "result"), [(6, "lost"), (5, "drawn")])
def test_a_clock_may_cut_a_win_short(tmp_path, algorithm, plies, result):
    game = Game(own(tmp_path, COUNTDOWN + CLOCK.format(plies)))
    assert game.solve(algorithm).result == result
    game.play("1")  # The clock does not start again.
    assert game.solve(algorithm).result == result.replace("lost", "won")


@pytest.mark.parametrize("algorithm", ["ucs", "astar", "dfs"])
def test_a_puzzles_way_keeps_within_its_clock(tmp_path, algorithm):
    puzzle = COUNTING.replace("100", "9").replace("Step.", "Step, M < 10.")
    puzzle += "cost(_, _, 3, 4)."
    game = Game(own(tmp_path, puzzle + CLOCK.format(5)))
    for move in game.solve(algorithm).moves:
        game.play(move)
    assert (len(game.moves), game.outcome.winner) == (5, "me")
    assert Game(own(tmp_path, puzzle + CLOCK.format(2))).solve(algorithm).result == "no way"


def test_a_puzzle_has_no_matches(capsys):
    assert main(["match", "astar", "dfs", "--game", ROADS]) == 1
    assert "puzzle" in capsys.readouterr().err
