"""Marks for the ground that sharks and lava threaten."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import RED
from art.shapes import CENTRE, box, circle, ellipse, polar, polygon, union
from art.symbols import flat

TEETH = (((16, 26), (62, 26), (39, 78)), ((66, 26), (112, 26), (89, 78)), ((42, 106), (86, 106), (64, 58)))
CRUSTS = (
    ((26, 44), (54, 24), (66, 46), (44, 64)),
    ((76, 52), (102, 48), (100, 82), (80, 78)),
    ((44, 84), (64, 78), (70, 102), (50, 102)),
)


def sprites() -> Iterator[tuple[str, Canvas]]:
    # Each is one cell when drawn 1.25 cells wide.
    yield "tile_square", flat(box(14, 14, 114, 114, 10))
    yield "tile_hex", flat(polygon(*(polar(CENTRE, 52, angle) for angle in range(30, 390, 60))).grown(5))
    yield "teeth", teeth()
    yield "crust", crust()


def teeth() -> Canvas:
    canvas = Canvas()
    mouth = ellipse(64, 66, 54, 40)
    canvas.fill(mouth.grown(7), RED.shade)
    canvas.fill(mouth, "#5c0f22")
    canvas.fill(union(*(polygon(*corners) for corners in TEETH)) & mouth)
    return canvas


def crust() -> Canvas:
    canvas = Canvas()
    for corners in CRUSTS:
        canvas.fill(polygon(*corners).grown(4))
    canvas.fill(circle(84, 26, 6))
    return canvas
