"""A heightmap seen from the side, with the sea drawn at its level."""

import numpy as np

from components.core.arrays import Floats
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect

BARS = 100
FLOOR = 0.14
"""The share of the picture that lies under the lowest ground."""
RIDGES = {0.0: (74, 128, 104), 0.6: (96, 168, 104), 0.8: (140, 204, 112)}
"""Each shows the ground that lies more than so far down the map."""
SEA = (38, 150, 226, 190)


def draw_skyline(canvas: Canvas, rect: Rect, values: Floats, sea_level: float) -> None:
    """Some of the values must be known."""
    skyline = np.fmax.reduce(values)
    low, high = float(np.nanmin(skyline)), float(np.nanmax(skyline))
    low = min(low, max(sea_level, float(np.nanmin(values))))

    def y_of(heights: Floats) -> Floats:
        shares = np.clip(FLOOR + (1 - FLOOR) * (heights - low) / (high - low or 1), 0.03, 1)
        return np.asarray(rect.bottom - rect.height * shares)

    edges = np.rint(np.linspace(rect.x, rect.right, BARS + 1) * canvas.scale) / canvas.scale
    for share, paint in RIDGES.items():
        nearer = values[int(len(values) * share) :]
        tops = np.nan_to_num(np.fmax.reduce(nearer), nan=low)
        ys = y_of(np.interp(np.linspace(0, len(tops) - 1, BARS), np.arange(len(tops)), tops))
        for left, right, y in zip(edges, edges[1:], ys, strict=False):
            canvas.panel(Rect(left, y, right - left + 0.5, rect.bottom - y), paint, 0)
    y = float(y_of(np.array(sea_level)))
    canvas.panel(Rect(rect.x, y, rect.width, rect.bottom - y), SEA, 0)
    canvas.panel(Rect(rect.x, y - 1, rect.width, 2), theme.WHITE, 0)
