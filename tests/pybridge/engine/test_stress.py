"""A short, seeded run of each part of benchmarks/stress.py."""

import sys

import pytest
from helpers import run


@pytest.mark.parametrize(
    ("part", "count"), [("cancels", 3), ("interrupts", 100), ("memory", 240), ("kills", 2)]
)
def test_nothing_breaks(part, count):
    done = run([sys.executable, "benchmarks/stress.py", part, "--count", count, "--seed", 1])
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert str(count) in done.stdout
