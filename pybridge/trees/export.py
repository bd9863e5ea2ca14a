"""Any tree as text, JSON, DOT, SVG, PNG or PDF."""

import io
import json
import math
import textwrap
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from pybridge import svg
from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.records.files import FilePath
from pybridge.records.output import Kind, Output, is_svg, showing
from pybridge.trees.drawing import COLOURS, EDGES, FAINT, MARGIN, PAPER, Drawing, Rect, Shape, Text
from pybridge.trees.path_tree import STANDINGS
from pybridge.trees.tree import Player, Translate

FORMATS: dict[str, Kind] = {
    "text": showing("─ ".encode()),
    "json": showing(b'{"game": ', b'"position": '),
    "dot": showing(b"digraph search {"),
    "svg": is_svg,
    "png": showing(b"\x89PNG\r\n"),
    "pdf": showing(b"%PDF-"),
}
"""Each with the test for an earlier file in that format."""
PICTURES = ("svg", "png", "pdf")
SCALE = 4
"""Pixels to a unit of the SVG, unless the picture would pass one of the next two limits."""
MOST_PIXELS, LONGEST_SIDE = 32_000_000, 32_000

_KEY = {
    "max": Message("MAX chooses"),
    "min": Message("MIN chooses"),
    "chance": Message("chance"),
    "pruned": Message("pruned"),
    **STANDINGS,
}


def format_of(path: Path, forms: Collection[str] = FORMATS) -> str:
    """The format that a file's name asks for. `forms` is FORMATS or PICTURES."""
    ending = path.suffix.lower().removeprefix(".")
    if (form := {"txt": "text", "gv": "dot"}.get(ending, ending)) in forms:
        return form
    if forms is PICTURES:
        raise ClauseboardError(Message("a picture is saved as .pdf, .png or .svg"))
    raise ClauseboardError(Message("a tree is saved as .svg, .png, .pdf, .dot, .json or .txt"))


class TreeOutput(Output):
    """A file in one of the FORMATS. For any picture, `save` is given the SVG."""

    def __init__(self, path: Path, form: str, inputs: Iterable[FilePath] = ()) -> None:
        super().__init__(path, FORMATS[form], inputs)
        self.form = form

    def save(self, text: str) -> None:
        as_pixels = self.form in ("png", "pdf")
        self.write(converted(text, self.form) if as_pixels else f"{text}\n".encode())


def export(player: Player[Any], form: str, translate: Translate = str) -> str:
    """The open part of the player's tree. DOT and the pictures show it at the player's step."""
    tree = player.tree
    caption = tree.summary().translated(translate)
    if form == "json":
        return json.dumps(tree.as_json(player))
    if form == "text":
        return "\n".join([*tree.as_text(player), "", caption])
    if player.now < tree.end:
        words = tree.explain(tree.current(player.now), player.now).words
        caption = " ".join(each.translated(translate) for each in words)
    drawing = player.drawing(translate, straight=True)
    if form == "dot":
        return "\n".join(_dot(drawing, caption))
    return slide(drawing, caption, translate)


def slide(drawing: Drawing, caption: str, translate: Translate = str, font: str = svg.SANS) -> str:
    """An SVG, with the caption and a key to the colours below the tree."""
    nodes, width, y = drawing.nodes.values(), round(max(drawing.width, 560)), drawing.height + 6
    shapes = [shape for drawn in nodes for shape in drawn.edges()]
    shapes += [shape for drawn in nodes for shape in drawn.shapes()]
    foot: list[Shape] = []
    for line in textwrap.wrap(caption, int((width - 2 * MARGIN) / 6.5)):
        foot.append(Text(width / 2, y, line, 12, FAINT))
        y += 16
    kinds = [kind for kind in _KEY if any(drawn.kind == kind for drawn in nodes)]
    for index, kind in enumerate(kinds):
        x = width / 2 + (index - (len(kinds) - 1) / 2) * 110
        name = _KEY[kind].translated(translate)
        foot += [Rect(x, y + 6, 102, 18, *COLOURS[kind]), Text(x, y + 6, name, 11, FAINT)]
    height, shift = round(y + 24 * bool(kinds)), round((width - drawing.width) / 2)
    tree = "\n".join(shape.as_svg() for shape in shapes)
    parts = [
        svg.element("title", svg.plain(caption)),
        svg.element("rect", width=width, height=height, fill=PAPER),
        svg.element("g", tree, transform=f"translate({shift} 0)"),
        *(shape.as_svg() for shape in foot),
    ]
    return svg.document(width, height, parts, font)


def converted(source: str, form: str) -> bytes:
    """An SVG as the bytes of a "png" or a "pdf", which prints at the size of the SVG."""
    from xml.etree import ElementTree

    from PIL import PdfImagePlugin, PngImagePlugin  # noqa: F401 - Saving needs them registered.

    root = ElementTree.fromstring(source)
    width, height = float(root.attrib["width"]), float(root.attrib["height"])
    scale = min(SCALE, math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / max(width, height))
    if scale < 1:
        raise ClauseboardError(
            Message("this tree is too large for PNG or PDF; open less of it, or save it as .svg")
        )
    letter = svg.document(9, 9, [svg.text(4, 4, "x", 9, FAINT)], root.attrib["font-family"])
    if svg.rendered(letter).getbbox() is None:
        raise ClauseboardError(
            Message("a PNG or PDF needs a font; install DejaVu, or save as .svg")
        )
    image, file = svg.rendered(source, scale, PAPER), io.BytesIO()
    if form == "png":
        image.save(file, "PNG", dpi=(96 * scale, 96 * scale))
    else:
        dots = max(96 * scale, max(image.size) / 199)  # A page is at most 200 inches long.
        title = root.findtext("{*}title")
        image.save(file, "PDF", resolution=dots, quality=95, subsampling=0, title=title)
    return file.getvalue()


def _dot(drawing: Drawing, caption: str) -> Iterator[str]:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    numbers = {drawn: number for number, drawn in enumerate(drawing.nodes.values())}
    yield "digraph search {"
    yield f"  graph [label={quoted(caption)}, ordering=out, fontname=Helvetica];"
    yield '  node [shape=box, style="filled,rounded", fontname=Helvetica];'
    yield "  edge [arrowhead=none, fontname=Helvetica, fontsize=10];"
    for drawn, number in numbers.items():
        fill, outline = COLOURS[drawn.kind]
        sign = {"max": "MAX ", "min": "MIN ", "pruned": "pruned"}.get(drawn.kind, "")
        more = f"+{drawn.hidden:,}" if drawn.hidden else ""
        label = quoted("\n".join(filter(None, (sign + drawn.value, drawn.note, more))))
        yield f'  n{number} [label={label}, fillcolor="{fill}", color="{outline}"];'
        for child in drawn.children:
            colour, width, dashed = EDGES[child.edge]
            title = f"{child.title} ({child.label})" if child.label else child.title
            yield (
                f"  n{number} -> n{numbers[child]} [label={quoted(title)}, "
                f'color="{colour}", penwidth={width}, style={"dashed" if dashed else "solid"}];'
            )
    yield "}"
