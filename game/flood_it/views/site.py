"""Where a board lies in the room that it is given, and the shape of the islet around it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats
from game.flood_it.views.lattice import Lattice
from game.flood_it.views.ripples import ripple_pattern
from game.ui.rect import Rect
from systems.core.geometry import Geometry

LARGEST_TILE = 96
WALL, MARGIN = 15, 48
"""The pool's wall; and the least room around the pool, for that, a beach and some sea."""
WALLS_SHADOW = 7
WIDEST_SHORES = (124, 100)


class Site(NamedTuple):
    """`pool` is in pixels from the area's top-left corner."""

    size: tuple[int, int]
    scale: float
    pool: Rect
    lattice: Lattice

    @classmethod
    @lru_cache(maxsize=2)
    def of(cls, size: tuple[int, int], scale: float, geometry: Geometry, headroom: float = 0) -> "Site":
        room = Rect(0, 0, *size).split_top(headroom * scale)[1].inset(MARGIN * scale)
        lattice = Lattice.fitted(geometry, room.width, room.height, LARGEST_TILE * scale)
        width, height = lattice.size
        left, top = round(room.centre_x - width / 2), round(room.centre_y - height / 2)
        return cls(size, scale, Rect(left, top, width, height), lattice)

    @property
    def walled(self) -> Rect:
        """The pool with its wall and that wall's shadow."""
        return self.pool.inset(-round((WALL + WALLS_SHADOW) * self.scale))

    @property
    def winding_wall(self) -> float:
        """The thickness of a wall that follows the tiles: it must fit in a gap of one."""
        return min(WALL, self.lattice.tile / self.scale * 0.42)

    @property
    def half_pool(self) -> Floats:
        """In interface units, like all that follows."""
        return np.asarray(np.array(self.pool[2:]) / self.scale / 2)

    @property
    def half_islet(self) -> Floats:
        room = (np.array(self.size) - (self.pool.right, self.pool.bottom)) / self.scale
        return np.asarray(self.half_pool + np.clip(room * 0.62 + 1, WALL, WIDEST_SHORES))

    @property
    def rounding(self) -> float:
        """The radius of the islet's corners."""
        return float(min((self.half_islet - self.half_pool).sum() * 0.8, *self.half_islet))

    def offshore(self, points: Floats) -> Floats:
        """How far out to sea these are, given from the pool's centre. The islet's shader does the same."""
        pattern = ripple_pattern()
        xs, ys = ((points / 640 + 0.3) % 1 * len(pattern)).astype(int).T % len(pattern)
        room = np.clip((_outside_box(points, self.half_pool, 0) - 14) / 96, 0, 1)
        bays = (pattern[ys, xs, 2] / 255 - 0.5) * room
        return np.asarray(_outside_box(points, self.half_islet, self.rounding) + bays * 62)


def _outside_box(points: Floats, half_size: Floats, radius: float) -> Floats:
    past = np.abs(points) - half_size + radius
    return np.asarray(np.hypot(*np.maximum(past, 0).T) + np.minimum(past.max(axis=1), 0) - radius)
