"""Rounded rectangles, gathered in order. All is in pixels from the top-left corner."""

from struct import Struct

import numpy as np

from components.core.arrays import Floats
from game.ui.gpu import PANEL_FLOATS, Gpu
from game.ui.runs import Runs
from game.ui.theme import Paint

LARGE_PIXELS = 30_000
"""With this much inside its corners, a panel is worth drawing in two parts, of which the middle is cheap."""


class Panels(Runs[str]):
    ROW = Struct(f"{PANEL_FLOATS}f")

    def add(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        paint: Paint,
        radius: float,
        border: float,
        blur: float,
    ) -> None:
        row = self.ROW.pack(x, y, width, height, *(*paint, 255)[:4], radius, border, blur)
        rim = 2 * (max(radius, border) + blur + 1)
        if width <= rim or (width - rim) * (height - rim) < LARGE_PIXELS:
            self.run_of("whole").extend(row)
            return
        self.run_of("rim").extend(row)
        if not border:
            self.run_of("middle").extend(row)

    def add_dots(self, xs: Floats, ys: Floats, size: float, paint: Paint) -> None:
        rows = np.empty((len(xs), PANEL_FLOATS), np.float32)
        rows[:] = (0, 0, size, size, *(*paint, 255)[:4], size / 2, 0, 1)
        rows[:, 0], rows[:, 1] = xs - size / 2, ys - size / 2
        self.run_of("whole").extend(rows.tobytes())

    def draw(self, gpu: Gpu) -> None:
        for part, rows in self.runs:
            if rows:
                gpu.draw_panels(part, rows)
