"""Saving a tree's SVG as it is, or painted as PNG or PDF. Only what tree_svg.py writes is known."""

from __future__ import annotations

import io
import math
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.records.files import FilePath
from pybridge.records.output import Kind, Output, is_svg, showing

if TYPE_CHECKING:
    from PIL import Image, ImageFont

KINDS: dict[str, Kind] = {"svg": is_svg, "png": showing(b"\x89PNG\r\n"), "pdf": showing(b"%PDF-")}
SCALE = 4
"""Pixels to a unit of the SVG, unless the picture would pass one of the next two limits."""
MOST_PIXELS, LONGEST_SIDE = 32_000_000, 32_000

_FONTS = (
    # plain, bold, and the size at which they are about as wide as the SVG's Helvetica
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf", 1.0),
    ("arial.ttf", "arialbd.ttf", 1.0),
    ("Arial.ttf", "Arial Bold.ttf", 1.0),
    ("DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf", 0.97),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", 0.88),
)
_SPELT = str.maketrans(
    {"α": "a", "β": "b", "∞": "inf", "≤": "<=", "≥": ">=", "−": "-", "▲": "^", "▼": "v"}
)
"""Pillow's own font, which is the last resort, lacks these."""

Point = tuple[float, float]


class PictureOutput(Output):
    """Is given an SVG, and writes it in `form`, which is one of KINDS."""

    def __init__(self, path: FilePath, form: str, inputs: Iterable[FilePath] = ()) -> None:
        super().__init__(path, KINDS[form], inputs)
        self._form = form

    def write(self, data: bytes) -> None:
        super().write(data if self._form == "svg" else converted(data.decode(), self._form))


def picture_output(path: Path) -> PictureOutput:
    """In the format that the file's name asks for."""
    form = path.suffix.lower().removeprefix(".")
    if form not in KINDS:
        raise ClauseboardError(Message("a picture is saved as .pdf, .png or .svg"))
    return PictureOutput(path, form)


def converted(svg: str, form: str) -> bytes:
    """The bytes of a "png" or a "pdf", which prints at the size of the SVG."""
    root = ElementTree.fromstring(svg)
    width, height = float(root.attrib["width"]), float(root.attrib["height"])
    room = min(math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / max(width, height))
    if room < 1:
        raise ClauseboardError(
            Message("this tree is too large for PNG or PDF; open less of it, or save it as .svg")
        )
    scale = min(SCALE, room)
    over = 2 if room >= 2 * SCALE else 1  # Pillow does not smooth the edges of shapes.
    painter = _Painter(width, height, scale * over)
    painter.paint(root, 0, 0)
    image, file = painter.image.reduce(over), io.BytesIO()
    if form == "png":
        image.save(file, "PNG", dpi=(96 * scale, 96 * scale))
    else:
        dots = max(96 * scale, max(image.size) / 199)  # A page is at most 200 inches long.
        title = root.findtext("{*}title")
        image.save(file, "PDF", resolution=dots, quality=95, subsampling=0, title=title)
    return file.getvalue()


@lru_cache(maxsize=32)
def _font(size: float, bold: bool) -> tuple[ImageFont.FreeTypeFont | ImageFont.ImageFont, bool]:
    """A font, and whether it has the signs of the searches."""
    from PIL import ImageFont

    for plain, heavy, factor in _FONTS:
        try:
            return ImageFont.truetype(heavy if bold else plain, size * factor), True
        except OSError:
            continue
    return ImageFont.load_default(size), False


class _Painter:
    def __init__(self, width: float, height: float, scale: float) -> None:
        from PIL import Image, ImageDraw  # Slow to import, and --help loads every command.

        size = round(width * scale), round(height * scale)
        self.image: Image.Image = Image.new("RGB", size, "white")
        self._pen, self._scale = ImageDraw.Draw(self.image), scale

    def paint(self, shape: ElementTree.Element, left: float, top: float) -> None:
        """`left` and `top` are the pixel that the shape is measured from."""

        def numbers(text: str) -> list[float]:
            return [float(n) * self._scale for n in re.findall(r"-?[\d.]+(?:e[-+]?\d+)?", text)]

        def length(name: str) -> float:
            return numbers(shape.get(name, "0"))[0]

        def colour(name: str) -> str | None:
            return None if shape.get(name) == "none" else shape.get(name)

        x, y, thick = left + length("x"), top + length("y"), length("stroke-width")
        match tag := shape.tag.rpartition("}")[2]:
            case "svg" | "g":
                across, down = numbers(shape.get("transform", "0 0"))
                for part in shape:
                    self.paint(part, left + across, top + down)
            case "rect":
                half = thick / 2
                box = x - half, y - half, x + length("width") + half, y + length("height") + half
                paints = colour("fill"), colour("stroke")
                self._pen.rounded_rectangle(box, length("rx") + half, *paints, round(thick))
            case "polygon":
                corners = map(numbers, shape.attrib["points"].split())
                self._pen.polygon([(left + a, top + b) for a, b in corners], colour("fill"))
            case "path":
                dashes = numbers(shape.get("stroke-dasharray", ""))
                for letter, pair in re.findall(r"([MLml])([^MLml]+)", shape.attrib["d"]):
                    start, (across, down) = (x, y), numbers(pair)
                    x, y = (left, top) if letter.isupper() else start
                    x, y = x + across, y + down
                    if letter in "Ll":
                        self._line(start, (x, y), shape.attrib["stroke"], thick, dashes)
            case "text":
                font, whole = _font(length("font-size"), shape.get("font-weight") == "bold")
                words = (shape.text or "").replace("\xa0", " ").translate({} if whole else _SPELT)
                anchor = "ls" if shape.get("text-anchor") == "start" else "ms"
                self._pen.text((x, y), words, colour("fill"), font, anchor)
            case _:
                assert tag == "title", tag

    def _line(self, a: Point, b: Point, colour: str, thick: float, dashes: list[float]) -> None:
        whole = math.dist(a, b) or 1
        stops = [0.0]
        while stops[-1] < whole:
            stops.append(min(whole, stops[-1] + (dashes[1 - len(stops) % 2] if dashes else whole)))
        along = [
            (a[0] + (b[0] - a[0]) * s / whole, a[1] + (b[1] - a[1]) * s / whole) for s in stops
        ]
        for ends in list(pairwise(along))[::2]:
            self._pen.line(ends, colour, max(1, round(thick)))
            for x, y in ends:
                half = thick / 2 - 0.5
                self._pen.ellipse((x - half, y - half, x + abs(half), y + abs(half)), colour)
