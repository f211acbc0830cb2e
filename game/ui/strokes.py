"""Lines at any angle. A panel cannot be turned, so each stretch of one is a sprite."""

import numpy as np

from components.core.arrays import Bools, Floats
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Paint

BAR_SHARE = 0.7
"""Of its sprite's height. The rest is clear, which smooths a turned edge."""
OUTLINE = 2.6


def draw_line(canvas: Canvas, points: Floats, width: float, paint: Paint, drawn: Bools | None = None) -> None:
    """`points` is [axis, point]. `drawn` picks some of the stretches between them."""
    picked = slice(None) if drawn is None else drawn
    xs, ys = (points[:, 1:] + points[:, :-1])[:, picked] / 2
    across, down = np.diff(points)[:, picked]
    whole, turns = width / BAR_SHARE, np.degrees(np.arctan2(down, across))
    canvas.sprites("route_bar", xs, ys, whole, paint, turns, (np.hypot(across, down) + width / 2) / whole)


def draw_outlined(
    canvas: Canvas, points: Floats, width: float, paint: Paint, drawn: Bools | None = None
) -> None:
    draw_line(canvas, points, width + OUTLINE, theme.WELL, drawn)
    draw_line(canvas, points, width, paint, drawn)
