"""A game in one Prolog file."""

import gc
import json

import pytest
from helpers import HEX, NIM, ROOT, TICTACTOE, cli, run

from clauseboard.cli import main
from pybridge import ClauseboardError, Game, IllegalMove, InvalidPosition, Search
from pybridge.lab.why import why
from pybridge.match import Match
from pybridge.play.rules import rules_of
from pybridge.play.state import State
from pybridge.records.pdn import Collection, game_text
from pybridge.records.record import Record


def own(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "my gâme.pl"
    path.write_bytes(text.encode(encoding))
    return str(path)


def test_tic_tac_toe_has_its_known_counts():
    game = Game(TICTACTOE)
    assert [game.perft(depth) for depth in (1, 5, 6)] == [9, 15120, 54720]


def test_playing_it():
    game = Game(TICTACTOE, "xx.oo....")
    with pytest.raises(IllegalMove, match="legal moves are 3, 6, 7, 8, 9"):
        game.play("1")
    game.play("3")
    assert (str(game.outcome), game.legal_moves()) == ("x wins: three in a row", [])
    with pytest.raises(InvalidPosition, match=r"starts from \.{9}"):
        Game(TICTACTOE, "xxx......")


def test_every_search_plays_it():
    algorithms = rules_of(TICTACTOE).algorithms
    assert {"minimax", "alphabeta", "mcts", "maxn", "paranoid", "brs"} <= set(algorithms)
    game = Game(TICTACTOE, "xx.o.....")
    for algorithm in set(algorithms) - {"random", "greedy"}:
        assert str(game.search(algorithm, depth=2, seed=1).move) == "3", algorithm


def test_its_hard_level_draws_against_itself():
    match = Match(TICTACTOE, ["hard", "hard"], games=2, opening=1)
    assert [standing.draws for standing in match.run()] == [2, 2]


def test_the_terminal():
    done = cli("play", "--text", "--game", TICTACTOE, "--position", "xx.oo....", stdin="3\n")
    assert done.returncode == 0 and "three in a row" in done.stdout


@pytest.mark.parametrize("command", ["tree", "compare"])
def test_the_lab(command, capsys):
    assert main([command, "--game", TICTACTOE, "--depth", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("header", "encoding"),
    [("", "utf-8"), ("% é\r\n", "cp1252"), (":- module(game, []).\n", "utf-16")],
)
def test_five_predicates_are_enough(tmp_path, header, encoding):
    game = Game(own(tmp_path, header + NIM, encoding))
    assert str(game.search("alphabeta", depth=10).move) == "2"
    game.play("2")
    assert Game(game.name, game.position).to_move == "second"
    assert len(Game("hunting").legal_moves()) == 7


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("start(_, ", "start(_ ", r"gâme.pl:\d+: syntax error"),
        ("to_move(", "turn(", "does not define to_move/3"),
        ("Left >= 0", "Left >= 1", "no move and no outcome at"),
        ("win(Winner, ", "won(Winner, ", "outcome/3 must give"),
        ("[first, second]", "[one, two]", "first is no player"),
        ("10-first", "10-_", "has a variable in it"),
        ("between(1, 3, Take)", "between(1, inf, Take)", "loop for ever"),
        ("between(", "betwen(", "betwen/3"),
    ],
)
def test_a_mistake_is_named_and_can_be_mended(tmp_path, old, new, message):
    assert old in NIM
    with pytest.raises(ClauseboardError, match=message):
        Game(own(tmp_path, NIM.replace(old, new)))
    assert len(Game(own(tmp_path, NIM)).legal_moves()) == 3


def test_a_path_is_relative_to_the_present_folder(tmp_path, monkeypatch):
    Game("hunting")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nim.pl").write_text(NIM)
    (tmp_path / "bot.pl").write_text("choose(_, Moves, Move) :- last(Moves, Move).")
    assert str(Search(State.start("nim.pl"), bot="bot.pl").wait().move) == "3"


def test_a_missing_file():
    with pytest.raises(ClauseboardError, match=r"no game file gone\.pl"):
        Game("gone.pl")


