"""The game's name, standing in the sea; and the wave that edges the menus."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from art.canvas import Canvas
from art.palette import CREAM, GOLD, INK, RED, Paint
from art.pictures_scene import palm, whole_helicopter
from art.shapes import Shape, box, circle, curve, line, polar, union, waves

WIDTH, HEIGHT = 1536, 528
STROKE, TOP, WAIST, FOOT = 64, 150, 258, 420
ROUND = (FOOT - WAIST) / 2
MIDDLE = WAIST + ROUND
SEA = Paint("#a5f3ff", "#35b9f7", "#1c6fd6")
BUOY = 595


class _Logo(Canvas):
    def image(self) -> Image.Image:
        picture = Image.new("RGBA", (WIDTH, HEIGHT))
        for figure, width, corner in ((palm(), 210, (1284, 34)), (whole_helicopter(), 310, (356, -56))):
            picture.alpha_composite(figure.image().resize((width, width), Image.Resampling.LANCZOS), corner)
        picture.alpha_composite(super().image())
        return picture


class _Third(Canvas):
    def __init__(self, whole: Canvas) -> None:
        self._whole = whole

    def image(self) -> Image.Image:
        return self._whole.image().resize((WIDTH // 3, HEIGHT // 3), Image.Resampling.LANCZOS)


def sprites() -> Iterator[tuple[str, Canvas]]:
    """A small logo too, which most displays need and which is quick to load."""
    large = logo()
    yield "picture_logo_large", large
    yield "picture_logo", _Third(large)
    yield "picture_wave", wave()


def logo() -> Canvas:
    canvas = _Logo(WIDTH, HEIGHT, contour=15)
    field = _letters().distance(canvas.x, canvas.y)
    word, ring = Shape(lambda x, y: field), circle(BUOY, MIDDLE, ROUND + 2).edge(STROKE)
    canvas.fill((_letters() | ring).moved(0, 18).grown(16), INK)
    canvas.part(word, CREAM, 14, seam=8)
    canvas.decal(waves(366, 12, 190, 130), word, SEA, 14)
    canvas.fill(waves(366, 12, 190, 130).edge(9) & word, "#d9fbff")
    canvas.part(ring, CREAM, 14, seam=10)
    bands = union(*(box(BUOY - 30, 0, BUOY + 30, HEIGHT).turned(it, (BUOY, MIDDLE)) for it in (45, -45)))
    canvas.decal(bands, ring, RED, 14)
    canvas.part(circle(1040, 166, 37), GOLD, 10, seam=8)
    return canvas


def _letters() -> Shape:
    """All but the second o, which is a lifebuoy."""
    bowl = [polar((1390, MIDDLE), ROUND + 2, turn) for turn in range(450, 139, -10)]
    arch = (*curve((1126, 320), (1146, 258), (1188, 258)), *curve((1188, 258), (1236, 258), (1236, 324)))
    strokes = (
        ((62, FOOT), (62, TOP), (162, TOP)),
        ((62, 280), (146, 280)),
        *(((x, TOP - 10), (x, FOOT)) for x in (244, 868, 954)),
        *(((x, WAIST), (x, FOOT)) for x in (1040, 1126)),
        (*arch, (1236, FOOT)),
    )
    rounds = (circle(x, MIDDLE, ROUND).edge(STROKE) for x in (402, 788))
    last = line(*bowl, width=STROKE - 8) | line((1320, MIDDLE - 2), (1480, MIDDLE - 2), width=40)
    return union(*(line(*it, width=STROKE) for it in strokes), *rounds, last)


def wave() -> Canvas:
    """White, to be tinted. It repeats from top to bottom."""
    canvas = Canvas(64, 256)
    canvas.fill(Shape(lambda x, y: x - 32 - 11 * np.sin(y * np.pi / 128)))
    return canvas
