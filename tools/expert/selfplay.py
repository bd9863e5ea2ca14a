"""Runs selfplay.pl, and labels its positions for tune.py and learn.py."""

import io
import subprocess
from pathlib import Path

import numpy as np

CHECKERS = Path(__file__).resolve().parents[2] / "prolog" / "games" / "checkers"
POINTS_PER_LOGIT = 50  # a lead of 100 points expects 88% of the game's points
BEST, RANDOM, ASIDE, END = range(4)  # the roles of a row


def printed_by(goal):
    command = ["swipl", "-f", "none", "-g", goal, "-t", "halt", Path(__file__).with_suffix(".pl")]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def games(rules, seed, count, effort, evaluation):
    return printed_by(f"selfplay({rules}, {seed}, {count}, {effort}, {evaluation})")


def expectation(logit):
    return 1 / (1 + np.exp(-np.clip(logit, -30, 30)))


def labelled(printed, later):
    """The rows that do not end a game, and for each the mover's expected share of the point.

    That is its search score. Where the best move was played, it is blended with the label of the
    game's next row, which weighs `later`: the lambda-return of temporal-difference learning.
    """
    rows = np.loadtxt(io.BytesIO(printed), dtype=np.int64)
    side, role, score = rows[:, 3:6].T
    for_black, label = expectation(side * score / POINTS_PER_LOGIT), 0
    for row in reversed(np.flatnonzero(role != ASIDE)):
        share = later if role[row] == BEST else 0
        label = for_black[row] = share * label + (1 - share) * for_black[row]
    labels = np.where(side == 1, for_black, 1 - for_black)
    return rows[role != END], labels[role != END].astype(np.float32)