def test_two_versions_are_alive_at_once(tmp_path):
    old = Game(own(tmp_path, NIM + 'words:wording(last_stick, "old words", []).'), "2-first")
    changed = NIM.replace("1, 3", "1, 1") + 'words:wording(last_stick, "new words", []).'
    new = Game(own(tmp_path, changed), "1-first")
    assert (len(old.legal_moves()), len(Game(new.name).legal_moves())) == (2, 1)
    (tmp_path / "bot.pl").write_text("choose(_, Moves, Move) :- last(Moves, Move).")
    old.play(old.search(bot=tmp_path / "bot.pl").move)
    new.play("1")
    assert (old.outcome.reason, new.outcome.reason) == ("old words", "new words")


def test_a_dropped_version_leaves_nothing_to_the_next(tmp_path):
    extras = ":- op(200, xfy, of).\n:- dynamic seen/1.\n:- table far/1.\nfar(1).\nseen(a of b).\n"
    for number in range(90):  # More than any cache keeps.
        Game(own(tmp_path, f"{extras}{NIM}level(_, medium, minimax, []).\n% {number}"))
    gc.collect()
    for number in range(8):
        levels = rules_of(own(tmp_path, f"{NIM}% {number}")).levels
        assert levels == ["easy", "medium", "hard", "expert"]
    for leftover in ("seen(_)", "far(_)", "_ = (a of b)"):
        with pytest.raises(ClauseboardError):
            Game(own(tmp_path, f"start(_, _) :- {leftover}, fail.\n{NIM}"))


def test_a_file_beside_it_is_loaded_with_each_version(tmp_path):
    text = ":- ensure_loaded(most).\n" + NIM.replace("between(1, 3,", "most(N), between(1, N,")
    for most in (2, 4):
        (tmp_path / "most.pl").write_text(f"most({most}).")
        assert len(Game(own(tmp_path, text)).legal_moves()) == most


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("between(", "betwen(", "    betwen", "betwen/3 is not defined"),
        ("other(first, second).", "other(first, X) :- X is y.", "other(first", "y/0"),
        ("other(first, second).", "other(first, X) :- other(first, X).", "other(first", "other/2"),
        ("other(first, second).", "other(first, _) :- throw(oops).", "other(first", "oops"),
        ("other(first, second).", "game:titel(_, x).", "game:titel", "game:titel/2 means nothing"),
        (
            "other(first, second).",
            "other(first, second).\ngame:cell(_, 1, a, b, c).",
            "game:c",
            "X",
        ),
    ],
)
def test_a_mistake_has_its_line(tmp_path, old, new, line, cause):
    text = NIM.replace(old, new)
    number = next(n for n, each in enumerate(text.splitlines(), 1) if each.startswith(line))
    with pytest.raises(ClauseboardError, match=rf"gâme\.pl:{number}: .*{cause}"):
        Game(own(tmp_path, text))


def test_a_helper_is_not_taken_for_a_hook(tmp_path):
    helpers = "title(_, no).\nhelp(_, a, b).\nrefusal(_, _, _, no).\nprogress(_, _, _, 1).\n"
    helpers += "cell(_, _, _, _, _).\npiece(Board, N, P) :- nth1(N, Board, P).\n"
    rules = rules_of(own(tmp_path, NIM + helpers))
    assert (rules.title, rules.help(), rules.can, rules.cells) == ("My gâme", [], [], {})


def test_why_runs_the_files_own_clauses(tmp_path):
    found = why(State.start(own(tmp_path, NIM, "utf-16"), "2-first"), "3")
    assert (found.failed.goal, found.failed.place.name) == ("-1 >= 0", "my gâme.pl")
    assert found.failed.place.lines()[found.failed.place.line - 1].strip() == "Left >= 0,"
    assert str(why(State.start(TICTACTOE, "x........"), "1").verdict).endswith("1 is not free.")
    legal = why(State.start(TICTACTOE), "5")
    assert "cell 5 is free" in legal.as_text() and "tictactoe.pl:" in legal.as_text()


