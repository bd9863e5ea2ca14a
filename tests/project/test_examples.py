"""The example games count their moves as an independent count in Python does."""

import pytest
from helpers import cli

from pybridge import Game

WAYS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def run_from(board, x, y, way, player):
    cells = []
    while board.get((x := x + way[0], y := y + way[1])) == player:
        cells.append((x, y))
    return cells, (x, y)


def in_a_row(board, length):
    return any(
        len(run_from(board, *cell, way, owner)[0]) >= length - 1
        for cell, owner in board.items()
        for way in WAYS
    )


def tictactoe(board, player):
    free = [(x, y) for x in range(3) for y in range(3) if (x, y) not in board]
    return [] if in_a_row(board, 3) else [board | {cell: player} for cell in free]


def connect_four(board, player):
    tops = [(x, sum(column == x for column, _ in board)) for x in range(7)]
    return [] if in_a_row(board, 4) else [board | {top: player} for top in tops if top[1] < 6]


def reversi(board, player):
    def placings(player):
        for cell in ((x, y) for x in range(8) for y in range(8) if (x, y) not in board):
            runs = (run_from(board, *cell, way, -player) for way in WAYS)
            if turned := [c for cells, end in runs if board.get(end) == player for c in cells]:
                yield board | dict.fromkeys([cell, *turned], player)

    return list(placings(player)) or ([board] if any(placings(-player)) else [])


def count(moves, board, player, depth):
    if depth == 0:
        return 1
    return sum(count(moves, after, -player, depth - 1) for after in moves(board, player))


def four(columns):
    board, player = {}, 1
    for column in columns:
        board[int(column) - 1, sum(x == int(column) - 1 for x, _ in board)] = player
        player = -player
    return board


def othello(squares):
    board, player = {(3, 3): -1, (4, 4): -1, (3, 4): 1, (4, 3): 1}, 1
    for square in squares:
        cell = "abcdefgh".index(square[0]), int(square[1]) - 1
        board, player = next(after for after in reversi(board, player) if cell in after), -player
    return board


PASSING = ["d3", "c3", "b3", "b2", "f5", "a3", "a1"]


@pytest.mark.parametrize(
    ("moves", "played", "board", "depth"),
    [
        (tictactoe, "", {}, 3),
        (tictactoe, "152", {(0, 0): 1, (1, 1): -1, (1, 0): 1}, 6),
        (connect_four, "", {}, 4),
        (connect_four, "4444433355", four("4444433355"), 4),  # Wins, and a column that fills.
        (reversi, "", othello([]), 4),
        (reversi, PASSING, othello(PASSING), 4),
    ],
)
def test_move_counts(moves, played, board, depth):
    game = Game(moves.__name__)
    for move in played:
        game.play(move)
    assert game.perft(depth) == count(moves, board, (-1) ** len(played), depth)


def test_reversi_passes_only_when_it_must():
    game = Game("reversi")
    for move in [*PASSING, "c1"]:
        game.play(move)
    assert [str(move) for move in game.legal_moves()] == ["pass"]


def einstein(board, player):
    """For each roll, the boards that can follow. A stone is its number times its player."""
    own = {stone * player: cell for cell, stone in board.items() if stone * player > 0}
    if not own or board.get((3 - 2 * player,) * 2, 0) * player < 0:
        return
    for die in range(1, 7):
        below = max((number for number in own if number <= die), default=None)
        above = min((number for number in own if number >= die), default=None)
        for number in {below, above} - {None}:
            x, y = own[number]
            rest = {cell: stone for cell, stone in board.items() if cell != (x, y)}
            for to in ((x + player, y), (x, y + player), (x + player, y + player)):
                if min(to) >= 1 and max(to) <= 5:
                    yield rest | {to: number * player}


def test_einstein_with_stones_gone_and_ends_in_sight():
    board = {(2, 3): -1, (4, 5): -6, (2, 1): 2, (4, 4): 5}
    stones = "stone(blue,1,2/3),stone(blue,6,4/5),stone(red,2,2/1),stone(red,5,4/4)"
    assert Game("einstein", f"turn(red,none,[{stones}])").perft(6) == count(einstein, board, 1, 3)


def kalah(holes, player):
    """The mover's six pits and store come first, and then the other side's."""
    for pit in range(6) if any(holes[:6]) and any(holes[7:13]) else ():
        after, last = [*holes[:pit], 0, *holes[pit + 1 :]], pit
        for _ in range(holes[pit]):
            last = (last + 1) % 13
            after[last] += 1
        if last < 6 and after[last] == 1 and after[12 - last]:
            after[6] += 1 + after[12 - last]
            after[last] = after[12 - last] = 0
        if holes[pit]:
            yield after if last == 6 else after[7:] + after[:7]


@pytest.mark.parametrize(
    "holes", [[4] * 6 + [0] + [4] * 6 + [0], [1, 0, 13, 0, 2, 15, 5, 0, 1, 0, 0, 2, 1, 8]]
)
def test_kalah_with_captures_laps_and_ends(holes):
    game = Game("kalah", f"kalah(south,{holes[:6]}-{holes[6]},{holes[7:13]}-{holes[13]})")
    assert game.perft(5) == count(kalah, holes, 1, 5)


@pytest.mark.parametrize(
    ("columns", "decided"), [("41424", 0), ("414243", 1), ("44553", -1), ("4455", 0)]
)
def test_connect_four_sees_the_threats_that_decide(columns, decided):
    game = Game("connect_four")
    for column in columns:
        game.play(column)
    query = "to_move(Position, _P), score(Position, _P, _S), Sign is _S // 5000"
    done = cli("ask", "--game", "connect_four", "--position", game.position, query)
    assert done.stdout.strip() == f"Sign = {decided}"
