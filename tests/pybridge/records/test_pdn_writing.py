"""What is saved opens again whole, and damaged text gives only clear errors."""

import json
import random

import pytest
from helpers import ROOT

from pybridge import ClauseboardError
from pybridge.play.state import State
from pybridge.records.pdn import Collection, GamesFile, game_text, read_game, syntax
from pybridge.records.record import Node, Record

GAMES = ["hunting", "english", "anima", "anima-quick", "anima-mini"]
SAVED = ROOT / "tests" / "saved"
AWKWARD = [
    *'{}()[]"\\%;*$&\n ',
    *["&#125;", "&#38;", '\n[Event "x"]\n', '"]', "1-0", "11-15", "\n1. ", "Việt", "😀", "a"],
]


def contents(record):
    """All that a record holds, in a form that can be compared."""
    rows, stack = [], [record.root]
    while stack:
        node = stack.pop()
        state = node.state
        notes = (node.comment, node.preface, node.mark, node.glyphs, len(node.children))
        rows.append((state.game, state.position, state.clock, str(state.move), *notes))
        stack += node.children
    return {name: value for name, value in record.tags.items() if name != "Result"}, rows


def awkward(chooser):
    return "".join(chooser.choices(AWKWARD, k=chooser.randrange(6)))


def random_record(game, seed):
    chooser = random.Random(seed)
    players = list(State.start(game).players)
    players = chooser.sample(players, 2) if chooser.random() < 0.5 else None
    record = Record.starting_at(State.start(game, players=players))
    record.tags = {name: awkward(chooser).replace("\n", " ") for name in ("Event", "My_tag")}
    nodes = [record.root]
    for _ in range(chooser.randrange(90)):
        node = nodes[-1] if chooser.random() < 0.85 else chooser.choice(nodes)
        if node.state.legal_moves:
            nodes.append(node.play(chooser.choice(node.state.legal_moves)))
    for node in chooser.choices(nodes, k=8):
        node.comment = awkward(chooser).strip()
        if node.parent:
            node.mark = chooser.choice(["", "!", "?!", "??"])
            node.glyphs = chooser.choice([(), (7,), (14, 1)])
            if node is not node.parent.children[0]:
                node.preface = awkward(chooser).strip()
    return record


@pytest.mark.parametrize("game", GAMES)
def test_random_trees_survive_a_save(tmp_path, game):
    records = [random_record(game, seed) for seed in range(10 if "anima" not in game else 3)]
    GamesFile(tmp_path / "all.pdn").replace(records)
    games = Collection.read(tmp_path / "all.pdn")
    assert len(games) == len(records)
    for number, record in enumerate(records, 1):
        again = games.record(number)
        assert (contents(again), again.notes) == (contents(record), [])
        assert game_text(again) == game_text(record)


