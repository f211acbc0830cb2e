"""What takes two: the winch, the parts of its drawbridge, and the engine."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.items import CONTOUR
from art.palette import AMBER, CREAM, GOLD, GREEN, INK, ORANGE, RED, SLATE, STEEL, VIOLET, WOOD, Paint
from art.shapes import below, box, circle, curve, line, polar, polygon, union, waves
from art.signs import STONE, WATER
from art.survival import CUT_WOOD, TIMBER


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "winch", winch(RED, 0)
    yield "winch_held", winch(GREEN, 30)
    yield "span", span()
    yield "bridge_plank", plank(is_tip=False)
    yield "bridge_tip", plank(is_tip=True)
    yield "bridge_post", post()
    yield "engine", engine()


def winch(paint: Paint, turn: float) -> Canvas:
    canvas, hub = Canvas(contour=CONTOUR), (64, 56)
    for foot in (30, 98):
        canvas.part(line(hub, (foot, 108), width=14), TIMBER, 4)
    canvas.part(box(13, 103, 115, 119, 6), SLATE, 4)
    for spoke in range(6):
        bearing = turn + 60 * spoke + 30
        canvas.part(line(polar(hub, 36, bearing), polar(hub, 45, bearing), width=12), CUT_WOOD, 3)
    canvas.part(circle(*hub, 37), paint, 6)
    drum = circle(*hub, 25)
    canvas.part(drum, CUT_WOOD, 4, seam=2.8)
    canvas.fill(union(*(circle(*hub, radius).edge(2.2) for radius in (13.5, 19.5))), TIMBER.base)
    canvas.part(circle(*hub, 7.5), STEEL, 3)
    return canvas


def span() -> Canvas:
    """The whole bridge, from the side, for lists and tips."""
    canvas = Canvas()
    canvas.part(box(9, 80, 119, 119, 12) & waves(98, 2.5, 22), WATER, 4)
    for left in (7, 99):
        canvas.part(box(left, 82, left + 22, 119, 5), STONE, 4)
    canvas.part(line((18, 18), (88, 40), width=4), STEEL, 1.5)
    canvas.part(box(10, 12, 26, 86, 4), TIMBER, 4)
    with canvas.posed(-33, (26, 80)):
        leaf = box(20, 70, 112, 90, 4)
        canvas.part(leaf, WOOD, 4, seam=2.8)
        canvas.fill(union(*(box(x, 70, x + 2.5, 90) for x in (42, 58, 74))), TIMBER.shade)
        canvas.decal(box(89, 60, 120, 100), leaf, RED, 4)
        canvas.decal(box(97, 60, 104, 100), leaf, CREAM, 4)
    canvas.part(circle(26, 80, 6), STEEL, 2)
    return canvas


def plank(*, is_tip: bool) -> Canvas:
    """Many are laid side by side. The last of a raised leaf is striped, as a barrier is."""
    canvas, board = Canvas(128, 48, contour=3.5), box(5, 6, 123, 42, 4)
    canvas.part(board, CREAM if is_tip else WOOD, 5)
    if is_tip:
        stripes = (polygon((x, 48), (x + 14, 0), (x + 38, 0), (x + 24, 48)) for x in (-3, 45, 93))
        canvas.decal(union(*stripes), board, RED, 5)
    else:
        canvas.fill(line((34, 20), (66, 20), width=2.4) | line((58, 29), (94, 29), width=2.4), WOOD.shade)
        canvas.fill(circle(17, 24, 3.2) | circle(111, 24, 3.2), INK, 0.6)
    return canvas


def post() -> Canvas:
    canvas = Canvas(48, 128)
    canvas.part(box(14, 18, 34, 116, 4), TIMBER, 5)
    canvas.part(box(7, 102, 41, 122, 5), STONE, 4)
    canvas.part(circle(24, 21, 14), STEEL, 4)
    return canvas


def engine() -> Canvas:
    """It has a handle in each player's colour, and a 2 on its side."""
    canvas = Canvas(contour=CONTOUR)
    for side, paint in ((-1, ORANGE), (1, VIOLET)):
        grip = [(64 + side * reach, y) for reach, y in ((36, 60), (53, 60), (53, 92), (36, 92))]
        canvas.part(line(*grip, width=10), paint, 3)
    for tilt in (-24, 24):
        with canvas.posed(tilt, (64, 104)):
            canvas.part(box(58, 10, 70, 26, 3), RED, 2)
            canvas.part(box(50, 26, 78, 60, 3), AMBER, 3)
            for top in (21, 33):
                canvas.part(box(45, top, 83, top + 8, 3.5), STEEL, 2.5)
    canvas.part(box(32, 100, 96, 119, 6) & below(90), AMBER, 4)
    canvas.part(box(25, 46, 103, 110, 12), GOLD, 7)
    canvas.part(circle(64, 78, 24), CREAM, 3)
    hook = [*curve((54, 71), (55, 63), (64, 63)), *curve((64, 63), (78, 65), (71, 76))]
    canvas.fill(line(*hook, (55, 92), (74, 92), width=7.5), INK)
    return canvas
