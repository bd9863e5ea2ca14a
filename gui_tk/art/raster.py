"""Shapes as smooth pixels. Tk's canvas has no antialiasing, so they are drawn large and shrunk."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from gui_tk.art.shapes import Disc, Figure, Label, Poly, Shape, bounds, moved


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
    over = 4 if max(width, height) < 130 else 2
    return Sprite(painted(moved(figure, -left, -top, unit), width, height, over), left, top)


def painted(
    shapes: Figure, width: int, height: int, over: int = 2, ground: str | None = None
) -> Image.Image:
    """Shapes that are measured in pixels, drawn `over` times as large and shrunk."""
    # Tk is slow to show a large image that it can see through.
    image = Image.new("RGB" if ground else "RGBA", (width * over, height * over), ground or 0)
    for shape in moved(shapes, 0, 0, over):
        if any(len(colour or "") == len("#rrggbbaa") for colour in (shape.fill, shape.stroke)):
            layer = Image.new("RGBA", image.size)
            _draw(ImageDraw.Draw(layer), shape)
            image.alpha_composite(layer)
        else:
            _draw(ImageDraw.Draw(image), shape)
    return image.reduce(over)


def stamp(picture: Image.Image, figure: Figure, unit: int, x: int, y: int) -> None:
    """Draws `figure` on an RGB picture, with its middle at `x`, `y`."""
    if figure:
        image, left, top = sprite(figure, unit)
        picture.paste(image, (x + left, y + top), image)


def _draw(pen: ImageDraw.ImageDraw, shape: Shape) -> None:
    if isinstance(shape, Poly):
        _draw_poly(pen, shape)
        return
    if isinstance(shape, Label):
        from PIL import ImageFont

        font = ImageFont.load_default(max(1, shape.size))
        pen.text((shape.x, shape.y), shape.text, shape.fill, font, anchor="mm")
        return
    reach = max(0.501, shape.radius + shape.width / 2)  # Rounding must not turn the box over.
    box = (shape.x - reach, shape.y - reach, shape.x + reach - 1, shape.y + reach - 1)
    pen.ellipse(box, shape.fill, shape.stroke, max(1, round(shape.width)))


def _draw_poly(pen: ImageDraw.ImageDraw, shape: Poly) -> None:
    if shape.fill:
        pen.polygon(shape.points, shape.fill)
    if shape.stroke:
        points = shape.points + shape.points[:1] if shape.closed else shape.points
        pen.line(points, shape.stroke, max(1, round(shape.width)))
        for x, y in points:
            _draw(pen, Disc(x + 0.5, y + 0.5, shape.width / 2, shape.stroke))
