"""Where a board lies in the room that it is given, and the shape of the islet around it."""

from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats
from game.flood_it.views.ripples import ripple_pattern
from game.ui.rect import Rect

LARGEST_TILE = 96
WALL, MARGIN = 15, 48
"""The pool's wall; and the least room around the pool, for that, a beach and some sea."""
WALLS_SHADOW = 7
WIDEST_SHORES = (124, 100)


class Site(NamedTuple):
    """`pool` is in pixels from the area's top-left corner, so that every tile is the same whole size."""

    size: tuple[int, int]
    scale: float
    pool: Rect
    tile: int

    @classmethod
    def of(cls, size: tuple[int, int], scale: float, columns: int, rows: int, headroom: float = 0) -> "Site":
        room = Rect(0, 0, *size).split_top(headroom * scale)[1].inset(MARGIN * scale)
        tile = max(int(min(room.width / columns, room.height / rows, LARGEST_TILE * scale)), 1)
        left, top = round(room.centre_x - tile * columns / 2), round(room.centre_y - tile * rows / 2)
        return cls(size, scale, Rect(left, top, tile * columns, tile * rows), tile)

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
