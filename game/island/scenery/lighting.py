"""How much light falls on each cell in the dark, and so what is shown there and what is hidden."""

import math

import numpy as np

from components.core.arrays import Bools
from game.island.scenery.layout import centre_of, centres_of
from game.modding.display import SOFT_EDGE, Dark
from systems.core.geometry import Geometry

HIDES_ALL = 0.75
"""The opacity of a dark in which nothing shows without a pool. In a thinner one things show in part."""
GLIMPSED, READABLE = 0.1, 0.5
"""The light in which a thing begins to loom up; and that in which it is plain, labelled and pointed at."""


class Lighting:
    """With no dark, everything is lit."""

    def __init__(self, geometry: Geometry, dark: Dark | None = None) -> None:
        self.dark, self._geometry = dark, geometry
        self._gloom = min(dark.opacity / HIDES_ALL, 1) if dark else 0
        self._pools = [(centre_of(geometry, it.cell), it) for it in (dark.pools if dark else ())]

    def opacity_on(self, cell: int) -> float:
        """Of a thing that stands there."""
        if not self._gloom:
            return 1
        unlit, point = self._gloom, centre_of(self._geometry, cell)
        for centre, pool in self._pools:
            if (inside := 1 - math.dist(point, centre) / pool.reach) > 0:
                unlit *= 1 - pool.strength * min(inside / SOFT_EDGE, 1)
        unaided = (1 - self._gloom) / READABLE  # so that any dark short of the deepest shows something
        return min(max((1 - unlit - GLIMPSED) / (READABLE - GLIMPSED), unaided), 1)

    def is_lit(self, cell: int) -> bool:
        return self.opacity_on(cell) == 1

    @property
    def bright_pools(self) -> list[tuple[int, int]] | None:
        """The cell and reach of each that lights the ground well; None if it all reads without them."""
        bright = [(it.cell, int(it.reach + 0.5)) for _, it in self._pools if it.strength >= READABLE]
        return bright if self._gloom > 1 - READABLE else None


def within_pools(geometry: Geometry, marked: Bools, pools: list[tuple[int, int]]) -> Bools:
    """The marked cells that are well inside one of these."""
    cells, lit = np.flatnonzero(marked), np.zeros_like(marked)
    xs, ys = centres_of(geometry, cells)
    for cell, reach in pools:
        x, y = centre_of(geometry, cell)
        lit[cells[np.hypot(xs - x, ys - y) < reach * (1 - SOFT_EDGE / 3)]] = True
    return lit
