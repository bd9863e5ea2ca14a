"""A short, seeded run of each part of benchmarks/stress.py."""

import sys

import pytest
from helpers import run

SLOW = [("cancels", 3), ("interrupts", 100), ("memory", 240), ("kills", 2)]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("part", "count"),
    [("interrupts", 15), *(pytest.param(*each, marks=pytest.mark.slow) for each in SLOW)],
)
def test_nothing_breaks(part, count):
    done = run([sys.executable, "benchmarks/stress.py", part, "--count", count, "--seed", 1])
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert str(count) in done.stdout
