"""The small maps, a texel a cell, from which the shaders draw the ground. Only what is in view is mapped."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.core.arrays import Bools, Bytes, Floats, Ints
from components.island.ground import FOOT
from game.island.scenery.ground_colours import nearness_to_land
from game.island.scenery.layout import row_height
from game.island.scenery.relief import Relief
from game.island.scenery.terrain import Terrain
from game.island.scenery.waterline import Waterline
from game.ui.rect import Rect
from systems.core.geometry import Geometry, HexGeometry


class Block(NamedTuple):
    """A rectangle of cells, which may reach beyond the board. Its first row is even, for hexagons."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, geometry: Geometry, area: Rect, step: int = 2) -> "Block":
        """`area` is in cell widths. Each side is at a multiple of `step`."""
        tall = row_height(geometry)
        left, top = (math.floor(side / step) * step for side in (area.x, area.y / tall))
        right, bottom = (math.ceil(side / step) * step for side in (area.right, area.bottom / tall))
        return cls(left, top, right, bottom)

    def holds(self, other: "Block") -> bool:
        is_wide_enough = self.left <= other.left and other.right <= self.right
        return is_wide_enough and self.top <= other.top and other.bottom <= self.bottom

    def within(self, bounds: "Block") -> "Block":
        left, right = (min(max(side, bounds.left), bounds.right) for side in (self.left, self.right))
        top, bottom = (min(max(side, bounds.top), bounds.bottom) for side in (self.top, self.bottom))
        return Block(left, top, right, bottom)

    def grown(self, by: int) -> "Block":
        return Block(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def cells(self, geometry: Geometry) -> Ints:
        """As [y, x], with -1 for the sea beyond the board."""
        columns, rows = np.arange(self.left, self.right), np.arange(self.top, self.bottom)[:, None]
        inside = (columns >= 0) & (columns < geometry.width) & (rows >= 0) & (rows < geometry.height)
        return np.where(inside, rows * geometry.width + columns, -1)


def surface_map(relief: Relief, block: Block, sun: tuple[float, float]) -> Floats:
    """Each cell's height in feet, its lift, how far it faces the sun, and whether it has been reshaped."""
    cells = block.cells(relief.geometry)
    inside, heights = cells >= 0, relief.heights.take(cells)
    texels = np.zeros((*cells.shape, 4), np.float32)
    feet = texels[..., 0] = heights * inside / FOOT
    texels[..., 1] = relief.lifts.take(cells) * inside
    for view, facing, toward_sun in ((feet, texels[..., 2], sun[1]), (feet.T, texels[..., 2].T, sun[0])):
        rises = view[1:] - view[:-1]
        if relief.climb:
            rises[np.abs(rises) > relief.climb] = 0  # a cliff has a face of its own
        facing[1:-1] -= (rises[1:] + rises[:-1]) * (toward_sun / 2 / relief.feet_a_cell)
    texels[..., 3] = is_reshaped(relief, cells) & inside
    return _staggered(texels, relief.geometry)


def water_map(terrain: Terrain, waterline: Waterline, cells: Ints) -> Bytes:
    """How wet each cell is, whether it floods next, whether it is a hollow, and how near it is to land."""
    wetness = np.where(cells >= 0, waterline.wetness(cells), 1)
    is_dry, is_due = wetness < 0.5, waterline.flooded.take(cells)
    doomed, basins = (
        False if mask is None else mask.take(cells) for mask in (terrain.doomed, terrain.basins)
    )
    depths = terrain.level * FOOT - terrain.ground.heights.take(cells)
    is_filling = (depths > FOOT) & (wetness < 0.99)
    texels = np.empty((*cells.shape, 4), np.uint8)
    texels[..., 0] = wetness * 255
    texels[..., 1] = (is_dry & (doomed | is_due)) * np.uint8(255)
    texels[..., 2] = (is_filling | is_dry & ((depths > 0) & ~is_due | basins)) * np.uint8(255)
    texels[..., 3] = nearness_to_land(1 - wetness, not terrain.climb) * 255
    return _staggered(texels, terrain.geometry)


def is_reshaped(relief: Relief, cells: Ints) -> Bools:
    return np.asarray(np.abs(relief.heights.take(cells) - relief.first_heights.take(cells)) >= FOOT)


def _staggered(texels: NDArray[Any], geometry: Geometry) -> NDArray[Any]:
    """Hexagons are laid as bricks, two texels each, so that blending texels blends true neighbours."""
    if not isinstance(geometry, HexGeometry):
        return texels
    bricks = texels.repeat(2, axis=1)
    bricks[1::2, 1:] = bricks[1::2, :-1].copy()
    return bricks
