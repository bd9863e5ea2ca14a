"""A student's search in the tree and in the comparison, beside ours."""

import json
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import ROOT, cli

from clauseboard.cli import main
from pybridge.play.state import State
from pybridge.trees.recording import TEXTBOOK_EXAMPLE, Recording, textbook
from pybridge.trees.tree import Player

NEGAMAX = """
alphabeta(P, D, Me, A, B, V) :- ENTRY.
nega(P, D, Me, _, _, V) :- ( D =:= 0 ; game_over(P) ), !, score(P, Me, V).
nega(P, D, Me, A, B, V) :-
    findall(N, move(P, _, N), Ns), opponent(P, Me, You), E is D - 1, loop(Ns, E, You, A, B, V).
loop([], _, _, A, _, A).
loop([N|Ns], D, You, A, B, V) :-
    C is -B, E is -A, CALL(N, D, You, C, E, W), F is max(A, -W),
    ( compare(<, F, B) -> loop(Ns, D, You, F, B, V) ; V = F ).
""".replace("ENTRY", "nega(P, D, Me, A, B, V)")
BRATKO = (ROOT / "tests" / "programs" / "answers" / "bratko.pl").read_text()
BRATKO_NEGAMAX = """
alphabeta(P, A, B, none, V) :- ( below(P, Ns) -> each(Ns, A, B, V) ; worth(P, V) ).
each([N|Ns], A, B, V) :-
    A < B, !, C is -B, D is -A, alphabeta(N, C, D, _, W), E is max(A, -W), each(Ns, E, B, V).
each(_, V, _, V).
"""
ON_THE_GAME = """
below(P, Ns) :- \\+ game_over(P), findall(N, move(P, _, N), Ns).
worth(P, V) :- to_move(P, Mover), score(P, Mover, V).
"""
OWN_TREE = """
moves(b, [d, e]).  moves(a, [b, c]).  moves(c, [f, g]).
staticval(d, 5).  staticval(e, 8).  staticval(f, 4).  staticval(g, 9).
"""
NO_MIN_CUT = (4, "Beta =< Alpha", "fail")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(text):
    Path("my answer.pl").write_text(text)
    return "my answer.pl"


def answer(lesson, old="", new=""):
    text = (ROOT / "tests" / "programs" / "answers" / f"lesson{lesson}.pl").read_text()
    assert old in text
    return written(text.replace(old, new))


def typed(file, text=TEXTBOOK_EXAMPLE, **options):
    state, height = textbook(text)
    tree = Recording(state, "", height, file=file, **options).wait()
    for now in range(tree.end + 1):
        player = Player(tree, now)
        assert str(tree.explain(player.selected, now).words[0])
        assert player.selected in player.drawing().nodes
    return tree


@pytest.mark.parametrize(
    ("lesson", "game", "position", "depth"),
    [
        (3, "hunting", "W:W22,K30:B14", 4),
        (4, "hunting", "W:W22,K30:B14", 5),
        (4, "hunting", None, 4),
        (6, "anima-quick", None, 2),
    ],
)
def test_model_answers_agree_with_ours(lesson, game, position, depth):
    tree = Recording(State.start(game, position), "", depth, file=answer(lesson)).wait()
    assert (tree.parting, tree.fault, tree.complete) == (None, None, True)
    assert (tree.nodes, tree.stops) == (tree.ours.nodes, tree.ours.stops)


@pytest.mark.parametrize("call", ["alphabeta", "nega"])
def test_cut_offs_are_found_however_the_search_is_written(call):
    tree = typed(written(NEGAMAX.replace("CALL", call)))
    assert (tree.parting, tree.fault, tree.nodes, tree.stops) == (None, None, 11, 1)
    assert [child.value for child in tree.children(tree.children(tree.root)[0])] == [3, 12, 8]


