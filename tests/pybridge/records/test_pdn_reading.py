"""PDN as people really write it."""

import json

import pytest
from helpers import cli

from pybridge import ClauseboardError
from pybridge.records.pdn import Collection, read_game, syntax

PLAIN = "1. 10-14 22-17 2. 7-10 *"
AFTER = "W:W17,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,9,10,11,12,14"
TAGGED = f'[Event "Café"]\n{PLAIN}\n'
# From 10 a man reaches 26 over 14 and 22, or over 15 and 23.
FORK = '[FEN "B:W14,15,22,23,32:B10,1"]\n'


def results(text, game=None):
    """Each game's final position or error, which both ways of reading must agree on."""
    games, found = Collection(text, game), []
    for number in range(1, len(games) + 1):
        try:
            record = games.record(number)
        except ClauseboardError as error:
            with pytest.raises(ClauseboardError) as again:
                games.ending(number)
            assert str(again.value) == str(error)
            found.append(f"ERROR {error}")
        else:
            position = record.root.end().state.position
            assert games.ending(number) == (record.root.state.game, position, record.notes)
            found.append(position)
    return found


def notes(text, number=1):
    return [str(note) for note in Collection(text).record(number).notes]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "10x14 22x17 7x10",
        "1.10-14! 22-17* 2.  7-10?! 1/2-1/2",
        "10X14 22X17 07X10 ½-½",
        "1. 10 - 14\t22 - 17 2 . 7 -10 1 - 0",
        "1.10–14\u00a022–17\n\n2.7–10 0–1",
        "1. 10-14 1... 22-17 2. 7-10 2. ... *",
        "1 10-14 22-17 2 7-10",
        "1) 10-14 22-17 2) 7-10",
        "10-14, 22-17; 7-10.",
        "1. 10-\n14 22-17 2. 7-10",
        "1. 10-14(!) $1 22-17 * 2. 7-10 $14 *",
        "% exported\n1. 10-14 % or 11-15 *\n22-17 ; not 9-13\n2. 7-10 *",
        '{1-0 [Event "x"] (} 1. 10-14 {a {b} 9-13} 22-17 {a { b} 2. 7-10 *',
        "1. 10-14 (11-15 22-18 0-1) 22-17 (50% play 22-18*) 2. 7-10 *",
        "1. E3-F4 f6-g5 2. d2e3 *",
        '[event "x"][GAMETYPE "21,B,8,8,N1,0"] [ Site  "y" ]' + PLAIN,
        '[Event "The "Big" One"]\n[Site "C:\\games\\"]\n[Round 1]\n[Date “1900”]\n' + PLAIN,
        '[Event "no end]\n[Site "no bracket"\n[FEN ""]\n' + PLAIN,
        '[Event "a"]\n\n[Site "b"]\n\n[Variant "American checkers"]\n\n' + PLAIN,
        '[fen "b:w21-32:b1-12:H0:F1"]\n' + PLAIN,
    ],
)
def test_spellings_of_one_game(text):
    assert results(text) == [AFTER]
    assert notes(text) == []


@pytest.mark.parametrize(
    "title",
    [
        "My games",
        "Club match, 1-2 June 2002 (won 2-0",
        "Games 1-20 of 1995-96",
        "*** Best of the year ***",
        "Opening 11-15 23-19",
        "1-2 June",
        "# export 2024-01-15",
        "[draft copy]",
    ],
)
@pytest.mark.parametrize("game", [PLAIN, TAGGED])
def test_a_title_is_skipped_and_reported(title, game):
    assert results(f"{title}\n{game}") == [AFTER]
    assert notes(f"{title}\n{game}") == [f'game 1, line 1: skipped "{title}"']


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    path = tmp_path / "game.pdn"
    path.write_bytes((TAGGED + "signed").replace("\n", newline).encode(encoding))
    record = read_game(path)
    assert (record.tags, record.root.end().state.position) == ({"Event": "Café"}, AFTER)
    assert list(map(str, record.notes)) == ['game 1, line 3: skipped "signed"']


def test_files_of_two_encodings_joined(tmp_path):
    path = tmp_path / "joined.pdn"
    path.write_bytes(TAGGED.encode("cp1252") + TAGGED.encode("utf-8-sig") + b"\x1a")
    assert [read_game(path, number).root.end().state.position for number in (1, 2)] == [AFTER] * 2


def test_prose_is_kept_and_stray_words_are_reported():
    text = "1. 10-14 (or 11-15 (best)) 22-17 {see (a)} 2. 7-10Blacklostontime"
    assert results(text) == [AFTER]
    assert notes(text) == ['game 1, line 1: skipped "Blacklostontime"']
    line = Collection(text).record(1).root.line()
    assert [node.comment for node in line] == ["", "or 11-15 (best)", "see (a)", ""]


