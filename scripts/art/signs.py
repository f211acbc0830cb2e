"""Icons for the lie of the land and the state of the sea, and marks that are laid on a cell."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import CREAM, CYAN, GLASS, GREEN, INK, RED, Paint
from art.shapes import below, box, circle, curve, ellipse, line, polygon, union, waves

WATER = Paint("#c9f1ff", "#45b8fa", "#2280dc")
SAND = Paint("#fffaf0", "#f0dfc0", "#c9ae8a")
STONE = Paint("#e2c5b6", "#ad8a7e", "#785a5e")
EARTH = Paint("#e6cfae", "#c2a07c", "#8a6a50")


def sprites() -> Iterator[tuple[str, Canvas]]:
    for draw in (crossing, valley, cliff, tide, wait, crack, bubbles):
        canvas = Canvas()
        draw(canvas)
        yield draw.__name__, canvas


def crossing(canvas: Canvas) -> None:
    """A road that runs across the sea to a far shore."""
    canvas.part(ellipse(64, 40, 46, 30) - below(44), GREEN, 5)
    sea = box(8, 38, 120, 116, 14)
    canvas.part(sea, WATER, 5)
    for left, level in ((15, 56), (89, 56), (11, 77), (97, 77)):
        ripple = waves(level, 2.5, 16, -left).edge(5.5) & box(left, 0, left + 24, 128)
        canvas.fill(ripple & sea.grown(-4))
    canvas.part(polygon((56, 37), (72, 37), (95, 117), (33, 117)).grown(2), SAND, 3, seam=3.2)
    for top, bottom, width in ((47, 53, 4), (66, 77, 6), (92, 107, 8)):
        canvas.fill(line((64, top), (64, bottom), width=width), STONE.shade)


def valley(canvas: Canvas) -> None:
    hollow = ellipse(68, 54, 39, 47)
    pool = hollow & waves(80, 2, 22)
    canvas.part(pool, WATER, 3)
    outline = polygon((13, 62), (60, 62), (80, 50), (115, 50), (115, 60), (13, 70)).grown(5)
    ground = (outline | (ellipse(64, 62, 56, 57) & below(62))) - hollow
    canvas.part(ground, GREEN, 5)
    canvas.decal(below(66) - hollow.grown(7), ground, STONE, 5)
    spill = line(*curve((19, 42), (66, 24), (68, 86)), width=23, end_width=18)
    canvas.part(spill | (pool & hollow.grown(-2.2)), WATER, 4)
    canvas.fill(line(*curve((19, 39), (61, 25), (67, 66)), width=5, end_width=3))
    canvas.fill(circle(55, 80, 6) | circle(68, 81, 8) | circle(81, 79, 6))
    for x, y, radius in ((72, 19, 6.5), (89, 37, 5)):
        canvas.part(circle(x, y, radius), GLASS, 2)


def cliff(canvas: Canvas) -> None:
    face = ((62, 18), (62, 44), (68, 52), (64, 70), (68, 88))
    rock = polygon((116, 18), *face, (12, 88), (12, 114), (116, 114)).grown(3)
    canvas.part(rock, STONE, 7)
    for crevice in (((62, 56), (86, 58), (94, 52)), ((118, 72), (98, 76), (92, 86)), ((76, 100), (104, 101))):
        canvas.fill(line(*crevice, width=4.5) & rock, INK, 0.6)
    canvas.part(box(53, 11, 121, 40, 8) - waves(31, 2.5, 19), GREEN, 4)
    canvas.part(box(7, 80, 66, 106, 8) - waves(97, 2.5, 19), GREEN, 4)


def tide(canvas: Canvas) -> None:
    sea = box(8, 60, 120, 120, 14) & waves(86, 6.5, 45, 2)
    canvas.part(sea, WATER, 5)
    canvas.fill(sea - waves(94, 6.5, 45, 2))
    arrow = polygon((36, 10), (60, 37), (44, 37), (44, 66), (28, 66), (28, 37), (12, 37)).grown(2)
    canvas.part(arrow, CREAM, 4)
    canvas.part(arrow.turned(180, (64, 39)), CYAN, 4)


def wait(canvas: Canvas) -> None:
    bulb = polygon(
        (38, 20), (90, 20), *curve((90, 30), (88, 48), (64, 62)), *curve((64, 62), (40, 48), (38, 30))
    )
    glass = (bulb | bulb.turned(180)).grown(6)
    canvas.part(glass, Paint("#ffffff", "#eaf8ff", "#b0d8f2"), 4)
    inside = glass.grown(-4.5)
    heap = polygon((64, 84), (100, 108), (28, 108)).grown(2)
    canvas.fill(inside & (box(0, 40, 128, 64) | heap) | line((64, 58), (64, 90), width=5), WATER.shade)
    for top in (9, 105):
        canvas.part(box(23, top, 105, top + 14, 6), RED, 4)


def crack(canvas: Canvas) -> None:
    """A patch of bare earth keeps the dark split visible on any ground."""
    patch = polygon((13, 52), (34, 29), (76, 24), (110, 38), (116, 74), (94, 100), (46, 104), (17, 86)).grown(
        7
    )
    canvas.fill(patch, EARTH.shade)
    canvas.fill(patch.grown(-3), EARTH.base)
    upper = ((5, 66), (26, 48), (43, 60), (61, 42), (80, 58), (98, 45), (122, 60))
    lower = ((100, 58), (81, 81), (62, 66), (44, 81), (26, 61))
    hairlines = (
        line((61, 48), (53, 35), (59, 22), width=7, end_width=2.5),
        line((81, 76), (76, 90), (84, 104), width=7, end_width=2.5),
        line((44, 76), (33, 86), (33, 99), width=6, end_width=2),
    )
    split = union(polygon(*upper, *lower), *hairlines)
    canvas.fill(split.moved(0.5, 2.5) & patch.grown(-3), EARTH.light)
    canvas.fill(split, INK)


def bubbles(canvas: Canvas) -> None:
    for x, y, radius in ((72, 110, 10), (38, 82, 18), (80, 38, 28)):
        ball = circle(x, y, radius)
        canvas.part(ball, GLASS, radius / 4)
        canvas.gradient(ball.grown(-2 - radius / 8), (y - radius, WATER.base), (y + radius, GLASS.base))
        shine = (x - radius * 0.3, y - radius * 0.35)
        canvas.fill(ellipse(*shine, radius * 0.32, radius * 0.2).turned(-40, shine))
