"""Sculpting the ground."""

import numpy as np

from components.core.arrays import Floats, Ints
from components.island.ground import FOOT
from game.engine.hand import way_between
from game.island.levels.blueprint import HIGHEST_FEET
from game.island.scenery.layout import centre_of, centres_of
from systems.core.geometry import Geometry

BRUSHES = ("raise", "lower", "smooth", "terrace")
LARGEST = 8


def strengths(geometry: Geometry, cell: int, size: int) -> Floats:
    """For each cell: 1 under the brush's middle, fading to 0 at its rim. Size 1 is a single cell."""
    (xs, ys), (x, y) = centres_of(geometry, np.arange(geometry.cells)), centre_of(geometry, cell)
    share = np.hypot(xs - x, ys - y) / (size - 0.3)
    return np.where(share < 1, 1 - share**2, 0)


class Stroke:
    """From pressing the button to letting it go. It works in fractions, and changes cells by whole feet."""

    def __init__(self, geometry: Geometry, heights: Ints, brush: str, size: int) -> None:
        self._geometry, self._before, self._brush, self._size = geometry, heights, brush, size
        self._feet: Floats = heights / FOOT
        self._last: int | None = None
        self._terrace = 0.0

    @property
    def heights(self) -> Ints:
        moved = np.rint(self._feet - self._before / FOOT) * FOOT + self._before
        exact = np.rint(self._feet * FOOT) if self._brush == "terrace" else moved
        return np.clip(exact, 0, HIGHEST_FEET * FOOT).astype(np.int32)

    def go_to(self, cell: int) -> None:
        """With a dab on every cell of the way, however fast the pointer moved. To stay is to dab again."""
        geometry = self._geometry
        if self._last is None:
            self._terrace = float(self._feet[cell])
        here = cell if self._last is None else self._last
        if here == cell:
            self._dab(cell)
        for passed in way_between(geometry, here, cell):
            # A wide brush covers each cell many times as it passes.
            self._dab(passed, 1 / self._size**0.5)
        self._last = cell

    def _dab(self, cell: int, share: float = 1) -> None:
        feet, strength = self._feet, strengths(self._geometry, cell, self._size)
        if self._brush == "terrace":
            feet[strength > 0] = self._terrace
        elif self._brush == "smooth":
            feet += (feet[self._geometry.by_direction].mean(axis=0) - feet) * strength * 0.7
        else:
            feet += strength * (share if self._brush == "raise" else -share)
        np.clip(feet, 0, HIGHEST_FEET, out=feet)
