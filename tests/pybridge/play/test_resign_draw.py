"""Resigning, agreeing on a draw, and the analysis that shares their judge."""

import io
import random

import pytest
from helpers import ROOT, cli

from clauseboard.cli import main
from pybridge import ClauseboardError, Game, IllegalMove, Search
from pybridge.engine.job import wait_for
from pybridge.play.judging import Analysis, DrawOffer
from pybridge.play.state import State
from pybridge.records import autosave
from pybridge.records.pdn import game_text, read_game
from pybridge.records.record import Record

TICTACTOE = str(ROOT / "examples" / "tictactoe.pl")
WHITE_LEADS = "W:W21,22,23,24,25,26,27,28:B1,2,3,4,5"


def played(game, *moves, **start):
    state = State.start(game, **start)
    for move in moves:
        state = state.play(move)
    return state


def read_back(record, tmp_path):
    (tmp_path / "game.pdn").write_text(game_text(record))
    return read_game(tmp_path / "game.pdn")


def test_resigning_ends_the_game():
    game = Game("english")
    game.play("11-15")
    game.resign()
    assert (str(game.outcome), game.legal_moves()) == ("black wins: white has resigned", [])
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("22-18")
    for again in (game.resign, game.offer_draw, game.agree_draw, game.search):
        with pytest.raises(ClauseboardError, match="the game is over"):
            again()
    game.undo()
    assert game.outcome is None


def test_only_a_player_resigns_or_offers():
    game = Game("english")
    for act in (game.resign, game.offer_draw):
        with pytest.raises(ClauseboardError, match="green is not one of: black, white"):
            act("green")


@pytest.mark.parametrize("seat", [1, 2])
def test_of_two_rivals_the_one_in_front_wins(seat):
    game, chooser = Game("anima-quick"), random.Random(1)
    leader = game.players[seat]
    for _ in range(18):
        best = game.to_move == leader
        game.play(
            game.search("greedy", seed=1).move if best else chooser.choice(game.legal_moves())
        )
    game.resign()
    assert game.outcome.winner == leader


@pytest.mark.parametrize(
    ("position", "offerer", "answer"),
    [
        (None, "black", "white declines the draw: the game has only just begun"),
        (WHITE_LEADS, "black", "white declines the draw, and hopes to win"),
        (WHITE_LEADS, "white", "None"),
        ("B" + WHITE_LEADS[1:], "white", "None"),
    ],
)
def test_the_computer_judges_an_offer(position, offerer, answer):
    assert str(wait_for(DrawOffer(State.start("english", position), offerer)).refusal) == answer
    game = Game("english", position)
    assert game.offer_draw(offerer) == (answer == "None") == (game.outcome is not None)


def test_an_even_game_is_drawn_when_it_is_old_or_the_draw_is_in_sight():
    state = State.start("english")
    old = State(state.rules, state.players, state.position, state.turn, state.clock, ply=20)
    assert wait_for(DrawOffer(old, "black")).refusal is None
    game = Game(TICTACTOE)
    for _ in range(4):
        game.play(game.search(level="hard").move)
    assert game.offer_draw()


def test_each_computer_of_three_players_is_asked_but_no_person():
    state = State.start("anima-quick")
    first, second, third = state.players
    assert third in str(wait_for(DrawOffer(state, first, [second])).refusal)
    assert wait_for(DrawOffer(state, first, [second, third])).refusal is None


@pytest.mark.parametrize("game", ["hunting", "english", "anima-quick"])
def test_both_endings_are_saved_and_read_back(game, tmp_path):
    start = State.start(game)
    state = start.play(start.legal_moves[0])
    for end in (state.agreed(), *(state.resigned(side) for side in state.players)):
        record = Record.of_line(end)
        again = read_back(record, tmp_path)
        assert again.root.end().state.outcome == end.outcome
        assert game_text(again) == game_text(record)
        (tmp_path / "kept.pdn").write_bytes(autosave.snapshot(autosave.Kept(again, again.root, {})))
        kept = autosave.restore(tmp_path / "kept.pdn")
        assert kept.record.root.end().state.outcome == end.outcome


def test_a_resignation_goes_when_it_is_taken_back_or_the_line_changes(tmp_path):
    record = Record.of_line(played("english", "11-15").resigned("white"))
    assert '[Result "1-0"]\n[Termination "white resigned"]' in game_text(record)
    reopened, changed = read_back(record, tmp_path), read_back(record, tmp_path)
    reopened.conclude(reopened.root.end(), reopened.root.end().state.reopened())
    changed.root.play("9-13").promote()
    for text in map(game_text, (reopened, changed)):
        assert '[Result "*"]' in text and "Termination" not in text


def test_a_tag_that_the_result_belies_is_only_kept(tmp_path):
    (tmp_path / "a.pdn").write_text('[Result "0-1"][Termination "white resigned"] 1. 11-15 *')
    record = read_game(tmp_path / "a.pdn")
    assert record.root.end().state.outcome is None
    assert '[Termination "white resigned"]' in game_text(record)


def test_resigning_after_an_undo_keeps_the_later_moves(tmp_path):
    record = Record.of_line(played("english", "11-15", "22-18", "15x22"))
    node = record.root.children[0]
    record.conclude(node, node.state.resigned("white"))
    ended, later = read_back(record, tmp_path).root.children
    assert (ended.state.outcome.winner, later.end().state.ply) == ("black", 3)


def test_in_the_terminal(tmp_path):
    def play(people, *lines):
        return cli("--text", "--game", "english", "--people", people, stdin="\n".join(lines)).stdout

    said = play("black", "draw", "11-15", f"save {tmp_path / 'a.pdn'}", "resign")
    assert "only just begun" in said and "white wins: black has resigned" in said
    assert read_game(tmp_path / "a.pdn").root.end().state.resigner == "black"
    said = play("black,white", "draw", "no", "draw", "yes")
    assert "white declines the draw" in said and "agreed on a draw" in said


def test_each_line_has_the_score_of_a_search_after_its_move():
    state = played(TICTACTOE)
    state = state.play(state.legal_moves[0])
    state = state.play(state.legal_moves[0])
    ranking = wait_for(Analysis(state, 30, most=9))
    assert len(ranking.lines) == 7
    scores = [line.score for line in ranking.lines]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] == Game(TICTACTOE, state.position).search("alphabeta", depth=7).score == 31995
    for line in ranking.lines:
        reply = Game(TICTACTOE, state.play(line.move).position).search("alphabeta", depth=6).score
        assert line.score == -reply + (reply > 0) - (reply < 0)


def test_a_solved_ending_is_judged_by_its_exact_value():
    game = Game("english", "W:WK23,K32:B12,K24")
    assert not game.offer_draw("black")
    game.play("23-26")
    assert game.offer_draw("black")


def test_the_terminal_takes_a_thinking_time(monkeypatch, capsys):
    asked = []

    def search(state, **options):
        asked.append(options["seconds"])
        return Search(state, depth=1)

    monkeypatch.setattr("pybridge.play.players.Search", search)
    monkeypatch.setattr("sys.stdin", io.StringIO("22-18\n"))
    assert main(["--text", "--level", "expert", "--seconds", "7"]) == 0
    assert asked == [7]
    assert main(["--text", "--seconds", "0"]) != 0
    assert "the time must be above 0" in capsys.readouterr().err