def test_why_finds_the_move_for_a_text_in_the_files_notation():
    state = State.start(HEX).play("put 2-3 (now!)")
    assert why(state, "put 2-3 (now!)").failed.goal.startswith("\\+piece(2, 3, ")
    assert why(state, ["at(2,3)"]).text == "put 2-3 (now!)"


def test_queries_call_its_helpers(tmp_path):
    done = cli("ask", "--game", TICTACTOE, "--position", "xo.......", "count(x, Position, N)")
    assert done.stdout == "N = 1\n"
    done = cli("ask", "--game", TICTACTOE, "--position", "xo.......", "piece(Position, C, o, K)")
    assert done.stdout == "C = 2, K = ring\n"
    done = cli("ask", "--game", own(tmp_path, NIM), "piece(Position, _, _, _)")
    assert "piece/4 needs the game's file to define game:piece/3" in done.stderr


@pytest.mark.parametrize(
    "notation", ["~w", "~w-0", "take ~w", "(~w)", "~w.", "t(~w,[a])", '\\"~w\\\\', "{~w} *", "~w?!"]
)
def test_any_notation_is_saved_and_read_again(tmp_path, notation):
    path = own(tmp_path, NIM + f'notation(_, M, T) :- format(string(T), "{notation}", [M]).')
    record = Record.starting_at(State.start(path))
    node = record.root
    while node.state.outcome is None:
        *_, last = [node.play(move) for move in node.state.legal_moves]
        node = node.children[0]
        node.mark, last.comment = "!?", "1-0 *"
    text = game_text(record)
    games = Collection(f"{text}\n{text}", path)
    assert (len(games), game_text(games.record(2))) == (2, text)


def test_a_saved_game_never_loads_a_file_that_was_not_named(tmp_path):
    witness = tmp_path / "loaded"
    path = own(tmp_path, f":- open('{witness}', write, Out), close(Out).\n{NIM}")
    saved = tmp_path / "game.pdn"
    saved.write_text(f'[Variant "{path}"]\n[FEN "10-first"]\n\n1. 3 2 *\n')
    for command in (["replay"], ["review"], ["play", "--text"], ["replay", "--game", "english"]):
        done = cli(*command, saved)
        assert (done.returncode, witness.exists()) == (1, False)
        assert "name it with --game" in done.stdout + done.stderr
    assert cli("replay", saved, "--game", path, "--trust").stdout == "5-first\n"
    assert witness.exists()


def test_a_saved_game_says_that_its_rules_have_changed(tmp_path):
    text = game_text(Record.starting_at(State.start(own(tmp_path, NIM))))
    assert Collection(text, own(tmp_path, NIM.replace("\n", "\r\n"))).record(1).notes == []
    (note,) = Collection(text, own(tmp_path, NIM + "% More.")).record(1).notes
    assert "my gâme.pl has changed since this game was saved" in str(note)


def test_a_match_that_a_release_saved_opens():
    done = cli("replay", ROOT / "tests" / "saved" / "tictactoe-1.pdn", "--game", TICTACTOE)
    assert (done.stdout.split(), done.stderr) == (["x.xox.xoo", "xoxooxxo."], "")


def test_review_finds_the_move_that_loses(tmp_path):
    saved = tmp_path / "game.pdn"
    saved.write_text("1. 5 2 2. 1 9 3. 4 6 4. 7 *")
    data = json.loads(cli("review", saved, "--game", TICTACTOE, "--json").stdout)
    assert [(each["player"], each["move"]) for each in data["mistakes"]] == [("o", "2")]


def test_plain_prolog_loads_a_changed_file_again(tmp_path):
    path, new = own(tmp_path, NIM), tmp_path / "new.pl"
    new.write_text(NIM.replace("10-first", "7-first"))
    goal = f"start('{path}', A), copy_file('{new}', '{path}'), start('{path}', B), print(A/B)"
    command = ["swipl", "-q", "-f", "none", "-g", goal, "-t", "halt", "prolog/clauseboard.pl"]
    assert run(command, env={"LC_ALL": "C.UTF-8"}).stdout == "(10-first)/(7-first)"
