"""The evaluation of patterns.pl in numpy, for learn.py to fit. It scores in logits."""

import gzip

import numpy as np
from selfplay import CHECKERS, POINTS_PER_LOGIT, expectation

INPUTS, UNITS, PATTERNS = 128, 512, 3**8
BITS = np.array([square + square // 8 for square in range(32)])
WINDOWS = [
    [4 * y + x // 2 for y in range(top, top + 4) for x in range(left, left + 4) if (x + y) % 2]
    for top in (0, 2, 4)
    for left in (0, 2, 4)
]
PLACES = 2 * len(WINDOWS) * PATTERNS
SIGNS = np.resize(np.float32([0.1, -0.1]), UNITS)
SIXTEENTHS = 0.1 * POINTS_PER_LOGIT * 16  # of a point, for a weight of 1

# The inputs times this give each window's number, the count of kings, and the material.
SUMMARY = np.zeros((4, 32, len(WINDOWS) + 2), np.float32)
for number, squares in enumerate(WINDOWS):
    SUMMARY[:, squares, number] = np.outer([1, 2, 1, 2], 3 ** np.arange(8))
SUMMARY[2:, :, -2] = 1
SUMMARY[:, :, -1] = np.float32([[100], [-100], [130], [-130]]) / POINTS_PER_LOGIT


def packed(rows):
    """The inputs for rows of selfplay.pl, eight to a byte."""
    own, enemy, kings, side = rows[:, :4].T

    def squares(sets):
        bits = np.unpackbits(sets.astype("<i8").view("u1").reshape(-1, 8), 1, bitorder="little")
        return np.where(side[:, None] == 1, bits[:, BITS], bits[:, BITS[::-1]])

    sets = [each & mask for mask in (~kings, kings) for each in (own, enemy)]
    return np.packbits(np.hstack([squares(each) for each in sets]), 1)


class Network:
    """All its `numbers` lie in one array, of which the three parts are views."""

    def __init__(self):
        self.numbers = np.zeros(PLACES + (INPUTS + 1) * UNITS, np.float32)
        self.patterns = self.numbers[:PLACES]
        self.weights = self.numbers[PLACES:-UNITS].reshape(INPUTS, UNITS)
        self.bias = self.numbers[-UNITS:]

    def run(self, inputs):
        """The logits, the sums of the units, and the places of the patterns."""
        seen = inputs @ SUMMARY.reshape(INPUTS, -1)
        tables = (seen[:, -2:-1] > 0) * len(WINDOWS) + np.arange(len(WINDOWS))
        places = seen[:, :-2].astype(int) + tables * PATTERNS
        sums = inputs @ self.weights
        sums += self.bias
        np.maximum(sums, 0, out=sums)
        return seen[:, -1] + self.patterns[places].sum(1) + sums @ SIGNS, sums, places

    def error(self, boards, labels):
        logits = self.run(np.unpackbits(boards, 1).astype(np.float32))[0]
        return np.mean((expectation(logits) - labels) ** 2)

    def slope(self, boards, labels):
        """How the cross-entropy changes with each of the numbers."""
        inputs = np.unpackbits(boards, 1).astype(np.float32)
        logits, sums, places = self.run(inputs)
        misses = (expectation(logits) - labels) / len(labels)
        counts = (sums > 0).astype(np.float32)
        parts = [
            np.bincount(places.ravel(), np.repeat(misses, len(WINDOWS)), PLACES),
            ((inputs.T * misses) @ counts * SIGNS).ravel(),
            misses @ counts * SIGNS,
        ]
        return np.concatenate(parts, dtype=np.float32)

    def write(self, rules):
        """A byte for each pattern, then two for each weight, both with half their range added."""
        patterns = np.clip(np.rint(self.patterns * POINTS_PER_LOGIT), -128, 127) + 128
        weights = np.rint(self.numbers[PLACES:] * SIXTEENTHS) + 2**15
        content = patterns.astype("u1").tobytes() + weights.astype(">u2").tobytes()
        path_of(rules).write_bytes(gzip.compress(f"{rules}/patterns\n".encode() + content, mtime=0))

    def read(self, rules):
        content = gzip.decompress(path_of(rules).read_bytes()).partition(b"\n")[2]
        self.patterns[:] = (np.frombuffer(content[:PLACES], "u1") - 128.0) / POINTS_PER_LOGIT
        self.numbers[PLACES:] = (np.frombuffer(content[PLACES:], ">u2") - 2.0**15) / SIXTEENTHS


def path_of(rules):
    return CHECKERS / "data" / rules / "patterns.gz"
