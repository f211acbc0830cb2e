"""What a Flood It board can have besides colours, and the icons of those options."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from art.canvas import Canvas
from art.icons import icons
from art.icons_of_options import TILES
from art.items import CONTOUR
from art.palette import BRONZE, CREAM, GOLD, GREEN, INK, SILVER, SLATE, STEEL, VIOLET, WHITE, Paint
from art.shapes import CENTRE, Point, Shape, below, box, circle, line, polar, polygon
from art.signs import WATER
from art.symbols import flat

GRANITE = Paint("#e3e6ee", "#9aa1b4", "#626a86")
COPPER = Paint(BRONZE.light, "#e8793f", "#a8442a")
BOULDERS = (
    ((14, 88), (20, 48), (46, 18), (84, 16), (110, 46), (116, 88), (92, 110), (38, 111)),
    ((12, 80), (28, 34), (62, 13), (98, 30), (116, 72), (104, 104), (60, 113), (26, 105)),
    ((13, 92), (16, 56), (38, 24), (66, 26), (88, 17), (113, 56), (112, 98), (70, 113)),
)
SWIRL = line(*(polar((62, 67), 4 + turn / 13.5, turn + 60) for turn in range(0, 630, 15)), width=14)


class Metal(NamedTuple):
    """A key's bow has the shape of its padlock, so that nobody has to go by colour."""

    paint: Paint
    body: Shape


METALS = {
    "gold": Metal(GOLD, circle(64, 80, 40)),
    "silver": Metal(SILVER, box(24, 52, 104, 118, 5)),
    "copper": Metal(COPPER, polygon((22, 56), (106, 56), (64, 117)).grown(5)),
    "plain": Metal(SLATE, box(34, 46, 94, 120, 22)),
}


def sprites() -> Iterator[tuple[str, Canvas]]:
    for number, corners in enumerate(BOULDERS):
        yield f"tile_rock{number or ''}", boulder(corners)
    yield "tile_wild", wild()
    yield "symbol_wild", flat(SWIRL)
    # Each is on a tile's edge when drawn four thirds of a tile wide.
    yield "cursor_square", cursor(box(16, 16, 112, 112, 16))
    yield "cursor_hex", cursor(polygon(*(polar(CENTRE, 48, turn) for turn in range(0, 360, 60))).grown(6))
    yield "key_plaque", plaque()
    for name, metal in METALS.items():
        yield f"key_{name}", key(metal)
        yield f"lock_{name}", padlock(metal, is_open=False)
        yield f"lock_{name}_open", padlock(metal, is_open=True)
    yield from icons((outline, spring_corner, spring_centre, spring_anywhere))


def boulder(corners: tuple[Point, ...]) -> Canvas:
    canvas, whole = Canvas(contour=4), polygon(*corners).grown(4)
    canvas.part(whole, GRANITE, 9)
    peak = ((corners[2][0] + corners[4][0]) / 2 - 6, 64)
    knee = (corners[1][0] + 16, 70)
    canvas.fill(polygon(*corners[1:4], peak, knee).grown(1), WHITE, 0.3)
    canvas.fill(polygon(peak, *corners[4:7]).grown(3) & whole, INK, 0.2)
    canvas.fill(line(corners[3], peak, corners[6], width=3) | line(peak, knee, corners[0], width=3), INK, 0.3)
    canvas.decal(circle(30, 104, 17) | circle(52, 112, 13), whole, GREEN, 5)
    return canvas


def wild() -> Canvas:
    canvas, block = Canvas(contour=CONTOUR), box(14, 14, 114, 114, 22)
    canvas.part(block, CREAM, 6)
    for turn, paint in zip(range(0, 360, 60), (*TILES, VIOLET), strict=True):
        canvas.decal(
            polygon(CENTRE, polar(CENTRE, 120, turn), polar(CENTRE, 120, turn + 61)), block, paint, 6
        )
    canvas.part(circle(64, 64, 29), CREAM, 2)
    canvas.fill(SWIRL.scaled(0.42), INK)
    return canvas


def cursor(tile: Shape) -> Canvas:
    canvas = Canvas()
    canvas.fill(tile.edge(15), INK)
    canvas.fill(tile.edge(8))
    return canvas


def plaque() -> Canvas:
    """What a key lies on, so that it stands out on a tile of its own colour."""
    canvas, plate = Canvas(), line((70, 43), (62, 89), width=66, end_width=54)
    canvas.fill(plate.grown(5))
    canvas.fill(plate, INK)
    return canvas


def key(metal: Metal) -> Canvas:
    canvas = Canvas(contour=6)
    bow = metal.body.moved(0, -16).scaled(0.72).moved(0, -27)
    blade = box(56, 50, 72, 120, 4) | box(64, 87, 90, 98, 3) | box(64, 108, 90, 120, 3)
    with canvas.posed(18, scale=0.96):
        canvas.part((bow | blade) - circle(64, 34, 10), metal.paint, 5)
    return canvas


def padlock(metal: Metal, is_open: bool) -> Canvas:
    canvas, shackle = Canvas(contour=6), box(43, 16, 85, 90, 21).edge(13)
    if is_open:
        shackle = (shackle - (below(44) & box(0, 0, 64, 128)) - below(66)).turned(32, (85, 56)).moved(-4, 6)
    canvas.part(shackle, STEEL, 3)
    canvas.part(metal.body, metal.paint, 7, seam=4)
    canvas.fill(circle(64, 75, 9) | polygon((64, 75), (70, 97), (58, 97)), INK)
    return canvas


def outline(canvas: Canvas) -> None:
    cross = box(42, 12, 86, 116, 7) | box(12, 42, 116, 86, 7)
    canvas.part(cross.grown(2), CREAM, 4)
    canvas.part(cross.grown(-7), WATER, 5)


def spring_corner(canvas: Canvas) -> None:
    _spring_at(canvas, (38, 38))


def spring_centre(canvas: Canvas) -> None:
    _spring_at(canvas, CENTRE)


def spring_anywhere(canvas: Canvas) -> None:
    _spring_at(canvas, (90, 76))


def _spring_at(canvas: Canvas, spring: Point) -> None:
    canvas.part(box(12, 12, 116, 116, 12), SLATE, 3)
    for x, y in itertools.product(range(17, 110, 32), repeat=2):
        canvas.fill(box(x + 1, y + 1, x + 29, y + 29, 6), SLATE.light, 0.7)
    canvas.part(circle(*spring, 26), CREAM, 2)
    canvas.part(circle(*spring, 18), WATER, 4, seam=0)
