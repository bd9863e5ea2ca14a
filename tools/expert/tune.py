"""Tunes the expert's named terms by self-play, and rewrites its weights.pl.

    python tools/expert/tune.py english --afresh

Each round plays games with the current weights, and a logistic regression fits the weights to the
labels of selfplay.py. The same arguments and starting weights give the same result. Needs numpy.
"""

import argparse
import re
import sys

import numpy as np
from selfplay import CHECKERS, POINTS_PER_LOGIT, expectation, games, labelled, printed_by

WEIGHTS = CHECKERS / "expert" / "weights.pl"
FACT = re.compile(r"^weight\((\w+), (\w+), *(-?\d+), *(-?\d+)\)\.\n", re.MULTILINE)

LAMBDA = 0.88  # how much of a label comes from later in the game
RIDGE = 20  # keeps a weight near its untuned value unless the games say otherwise
MEMORY = 3  # the rounds whose games are fitted
# Adjudged games cannot show how to finish a won ending, so these terms are not fitted.
HELD = {"share": (40, 40), "pursuit": (20, 20), "refuge": (150, 150)}
UNTUNED = {"man": (840, 840), "king": (1100, 1100), **HELD}


def examples(printed):
    """For each quiet position, its amounts split between the two weights, and its label."""
    rows, labels = labelled(printed, LAMBDA)
    full = np.array([int(pieces).bit_count() / 24 for pieces in rows[:, 0] | rows[:, 1]])
    split = rows[:, 6:, None] * np.stack([full, 1 - full], axis=1)[:, None, :]
    return split.reshape(len(rows), -1), labels


def untuned(names):
    return {name: UNTUNED.get(name, (0, 0)) for name in names}


def fit(names, rows, labels):
    """Logistic regression by Newton's method: (full, bare) for each term, in tenths of a point."""
    start = np.ravel(list(untuned(names).values())) / (10 * POINTS_PER_LOGIT)
    ridge = np.repeat([1e9 if name in HELD else RIDGE for name in names], 2)
    weights = start.copy()
    for _ in range(15):
        expected = expectation(rows @ weights)
        gradient = rows.T @ (expected - labels) + ridge * (weights - start)
        curvature = (rows.T * (expected * (1 - expected))) @ rows + np.diag(ridge)
        weights -= np.linalg.solve(curvature, gradient)
    tenths = np.rint(weights * 10 * POINTS_PER_LOGIT).astype(int)
    return dict(zip(names, tenths.reshape(-1, 2).tolist(), strict=True))


def scaled(weights):
    """The same weights, such that one more man among 16 pieces is worth 100 points."""
    midgame = {name: (2 * full + bare) / 3 for name, (full, bare) in weights.items()}
    factor = 1000 / (midgame["man"] + 4 * midgame["share"])
    return {name: [round(factor * each) for each in pair] for name, pair in weights.items()}


def write_weights(rules, weights):
    text = WEIGHTS.read_text(encoding="utf-8")
    table = {}
    for game, name, full, bare in FACT.findall(text):
        table.setdefault(game, {})[name] = (int(full), int(bare))
    table[rules] = weights
    facts = [
        f"weight({game}, {name + ',':14}{full:6},{bare:6}).\n"
        for game, terms in table.items()
        for name, (full, bare) in terms.items()
    ]
    WEIGHTS.write_text(FACT.sub("", text) + "".join(facts), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", choices=["english", "hunting"])
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=900, help="in each round")
    parser.add_argument("--effort", "--depth", type=int, default=6, help="of each search")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="start from material alone")
    args = parser.parse_args()
    names = printed_by("term_names").decode().split()
    if args.afresh:
        write_weights(args.rules, untuned(names))
    rounds = []
    for number in range(args.rounds):
        printed = games(args.rules, args.seed + number, args.games, args.effort, "amounts")
        rounds.append(examples(printed))
        rows, labels = map(np.concatenate, zip(*rounds[-MEMORY:], strict=True))
        weights = fit(names, rows, labels)
        write_weights(args.rules, scaled(weights) if number == args.rounds - 1 else weights)
        print(f"round {number + 1}: {len(labels)} positions", file=sys.stderr)


if __name__ == "__main__":
    main()
