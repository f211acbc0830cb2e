"""Rain, in white for tinting."""

from collections.abc import Iterator

import numpy as np

from art.canvas import Canvas
from art.palette import WHITE
from art.shapes import ellipse


def sprites() -> Iterator[tuple[str, Canvas]]:
    yield "weather_streak", streak()
    yield "weather_splash", splash()


def streak() -> Canvas:
    """Narrow, as the software renderer pays for every pixel of a sprite, clear or not."""
    canvas = Canvas(8, 80)
    across, down = np.clip(1.3 - np.abs(canvas.x - 4) / 2.6, 0, 1), canvas.y / 80
    canvas.wash(across * down * np.clip((1 - down) * 14, 0, 1), WHITE)
    return canvas


def splash() -> Canvas:
    canvas = Canvas(32, 16)
    canvas.fill(ellipse(16, 8, 13.5, 5.5).edge(2.2))
    return canvas
