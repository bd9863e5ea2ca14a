"""A whole board as a PNG or an SVG."""

from collections.abc import Iterable, Iterator

from PIL import Image

from gui_tk.art.layout import Layout
from gui_tk.art.raster import markup, stamp
from gui_tk.art.shapes import Figure
from gui_tk.look.theme import TABLE
from pybridge.play.board import Scene
from pybridge.play.values import CellId
from pybridge.svg import document, element, rendered, text

Placed = tuple[CellId, Figure]
"""A figure, and the cell that it is drawn on."""


def tiles(layout: Layout) -> Iterator[Placed]:
    yield from layout.style.ground()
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


def ground(layout: Layout, placed: Iterable[Placed] = ()) -> Image.Image:
    """The board for the screen. It repeats sprites, which is ten times as fast as `image`."""
    picture = Image.new("RGB", (layout.width, layout.height), TABLE)
    for reach, colour in layout.style.backdrop():
        picture.paste(colour, layout.rectangle(reach))
    for cell, figure in (*tiles(layout), *placed):
        stamp(picture, figure, layout.unit, *layout.centres[cell])
    return picture


def image(layout: Layout, placed: Iterable[Placed] = (), *, numbered: bool = False) -> Image.Image:
    return rendered(svg(layout, placed, numbered=numbered), ground=TABLE)


def svg(layout: Layout, placed: Iterable[Placed] = (), *, numbered: bool = False) -> str:
    """The empty board, with `placed` on it."""
    names: dict[Figure, str] = {}

    def use(cell: CellId, figure: Figure) -> str:
        name = names.setdefault(figure, f"f{len(names)}")
        x, y = layout.centres[cell]
        place = f"translate({x} {y}) scale({layout.unit})"
        return element("use", "", transform=place, **{"xlink:href": f"#{name}"})

    body = [element("rect", width="100%", height="100%", fill=TABLE)]
    for reach, colour in layout.style.backdrop():
        x, y, right, bottom = layout.rectangle(reach)
        body.append(element("rect", x=x, y=y, width=right - x, height=bottom - y, fill=colour))
    body += [use(*tile) for tile in tiles(layout)]
    size = layout.style.numbering.height * layout.unit
    for left, top, name, colour in numbers(layout) if numbered else ():
        body.append(text(left, top, name, size, colour))
    body += [use(*item) for item in placed]
    groups = [element("g", "".join(map(markup, shapes)), id=id) for shapes, id in names.items()]
    parts = [element("defs", "\n".join(groups)), *body]
    return document(layout.width, layout.height, parts) + "\n"
