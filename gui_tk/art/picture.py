"""A whole board as a PNG or an SVG."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from PIL import Image, ImageDraw

from gui_tk.art.layout import Layout
from gui_tk.art.raster import stamp
from gui_tk.art.shapes import Disc, Figure, Shape
from gui_tk.shell.theme import TABLE
from pybridge.play.board import Scene

Placed = tuple[int, Figure]
"""A figure, and the cell that it is drawn on."""


def tiles(layout: Layout) -> Iterator[Placed]:
    by_zone: dict[str, Figure] = {}
    for number, cell in layout.style.cells.items():
        if cell.zone not in by_zone:
            by_zone[cell.zone] = layout.style.tile(cell)
        yield number, by_zone[cell.zone]


def figures(layout: Layout, scene: Scene) -> list[Placed]:
    style = layout.style
    links = [(link.start, layout.link(link)) for link in style.links(scene.extras)]
    return links + [(piece.cell, style.piece(piece)) for piece in scene.pieces]


def numbers(layout: Layout) -> Iterator[tuple[float, float, str, str]]:
    """The middle, text and colour of each cell's number."""
    style = layout.style
    for number, (x, y) in layout.centres.items():
        if colour := style.number_colour(style.cells[number]):
            dx, dy = style.numbering.x * layout.unit, style.numbering.y * layout.unit
            yield x + dx, y + dy, str(number), colour


def image(layout: Layout, placed: Iterable[Placed] = (), *, numbered: bool = False) -> Image.Image:
    """The empty board, with `placed` on it."""
    picture = Image.new("RGB", (layout.width, layout.height), TABLE)
    for reach, colour in layout.style.backdrop():
        picture.paste(colour, layout.rectangle(reach))
    _stamp_all(picture, layout, tiles(layout))
    if numbered:
        from PIL import ImageFont

        pen = ImageDraw.Draw(picture)
        font = ImageFont.load_default(layout.style.numbering.height * layout.unit)
        for x, y, text, colour in numbers(layout):
            pen.text((x, y), text, colour, font, anchor="mm")
    _stamp_all(picture, layout, placed)
    return picture


def _stamp_all(picture: Image.Image, layout: Layout, placed: Iterable[Placed]) -> None:
    spare = 3 * layout.unit
    for cell, figure in placed:
        x, y = layout.centres[cell]
        if -spare < x < layout.width + spare and -spare < y < layout.height + spare:
            stamp(picture, figure, layout.unit, x, y)


def svg(layout: Layout, placed: Iterable[Placed] = (), *, numbered: bool = False) -> str:
    """The same picture as `image`, as vectors."""
    names: dict[Figure, str] = {}

    def use(cell: int, figure: Figure) -> str:
        name = names.setdefault(figure, f"f{len(names)}")
        x, y = layout.centres[cell]
        return f'<use xlink:href="#{name}" transform="translate({x} {y}) scale({layout.unit})"/>'

    body = [f'<rect width="100%" height="100%" fill="{TABLE}"/>']
    for reach, colour in layout.style.backdrop():
        x, y, right, bottom = layout.rectangle(reach)
        body.append(
            f'<rect x="{x}" y="{y}" width="{right - x}" height="{bottom - y}" fill="{colour}"/>'
        )
    body += [use(*tile) for tile in tiles(layout)]
    size = layout.style.numbering.height * layout.unit
    for left, top, text, colour in numbers(layout) if numbered else ():
        body.append(
            f'<text x="{left:.1f}" y="{top + size * 0.36:.1f}" font-size="{size:.1f}" '
            f'fill="{colour}" text-anchor="middle" font-family="sans-serif">{text}</text>'
        )
    body += [use(*item) for item in placed]
    groups = [
        f'<g id="{name}">{"".join(map(_element, shapes))}</g>' for shapes, name in names.items()
    ]
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{layout.width}" height="{layout.height}" '
        f'viewBox="0 0 {layout.width} {layout.height}" '
        'stroke-linecap="round" stroke-linejoin="round">'
    )
    return "\n".join([head, "<defs>", *groups, "</defs>", *body, "</svg>\n"])


def _element(shape: Shape) -> str:
    paint = f"{_paint('fill', shape.fill)} {_paint('stroke', shape.stroke)}"
    paint += f' stroke-width="{shape.width:.3f}"'
    if isinstance(shape, Disc):
        return f'<circle cx="{shape.x:.3f}" cy="{shape.y:.3f}" r="{shape.radius:.3f}" {paint}/>'
    points = " ".join(f"{x:.3f},{y:.3f}" for x, y in shape.points)
    return f'<{"polygon" if shape.closed else "polyline"} points="{points}" {paint}/>'


def _paint(part: str, colour: str | None) -> str:
    if colour is None:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{int(colour[7:] or "ff", 16) / 255:.2f}"'