def test_lettered_squares_with_each_jump_as_a_move():
    assert results("g3-h4 h6-g5 f2-g3 g5-f4 g3xe5 f6xd4 d4xf2 *") == [
        "B:W6,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,7,8,11,12,13"
    ]


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("1. d6-c5 c3-d4", "B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,12,14"),
        ("1. e3-f4 f6-e5", "B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,12,14"),
        ('[FEN "W:Wa1,c3:Bb8,d6"]', "W:W22,29:B1,10"),
        ('[FEN "W:Wh8,f6:Bg1,e3"]', "W:W22,29:B1,10"),
        ('[FEN "W:Wc3:Bd6"]', "W:W22:B10"),
        ('[FEN "W:Wd6:Bc3"] d6-c7', "B:W6:B22"),
        ('[FEN "W:Wd6:Bc3"] d6-c5', "B:W19:B11"),
        ('[FEN "?:WKh2,d6:BKh8,c3"] h8-g7 h2-g3 (d6-e7) c3-b2', "W:W10,K24:BK8,25"),
    ],
)
def test_the_board_decides_which_way_up_the_letters_are(text, position):
    assert results(f'[GameType "21"] {text} *') == [position]
    assert notes(f'[GameType "21"] {text} *') == []


def test_a_position_alone():
    assert results('[FEN "W:W30,k9,21:B5,1-3."] *') == ["W:WK9,21,30:B1,2,3,5"]


@pytest.mark.parametrize(
    "text",
    [
        f"{PLAIN} {PLAIN}",
        '[Event "a"] 10-14 22-17 7-10 0-1[Event "b"] 10-14 22-17 7-10',
        '[Event "a"] 10-14 22-17 7-10\n[Site "b"] 10-14 22-17 7-10 1-0 *',
        f'[Event "a"]\nMoves: 10-14 22-17 7-10\n\n{TAGGED}',
        "1. 10-14 22-17 2. 7-10\n\n1. 10-14 22-17 2. 7-10",
        f"Game 1\n{TAGGED}Black should have tried 9-13\n-----\nGame 2\n{TAGGED}The end, 1-0",
        f'[Event "a"]\n[FEN "{AFTER}"]\n\n[Site "b"]\n[FEN "{AFTER}"]',
        f'[Event "a"]\n[FEN "{AFTER}"]\n{TAGGED}',
    ],
)
def test_where_one_game_ends(text):
    assert results(text) == [AFTER, AFTER]


def test_comments_outside_the_moves_are_kept():
    games = Collection('{before} [Event "a"] 10-14 1-0 {resigns}\n{next} [Event "b"] 9-13 * {last}')
    comments = [[node.comment for node in games.record(n).root.line()] for n in (1, 2)]
    assert comments == [["before", "resigns"], ["next", "last"]]


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        ("1. 10-14 22-17\n2. 14-10 *", 'line 5: move 2, "14-10": a man only steps forward'),
        ("1. 10-14 22-17 2. 7-45 *", 'line 4: move 2, "7-45": there is no square 45'),
        ("17. 10-14 22-17 18. 14-10 *", 'line 4: move 18, "14-10"'),
        ("1. 10-14 {oops 22-17 *", 'line 4: a "{" is never closed'),
        ("1. 10-14\n(11-15 22-17 *", 'line 5: a "\\(" is never closed'),
        ('[FEN "W:W9:B9"] *', "line 4: square 9 has two pieces"),
        ('10-14 /FEN "W:W21:B9"/ *', "line 4: a new position in the middle"),
        ('[ClauseboardFormat "2"] *', "line 3: the game is in format 2, which needs a newer"),
        pytest.param("1. 10-14 " + "(" * 100_000, "line 4: .* more than 200 deep", id="deep"),
        pytest.param("10-14 " * 50_001, "line 4: .* more than 50000 moves", id="moves"),
        pytest.param("10-14" + " " * 4_000_001, "line 4: .* longer than", id="long"),
    ],
)
def test_a_bad_game_is_named_and_the_others_load(bad, error):
    text = f'{TAGGED}[Event "bad"]\n{bad}\n[Event "good"] {{fine}} {PLAIN}'
    first, _, last = results(text)
    assert first == last == AFTER
    with pytest.raises(ClauseboardError, match=f"^game 2, {error}"):
        Collection(text).record(2)


def test_a_short_capture_is_settled_by_later_moves():
    assert results(FORK + "10x26 15-11 *") == ["B:W11,23,32:B1,26"]
    assert results(FORK + "10x26 32-28 1-5 22-18 *") == ["B:W14,18,28:B5,26"]


def test_a_short_capture_is_settled_however_much_later():
    shuffle = "32-28 1-5 28-32 5-1 " * 20
    text = f'[FEN "B:W14,15,22,23,K32:B10,K1"] 10x26 {shuffle} 22-18 *'
    assert results(text) == ["B:W14,18,K32:BK1,26"]
    assert str(Collection(text).record(1).root.children[0].state.move) == "10x19x26"


def test_a_short_capture_that_stays_ambiguous_lists_its_routes():
    assert results(FORK + "10x26 32-28 *") == [
        'ERROR game 1, line 2: move 1, "10x26": more than one route fits: 10x17x26, 10x19x26'
    ]


