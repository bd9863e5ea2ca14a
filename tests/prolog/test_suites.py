"""Runs each plunit suite in plain swipl. A stray choice point is a warning, and fails it."""

import pytest
from helpers import ROOT, run

SUITES = sorted((ROOT / "tests" / "prolog").rglob("*.plt"))
WITH_LARGE_SAMPLES = [suite for suite in SUITES if "sample_size" in suite.read_text("utf-8")]


def check(suite, slow):
    strict = ["--on-warning=status", "--on-error=status"]
    command = ["swipl", "-f", "none", *strict, "-g", "run_tests", "-t", "halt", "-s", suite]
    done = run(command, env={"CLAUSEBOARD_SLOW": str(int(slow))})
    assert done.returncode == 0, done.stdout + done.stderr
    assert "passed" in done.stdout + done.stderr


@pytest.mark.parametrize("suite", SUITES, ids=lambda path: path.stem)
def test_suite(suite):
    check(suite, slow=False)


@pytest.mark.slow
@pytest.mark.parametrize("suite", WITH_LARGE_SAMPLES, ids=lambda path: path.stem)
def test_suite_with_large_samples(suite):
    check(suite, slow=True)