@pytest.mark.parametrize("game", GAMES)
def test_format_1_opens_whole(game):
    """The files in saved/ were written by a release. Add to them, and never change one."""
    expected = json.loads((SAVED / "expected.json").read_text())[f"{game}-1.pdn"]
    record = read_game(SAVED / f"{game}-1.pdn")
    root, first, second, *later = record.root.line()
    assert expected == {
        "game": root.state.game,
        "starts": root.state.turn,
        "plies": len(later) + 2,
        "position": later[-1].state.position,
    }
    assert record.tags == {"Event": 'Lớp "cờ" 1', "Date": "2026.12.25", "Result": "*"}
    assert (root.comment, second.comment) == ("Before the first move.", "Two lines,\nand {braces}.")
    assert (first.mark, first.glyphs, record.notes) == ("!?", (7,), [])
    assert (root.children[1].preface, len(root.children[1].children)) == ("Or", 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("old", ['[Site "Café"]\r\n10-14 1-0\r\n', '[Site "Café"]', "10-14 {Café}"])
def test_adding_a_game_leaves_the_file_as_it_was(tmp_path, encoding, old):
    path, record = tmp_path / "old.pdn", read_game(SAVED / "hunting-1.pdn")
    path.write_bytes(old.encode(encoding))
    first, record.tags["Event"] = contents(read_game(path)), "Très bien"
    GamesFile(path).add(record)
    assert path.read_bytes().startswith(old.encode(encoding))
    assert [contents(read_game(path, number)) for number in (1, 2)] == [first, contents(record)]


def test_the_written_form():
    text = (
        '[Event "A \\"B\\""] [Site "C:\\new"] [FEN "W:W22,27:B18,10,1"] 22x6* (22x15x6) 1x10? 1-0'
    )
    assert game_text(Collection(text).record(1)) == (
        '[Event "A \\"B\\""]\n[Site "C:\\new"]\n[Result "1-0"]\n[GameType "21"]\n'
        '[FEN "W:W22,27:B1,10,18"]\n[ClauseboardFormat "1"]\n\n'
        "1. 22x15x6 $7 (1. 22x15x6) 1x10? *\n"
    )


@pytest.mark.parametrize(
    ("game", "position", "move", "result"),
    [
        ("english", "B:W18:B14", "14x23", "1-0"),
        ("english", "W:W18:B14", "18x9", "0-1"),
        ("hunting", "W:W18:B14", "18x9", "1-0"),
        ("hunting", "W:WK27:B28", "27-32", "1/2-1/2"),
        ("hunting", "W:W30:B1", "30-26", "*"),
    ],
)
def test_the_result_comes_from_the_board(game, position, move, result):
    record = Record.starting_at(State.start(game, position))
    record.root.play(move)
    assert f'[Result "{result}"]' in game_text(record)


def test_a_stated_result_lasts_until_the_game_is_played_on():
    record = Collection("10-14 22-17 0-1").record(1)
    record.root.play("9-13")
    assert '[Result "0-1"]' in game_text(record)
    record.root.end().play("7-10")
    assert '[Result "*"]' in game_text(record)


def shuffling_kings(plies):
    return Collection('[FEN "B:WK32:BK1"]' + "1-5 32-28 5-1 28-32 " * (plies // 4)).record(1)


def test_a_long_game_needs_no_recursion():
    record = shuffling_kings(4000)
    assert contents(Collection(game_text(record)).record(1)) == contents(record)


def test_nesting_up_to_the_limit_survives_and_deeper_is_not_written(tmp_path):
    record = Record.starting_at(State.start("english", "B:WK32:BK1"))

    def branch(node, state):
        node.children = [Node(state, node), Node(state, node)]
        return node.children[1]

    # The first move of a variation has its rivals beside it, so each level takes two plies.
    states = [node.state for node in shuffling_kings(2 * syntax.MAX_NESTING + 4).root.line()[1:]]
    node = record.root
    for level in range(syntax.MAX_NESTING):
        node = branch(node, states[2 * level]).add(states[2 * level + 1])
    GamesFile(tmp_path / "deep.pdn").replace([record])
    saved = contents(record)
    branch(node, states[2 * syntax.MAX_NESTING])
    with pytest.raises(ClauseboardError, match="nested more than"):
        GamesFile(tmp_path / "deep.pdn").replace([record])
    assert contents(read_game(tmp_path / "deep.pdn")) == saved


def mutated(text, chooser):
    for _ in range(chooser.randrange(1, 6)):
        at, other = chooser.randrange(len(text) + 1), chooser.randrange(len(text) + 1)
        new = chooser.choice(
            [*AWKWARD, *"0123456789-x.:/>^K", "", "pass", *"٣ſÿµ", text[other : other + 30]]
        )
        text = text[:at] + new + text[at + chooser.choice([0, 0, 1, 2, 20]) :]
    return text


def check_damaged(text):
    """Every game of the text is refused in one line, or can be saved and read back."""
    try:
        games = Collection(text)
    except ClauseboardError:
        return 0
    loaded = 0
    for number in range(1, len(games) + 1):
        try:
            record = games.record(number)
        except ClauseboardError as error:
            assert str(error).startswith(
                (f"game {number}, line ", f"game {number} was played by")
            ) and "\n" not in str(error)
            assert "Prolog" not in str(error)
        else:
            loaded += 1
            assert games.ending(number).position == record.root.end().state.position
            assert contents(Collection(game_text(record)).record(1)) == contents(record)
    return loaded


def test_damaged_files_give_only_clear_errors():
    chooser = random.Random(1)
    samples = [path.read_text("utf-8", "replace") for path in sorted(SAVED.glob("*.pdn"))]
    loaded = sum(check_damaged(mutated(chooser.choice(samples), chooser)) for _ in range(400))
    assert 20 < loaded < 380
