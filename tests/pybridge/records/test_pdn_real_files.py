"""Forms that the files of real sites and programs take."""

import pytest

from pybridge import ClauseboardError, Game, InvalidPosition
from pybridge.records.pdn import Collection, game_text, syntax

MOVES = "1. 10-14 22-17 2. 7-10"
P = "W:W17,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,9,10,11,12,14"


def endings(text):
    games = Collection(text)
    found = map(games.ending, range(1, len(games) + 1))
    return [(ending.position, len(ending.notes)) for ending in found]


@pytest.mark.parametrize(
    "name",
    [
        *("American/English", "English/American", "american-english", "English (American)"),
        *("English draughts / American checkers", "Checkers (English)", "British draughts"),
        *("Straight Checkers", "Anglo-American", "US checkers", "Standard checkers", "Checkers"),
        *("English 8×8", "EnglishDraughts", "American checkers, 3-move", "English (GAYP)"),
    ],
)
def test_any_plain_name_of_the_game(name):
    games = Collection(f'[Variant "{name}"] {MOVES} *', "hunting")
    assert games.ending(1) == ("english", P, [])


@pytest.mark.parametrize(
    "name", ["American pool", "Pool checkers", "English giveaway", "Russian/English", "Canadian"]
)
def test_another_game_is_still_refused(name):
    with pytest.raises(ClauseboardError, match=f"this is {name}, which"):
        endings(f'[Variant "{name}"] {MOVES} *')


@pytest.mark.parametrize(
    "tags",
    [
        '[Event "a"] [Black "b"] [Event "c"]',
        '[Event "a"]\n[Black "b"]\n[Event "c"]\n[White "d"]\n',
        '[Black "a"] [Site "b"] [Site "c"]',
    ],
)
def test_a_tag_that_comes_twice(tags):
    assert endings(f"{tags}\n{MOVES} *") == [(P, 1)]


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
@pytest.mark.parametrize(
    "first", ['[Event "a"]\n[Black "b"]', '[Event "c"]\n[Black "d"]\n[Result "*"]']
)
def test_a_header_that_comes_twice_is_one_game_with_a_note(first, gap):
    games = Collection(f'{first}\n[Site "s"]{gap}[Event "c"]\n[Black "d"]\n{MOVES} *')
    record = games.record(1)
    assert (len(games), record.root.end().state.position) == (1, P)
    assert {"Event": "c", "Black": "d", "Site": "s"}.items() <= record.tags.items()
    assert 'line 1: skipped "[Event ' in str(record.notes[0])


@pytest.mark.parametrize("tag", ['[Result "1-0"]', '[FEN "W:W21:B1"]'])
def test_a_header_with_a_result_or_a_position_is_a_game(tag):
    assert endings(f'[Event "a"] {tag} [Event "c"] [Black "d"]\n{MOVES} *')[1:] == [(P, 0)]


@pytest.mark.parametrize("comment", ["old", "old :)", "see (a", "a { b", "1-0 * 11-15", '[A "b"]'])
@pytest.mark.parametrize("sign", ["% ", "%", "; so "])
def test_a_line_comment_in_a_variation(sign, comment):
    text = f"1. 10-14 (1. 9-13 {sign}{comment}\n22-18) 22-17 2. 7-10 *"
    record = Collection(text).record(1)
    first, second = record.root.children[1].line()
    assert (endings(text), str(second.state.move)) == ([(P, 0)], "22-18")
    assert first.comment == f"{sign[1:]}{comment}".strip()


@pytest.mark.parametrize("words", ["wins 60% of games", "60% sure", "9-13 % also good"])
def test_a_percent_sign_in_words_is_no_comment(words):
    record = Collection(f"1. 10-14 ({words}) 22-17\n2. 7-10 *").record(1)
    assert (record.root.end().state.position, record.root.children[0].comment) == (P, words)


@pytest.mark.parametrize("between", ["* ", "*", "*\n", "!* ", " ", " * ", " 1-0 "])
def test_where_one_game_ends_and_the_next_begins(between):
    assert endings(f"{MOVES}{between}{MOVES} *") == [(P, 0), (P, 0)]


def test_a_star_before_the_reply_is_still_a_mark():
    assert endings("1. 10-14* 1... 22-17 2. 7-10 *") == [(P, 0)]


def test_a_man_on_its_far_row_is_a_king_in_a_record_only():
    assert endings('[FEN "W:W18,2:B9,10"] *') == [("W:WK2,18:B9,10", 1)]
    assert endings('[FEN "B:W18,2:B30,10"] 30-25 *') == [("W:WK2,18:B10,K25", 2)]
    with pytest.raises(InvalidPosition, match="far row"):
        Game("english", "W:W18,2:B9,10")


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ('[FEN "?:W21,22:B9,10"] 1. 9-13 *', "W:W21,22:B10,13"),
        ('[FEN "?:W21,22:B9,10"] 1. 21-17 *', "B:W17,22:B9,10"),
        ('[FEN "?:W21,22:B9,10"] *', "B:W21,22:B9,10"),
        ('/FEN "B:W21,22:B9,10"/ 1. 9-13 *', "W:W21,22:B10,13"),
        ('[Event "a"]\n\n{Set up.} /FEN "?:W21,22:B9,10"/\n1. 21-17 *', "B:W17,22:B9,10"),
    ],
)
def test_other_ways_to_give_the_start(text, position):
    assert endings(text) == [(position, 0)]


@pytest.mark.parametrize(
    ("stated", "written"), [("2-0", "1-0"), ("0-2", "0-1"), ("1-1", "1/2-1/2"), ("½-½", "1/2-1/2")]
)
def test_a_result_is_saved_as_the_standard_has_it(stated, written):
    for text in (f"{MOVES} {stated}", f'[Result "{stated}"] {MOVES} {written}'):
        record = Collection(text).record(1)
        assert (f'[Result "{written}"]' in game_text(record), record.notes) == (True, [])


@pytest.mark.parametrize("text", ["1. 10-14 {{{}}} *", "{{{}}} 1. 10-14 *", "1. 10-14 ({}) *"])
def test_a_comment_that_is_too_long_is_called_so(monkeypatch, text):
    monkeypatch.setattr(syntax, "MAX_GAME_LENGTH", 100)
    with pytest.raises(ClauseboardError, match="longer than 100 characters"):
        endings(text.format("word " * 30))