def test_equal_subtrees_and_ties_are_no_difference():
    assert typed(answer(3), "[[2,2],[2,2],2]").parting is None
    tree = typed(answer(6), "[(1,2,3),(1,5,0)]")
    assert tree.parting is None and "ties" in str(tree.summary())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (NO_MIN_CUT, "a2 › b2: yours visits this position, and ours prunes it"),
        ((4, "Beta =< Alpha", "true"), "a1: yours stops here, and ours goes on to b2"),
        ((3, "min_list", "max_list"), "a1: yours gives 12, and ours 3"),
        ((4, "Value = Beta", "Value = Beta + 0"), "a2: yours gives 2+0, and ours 2"),
        ((4, "Value = Beta", "fail"), "a2: yours fails here"),
        ((4, "Children),\n", "Cs), reverse(Cs, Children),\n"), "tries a3 where ours tries a1"),
        ((6, "max_member", "min_member"), "a1: yours gives [max-12,min- -12]"),
    ],
)
def test_the_first_difference_is_named(change, words):
    tree = typed(answer(*change))
    assert words in str(tree.summary()) and tree.parted.parts and tree.our_parted.parts


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("minimax(P, D, M, V) :- minimax(P, D, M, V).", "not one move further on"),
        ("minimax(_, _, _, V) :- V is foo + 1.", "my answer.pl:1: error"),
        ("minimax(_, _, _, _) :- shell(true).", "does not allow shell/1"),
        ("minimax(_, _, _, _) :- atom_concat(sh, ell, G), call(G, true).", "does not allow"),
        ("minimax(_, _).", "looked for alphabeta/6, alphabeta/5, minimax/4, minimax/3, maxn/3"),
        ("minimax(", "syntax error"),
    ],
)
def test_a_fault_is_told(text, words, capsys):
    assert main(["tree", TEXTBOOK_EXAMPLE, "--file", written(text)]) == 1
    assert words in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--algorithm", "mcts"], "minimax, alphabeta or maxn"),
        (["--player", "pink"], "white, black"),
        (["--depth", "0"], "from 1 to 64"),
        (["--file", "absent.pl"], "cannot be read"),
    ],
)
def test_bad_options(arguments, words, capsys):
    assert main(["tree", "--file", answer(4), *arguments]) == 1
    assert words in capsys.readouterr().err


def test_the_limit_keeps_what_is_recorded():
    tree = typed(answer(3), limit=6)
    assert (tree.nodes, tree.complete, tree.parting) == (6, False, None)


def test_the_formats(capsys):
    command = ["tree", TEXTBOOK_EXAMPLE, "--file", answer(*NO_MIN_CUT)]
    main(command)
    assert capsys.readouterr().out.count("they part here") == 2
    main([*command, "--json"])
    data = json.loads(capsys.readouterr().out)
    assert (data["parting"]["moves"], data["nodes"], data["ours"]["nodes"]) == (
        ["a2", "b2"],
        13,
        11,
    )
    main([*command, "--format", "svg"])
    assert "first part at" in "".join(ElementTree.fromstring(capsys.readouterr().out).itertext())


def test_compare_has_a_row_for_the_file(capsys):
    options = ["--algorithms", "alphabeta", "--depth", "2", "--json"]
    main(["compare", "--file", answer(*NO_MIN_CUT), *options])
    own, ours = json.loads(capsys.readouterr().out)
    assert [row["depths"][1]["nodes"] for row in (own, ours)] == [57, 24]
    assert "at depth 2" in own["parting"]


@pytest.mark.parametrize(
    "change",
    [
        (3, "min_list", "max_list"),
        pytest.param(NO_MIN_CUT, marks=pytest.mark.slow),
        pytest.param((6, "max_member", "min_member"), marks=pytest.mark.slow),
    ],
)
def test_a_failed_exercise_offers_its_counterexample(change, capsys):
    assert main(["exercise", str(change[0]), "--check", answer(*change)]) == 1
    (line,) = [n for n in capsys.readouterr().out.splitlines() if n.startswith("clauseboard tree")]
    assert main(shlex.split(line)[1:]) == 0
    assert "first part at" in capsys.readouterr().out


