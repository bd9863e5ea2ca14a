"""Anima Trio's board, its positions as text, and what a window or a terminal is told."""

import random
from collections import Counter

import pytest

from pybridge import Game, InvalidPosition
from pybridge.engine import prolog_client
from pybridge.play import board
from pybridge.play.state import State

QUICK = "anima-quick"
OPPOSITE = {"red": "purple", "green": "yellow", "blue": "cyan"}
OPPOSITE |= {goal: house for house, goal in OPPOSITE.items()}
ELEMENTS = ("fire", "earth", "air")


def zones(name):
    return {cell: zone for cell, _, _, zone in prolog_client.ask("board.cells", game=name)["cells"]}


def scene(position, name=QUICK):
    return prolog_client.ask("board.scene", game=name, position=position)


@pytest.mark.parametrize(
    ("name", "cells", "house", "colour"), [("anima", 337, 28, 54), (QUICK, 121, 10, 18)]
)
def test_the_board(name, cells, house, colour):
    assert list(zones(name)) == list(range(1, cells + 1))
    assert Counter(zones(name).values()) == {
        **dict.fromkeys(OPPOSITE, house),
        **{f"warzone_{element}": colour for element in ELEMENTS},
        **{f"corner_{element}": 2 for element in ELEMENTS},
        "core": 1,
    }


def test_the_other_three_houses_line_up_like_their_opposites():
    assert Game(QUICK, players=["purple", "yellow", "cyan"]).position == (
        "cyan:cyan=A66,F76,A77,E87,F88,A89,E99,E100,F101,A102"
        ":purple=A1,A2,A3,E4,E5,E6,F7,F8,F9,F10"
        ":yellow=E75,E85,A86,E96,A97,F98,E108,A109,F110,F111"
    )


@pytest.mark.parametrize(
    ("players", "words"),
    [
        (["red", "purple"], "red and purple are on one axis"),
        (["red", "green", "blue", "cyan"], "cyan and blue are on one axis"),
        (["red"], "red is alone"),
        ([], "two or three players"),
        (["red", "red"], "red is named twice"),
        (["red", "Blue"], 'no house "Blue"; the houses are red, cyan'),
    ],
)
def test_impossible_players(players, words):
    with pytest.raises(InvalidPosition, match=words):
        Game(QUICK, players=players)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("red:red=F61:green=E11", "red has a piece on 61, which is on the black core"),
        ("red:red=F92:green=E71", "green has a piece on 71, which is on the black core"),
        ("red:red=F12:green=E11", "on 12, which is in the house of green"),
        ("red:red=F99:green=E11", "on 99, which is in the house of cyan"),
        ("red:red=F92:green=E92", "cell 92 has two pieces"),
        ("red:red=F92,F92:green=E11", "cell 92 has two pieces"),
        ("red:red=F92:purple=E93", "red and purple are on one axis"),
        ("red:red=F92:red=E93:green=E11", "red is named twice"),
        (f"red:green=E11:red=F92,{','.join(f'E{n}' for n in range(1, 11))}", "red has 11 pieces"),
        ("red:red=F122:green=E11", "no cell 122"),
        ("red:red=F0:green=E11", "no cell 0"),
        ("red:red=F99999999999999999999999:green=E11", "no cell 99999999999999999999999"),
        ("red:red=E92*:green=E11", "92 is resting, but only fire rests"),
        ("blue:red=F92:green=E11", "blue is to move, but has no pieces"),
        ("pink:red=F92:green=E11", 'no house "pink"'),
        ("red:red=F92:green=", "red is alone"),
        ("red:red=F1:green=E111", "red and green are both in their goals"),
        ("red:red=X92:green=E11", 'the piece "x92"'),
        ("red:red=F-3:green=E11", 'the piece "f-3"'),
        ("red:red=F:green=E11", 'the piece "f"'),
        ("W:W21-32:B1-12", "cannot read the position"),
        ("ÿµ", "cannot read the position"),
        ("red:red=ÿµ:green=E11", 'the piece "ÿµ"'),
        ("", "cannot read the position"),
        ("red:red=" + "F92," * 10_000, "cannot read the position"),
    ],
    ids=lambda value: value[:40],
)
def test_impossible_positions(position, words):
    with pytest.raises(InvalidPosition, match=words):
        Game(QUICK, position)


@pytest.mark.parametrize(
    "typed",
    [
        "Green: green = e11 : RED = a93, f92*,\r\n",
        '"green:red=F92*,A93:green=E11:blue="',
        "\ufeffgreen:red=F92*,\u00a0A93:green=E11.",
    ],
)
def test_positions_as_people_type_them(typed):
    assert Game(QUICK, typed).position == "green:red=F92*,A93:green=E11"


def crowded(name, chooser):
    """Two or three armies, thrown on the warzone cells nearest the core."""
    axes = chooser.sample(["red", "green", "blue"], chooser.choice([2, 3]))
    players = [chooser.choice([house, OPPOSITE[house]]) for house in axes]
    rows = prolog_client.ask("board.cells", game=name)["cells"]
    near = [cell for cell, x, y, zone in rows if "warzone" in zone and x * x + 0.75 * y * y < 17]
    cells = iter(chooser.sample(near, 10 * len(players)))
    armies = [
        f"{player}=" + ",".join(f"{chooser.choice('FEA')}{next(cells)}" for _ in range(10))
        for player in players
    ]
    return Game(name, ":".join([players[0], *armies]))


