"""Runs each plunit suite in plain swipl. A stray choice point is a warning, and fails it."""

import pytest
from helpers import ROOT, run

SUITES = sorted((ROOT / "tests" / "prolog").rglob("*.plt"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda path: path.stem)
def test_suite(suite):
    strict = ["--on-warning=status", "--on-error=status"]
    done = run(["swipl", "-f", "none", *strict, "-g", "run_tests", "-t", "halt", "-s", suite])
    assert done.returncode == 0, done.stdout + done.stderr
    assert "passed" in done.stdout + done.stderr
