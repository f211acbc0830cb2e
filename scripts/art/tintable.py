"""White and grey sprites that the game tints: particles, marks, and tokens for mods."""

from collections.abc import Iterator

import numpy as np

from art.canvas import Canvas
from art.palette import PEARL, WHITE
from art.shapes import Shape, circle, curve, ellipse, line, polygon, union
from art.symbols import HEART, STAR, flat

CONTOUR = 5.5
PUFFS = ((64, 66, 32), (34, 74, 22), (94, 74, 23), (48, 46, 22), (80, 47, 20), (54, 88, 18), (77, 88, 17))
SPARK_SIDE = polygon(*curve((64, 5), (69, 59), (123, 64)), (64, 64)).grown(1)
EXCLAMATION = line((64, 46), (64, 74), width=15, end_width=11) | circle(64, 95, 8)
MARKS = {
    "ring": circle(64, 64, 58).edge(6),
    "disc": circle(64, 64, 62),
    "route_bar": line((-40, 64), (168, 64), width=90),
    "spark": union(*(SPARK_SIDE.turned(angle) for angle in (0, 90, 180, 270))),
    "drop": circle(64, 82, 36) | polygon((64, 12), (92, 64), (36, 64)).grown(3),
    "arrow": line((44, 22), (88, 64), (44, 106), width=26),
    "tick": line((20, 68), (50, 98), (108, 32), width=24),
    "cross": line((27, 27), (101, 101), width=24) | line((101, 27), (27, 101), width=24),
    "warning": polygon((64, 19), (113, 105), (15, 105)).grown(9) - EXCLAMATION,
    "origin": circle(64, 64, 47).edge(15) | circle(64, 64, 21),
}


def sprites() -> Iterator[tuple[str, Canvas]]:
    for name, shape in MARKS.items():
        yield name, flat(shape)
    yield "shadow", haze(62, 31, core=0.45)
    yield "glow", haze(63, 63, core=0)
    yield "puff", puff()
    yield "gem", gem()
    yield "flag", flag()
    yield "star", token(STAR, shine=ellipse(57, 46, 4, 9).turned(25, (57, 46)))
    yield "orb", token(circle(64, 64, 47), shine=ellipse(47, 42, 16, 10).turned(-38, (47, 42)))
    yield "heart", token(HEART, shine=ellipse(35, 39, 12, 7).turned(-40, (35, 39)))


def haze(half_width: float, half_height: float, core: float) -> Canvas:
    """An ellipse that is solid out to the share `core` of its radius, then fades away."""
    canvas = Canvas()
    reach = np.hypot((canvas.x - 64) / half_width, (canvas.y - 64) / half_height)
    strength = np.clip((1 - reach) / (1 - core), 0, 1)
    canvas.wash(strength**2 * (2 - strength), WHITE)
    return canvas


def puff() -> Canvas:
    canvas = Canvas()
    canvas.fill(union(*(circle(*ball) for ball in PUFFS)), blur=7)
    return canvas


def token(shape: Shape, shine: Shape) -> Canvas:
    canvas = Canvas(contour=CONTOUR)
    canvas.part(shape, PEARL, 11)
    canvas.fill(shine)
    return canvas


def gem() -> Canvas:
    canvas = Canvas(contour=CONTOUR)
    canvas.part(polygon((37, 22), (91, 22), (115, 51), (64, 113), (13, 51)), PEARL)
    facets = {
        "#ffffff": polygon((37, 22), (64, 22), (43, 51)) | polygon((43, 51), (85, 51), (64, 113)),
        "#dadada": polygon((64, 22), (91, 22), (85, 51)) | polygon((13, 51), (43, 51), (64, 113)),
        "#c2c2c2": polygon((91, 22), (115, 51), (85, 51)),
        "#a6a6a6": polygon((85, 51), (115, 51), (64, 113)),
    }
    for grey, facet in facets.items():
        canvas.fill(facet, grey)
    return canvas


def flag() -> Canvas:
    canvas = Canvas(contour=CONTOUR)
    top = [*curve((36, 24), (54, 13), (72, 23)), *curve((72, 23), (90, 33), (110, 23))]
    bottom = [(x, y + 46) for x, y in reversed(top)]
    canvas.part(polygon(*top, (98, 49), *bottom), PEARL, 8)
    canvas.part(ellipse(33, 110, 18, 6), PEARL, 3)
    canvas.part(line((33, 18), (33, 106), width=9), PEARL, 4, seam=3)
    canvas.part(circle(33, 16, 8), PEARL, 3)
    return canvas
