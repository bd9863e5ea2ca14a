"""The manual's examples give what it says they give, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest
from helpers import ROOT, cli, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
QUERIES = re.findall(
    r"^\?- (.*)\n((?:\w+ = .*\n)+)", (ROOT / "docs" / "scripts.md").read_text("utf-8"), re.MULTILINE
)


def test_python_examples():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "scripts.md"), module_relative=False)
    assert (failed, tried > 5) == (0, True)


def test_prolog_queries():
    assert len(QUERIES) == 3
    hide = "set_prolog_flag(toplevel_print_anon, false)"
    for query, answer in QUERIES:
        done = run(
            ["swipl", "-q", "-f", "none", "-g", hide, "prolog/clauseboard.pl"], stdin=query + "\n"
        )
        assert done.stdout.strip() == answer.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(
        r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)", page.read_text("utf-8")
    ):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readmes_commands():
    lines = re.findall(
        r"^\./run (\w+ [^#\n]+|exercise)$", PAGES[0].read_text("utf-8"), re.MULTILINE
    )
    assert len(lines) == 4
    for line in lines:
        done = cli(*shlex.split(line))
        assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr
