"""Shapes as SVG, and through that as smooth pixels: Tk's canvas has no antialiasing."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from gui_tk.art.shapes import Disc, Figure, Label, Shape, bounds, moved
from pybridge import svg


class Sprite(NamedTuple):
    """An image whose top left corner goes `left`, `top` from the middle of its cell."""

    image: Image.Image
    left: int
    top: int


@lru_cache(maxsize=256)
def sprite(figure: Figure, unit: int) -> Sprite:
    """`figure` for cells that are `unit` pixels wide."""
    edges = [edge * unit for edge in bounds(figure)]
    left, top = math.floor(edges[0]), math.floor(edges[1])
    width, height = max(1, math.ceil(edges[2]) - left), max(1, math.ceil(edges[3]) - top)
    return Sprite(painted(moved(figure, -left, -top, unit), width, height), left, top)


def painted(shapes: Figure, width: int, height: int, ground: str | None = None) -> Image.Image:
    """Shapes that are measured in pixels. Tk shows a large image faster if it has a `ground`."""
    return svg.rendered(svg.document(width, height, map(markup, shapes)), ground=ground)


def stamp(picture: Image.Image, figure: Figure, unit: int, x: int, y: int) -> None:
    """Draws `figure` on an RGB picture, with its middle at `x`, `y`."""
    if figure:
        image, left, top = sprite(figure, unit)
        picture.paste(image, (x + left, y + top), image)


def markup(shape: Shape) -> str:
    if isinstance(shape, Label):
        return svg.text(shape.x, shape.y, shape.text, shape.size, shape.fill)
    paint = _paint("fill", shape.fill) | _paint("stroke", shape.stroke)
    paint["stroke_width"] = shape.width
    if isinstance(shape, Disc):
        return svg.element("circle", "", cx=shape.x, cy=shape.y, r=shape.radius, **paint)
    name = "polygon" if shape.closed else "polyline"
    return svg.element(name, "", points=svg.points(shape.points), **paint)


def _paint(part: str, colour: str | None) -> dict[str, object]:
    if colour is None:
        return {part: "none"}
    return {part: colour[:7], f"{part}_opacity": int(colour[7:] or "ff", 16) / 255}