def test_a_wrong_root_is_found_when_a_helper_hides_the_values():
    text = Path(answer(6, "max_member", "min_member")).read_text().replace("maxn(", "helper(")
    tree = typed(written(text + "maxn(P, D, S) :- helper(P, D, S).\n"))
    assert "at the root: yours gives" in str(tree.parting)


def values(tree):
    return {node.move: (node.side, node.value) for node in tree.inner_nodes()}


@pytest.mark.parametrize(
    ("text", "algorithm"),
    [
        (BRATKO, "minimax"),
        (BRATKO, "alphabeta"),
        (BRATKO_NEGAMAX + ON_THE_GAME, "alphabeta"),
    ],
    ids=["minimax", "alphabeta", "negamax"],
)
def test_bratkos_form_searches_any_game_to_the_depth_asked(text, algorithm):
    tree = Recording(State.start("hunting"), algorithm, 3, file=written(text)).wait()
    assert (tree.parting, tree.fault, tree.root.value) == (None, None, tree.ours.root.value)
    assert (tree.nodes, tree.stops) == (tree.ours.nodes, tree.ours.stops)
    assert None not in [node.value for node in tree.inner_nodes()]


def test_a_fault_in_bratkos_form_is_found():
    tree = typed(written(BRATKO.replace("Score < Beta ->", "Score > Beta ->")))
    assert "at a1: yours gives" in str(tree.parting)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BRATKO + OWN_TREE + "max_to_move(a).", [("max", 5), ("min", 5), ("min", 4)]),
        (
            BRATKO + OWN_TREE + "max_to_move(b). max_to_move(c).",
            [("min", 8), ("max", 8), ("max", 9)],
        ),
        (
            BRATKO_NEGAMAX + OWN_TREE.replace("moves", "below").replace("staticval", "worth"),
            [("max", 5), ("min", 5), ("min", 4)],
        ),
        (
            BRATKO + OWN_TREE + "max_to_move(a). minimax(_, _, _, V) :- minimax(a, _, V).",
            [("max", 5), ("min", 5), ("min", 4)],
        ),
    ],
    ids=["max first", "min first", "negamax", "adapter"],
)
def test_a_files_own_tree_is_drawn_from_its_root_with_every_value(text, expected):
    tree = typed(written(text))
    assert values(tree) == dict(zip("abc", expected, strict=True))
    assert (tree.ours, tree.fault, tree.depth, tree.has_board) == (None, None, 2, False)


def test_a_files_own_tree_shows_what_is_pruned_and_cannot_be_compared():
    file = Path(written(BRATKO + OWN_TREE + "max_to_move(a).")).resolve()
    assert "└─ c  MIN ≤ 4" in (text := cli("tree", "--file", file).stdout)
    assert "not visited: g" in text
    data = json.loads(cli("tree", "--file", file, "--json").stdout)
    assert (data["position"], data["cut_offs"], data["ours"]) == ("a", 1, None)
    assert "positions of its own" in cli("compare", "--file", file).stderr


def test_an_adapter_may_carry_the_depth_in_the_position():
    adapter = """
    minimax(P, D, _, V) :- minimax(P-D, _, V).
    moves(P-D, [N|Ns]) :- D > 0, E is D - 1, findall(Q-E, move(P, _, Q), [N|Ns]).
    staticval(P-_, V) :- score(P, max, V).
    max_to_move(P-_) :- to_move(P, max).
    """
    tree = typed(written(BRATKO + adapter))
    assert (tree.parting, values(tree)["a2"]) == (None, ("min", 2))


def test_a_helper_with_bratkos_name_is_only_a_helper():
    text = """
    minimax(P, _, _, V) :- findall(N, move(P, _, N), Ns), minimax(Ns, -99, V).
    minimax([], V, V).
    minimax([N|Ns], Best, V) :- score(N, max, S), Better is max(Best, S), minimax(Ns, Better, V).
    """
    tree = typed(written(text), "[3,5]")
    assert (tree.parting, tree.nodes, tree.ours.nodes) == (None, 3, 3)
