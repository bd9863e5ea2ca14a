"""Trees as PNG and PDF."""

import io

import pytest
from helpers import cli, cli_process
from PIL import Image, ImageColor, PdfParser

from pybridge import ClauseboardError
from pybridge.svg import document
from pybridge.trees import export
from pybridge.trees.drawing import COLOURS, INK
from pybridge.trees.recording import TEXTBOOK_EXAMPLE, Recording, textbook
from pybridge.trees.tree import Player


def test_the_png_has_each_node_and_its_value_where_the_drawing_has_them(tmp_path):
    assert cli("tree", TEXTBOOK_EXAMPLE, "-o", tmp_path / "a b.PNG").returncode == 0
    image = Image.open(tmp_path / "a b.PNG")
    assert (image.format, image.width, round(image.info["dpi"][0])) == ("PNG", 4 * 560, 384)
    tree = Recording(textbook(TEXTBOOK_EXAMPLE)[0], "alphabeta", 2).wait()
    drawing = Player(tree, tree.end).drawing()
    for drawn in drawing.nodes.values():
        x = drawn.x + (560 - drawing.width) / 2 - drawn.width / 2
        part = image.crop([4 * n for n in (x, drawn.y, x + drawn.width, drawn.y + drawn.height)])
        colours = [colour for _count, colour in sorted(part.getcolors(9999))]
        assert colours[-1] == ImageColor.getrgb(COLOURS[drawn.kind][0])
        assert (ImageColor.getrgb(INK) in colours) == bool(drawn.value)


@pytest.mark.parametrize(("name", "start"), [("t.png", b"\x89PNG"), ("t.pdf", b"%PDF")])
def test_a_picture_needs_nothing_to_have_run_before(name, start, tmp_path):
    assert cli_process("tree", "[1,2]", "-o", tmp_path / name).stderr == ""
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_proof_is_a_picture_too(tmp_path):
    assert cli("trace", "member(X, [1])", "--proof", tmp_path / "proof.png").returncode == 0
    assert Image.open(tmp_path / "proof.png").format == "PNG"


def test_a_pdf_replaces_a_pdf_and_nothing_else(tmp_path):
    path = tmp_path / "tree.pdf"
    for _ in range(2):
        assert cli("tree", "--depth", "2", "-o", path).returncode == 0
    assert len(PdfParser.PdfParser(buf=path.read_bytes()).pages) == 1
    path.write_text("my notes")
    assert "another kind" in cli("tree", "-o", path).stderr
    assert path.read_text() == "my notes"


def test_a_wide_tree_gets_fewer_pixels_and_a_huge_one_is_refused():
    wide = export.converted(document(16_000, 20, []), "png")
    assert Image.open(io.BytesIO(wide)).size == (32_000, 40)
    with pytest.raises(ClauseboardError, match="too large"):
        export.converted(document(90_000, 400, []), "pdf")


def test_with_no_font_a_picture_is_refused_and_not_left_blank():
    with pytest.raises(ClauseboardError, match="needs a font"):
        export.converted(document(20, 20, [], "no such font"), "png")
