"""A class's tournament: downloads, Swiss rounds and the page."""

import json
import random
import re
import zipfile
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from helpers import ROOT

from clauseboard.cli import main
from pybridge.match import Match
from pybridge.match.swiss import next_round
from pybridge.play.players import Player

GAME = ["--game", str(ROOT / "examples" / "tictactoe.pl")]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("count", "sides", "rounds"), [(6, 2, 3), (9, 2, 5), (61, 2, 9), (32, 3, 5)]
)
def test_nobody_meets_twice_or_rests_twice(count, sides, rounds):
    chooser = random.Random(count)
    players, past = [Player("level", name=str(n)) for n in range(count)], []
    for _ in range(rounds):
        players.sort(key=lambda player: int(player.name) + 3 * chooser.random())
        past.append(next_round(players, sides, past))
        assert len({p for group in past[-1] for p in group}) == count - count % sides
    pairs = [frozenset(pair) for groups in past for g in groups for pair in combinations(g, 2)]
    assert len(pairs) == len(set(pairs))
    played = Counter(player for groups in past for group in groups for player in group)
    assert min(played[player] for player in players) >= rounds - 1


def test_when_all_have_met_they_meet_again():
    a, b, c, d = players = [Player("level", name=name) for name in "abcd"]
    past = [[(a, b), (c, d)], [(a, c), (b, d)], [(a, d), (b, c)], [(a, b), (c, d)]]
    assert next_round(players, 2, past) == [(a, c), (b, d)]


def test_winners_meet_winners():
    match = Match(GAME[1], ["medium", *["random"] * 7], swiss=2, games=1, seed=3)
    match.run(1)
    first = {p: game.points[side] for game in match.played[:4] for side, p in game.seats.items()}
    order = [first[player] for group in match.rounds[1] for player in group]
    assert len(match.played) == match.game_count == 8 and len(set(order)) > 1
    assert order[0] == order[1] == 1 and order[-1] == order[-2] == 0


def test_swiss_rounds_resume_to_the_same_games(capsys, monkeypatch):
    command = ["match", *["random"] * 5, *GAME, "--swiss", "3", "--jobs", "1", "--json"]
    assert main([*command, "--no-save"]) == 0
    whole, real, played = json.loads(capsys.readouterr().out), Match._play, []

    def play(self, fixture):
        played.append(fixture.number)
        if len(played) == 7:
            raise KeyboardInterrupt
        return real(self, fixture)

    monkeypatch.setattr(Match, "_play", play)
    assert main(command) == 130
    assert "Stopped after 6 of 12 games" in capsys.readouterr().err
    assert main([*command, "--resume", "--html", "page.html"]) == 0
    assert json.loads(capsys.readouterr().out) == whole and played[7:] == [7, 8, 9, 10, 11, 12]
    assert Path("page.html").read_text().count("<td>bye</td>") == 3


def test_a_download_plays_under_its_students_names(capsys):
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.writestr("Zoë <b>_1_assignsubmission_file/lesson2.pl", "evaluate(_, _, 0).")
        archive.writestr("No Bot_2_assignsubmission_file/essay.pdf", "")
    options = [*GAME, "--games", "2", "--html", "page.html"]
    assert main(["match", "all.zip:depth=1", "hard:depth=4", *options]) == 0
    notes = capsys.readouterr().err
    assert "No Bot: no Prolog file was sent" in notes and "by No Bot: there is no program" in notes
    page = Path("page.html").read_text("utf-8")
    names = re.findall(r'scope="row">(.*?)</th>', page)
    assert sorted(names[:2]) == ["Zoë &lt;b&gt;", "hard:depth=4"] and names[2] == "No Bot"
    assert names[3:] == names[:3]
    assert re.findall(r">([\d.]+/\d)<", page)[-3:] == ["2/2", "0/2", "0/2"]
    assert not re.search(r"<b>|<script|<link|src=|http", page)
    assert main(["match", "all.zip:depth=1", "hard:depth=4", *options, "--resume"]) == 0
    assert "Saved so far: 6 of 6 games" in capsys.readouterr().err
