"""The pilots' heads, faces and diving masks, all facing right."""

from art.canvas import Canvas
from art.palette import (
    BLUSH,
    BROWN_SKIN,
    CREAM,
    CYAN,
    FAIR_SKIN,
    GLASS,
    GOLD,
    HAIR,
    INK,
    LEATHER,
    ORANGE,
    SLATE,
    TONGUE,
    VIOLET,
    WHITE,
)
from art.shapes import below, box, circle, curve, ellipse, line, star

EYES = ((64.0, 52.0), (83.0, 52.0))


def helmeted(canvas: Canvas) -> None:
    helmet = ellipse(63, 41, 34, 32)
    canvas.part(helmet, ORANGE, 7)
    canvas.fill(line(*curve((39, 25), (43, 18), (51, 15.5)), width=3.6), opacity=0.85)
    canvas.part(box(49, 36, 94, 72, 16), FAIR_SKIN, 4)
    canvas.part(line(*curve((32, 38), (42, 32), (60, 29)), width=5), LEATHER, 2, seam=1.6)
    canvas.part(circle(40, 53, 9), ORANGE, 3)
    canvas.fill(circle(40, 53, 4), CREAM.base)
    for x, radius in ((87, 10.0), (66, 11.5)):
        canvas.part(circle(x, 27, radius), CREAM, 2)
        canvas.part(circle(x, 27, radius - 3.8), CYAN, 3, seam=1.2)
        canvas.fill(circle(x - 2.4, 24.4, 2.4))


def hood(canvas: Canvas) -> None:
    canvas.part(ellipse(64, 43, 33, 32), ORANGE, 7)
    canvas.part(box(49, 36, 94, 72, 16), FAIR_SKIN, 4)


def hooded(canvas: Canvas) -> None:
    """With the mask pushed up, and a snorkel."""
    hood(canvas)
    canvas.part(line(*curve((33, 36), (40, 29), (54, 27)), width=7), SLATE, 2, seam=1.6)
    mask = box(49, 12, 101, 39, 12) - circle(76, 44, 8)
    canvas.part(mask, CYAN, 3)
    lens = mask.grown(-4.6)
    canvas.part(lens, GLASS, 3, seam=1.2)
    canvas.fill((line((68, 12), (60, 36), width=5) | line((76, 12), (69, 34), width=2)) & lens)
    canvas.part(line((50, 68), *curve((44, 68), (36, 66), (36, 52)), (33, 14), width=8), GOLD, 2)
    canvas.part(box(26.5, 6, 39.5, 18, 3), CYAN, 2)


def _ponytailed(canvas: Canvas) -> None:
    ponytail = line(*curve((31, 34), (19, 37), (22, 52)), width=16)
    ponytail |= line(*curve((22, 52), (24, 62), (13, 65)), width=16, end_width=3)
    canvas.part(ponytail, HAIR, 4)
    canvas.part(circle(34, 36, 6), GOLD, 2)
    canvas.part(ellipse(63, 46, 28, 25), HAIR, 4)
    fringe = ellipse(50, 35, 15, 12)
    canvas.part((box(49, 30, 94, 72, 17) - fringe) | circle(48, 55, 5.5), BROWN_SKIN, 4)


def hard_hatted(canvas: Canvas) -> None:
    _ponytailed(canvas)
    dome = ellipse(65, 36, 31, 28) - below(37)
    canvas.part(dome, GOLD, 6)
    canvas.part(box(60, 7, 73, 30, 5), GOLD, 3, seam=1.6)
    canvas.part(line((32, 36), (104, 36), width=8), GOLD, 3)


def capped(canvas: Canvas) -> None:
    _ponytailed(canvas)
    crown = ellipse(68, 19, 33, 11).turned(-7, (68, 19)).melted(box(41, 18, 92, 34, 4), 6)
    canvas.part(crown, VIOLET, 5)
    canvas.part(box(40, 29, 93, 36, 3), CREAM, 2, seam=1.8)
    canvas.part(line(*curve((68, 36), (92, 33), (105, 39)), width=7, end_width=5), SLATE, 2)
    canvas.part(star((79, 20), 7, 3.6).grown(0.8), GOLD, 1.5, seam=1.4)


def face(canvas: Canvas, cheering: bool) -> None:
    for cheek in (57, 88):
        canvas.fill(ellipse(cheek, 61, 4.6, 3.2), BLUSH, 0.5, blur=3)
    for x, y in EYES:
        if cheering:
            canvas.fill(line(*curve((x - 4.5, y + 1), (x, y - 8), (x + 4.5, y + 1)), width=3.4), INK)
        else:
            canvas.fill(ellipse(x, y, 4, 5.8), INK)
            canvas.fill(circle(x + 1, y - 2.3, 1.7))
    if cheering:
        mouth = circle(74, 59, 8.5) & below(58)
        canvas.fill(mouth, INK)
        canvas.fill(circle(74, 68, 5.5) & mouth.grown(-1.5), TONGUE)
    else:
        canvas.fill(line(*curve((69.5, 62), (74, 67), (78.5, 62)), width=2.4), INK)


def diving_mask(canvas: Canvas) -> None:
    mask = box(52, 41, 97, 63, 10) - circle(75, 67, 7)
    canvas.part(mask, CYAN, 2)
    canvas.part(mask.grown(-3.6), GLASS, 3, seam=1.2)
    for x, y in EYES:
        canvas.fill(ellipse(x + 1, y, 3.6, 5), INK)
        canvas.fill(circle(x + 2, y - 2, 1.5), WHITE)
    canvas.part(line((70, 69), *curve((56, 69), (42, 68), (42, 50)), (42, 6), width=7), GOLD, 2)
    canvas.part(box(36.5, -2, 47.5, 9, 3), CYAN, 2)
