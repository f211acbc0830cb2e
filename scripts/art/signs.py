"""Icons for the lie of the land and the state of the sea, and marks that are laid on a cell."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import CREAM, CYAN, GLASS, GREEN, INK, RED, Paint
from art.shapes import box, circle, curve, ellipse, line, polygon, union, waves

WATER = Paint("#c9f1ff", "#45b8fa", "#2280dc")
SAND = Paint("#fffaf0", "#f0dfc0", "#c9ae8a")
STONE = Paint("#e2c5b6", "#ad8a7e", "#785a5e")
DUST = "#f6e6d2"


def sprites() -> Iterator[tuple[str, Canvas]]:
    for draw in (crossing, valley, cliff, tide, wait, crack, bubbles):
        canvas = Canvas()
        draw(canvas)
        yield draw.__name__, canvas


def crossing(canvas: Canvas) -> None:
    sea = box(8, 24, 120, 104, 16)
    canvas.part(sea, WATER, 5)
    for x in (15, 89):
        for level in (54, 74):
            canvas.fill(waves(level, 3, 16, -x).edge(6) & box(x, 0, x + 24, 128, 3))
    land = box(50, 14, 78, 114).melted(box(22, 8, 106, 28, 10) | box(22, 100, 106, 120, 10), 16)
    canvas.part(land, GREEN, 4, seam=3)
    canvas.fill(line((64, 20), (64, 108), width=14), SAND.light)


def valley(canvas: Canvas) -> None:
    hollow = ellipse(76, 44, 29, 56)
    canvas.part(hollow.grown(3) & waves(78, 2, 22), WATER, 3)
    outline = polygon((14, 62), (44, 58), (100, 36), (114, 36), (114, 112), (14, 112)).grown(6)
    ground = outline - hollow
    canvas.part(ground, STONE, 5)
    canvas.decal(outline - outline.moved(0, 15), ground, GREEN, 4)
    spill = [(18, 39), *curve((36, 38), (72, 34), (74, 84))]
    pool = hollow.grown(-2.2) & waves(78, 2, 22)
    canvas.part(line(*spill, width=23, end_width=17) | pool, WATER, 4)
    canvas.fill(line((18, 36), *curve((36, 35), (68, 32), (73, 64)), width=5, end_width=3))
    canvas.fill(circle(62, 79, 6) | circle(74, 80, 8) | circle(87, 78, 6))
    for x, y, radius in ((78, 23, 5.5), (90, 46, 3.5)):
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
    """A pale rim keeps the dark split visible on dark ground."""
    arms = (
        ((64, 64), (48, 54), (42, 38), (26, 34), (15, 19)),
        ((64, 64), (78, 54), (80, 38), (97, 33), (106, 18)),
        ((64, 64), (78, 78), (94, 76), (101, 93), (116, 101)),
        ((64, 64), (54, 80), (38, 81), (33, 98), (18, 108)),
    )
    twigs = (
        ((42, 40), (52, 28), (50, 16)),
        ((54, 80), (64, 96), (59, 113)),
        ((92, 76), (104, 62), (116, 62)),
    )
    split = union(
        *(line(*arm, width=17, end_width=3) for arm in arms),
        *(line(*twig, width=8, end_width=2) for twig in twigs),
    )
    canvas.fill(split.grown(4.5), DUST)
    canvas.fill(split, STONE.shade)
    canvas.fill(split & split.moved(-0.5, -2.5).grown(0.5), INK)


def bubbles(canvas: Canvas) -> None:
    for x, y, radius in ((72, 110, 10), (38, 82, 18), (80, 38, 28)):
        ball = circle(x, y, radius)
        canvas.part(ball, GLASS, radius / 4)
        canvas.gradient(ball.grown(-2 - radius / 8), (y - radius, WATER.base), (y + radius, GLASS.base))
        shine = (x - radius * 0.3, y - radius * 0.35)
        canvas.fill(ellipse(*shine, radius * 0.32, radius * 0.2).turned(-40, shine))
