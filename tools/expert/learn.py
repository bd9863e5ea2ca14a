"""Improves the expert's patterns by self-play, and rewrites data/RULES/patterns.gz.

    OPENBLAS_NUM_THREADS=1 python tools/expert/learn.py english --rounds 100

Each round plays games with what has been learnt so far, and then fits the network a little more
to the latest positions. The file is rewritten after every round. Needs numpy.
The shipped numbers come from several such runs, over 42 million positions in english and 14 million
in hunting, so a new one gives others. Write the book again afterwards: see book.pl.
"""

import argparse

import numpy as np
from network import INPUTS, PLACES, UNITS, Network, packed
from selfplay import games, labelled

LAMBDA = 0.7  # how much of a label comes from later in the game
MEMORY = 6_000_000  # the latest positions, which are fitted
VISITS, BATCH = 4, 2048  # how often each position is fitted in all, and how many at a time


class Learner:
    """Logistic regression by Adam. `average` is steadier than the network, and plays better."""

    def __init__(self, network, chooser):
        self.network, self.average, self.chooser = network, Network(), chooser
        self.average.numbers[:] = network.numbers
        self.steps = 0
        self.mean, self.square = np.zeros((2, len(network.numbers)), np.float32)
        is_pattern = np.arange(len(network.numbers)) < PLACES
        # A rare pattern must not leap at its first example, so its slope is damped.
        self.pace = np.where(is_pattern, 0.25, 1).astype(np.float32)
        self.damping = np.where(is_pattern, 2e-5, 1e-9).astype(np.float32)

    def fit(self, boards, labels, steps, rate):
        numbers = self.network.numbers
        for chosen in self.chooser.integers(len(labels), size=(steps, BATCH)):
            self.steps += 1
            slope = self.network.slope(boards[chosen], labels[chosen])
            self.mean += 0.1 * (slope - self.mean)
            self.square += max(0.002, 1 / self.steps) * (slope * slope - self.square)
            step = self.mean / (np.sqrt(self.square) + self.damping) + 0.005 * numbers
            numbers -= rate * min(1, self.steps / 100) * self.pace * step
            self.average.numbers += 0.005 * (numbers - self.average.numbers)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", choices=["english", "hunting"])
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--effort", type=int, default=4, help="how often a move's tree grows")
    parser.add_argument("--rate", type=float, default=0.012, help="of learning, at first")
    parser.add_argument("--seed", type=int, default=1, help="of the first round")
    parser.add_argument("--afresh", action="store_true", help="start from the named terms")
    args = parser.parse_args()
    chooser, network = np.random.default_rng(args.seed), Network()
    if args.afresh:
        network.weights[:] = chooser.standard_normal((INPUTS, UNITS)) * 0.1
    else:
        network.read(args.rules)
    learner = Learner(network, chooser)
    boards, labels = np.zeros((0, INPUTS // 8), "u1"), np.zeros(0, np.float32)
    for number in range(args.rounds):
        evaluation = "terms" if args.afresh and len(labels) < MEMORY else "patterns"
        printed = games(args.rules, args.seed + number, args.games, args.effort, evaluation)
        rows, new_labels = labelled(printed, LAMBDA)
        new_boards = packed(rows)
        error = learner.average.error(new_boards[::10], new_labels[::10])
        boards = np.concatenate([boards, new_boards])[-MEMORY:]
        labels = np.concatenate([labels, new_labels])[-MEMORY:]
        rate = args.rate * (1 - 0.9 * number / args.rounds)
        learner.fit(boards, labels, VISITS * len(rows) // BATCH, rate)
        learner.average.write(args.rules)
        print(f"round {number + 1}: {len(rows):,} new positions, error {error:.5f}", flush=True)


if __name__ == "__main__":
    main()
