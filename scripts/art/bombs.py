"""The bundled mod's paint bomb."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import FIRE, STEEL, WOOD, Paint
from art.shapes import circle, curve, line, star

IRON = Paint("#7482a8", "#2f3957", "#1d2440")


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "bomb", bomb()


def bomb() -> Canvas:
    """Its body is in the middle, where the mod puts the tile's symbol."""
    canvas = Canvas()
    canvas.part(line(*curve((88, 36), (94, 16), (108, 20)), width=6), WOOD, 2)
    canvas.part(line((80, 46), (88, 36), width=20), STEEL, 3)
    canvas.part(circle(64, 64, 36), IRON, 8)
    canvas.part(star((109, 19), 14, 7, 7), FIRE, 3)
    return canvas
