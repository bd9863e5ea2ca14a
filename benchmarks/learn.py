"""Learns the expert's patterns by self-play, and rewrites data/RULES/patterns.gz.

    python benchmarks/learn.py english ../games

Each round plays games with what has been learnt so far, the first with the named terms. Then the
model of patterns.pl is fitted afresh to the labels of all the rounds. The games are kept in the
folder, and a round that is there already is not played again. Needs numpy.
"""

import argparse
import gzip
from pathlib import Path

import numpy as np
from selfplay import CHECKERS, POINTS_PER_LOGIT, expectation, games, labelled

# For each round: its games, the depth of their searches, and how many times its positions count.
ROUNDS = {
    "english": [(15_776, 1, 1), (24_385, 1, 1), (10_199, 2, 2), (2_798, 3, 3)],
    "hunting": [(33_782, 1, 1), (18_824, 1, 1), (10_640, 2, 2), (11_892, 2, 3)],
}
LAMBDA = 0.7  # how much of a label comes from later in the game
EPOCHS, HELD_OUT = 5, 5_000
UNITS, PATTERNS, BATCH = 128, 3**8, 1024
BITS = np.array([square + square // 8 for square in range(32)])
WINDOWS = [
    [4 * y + x // 2 for y in range(top, top + 4) for x in range(left, left + 4) if (x + y) % 2]
    for top in (0, 2, 4)
    for left in (0, 2, 4)
]
SIGNS = np.resize(np.float32([0.1, -0.1]), UNITS)


def examples(printed):
    """For each quiet position, its 128 inputs and its label."""
    rows, labels = labelled(printed, LAMBDA)
    own, enemy, kings, side = rows[:, :4].T

    def squares(sets):
        bits = np.unpackbits(sets.astype("<i8").view("u1").reshape(-1, 8), 1, bitorder="little")
        return np.where(side[:, None] == 1, bits[:, BITS], bits[:, BITS[::-1]])

    sets = [each & mask for mask in (~kings, kings) for each in (own, enemy)]
    return np.hstack([squares(each) for each in sets]), labels


class Model:
    """The three parts that patterns.pl describes, in logits."""

    def __init__(self, chooser):
        self.weights = (chooser.standard_normal((128, UNITS)) * 0.1).astype(np.float32)
        self.bias = np.zeros(UNITS, np.float32)
        self.patterns = np.zeros(2 * len(WINDOWS) * PATTERNS, np.float32)
        self._digits = np.zeros((4, 32, len(WINDOWS) + 2), np.float32)
        for number, squares in enumerate(WINDOWS):
            self._digits[:, squares, number] = np.outer([1, 2, 1, 2], 3 ** np.arange(8))
        self._digits[2:, :, -2] = 1
        self._digits[:, :, -1] = np.float32([[100], [-100], [130], [-130]]) / POINTS_PER_LOGIT

    def run(self, inputs):
        """The logits, the sums of the units, and the places of the patterns."""
        seen = inputs @ self._digits.reshape(128, -1)
        tables = (seen[:, -2:-1] > 0) * len(WINDOWS) + np.arange(len(WINDOWS))
        places = seen[:, :-2].astype(int) + tables * PATTERNS
        sums = np.maximum(inputs @ self.weights + self.bias, 0)
        return seen[:, -1] + self.patterns[places].sum(1) + sums @ SIGNS, sums, places

    def error(self, inputs, labels):
        return np.mean((expectation(self.run(inputs.astype(np.float32))[0]) - labels) ** 2)

    def to_bytes(self):
        """A byte for each pattern, then two for each weight, both with half their range added."""
        patterns = np.clip(np.rint(self.patterns * POINTS_PER_LOGIT), -128, 127) + 128
        weights = np.vstack([self.weights, self.bias]) * abs(SIGNS) * POINTS_PER_LOGIT * 16
        return patterns.astype("u1").tobytes() + (np.rint(weights) + 2**15).astype(">u2").tobytes()


def fit(inputs, labels, epochs, rate=0.03, decay=0.02, ridge=4):
    """Logistic regression by Adam, with a rate that falls to 0."""
    chooser = np.random.default_rng(0)
    model = Model(chooser)
    parts = [(model.weights, 1), (model.bias, 1), (model.patterns, 0.2)]
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part, _ in parts]
    batches = len(labels) // BATCH
    for step in range(epochs * batches):
        if step % batches == 0:
            order = chooser.permutation(len(labels))[: batches * BATCH].reshape(batches, BATCH)
        chosen = order[step % batches]
        batch = inputs[chosen].astype(np.float32)
        logits, sums, places = model.run(batch)
        misses = (expectation(logits) - labels[chosen]) / BATCH
        through = (sums > 0) * misses[:, None]
        by_place = np.bincount(places.ravel(), np.repeat(misses, len(WINDOWS)), len(model.patterns))
        slopes = [
            (batch.T @ through) * SIGNS,
            through.sum(0) * SIGNS,
            by_place.astype(np.float32) + ridge / len(labels) * model.patterns,
        ]
        now = rate * min((step + 1) / 100, 1 - step / (epochs * batches))
        for (part, pace), slope, (mean, square) in zip(parts, slopes, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / (step + 1)) * (slope * slope - square)
            part -= now * pace * mean / (np.sqrt(square) + 1e-9)
        model.weights *= 1 - now * decay
    return model


def write(rules, model):
    content = f"{rules}/patterns\n".encode() + model.to_bytes()
    (CHECKERS / "data" / rules / "patterns.gz").write_bytes(gzip.compress(content, mtime=0))


def refit(rules, rounds):
    """Prints the mean squared error on the last positions, which are not fitted."""
    *earlier, (last, last_labels, times) = rounds
    fitted = [*earlier, (last[:-HELD_OUT], last_labels[:-HELD_OUT], times)]
    repeated = [(inputs, labels) for inputs, labels, times in fitted for _ in range(times)]
    model = fit(*map(np.concatenate, zip(*repeated, strict=True)), EPOCHS)
    write(rules, model)
    error = model.error(last[-HELD_OUT:], last_labels[-HELD_OUT:])
    print(f"{sum(len(labels) for _, labels, _ in rounds):,} positions, error {error:.5f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", choices=list(ROUNDS))
    parser.add_argument("folder", type=Path, help="where the games are kept")
    args = parser.parse_args()
    args.folder.mkdir(exist_ok=True)
    rounds = []
    for number, (count, depth, times) in enumerate(ROUNDS[args.rules], 1):
        path = args.folder / f"{args.rules}{number}.txt"
        if not path.exists():
            if rounds:
                refit(args.rules, rounds)
            judge = "patterns" if rounds else "terms"
            path.write_bytes(games(args.rules, 10 + number, count, depth, judge))
        rounds.append((*examples(path.read_bytes()), times))
    refit(args.rules, rounds)


if __name__ == "__main__":
    main()