@pytest.mark.parametrize("name", ["anima", QUICK])
def test_what_holds_all_through_random_games(name):
    zone, seen = zones(name), Counter()
    for seed in range(8):
        chooser = random.Random(seed)
        game = crowded(name, chooser) if seed else Game(name)
        census = Counter((row[1], row[2]) for row in scene(game.position, name)["pieces"])
        positions = []
        while not game.outcome and len(positions) < 50:
            positions.append(game.position)
            moves = game.legal_moves()
            fights = [move for move in moves if set(str(move)) & set(">^")]
            move = game.play(chooser.choice(fights if fights and chooser.random() < 0.5 else moves))
            seen.update([len(move.hops), *(hop.kind for hop in move.hops)])
            pieces = scene(game.position, name)["pieces"]
            assert Counter((owner, kind) for _, owner, kind, _ in pieces) == census
            assert len({cell for cell, *_ in pieces}) == len(pieces)
            for cell, owner, _, _ in pieces:
                assert "warzone" in zone[cell] or zone[cell] in (owner, OPPOSITE[owner])
            assert Game(name, game.position).position == game.position
        while positions:
            game.undo()
            assert game.position == positions.pop()
    assert all(seen[kind] for kind in ("step", "push", "jump", 2))


def test_hops():
    game = Game(QUICK, "red:red=E81,A82,F90:green=A92")
    assert game.play("90-91>92").hops == (("step", 90, 91, None, None), ("push", 91, 92, 92, 94))
    assert game.play("94-93").hops == (("step", 94, 93, None, None),)
    assert game.play("82^105").hops == (("jump", 82, 105, None, None),)


def test_the_scene():
    shown = scene("red:red=F7,A72,E81,A82,F92*:green=F91*,E95")
    flags = {cell: flags for cell, _, _, flags in shown["pieces"] if flags}
    assert flags == {92: ["empowered", "resting"], 91: ["resting"], 95: ["empowered"]}
    extras = shown["extras"]
    assert extras["trios"] == [{"player": "red", "corner": 71, "cells": [72, 81, 82]}]
    assert extras["home"] == {"red": 1, "green": 0}
    assert extras["goals"] == {"red": "purple", "green": "yellow"}


@pytest.mark.parametrize("name", ["anima", QUICK])
def test_progress_starts_at_nothing(name):
    assert set(scene(Game(name).position, name)["progress"].values()) == {0}


def test_progress_ends_at_one():
    def progress(last):
        red = ",".join(f"F{cell}" for cell in (*range(1, 10), last))
        return scene(f"red:red={red}:green=E11")["progress"]["red"]

    assert [progress(18), progress(10)] == [pytest.approx(119 / 120), 1]


def test_the_editor_may_compose_an_impossible_position():
    pieces = [[61, "green", "air", []], [92, "red", "fire", ["empowered", "resting"]]]
    reply = prolog_client.ask("board.compose", game=QUICK, turn="red", pieces=pieces)
    assert reply["position"] == "red:red=F92*:green=A61"


@pytest.mark.parametrize(("cell", "rule"), [(112, None), (121, "hemmed_in"), (92, "cell_empty")])
def test_picking_a_piece_up(cell, rule):
    reason = State.start(QUICK).ask("board.refusal", cells=[cell])["reason"]
    assert (reason and reason["rule"]) == rule


@pytest.mark.parametrize(("name", "width"), [(QUICK, 80), ("anima", 88)])
def test_the_diagram_gives_every_cell_a_number(name, width):
    diagram = str(Game(name))
    assert max(map(len, diagram.splitlines())) <= width
    words = "".join(char if char.isdigit() else " " for char in diagram).split()
    standable = {cell for cell, zone in zones(name).items() if not zone.startswith("cor")}
    assert standable <= set(map(int, words))


def test_the_diagram_shows_rest_power_and_trios():
    diagram = str(Game(QUICK, "red:red=E81,A82,F91*,F92:green=E11"))
    assert "rF91* rF92+" in diagram
    assert "red: 0 of 4 in purple, a Trio on 81 and 82" in diagram


def march(position, start, goal, first=True):
    step = board.march(State.start(QUICK, position), start, goal, first=first)
    return step.stop.rule if step.stop else (step.move, step.path)


def test_a_march_takes_a_shortest_free_way():
    assert march("red:red=E90:green=E11", 90, 93) == ("90-91", [91, 92, 93])
    assert march("red:red=E59:green=E69", 59, 63) == ("59-50", [50, 40, 41, 42, 53, 63])
    assert march("red:red=E90,E92,E104:green=E11", 90, 93)[1] == [91, 80, 81, 93]
    assert march("red:red=E90:green=E11", 90, 90) == (None, [])


def test_a_march_uses_a_trio_but_not_to_pass_an_enemy():
    assert march("red:red=E81,A82,F103:green=E11", 103, 107)[0] == "103-104-105"
    assert march("red:red=E81,A82,F103:green=E92", 103, 107)[0] == "103-104"


@pytest.mark.parametrize(
    ("position", "goal", "first", "rule"),
    [
        ("red:red=E90:green=E79", 93, False, "enemy_near"),
        ("red:red=E90:green=E48,E58,E67", 57, True, "way_blocked"),
        ("red:red=E90:green=E93", 93, True, "cell_taken"),
        ("red:red=E90:green=E11", 61, True, "core_closed"),
        ("red:red=E90:green=E11", 111, True, "house_closed"),
        ("red:red=E90:green=E11", 500, True, "no_cell"),
        ("red:red=E91:green=E90", 93, True, "rivals_piece"),
        ("red:red=E91:green=E90", 93, False, "marcher_pushed"),
        ("red:red=E90:green=E111", 93, True, "game_over"),
    ],
)
def test_a_march_stops(position, goal, first, rule):
    assert march(position, 90, goal, first) == rule
