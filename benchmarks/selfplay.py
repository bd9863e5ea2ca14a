"""Runs selfplay.pl, and labels its positions for tune.py and learn.py."""

import io
import subprocess
from pathlib import Path

import numpy as np

CHECKERS = Path(__file__).resolve().parent.parent / "prolog" / "games" / "checkers"
POINTS_PER_LOGIT = 50  # a lead of 100 points expects 88% of the game's points
CAPTURE, RANDOM, END = 1, 2, 4  # the roles of a row


def printed_by(goal):
    command = ["swipl", "-f", "none", "-g", goal, "-t", "halt", Path(__file__).with_suffix(".pl")]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def games(rules, seed, count, depth, judge):
    return printed_by(f"selfplay({rules}, {seed}, {count}, {depth}, {judge})")


def expectation(logit):
    return 1 / (1 + np.exp(-np.clip(logit, -30, 30)))


def labelled(printed, later):
    """The rows with no capture, and for each the mover's expected share of the point.

    That is a blend of its search score and, with the weight `later`, the next row's label: the
    lambda-return of temporal-difference learning. What follows a random move does not count.
    """
    rows = np.loadtxt(io.BytesIO(printed), dtype=np.int64)
    side, role, score = rows[:, 3:6].T
    for_black, label = expectation(side * score / POINTS_PER_LOGIT).tolist(), 0
    for row, share in reversed(list(enumerate(np.where(role >= RANDOM, 0, later).tolist()))):
        label = for_black[row] = share * label + (1 - share) * for_black[row]
    labels = np.where(side == 1, for_black, 1 - np.array(for_black))
    quiet = role & (CAPTURE | END) == 0
    return rows[quiet], labels[quiet].astype(np.float32)
