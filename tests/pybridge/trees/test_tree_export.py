"""`clauseboard tree` and its formats."""

import json
import re
from xml.etree import ElementTree

import pytest
from helpers import ROOT, cli

from pybridge.trees.export import export
from pybridge.trees.recording import TEXTBOOK_EXAMPLE, Recording, textbook
from pybridge.trees.tree import Player


@pytest.fixture
def example():
    tree = Recording(textbook(TEXTBOOK_EXAMPLE)[0], "alphabeta", 2).wait()
    return Player(tree, tree.end)


def svg_texts(source):
    return [each.text for each in ElementTree.fromstring(source).iterfind(".//{*}text")]


def test_the_manual_shows_what_is_printed():
    done = cli("tree", TEXTBOOK_EXAMPLE)
    assert "pruned, as α = 3 ≥ β = 2: b2 b3" in done.stdout
    assert done.stdout in (ROOT / "docs" / "lab.md").read_text(encoding="utf-8")


def test_json_has_the_whole_tree():
    data = json.loads(cli("tree", "--json", "--game", "examples/tictactoe.pl").stdout)

    def count(node):
        return 1 + sum(map(count, node.get("children", [])))

    assert count(data["root"]) == data["nodes"] > 9
    assert (data["complete"], data["root"]["beta"]) == (True, None)


def test_dot_has_an_edge_into_each_node(example):
    dot = export(example, "dot")
    assert len(re.findall(r"^  n\d+ \[", dot, re.MULTILINE)) == 13
    assert (dot.count(" -> "), dot.count("dashed")) == (12, 2)


def test_svg_at_the_end_and_at_a_step(example):
    assert {"≤ 2", "12", "14", "pruned"} <= set(svg_texts(export(example, "svg")))
    example.go(example.tree.stop(0))
    early = svg_texts(export(example, "svg"))
    assert "14" not in early
    assert any(text.startswith("Cut-off") for text in early)


def test_a_large_tree_is_cut_down_to_a_slide():
    slide = cli("tree", "--depth", "4", "--format", "svg").stdout
    assert int(ElementTree.fromstring(slide).get("width")) < 1400
    assert len(cli("tree", "--open", "1").stdout.splitlines()) == 1 + 7 + 2


def test_a_file_is_written_in_the_format_of_its_name(tmp_path):
    done = cli("tree", "--game", "anima-quick", "--depth", "2", "-o", tmp_path / "a b.SVG")
    assert (done.returncode, done.stdout) == (0, "")
    assert "green" in svg_texts((tmp_path / "a b.SVG").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--algorithm", "expert"], "cannot be recorded"),
        (["--depth", "0"], "from 1 to 64"),
        (["-o", "tree.jpg"], ".svg, .png, .pdf"),
        (["7"], "at least one move"),
        (["[1,2]", "--game", "english"], "not both"),
        (["--position", "W:W:B21"], "over"),
        (["--algorithm", "mcts", "--playouts", "150000"], "at most 100000 nodes"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    done = cli("tree", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
