"""Textured rectangles, gathered in order and drawn with one call for each run that shares a texture."""

from collections.abc import Iterable
from struct import Struct
from typing import TypeAlias

import numpy as np
from arcade.gl import Texture2D
from numpy.typing import NDArray

from components.core.arrays import Floats
from game.ui.atlas import Region
from game.ui.gpu import QUAD_FLOATS, Gpu
from game.ui.runs import Runs
from game.ui.theme import Paint

Rows: TypeAlias = NDArray[np.float32]
"""A row for each quad: its centre and size in pixels, its place on the texture, its tint and its angle."""
Numbers: TypeAlias = float | Floats
"""One for all, or one each."""


def rows_at(pens: Iterable[tuple[Region, int]]) -> Rows:
    """Letters at their own size along a line, with no tint yet."""
    rows = [
        (pen + left + width / 2, top + height / 2, width, height, *place, 0, 0, 0, 0, 0)
        for (_, place, width, height, (left, top)), pen in pens
    ]
    return np.array(rows, np.float32)


class Quads(Runs[Texture2D]):
    ROW = Struct(f"{QUAD_FLOATS}f")

    def add(
        self, region: Region, x: float, y: float, width: float, height: float, tint: Paint, angle: float
    ) -> None:
        row = self.ROW.pack(x, y, width, height, *region.place, *(*tint, 255)[:4], angle)
        self.run_of(region.texture).extend(row)

    def add_many(
        self,
        region: Region,
        centres: tuple[Floats, Floats],
        size: tuple[Numbers, Numbers],
        tint: Paint,
        angle: Numbers,
        opacity: Numbers,
    ) -> None:
        rows = np.empty((len(centres[0]), QUAD_FLOATS), np.float32)
        rows[:, 0], rows[:, 1], rows[:, 2], rows[:, 3] = *centres, *size
        rows[:, 4:12], rows[:, 12] = (*region.place, *tint, 255)[:8], angle
        rows[:, 11] *= opacity
        self.run_of(region.texture).extend(rows.tobytes())

    def add_moved(self, texture: Texture2D, rows: Rows, x: float, y: float, tint: Paint) -> None:
        change = np.frombuffer(self.ROW.pack(x, y, 0, 0, 0, 0, 0, 0, *(*tint, 255)[:4], 0), np.float32)
        self.run_of(texture).extend((rows + change).tobytes())

    def draw(self, gpu: Gpu) -> None:
        for texture, rows in self.runs:
            gpu.draw_quads(texture, rows)
