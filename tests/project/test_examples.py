"""The example games count their moves as an independent count in Python does."""

import pytest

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
