"""The helicopter, its wreck and its main rotor."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import CREAM, DARK_GLASS, GLASS, GOLD, INK, RED, SLATE, SOOTY_RED, STEEL, Paint
from art.shapes import Shape, below, box, circle, curve, ellipse, line, polygon, union

CONTOUR = 5.5
CABIN = ellipse(96, 138, 66, 41).melted(ellipse(62, 150, 42, 26), 10)
WINDSCREEN = CABIN.grown(-5) & box(0, 80, 88, 146, 12)


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "helicopter", helicopter()
    yield "helicopter_wreck", wreck()
    yield "rotor", rotor()


def helicopter() -> Canvas:
    canvas = Canvas(256, 256, CONTOUR)
    _skid(canvas)
    _engine(canvas, RED)
    _tail(canvas, RED)
    _cabin(canvas, CABIN.melted(line((140, 134), (172, 129), width=36, end_width=24), 14), RED, GLASS)
    canvas.fill(line(*curve((40, 132), (48, 116), (66, 111)), width=5), opacity=0.9)
    canvas.fill(line((79, 116), (62, 139), width=7) & WINDSCREEN, opacity=0.55)
    canvas.part(ellipse(25, 155, 5, 7), GOLD, 2)
    return canvas


def wreck() -> Canvas:
    canvas = Canvas(256, 256, CONTOUR)
    canvas.part(line((106, 191), (150, 190), (172, 194), width=9), STEEL, 3)
    with canvas.posed(40, (156, 130), (0, 0)):
        _tail(canvas, SOOTY_RED)
    with canvas.posed(-11, (96, 150), (0, 13)):
        canvas.part(line((126, 170), (134, 186), width=8), SLATE, 2)
        _engine(canvas, SOOTY_RED)
        canvas.part(line((112, 76), (70, 72), (32, 90), width=10), SLATE, 3)
        canvas.part(polygon((112, 72), (156, 62), (150, 68), (160, 70), (112, 81)), SLATE, 3)
        canvas.part(circle(112, 76, 7), STEEL, 3)
        hull = CABIN - polygon((170, 118), (150, 126), (157, 134), (147, 142), (170, 152))
        hull -= circle(14, 166, 14)
        _cabin(canvas, hull, SOOTY_RED, DARK_GLASS)
        _damage(canvas, hull)
    return canvas


def rotor() -> Canvas:
    canvas = Canvas(256, 32, 4)
    blades = union(*(line((128, 16), (tip, 16), width=6, end_width=11) for tip in (12, 244)))
    canvas.part(blades, SLATE, 3)
    canvas.decal(box(0, 0, 30, 32) | box(226, 0, 256, 32), blades, GOLD, 3)
    canvas.part(box(114, 8, 142, 24, 7), STEEL, 4)
    return canvas


def _skid(canvas: Canvas) -> None:
    for top, foot in ((74, 68), (122, 128)):
        canvas.part(line((top, 170), (foot, 190), width=8), SLATE, 2)
    canvas.part(line(*curve((32, 183), (36, 191), (50, 191)), (154, 191), width=8), STEEL, 3)


def _engine(canvas: Canvas, paint: Paint) -> None:
    canvas.part(box(107, 74, 117, 96, 2), STEEL, 3)
    canvas.part(box(138, 95, 158, 107, 4), STEEL, 3)
    canvas.part(box(86, 87, 146, 120, 14), paint, 5)


def _tail(canvas: Canvas, paint: Paint) -> None:
    fin = polygon((208, 122), (227, 88), (237, 88), (231, 124), (234, 143), (226, 143)).grown(3)
    canvas.part(fin, paint, 4)
    canvas.decal(box(200, 70, 256, 98), fin, CREAM, 4)
    boom = line((160, 131), (224, 122), width=27, end_width=15)
    canvas.part(boom, paint, 6)
    canvas.decal(line((203, 100), (195, 150), width=10), boom, CREAM, 6)
    canvas.part(line((214, 107), (240, 135), width=7), CREAM, 2)
    canvas.part(circle(227, 121, 5), GOLD, 2)


def _cabin(canvas: Canvas, hull: Shape, paint: Paint, glass: Paint) -> None:
    canvas.part(hull, paint, 11)
    stripe = line(*curve((10, 156), (120, 168), (184, 128)), width=11, end_width=5)
    canvas.decal(stripe, hull, CREAM, 11)
    canvas.part(WINDSCREEN, glass, 8, seam=3)
    window = box(99, 110, 134, 141, 9) & CABIN.grown(-7)
    canvas.part(window, glass, 6, seam=3)
    canvas.fill(line((119, 110), (103, 134), width=6) & window, opacity=0.5)


def _damage(canvas: Canvas, hull: Shape) -> None:
    cracks = (((50, 112), (60, 126), (82, 118)), ((60, 126), (55, 134), (66, 146)), ((60, 126), (36, 131)))
    for crack in cracks:
        canvas.fill(line(*crack, width=3.2) & WINDSCREEN, INK)
    canvas.fill(polygon((112, 108), (118, 124), (124, 120), (135, 132), (136, 112)) & hull, INK)
    for x, y, radius in ((142, 122, 15), (100, 174, 14)):
        canvas.fill(circle(x, y, radius) & hull.grown(-3), INK, 0.4, blur=9)
    for tilt in (-35, 40):
        canvas.part(box(76, 153, 104, 162, 3).turned(tilt, (90, 157.5)), CREAM, 2, seam=1.8)
    canvas.fill(circle(136, 152, 9).edge(3) & below(154), INK, 0.7)
