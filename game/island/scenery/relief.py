"""The ground's height as it is shown: each cell is lifted up the screen, but never over the one behind it."""

import math
from collections.abc import Mapping

import numpy as np

from components.core.arrays import Floats, Ints
from components.island.ground import FOOT, Ground
from game.island.scenery.layout import Point, cells_at, row_height
from game.ui.rect import Rect
from systems.core.geometry import Geometry, HexGeometry

HIGHEST_LIFT = 1.6
"""In cell widths, as are all lifts. The shaders search this far."""
MOST_HIDDEN = 0.33
"""Of a row, by the next one to the south. It is under a half, so every cell's centre stays in sight."""
LIFT_A_FOOT, LIFT_OF_STEEPEST = 0.07, 0.62
SHADOW_FEET = (2.0, 12.0)
TERRACE_WIDTH, LOWEST_TERRACE = 3.5, 3  # cells, feet
SAMPLES = 4096
RAY_STEPS = 40


class Relief:
    def __init__(
        self, geometry: Geometry, first_heights: Ints, climb: int = 0, is_flat: bool = False
    ) -> None:
        """The scale comes from the ground as it began, so that nothing moves but what is reshaped."""
        self.geometry, self.climb, self.is_flat = geometry, climb, is_flat
        self.heights = self.first_heights = np.maximum(first_heights, 0)
        usual, steepest = _steepness(geometry, self.heights)
        peak = max(int(self.heights.max()), FOOT) / FOOT
        self._lift_a_foot = (
            0 if is_flat else min(LIFT_A_FOOT, HIGHEST_LIFT / peak, LIFT_OF_STEEPEST / steepest)
        )
        self.feet_a_cell = min(max(usual * 1.3, steepest / 2, SHADOW_FEET[0]), SHADOW_FEET[1])
        """What counts as a slope of one in one, for light and shadow."""
        self.tier = climb or max(min(round(usual * TERRACE_WIDTH), round(peak / 2)), LOWEST_TERRACE)
        """In feet: a higher step is a cliff, or where none blocks the way, each terrace is this high."""
        self.lifts = self.footing = self._lifted()
        """`footing` is where things stand: on the ground, or on a deck above it."""
        self.version, self.changed = 0, Rect(0, 0, 0, 0)
        """`changed` is around the cells in which this version differs from the last."""
        self._followed: object = None

    def follow(self, ground: Ground) -> None:
        if self._followed == (ground, ground.revision):
            return
        self._followed = ground, ground.revision
        differs = ground.heights != self.heights
        if differs.any():
            self.heights, before, self.version = ground.heights.copy(), self.lifts, self.version + 1
            self.lifts = self.footing = self._lifted()
            tall = row_height(self.geometry)
            grid = (differs | (self.lifts != before)).reshape(-1, self.geometry.width)
            (rows,), (columns,) = grid.any(axis=1).nonzero(), grid.any(axis=0).nonzero()
            width, height = int(np.ptp(columns)) + 1.5, (int(np.ptp(rows)) + 1) * tall
            self.changed = Rect(int(columns[0]), int(rows[0]) * tall, width, height)

    def lay_decks(self, decks: Mapping[int, float]) -> None:
        """The lift of each cell that has one now."""
        self.footing = self.lifts.copy() if decks else self.lifts
        self.footing[list(decks)] = list(decks.values())

    def lift_at(self, point: Point) -> float:
        """Of a point of the plane: its cell's at a centre, and blended on the way to the next."""
        row, down = divmod(point[1] / row_height(self.geometry) - 0.5, 1)
        upper = self._lift_along(int(row), point[0])
        return upper + (self._lift_along(int(row) + 1, point[0]) - upper) * down if down else upper

    def cell_shown_at(self, point: Point) -> tuple[int, int]:
        """The column and row that a ray from the eye meets first. They may be off the board."""
        geometry, ray = self.geometry, np.linspace(HIGHEST_LIFT, 0, RAY_STEPS + 1)
        columns, rows = cells_at(geometry, np.full(len(ray), point[0]), point[1] + ray)
        inside = (columns >= 0) & (columns < geometry.width) & (rows >= 0) & (rows < geometry.height)
        lifts = self.footing.take(rows * geometry.width + columns, mode="clip") * inside
        first = int(np.argmax(lifts >= ray))
        return int(columns[first]), int(rows[first])

    def _lift_along(self, row: int, x: float) -> float:
        width, height = self.geometry.width, self.geometry.height
        column, across = divmod(x - 0.5 - row % 2 / 2 * isinstance(self.geometry, HexGeometry), 1)
        if not (0 <= row < height and 0 <= column < width):
            return 0.0
        cell = row * width + int(column)
        left, right = self.footing.item(cell), self.footing.item(cell + (column < width - 1))
        return float(left + (right - left) * across)

    def _lifted(self) -> Floats:
        geometry = self.geometry
        shown = self.heights if self.climb else self.heights - self.heights % (self.tier * FOOT)
        lifts: Floats = np.minimum(shown.astype(np.float32) * (self._lift_a_foot / FOOT), HIGHEST_LIFT)
        grid, most = lifts.reshape(-1, geometry.width), MOST_HIDDEN * row_height(geometry)
        behind = np.zeros_like(grid)
        for _ in range(math.ceil(float(lifts.max()) / most)):
            behind[1:] = grid[:-1]
            if isinstance(geometry, HexGeometry):
                np.minimum(behind[1::2, :-1], grid[:-1:2, 1:], out=behind[1::2, :-1])
                np.minimum(behind[2::2, 1:], grid[1:-1:2, :-1], out=behind[2::2, 1:])
            behind += most
            if not (grid > behind).any():
                break
            np.minimum(grid, behind, out=grid)
            behind[0] = 0
        return lifts


def _steepness(geometry: Geometry, heights: Ints) -> tuple[float, float]:
    """In feet: the step that half of the land has beside it, and one cell in fifty."""
    land = np.flatnonzero(heights)
    land = land[:: max(len(land) // SAMPLES, 1)] if land.size else np.zeros(1, np.intp)
    drops = (heights[land, None] - heights[geometry.neighbours[land]]).max(axis=1)
    drops = np.sort(np.maximum(drops, FOOT)) / FOOT
    return float(drops[len(drops) // 2]), float(drops[len(drops) * 49 // 50])
