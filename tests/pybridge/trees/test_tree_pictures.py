"""Trees as PNG and PDF."""

import io
from xml.etree import ElementTree

import pytest
from helpers import cli
from PIL import Image, ImageColor, PdfParser

from pybridge import ClauseboardError
from pybridge.svg import document
from pybridge.trees import picture
from pybridge.trees.tree import TEXTBOOK_EXAMPLE, Recording, textbook
from pybridge.trees.tree_drawing import COLOURS, draw
from pybridge.trees.tree_export import export


@pytest.fixture
def example():
    return Recording(textbook(TEXTBOOK_EXAMPLE)[0], "alphabeta", 2).wait()


def test_the_png_has_each_card_where_the_svg_has_it(example, tmp_path):
    assert cli("tree", TEXTBOOK_EXAMPLE, "-o", tmp_path / "a b.PNG").returncode == 0
    image = Image.open(tmp_path / "a b.PNG")
    width = int(ElementTree.fromstring(export(example, "svg")).get("width"))
    assert (image.format, image.width) == ("PNG", picture.SCALE * width)
    drawing = draw(example, set(example.inner_nodes()))
    for card in drawing.cards.values():
        x = card.x + (width - drawing.width) / 2 - card.width / 2 + 3
        pixel = image.getpixel((x * picture.SCALE, (card.y + 8) * picture.SCALE))
        assert pixel == ImageColor.getrgb(COLOURS[card.kind][0])


def test_a_pdf_replaces_a_pdf_and_nothing_else(tmp_path):
    path = tmp_path / "tree.pdf"
    for _ in range(2):
        assert cli("tree", "--depth", "2", "-o", path).returncode == 0
    assert len(PdfParser.PdfParser(buf=path.read_bytes()).pages) == 1
    path.write_text("my notes")
    assert "another kind" in cli("tree", "-o", path).stderr
    assert path.read_text() == "my notes"


def test_a_wide_tree_gets_fewer_pixels_and_a_huge_one_is_refused():
    wide = picture.converted(document(16_000, 20, []), "png")
    assert Image.open(io.BytesIO(wide)).size == (32_000, 40)
    with pytest.raises(ClauseboardError, match="too large"):
        picture.converted(document(90_000, 400, []), "pdf")


def test_a_computer_with_no_fonts_still_gets_a_picture(example, monkeypatch):
    monkeypatch.setattr(picture, "_FONTS", (("no such.ttf", "no such.ttf", 1.0),))
    monkeypatch.setattr(picture, "_font", picture._font.__wrapped__)
    assert picture.converted(export(example, "png"), "png").startswith(b"\x89PNG")
