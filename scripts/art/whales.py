"""The Skerries' whales and buoys. All but its icon lie in the pack's own folder."""

from collections.abc import Iterator

import numpy as np

from art.canvas import Canvas
from art.palette import CREAM, CYAN, INK, RED, Paint
from art.shapes import Shape, below, box, circle, curve, ellipse, line, polygon, union

HIDE = Paint("#a9c4e8", "#6686bd", "#445c96")
SIDE, CELL = 256, 256 / 7
"""Each half of a whale is seven cells wide, faces east, and is centred on its own end of the spine."""
MIDDLE, GIRTH = SIDE / 2, 1.62 * CELL


def pack_sprites() -> Iterator[tuple[str, Canvas]]:
    yield from (("whale", whale()), ("whale_head", head()), ("whale_tail", tail()), ("buoy", buoy()))


def whale() -> Canvas:
    canvas = Canvas()
    for end in ((70, 16), (92, 10), (110, 22)):
        canvas.part(line(*curve((88, 48), (88, end[1] - 4), end), width=3, end_width=9), CYAN, 2)
    stem = line(*curve((52, 94), (24, 92), (25, 58)), width=32, end_width=11)
    flukes = ellipse(15, 50, 11, 7).turned(35, (15, 50)) | ellipse(35, 49, 11, 7).turned(-35, (35, 49))
    body = box(44, 50, 121, 114, 30).melted(stem, 12).melted(flukes, 5)
    canvas.part(body, HIDE, 7)
    canvas.decal(ellipse(96, 116, 44, 20), body, CREAM, 7)
    canvas.fill(circle(92, 82, 5), INK)
    canvas.fill(circle(93.5, 80, 1.7))
    return canvas


def head() -> Canvas:
    canvas = Canvas(SIDE, SIDE, contour=3)
    for way in (-1, 1):
        root, tip = (MIDDLE - 4, MIDDLE + way * GIRTH * 0.8), (MIDDLE - 40, MIDDLE + way * (GIRTH + 22))
        canvas.part(line(root, tip, width=28, end_width=12), HIDE, 4)
    body = box(MIDDLE - CELL - GIRTH, MIDDLE - GIRTH, MIDDLE + GIRTH + 8, MIDDLE + GIRTH, GIRTH * 0.9)
    canvas.part(body, HIDE, 7)
    for way in (-1, 1):
        y = MIDDLE + way * (GIRTH - 15)
        canvas.part(circle(MIDDLE + 28, y, 8), CREAM, 1, seam=1.5)
        canvas.fill(circle(MIDDLE + 30, y, 4.5), INK)
        canvas.fill(ellipse(MIDDLE + 8, MIDDLE + way * 5, 6, 2.5), INK, 0.7)
    canvas.fill(_spots((-22, -24, 5), (-12, -33, 3), (-28, 22, 4), (44, 6, 3), (50, -8, 2.5)), opacity=0.45)
    # Its neck melts into the other half, so that the two can bend.
    canvas.crop(Shape(lambda x, y: np.asarray((MIDDLE - CELL - 4 - x) / 16, np.float32)))
    return canvas


def tail() -> Canvas:
    canvas = Canvas(SIDE, SIDE, contour=3)
    fluke = polygon(*curve((48, MIDDLE), (44, MIDDLE - 36), (9, MIDDLE - 50)), (20, MIDDLE)).grown(3)
    other = polygon(*curve((48, MIDDLE), (44, MIDDLE + 36), (9, MIDDLE + 50)), (20, MIDDLE)).grown(3)
    rump = line((MIDDLE - 4, MIDDLE), (MIDDLE + CELL, MIDDLE), width=2 * GIRTH)
    stem = line((MIDDLE - 20, MIDDLE), (44, MIDDLE), width=80, end_width=20)
    canvas.part(rump.melted(stem, 16).melted(fluke | other, 8), HIDE, 7)
    canvas.fill(_spots((-14, 20, 5), (-26, 10, 3), (4, -26, 4), (-34, -14, 2.5)), opacity=0.45)
    return canvas


def buoy() -> Canvas:
    canvas = Canvas()
    canvas.fill(ellipse(64, 104, 52, 16), opacity=0.7)
    cone = polygon((52, 34), (76, 34), (92, 100), (36, 100)).grown(5) - below(108)
    canvas.part(circle(64, 20, 11), CREAM, 3)
    canvas.part(cone, RED, 6)
    canvas.decal(box(0, 56, 128, 78), cone, CREAM, 6)
    return canvas


def _spots(*spots: tuple[float, float, float]) -> Shape:
    return union(*(circle(MIDDLE + x, MIDDLE + y, radius) for x, y, radius in spots))
