"""A board on which each cell has a twin: turned, or mirrored, about the middle."""

from functools import cache

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from game.island.wild.districts import Districts
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.random import Random

SIZES = {"square": (47, 35), "hex": (47, 41)}
"""Odd, so that there is a middle cell; and on hexagons that is in a row which is not shifted."""


class Symmetry:
    def __init__(self, grid: str, is_mirrored: bool) -> None:
        self.geometry = geometry = shared_geometry(GRIDS[grid], *SIZES[grid])
        self.is_mirrored = is_mirrored
        self.plane = Districts(geometry, Random(0, "plane"))
        """For its lengths and its noise. Its own districts are not used."""
        xs = geometry.width - 1 - geometry.xs - geometry.ys % 2 * (grid == "hex")
        ys = geometry.ys if is_mirrored else geometry.height - 1 - geometry.ys
        cells = np.arange(geometry.cells)
        self.twins: Ints = np.where(xs < 0, cells, ys * geometry.width + xs)
        """The last cell of a shifted row has none, and stands as its own."""
        is_edge = (geometry.by_direction == cells).any(axis=0)
        self.is_rim: Bools = is_edge | is_edge[self.twins]
        """It must be ocean, since on hexagons the board's two sides are not alike."""
        self._models = np.minimum(cells, self.twins)

    def twin(self, cell: int) -> int:
        return int(self.twins[cell])

    def both(self, cell: int) -> list[int]:
        """Only one, for a cell on the mirror's line."""
        return sorted({int(cell), self.twin(cell)})

    def exact(self, values: Floats) -> Floats:
        """For values that are alike already, but for rounding."""
        return values[self._models]

    def noise(self, random: Random, wavelength: float, *, opposite: bool = False) -> Floats:
        """The same at a cell and its twin, or else opposite."""
        plain = self.plane.noise(random, wavelength)
        return 0.7 * (plain - plain[self.twins] if opposite else plain + plain[self.twins])


@cache
def symmetry_of(grid: str, is_mirrored: bool) -> Symmetry:
    return Symmetry(grid, is_mirrored)
