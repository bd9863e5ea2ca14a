"""Shapes, measured in cell widths from the middle of a cell. Colours are #rrggbb or #rrggbbaa."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    width: float = 0


class Poly(NamedTuple):
    """A polygon, or with `closed` false a line. Corners and ends are round."""

    points: tuple[Point, ...]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    closed: bool = True


class Label(NamedTuple):
    """A few letters, with their middle at `x`, `y`."""

    x: float
    y: float
    radius: float
    text: str
    fill: str
    stroke: None = None
    width: float = 0

    @property
    def size(self) -> float:
        """The height of a font that fits it into the circle."""
        return self.radius * 3 / max(2, len(self.text))


Shape = Disc | Poly | Label
Figure = tuple[Shape, ...]


def line(points: Iterable[Point], colour: str, width: float) -> Poly:
    return Poly(tuple(points), None, colour, width, closed=False)


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> tuple[Point, ...]:
    """Points on an ellipse. Angles are degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * i / 28) for i in range(29))
    return tuple((x + rx * math.cos(a), y + ry * math.sin(a)) for a in angles)


def regular(*radii: float, corners: int, start: float = -90) -> tuple[Point, ...]:
    """A regular polygon with a corner at the angle `start`; with two radii, a star."""
    angles = (math.radians(start + 360 * i / corners) for i in range(corners))
    return tuple(
        (radii[i % len(radii)] * math.cos(a), radii[i % len(radii)] * math.sin(a))
        for i, a in enumerate(angles)
    )


def rounded(left: float, top: float, right: float, bottom: float, r: float) -> tuple[Point, ...]:
    """A rectangle with round corners."""
    corners = (
        (right - r, bottom - r),
        (left + r, bottom - r),
        (left + r, top + r),
        (right - r, top + r),
    )
    return tuple(
        p for i, at in enumerate(corners) for p in arc(*at, r, r, 90 * i, 90 * i + 90)[::4]
    )


def moved(figure: Iterable[Shape], dx: float, dy: float, scale: float = 1) -> Figure:
    def place(shape: Shape) -> Shape:
        width = shape.width * scale
        if not isinstance(shape, Poly):
            x, y = shape.x * scale + dx, shape.y * scale + dy
            return shape._replace(x=x, y=y, radius=shape.radius * scale, width=width)
        points = tuple((x * scale + dx, y * scale + dy) for x, y in shape.points)
        return shape._replace(points=points, width=width)

    return tuple(map(place, figure))


def arrow(dx: float, dy: float, fill: str, girth: float = 0.08) -> Figure:
    """An arrow from the middle of a cell to `dx`, `dy`."""
    length = math.hypot(dx, dy)
    tail, neck, tip = 0.2, length - 0.1 - girth * 3.6, length - 0.1
    half = [(tail, girth), (neck, girth), (neck, girth * 2.6)]
    outline = [*half, (tip, 0.0), *((along, -across) for along, across in reversed(half))]
    ux, uy = dx / length, dy / length
    points = tuple((a * ux - b * uy, a * uy + b * ux) for a, b in outline)
    return (Poly(points, fill, "#10131f", girth / 3),)


def crown(colour: str) -> Figure:
    """Half a cell wide, standing on the middle."""
    peaks = ((-0.25, -0.21), (0.0, -0.27), (0.25, -0.21))
    edge = ((-0.2, 0.0), peaks[0], (-0.11, -0.11), peaks[1], (0.11, -0.11), peaks[2], (0.2, 0.0))
    return (
        Poly(edge, colour, "#0a0c14", 0.016),
        *(Disc(x, y, 0.036, colour, "#0a0c14", 0.012) for x, y in peaks),
    )


def bounds(figure: Figure) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    spots = [
        (x, y, shape.width / 2 + (0 if isinstance(shape, Poly) else shape.radius))
        for shape in figure
        for x, y in (shape.points if isinstance(shape, Poly) else [(shape.x, shape.y)])
    ]
    return (
        min(x - reach for x, _, reach in spots),
        min(y - reach for _, y, reach in spots),
        max(x + reach for x, _, reach in spots),
        max(y + reach for _, y, reach in spots),
    )