def test_a_mistake_after_a_short_capture_is_the_one_named():
    assert '"5-1": a man only steps forward' in results(FORK + "10x26 22-18 1-5 32-28 5-1")[0]


def test_routes_that_end_alike_load_with_a_note():
    text = '[FEN "B:W14,15,22,23:BK10"] 10x10 *'
    assert results(text) == ["W:W:BK10"]
    assert "10x17x26x19x10, 10x19x26x17x10" in notes(text)[0]


def test_the_draw_rules_do_not_stop_a_record():
    assert results('[FEN "B:WK32:BK1"]' + "1-5 32-28 5-1 28-32 " * 30) == ["B:WK32:BK1"]


def test_a_variation_that_cannot_be_played_is_kept_as_a_comment():
    text = "1. 10-14 (11-15 9-13) 22-17 2. 7-10 *"
    assert results(text) == [AFTER]
    assert Collection(text).record(1).root.children[0].comment == "11-15 9-13"
    assert 'kept as a comment: move 1, "9-13": it is white\'s turn' in notes(text)[0]


def test_a_variation_never_lengthens_the_main_line():
    assert results("1. 10-14 22-17 2. 7-10 (2. 7-10 17-13) *") == [AFTER]


def test_a_tag_or_result_that_disagrees_is_reported():
    assert notes('[Site "a"][Round "1"][Round "2"][Result "1-0"] 10-14 0-1') == [
        'game 1, line 1: skipped "[Round "2"]"',
        'game 1, line 1: skipped "0-1"',
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('[GameType "20"] 1. 32-28 19-23 *', "international draughts (10x10)"),
        ('[GameType "25,W,8,8,A0,0"] 1. c3-d4 f6-g5 *', "Russian draughts"),
        ('[GameType "22"] 1. 10-14 *', "Italian draughts"),
        ('[GameType "21,W,10,10,N2,0"] *', "10x10 draughts"),
        ('[GameType "77"] *', "GameType 77"),
        ('[Variant "Russian"] 1. c3-d4 *', "Russian"),
        ("1. 32-28 19-23 2. 28x19 14x23 2-0", "international draughts (10x10)"),
        ('[FEN "W:W31-50:B1-20"] *', "international draughts (10x10)"),
        ('[FEN "W:WKc3:BKh8"] *', "Russian"),
        ("1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. a3-b4 e5-d4 4. e3:c5 b6:d4 5. b4-h8", "Russian"),
    ],
)
def test_other_variants_are_refused_by_name(text, name):
    (result,) = results(text)
    assert result.startswith("ERROR") and name in result


def test_the_game_tag_wins_over_the_default():
    assert results("22-18 *", "hunting")[0].startswith("B:W18,21,23")
    assert results('[GameType "21"] ' + PLAIN, "hunting") == [AFTER]


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b"", "there is no game in"),
        (b"Dear reader,\nnothing here.\n", "there is no game in"),
        (bytes(range(256)) * 8, "is a binary file"),
        (bytes(500), "is a binary file"),
        (b"PK\x03\x04 10-14", "unpack it first"),
        (b"{\\rtf1 10-14}", "save it as plain text"),
        (b"words\n" * 20_000, "line 10001: 10000 lines in a row are not PDN"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_pdn_is_refused(tmp_path, data, error):
    (tmp_path / "x.pdn").write_bytes(data)
    with pytest.raises(ClauseboardError, match=error):
        read_game(tmp_path / "x.pdn")


def test_files_past_the_limits_are_refused(tmp_path, monkeypatch):
    with open(tmp_path / "big.pdn", "wb") as file:
        file.truncate(syntax.MAX_BYTES + 1)
    with pytest.raises(ClauseboardError, match="larger than the limit of 64 MB"):
        read_game(tmp_path / "big.pdn")
    monkeypatch.setattr(syntax, "MAX_GAMES", 3)
    assert len(Collection(TAGGED * 3)) == 3
    with pytest.raises(ClauseboardError, match="more than 3 games"):
        Collection(TAGGED * 4)


def test_the_replay_command(tmp_path):
    path = tmp_path / "three.pdn"
    path.write_text(f"Title\n{PLAIN}\n1. 10-14 22-17 2. 14-10 *\n{PLAIN}\n")
    error = 'game 2, line 3: move 2, "14-10": a man only steps forward'
    done = cli("replay", path)
    assert (done.returncode, done.stdout.splitlines()) == (1, [AFTER, f"ERROR {error}", AFTER])
    assert done.stderr.splitlines() == [
        'note: game 1, line 1: skipped "Title"',
        "clauseboard: 1 of 3 games could not be replayed",
    ]
    rows = [json.loads(line) for line in cli("replay", path, "--json").stdout.splitlines()]
    assert rows[1:] == [
        {"number": 2, "error": error},
        {"number": 3, "game": "english", "position": AFTER, "notes": []},
    ]
    path.write_text(PLAIN)
    assert cli("replay", path).returncode == 0
    missing = cli("replay", tmp_path / "none.pdn")
    assert missing.returncode == 1 and missing.stderr.endswith("no such file or folder\n")
