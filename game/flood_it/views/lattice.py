"""Where squares and hexagons lie in a board's picture. lattice.glsl does the same for each pixel."""

import math
from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from systems.core.geometry import HEX_ROW, Geometry, HexGeometry

SMALLEST_WITH_GAPS = 12  # pixels


def places_of(geometry: Geometry) -> tuple[Floats, Floats]:
    """Each cell's centre, in tiles from the first one's."""
    if isinstance(geometry, HexGeometry):
        return geometry.xs + geometry.ys % 2 / 2, geometry.ys * HEX_ROW
    return geometry.xs.astype(float), geometry.ys.astype(float)


class Lattice(NamedTuple):
    """Lengths are in pixels from the board's top-left corner, and every tile is the same whole size."""

    columns: int
    rows: int
    is_hex: bool
    tile: int
    """A tile's width."""

    @classmethod
    def fitted(cls, geometry: Geometry, width: float, height: float, largest: float) -> "Lattice":
        """With the largest tiles that fit. Any grid but hexagons is drawn as squares."""
        is_hex = isinstance(geometry, HexGeometry)
        widest = int(min(width / geometry.width, height / geometry.height * 1.25, largest))
        for tile in range(widest, 1, -1):
            lattice = cls(geometry.width, geometry.height, is_hex, tile)
            blurs = is_hex and tile % 2 and tile >= SMALLEST_WITH_GAPS  # odd rows would lie between pixels
            if lattice.size[0] <= width and lattice.size[1] <= height and not blurs:
                return lattice
        return cls(geometry.width, geometry.height, is_hex, 1)

    @property
    def pitch(self) -> int:
        """From one row to the next."""
        return round(self.tile * HEX_ROW) if self.is_hex else self.tile

    @property
    def tile_height(self) -> int:
        return 2 * math.ceil(self.pitch * 2 / 3) if self.is_hex else self.tile

    @property
    def size(self) -> tuple[int, int]:
        overhang = (self.tile + 1) // 2 if self.is_hex and self.rows > 1 else 0
        return self.columns * self.tile + overhang, (self.rows - 1) * self.pitch + self.tile_height

    def centres(self, cells: Ints | int) -> tuple[Floats, Floats]:
        ys, xs = cells // self.columns, cells % self.columns
        across = xs + 0.5 + ys % 2 / 2 if self.is_hex else xs + 0.5
        return np.asarray(across * self.tile), np.asarray(ys * self.pitch + self.tile_height / 2)

    def cells_at(self, xs: Floats, ys: Floats) -> Ints:
        """The cell that each point is in, or -1."""
        across, down = xs / self.tile, (ys - self.tile_height / 2) / self.pitch
        if self.is_hex:
            rows = np.floor(down) + np.array([[0], [1]])
            columns = np.floor(across - rows % 2 / 2)
            misses = np.hypot(columns + 0.5 + rows % 2 / 2 - across, (rows - down) * HEX_ROW)
            column, row = (np.where(misses[0] <= misses[1], *either) for either in (columns, rows))
        else:
            column, row = np.floor(across), np.floor(down + 0.5)
        is_inside = (column >= 0) & (column < self.columns) & (row >= 0) & (row < self.rows)
        return np.where(is_inside, row * self.columns + column, -1).astype(np.intp)

    def patches_under(self, tiles: Bools) -> Bools:
        """Of the rectangles, a tile wide and a row high, that fill the board: those that some tiles touch."""
        if not self.is_hex:
            return tiles
        patches = np.zeros((self.rows + 1, self.columns + 1), np.bool_)
        patches[:-1, :-1] = tiles
        patches[1:-1:2, 1:] |= tiles[1::2]
        patches[1:] |= patches[:-1].copy()
        return patches
