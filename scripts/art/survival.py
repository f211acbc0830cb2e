"""What helps against the sea, and the castaway who waits for rescue."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.heads import EYES
from art.items import CONTOUR
from art.palette import BLUSH, CREAM, INK, RED, SLATE, STEEL, TONGUE, WOOD, Paint
from art.shapes import below, box, circle, curve, ellipse, line, polygon, union

TIMBER = Paint("#e0ac80", "#b0744a", "#7c4a30")
CUT_WOOD = Paint("#fff0dc", "#f0cfa6", "#cfa276")
TANNED_SKIN = Paint("#ffdcbc", "#f2b48a", "#d48a64")
WHISKERS = Paint("#ffffff", "#e8ecf4", "#a9b4cc")
TEAL = Paint("#9df0e0", "#22b5ab", "#147c86")


def sprites() -> Iterator[tuple[str, Canvas]]:
    for draw in (kit, spade, raft):
        canvas = Canvas(contour=CONTOUR)
        draw(canvas)
        yield draw.__name__, canvas
    yield "castaway", castaway()


def kit(canvas: Canvas) -> None:
    for left, top, tilt, paint in ((22, 7, 20, TIMBER), (54, 9, 33, CUT_WOOD)):
        with canvas.posed(tilt, (left + 11, 74)):
            canvas.part(box(left, top, left + 27, 88, 2), paint, 4, seam=3)
            canvas.fill(line((left + 8, top + 22), (left + 8, 66), width=2.4), paint.shade)
            canvas.fill(circle(left + 14, top + 10, 2.8), INK, 0.7)
    canvas.part(box(16, 68, 112, 116, 9), RED, 7, seam=3)
    canvas.part(box(11, 62, 117, 78, 5), RED, 4, seam=2.8)
    canvas.part(box(52, 69, 76, 95, 5), STEEL, 4, seam=2.8)
    canvas.fill(line((64, 80), (64, 86), width=5), SLATE.shade)


def spade(canvas: Canvas) -> None:
    with canvas.posed(45, shift=(-1.5, 1.5), scale=0.98):
        canvas.part(line((64, 24), (64, 80), width=14), WOOD, 4)
        grip = polygon((49, 5), (79, 5), (76, 18), (64, 28), (52, 18)).grown(6)
        canvas.part(grip - polygon((55, 11), (73, 11), (64, 20)).grown(2), RED, 4)
        edge = [*curve((88, 100), (87, 120), (64, 129)), *curve((64, 129), (41, 120), (40, 100))]
        blade = polygon((39, 76), (89, 76), *edge).grown(3)
        canvas.part(blade, STEEL, 6)
        canvas.fill(box(0, 0, 64, 140) & blade.grown(-3), opacity=0.45)
        canvas.part(line((64, 70), (64, 98), width=16, end_width=7), STEEL, 3, seam=1.8)


def raft(canvas: Canvas) -> None:
    """The middle of the deck, where a pilot's feet go, is at (62, 88)."""
    canvas.part(polygon(*curve((89, 11), (115, 24), (119, 50)), (89, 50)).grown(1), CREAM, 4)
    canvas.part(line((84, 10), (84, 66), width=6), TIMBER, 2)
    for row in range(4):
        y, left, right = 66 + 15 * row, 30 - 4.5 * row, 110 - 4.5 * row
        log = line((left, y), (right, y), width=16)
        canvas.part(log, TIMBER, 5, seam=2.4)
        canvas.fill(line((left + 30, y - 1), (left + 44 + 8 * (row % 2), y - 1), width=2), TIMBER.shade)
        canvas.part(ellipse(right + 1.5, y, 6, 7.5), CUT_WOOD, 2, seam=1.6)
        canvas.fill(ellipse(right + 1.5, y, 2, 2.8), TIMBER.base)
        for x in (left + 13, right - 17):
            lashing = line(*curve((x + 2, y - 6.5), (x - 3, y - 1), (x - 1, y + 6.5)), width=4.5)
            canvas.part(lashing, CUT_WOOD, 1.5, seam=1.3)


def castaway() -> Canvas:
    canvas = Canvas()
    canvas.part(line(*curve((78, 83), (106, 80), (110, 50)), width=10), TANNED_SKIN, 3)
    fingers = union(*(line((111, 44), tip, width=5.5) for tip in ((107, 32), (114, 32), (119, 37))))
    canvas.part(circle(111, 44, 7.5) | fingers, TANNED_SKIN, 2.5, seam=1.8)
    for hip, x in ((70, 75), (57, 52)):
        foot = box(x - 6, 108, x + 11, 122, 7) - below(115.5)
        canvas.part(line((hip, 97), (x, 109), width=10) | foot, TANNED_SKIN, 3)
    hem = ((84, 104), (78, 100), (73, 107), (68, 100), (63, 97), (58, 106), (52, 100), (44, 105))
    canvas.part(polygon((48, 86), (80, 86), *hem).grown(0.8), TEAL, 3)
    canvas.part(line((47, 81), (36, 94), width=10) | circle(35, 95, 6.2), TANNED_SKIN, 3)
    sleeve = ((46, 86), (42, 89), (41, 84), (36, 83), (46, 70), (80, 70), (90, 75), (86, 80), (89, 86))
    tatters = ((82, 86), (83, 95), (75, 91), (69, 97), (62, 91), (55, 97), (52, 91), (45, 95))
    shirt = polygon(*sleeve, *tatters).grown(1)
    canvas.part(shirt, RED, 4)
    canvas.decal(box(30, 77, 95, 82) | box(30, 87, 95, 91), shirt, CREAM, 4)
    _shaggy_head(canvas)
    return canvas


def _shaggy_head(canvas: Canvas) -> None:
    tufts = ((36, 66), (36, 57), (26, 54), (33, 44), (24, 34), (36, 30), (34, 17), (48, 19), (54, 8))
    crown = ((64, 16), (77, 8), (80, 18), (94, 18), (91, 28), (98, 36), (80, 60))
    canvas.part(polygon(*tufts, *crown).grown(2), WHISKERS, 6)
    face = box(48, 28, 95, 70, 16)
    canvas.part(face | circle(46, 50, 5.5), TANNED_SKIN, 4)
    canvas.part(line(*curve((35, 37), (64, 22), (94, 32)), width=8), TEAL, 2.5, seam=1.8)
    for x, y in EYES:
        canvas.fill(ellipse(x, y - 7, 3.8, 5.4), INK)
        canvas.fill(circle(x + 1, y - 9.2, 1.6))
    cheeks = ((47, 55), (57, 58), (66, 55), (82, 55), (89, 57), (96, 53))
    points = ((97, 67), (91, 68), (88, 79), (82, 77), (74, 90), (67, 78), (59, 81), (56, 71), (48, 69))
    canvas.part(polygon(*cheeks, *points).grown(1.5), WHISKERS, 4, seam=1.8)
    mouth = circle(74, 63, 7.5) & below(62)
    canvas.fill(mouth, INK)
    canvas.fill(circle(74, 71, 5) & mouth.grown(-1.4), TONGUE)
    nose = ellipse(74.5, 54, 5, 4)
    canvas.part(nose, TANNED_SKIN, 2, seam=1.4)
    canvas.fill(nose, BLUSH, 0.45)
