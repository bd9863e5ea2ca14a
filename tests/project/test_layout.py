"""A game has one home."""

import re

from helpers import ROOT, cli_process, copy_of_source

SOURCE = ("prolog", "pybridge", "gui_tk", "clauseboard")
HOMES = ("prolog/games/", "gui_tk/games/", "prolog/course/", "prolog/core/catalogue.pl")
# English is also the language of the messages, so only the game's own spelling counts.
GAMES = re.compile(r"(?i:hunting|\banima\b|checkers|\btrio\b)|\benglish\b")


def test_only_the_entry_for_plain_prolog_names_a_game():
    files = (p for top in SOURCE for p in (ROOT / top).rglob("*.p[ly]"))
    named = {p.relative_to(ROOT).as_posix() for p in files if GAMES.search(p.read_text("utf-8"))}
    outside = {name for name in named if not name.startswith(HOMES)}
    # The draughts file names the games that Clauseboard does not play.
    assert outside == {"prolog/clauseboard.pl", "pybridge/records/pdn/draughts.py"}


def test_a_built_in_game_is_a_folder_and_a_line_in_the_catalogue(tmp_path):
    copy_of_source(tmp_path)
    home = tmp_path / "prolog" / "games" / "race"
    home.mkdir()
    (home / "metadata.pl").write_text(
        ':- module(race_metadata, [title/2, pdn/2]).\ntitle(_, "Race").\npdn(_, names([race])).\n'
    )
    (home / "race.pl").write_text(
        """:- module(race, []).
        :- use_module(metadata).
        start(_, 0).
        players(_, _, [a, b]).
        to_move(_, N, Player) :- I is N mod 2, nth0(I, [a, b], Player).
        move(_, N, N-M, M) :- N < 7, member(D, [3, 5]), M is N + D.
        outcome(_, N, draw("past seven")) :- N >= 7.
        evaluate(_, _, _, 0).
        notation(_, N-M, Text) :- A is N + 10, B is M + 10, format(string(Text), "~w-~w", [A, B]).
        position_text(_, N, Text) :- number_string(N, Text).
        read_position(_, Text, N) :- number_string(N, Text).
        """
    )
    catalogue = tmp_path / "prolog" / "core" / "catalogue.pl"
    line = "built_in(race, 'games/race/metadata', 'games/race/race').\n"
    text = catalogue.read_text().replace("\n%!  usual_game", f"{line}\n%!  usual_game")
    catalogue.write_text(text)
    here = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path)}}
    cli_process(
        "match", "easy", "mcts", "--game", "race", "--games", 2, "--save", "race.pdn", **here
    )
    ends = cli_process("replay", "race.pdn", **here).stdout.split()
    assert [int(end) >= 7 for end in ends] == [True, True]
    assert "race: the computer opens with 10-1" in cli_process("doctor", **here).stdout


def test_prolog_that_is_not_ascii_names_its_encoding():
    """Or Windows would read it in its own code page."""
    texts = [path.read_bytes() for path in (ROOT / "prolog").rglob("*.pl")]
    assert {b"\n:- encoding(utf8).\n" in text for text in texts if not text.isascii()} == {True}
