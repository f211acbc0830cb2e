# /// mod
# version = "1.0"
# ///
"""A new island shape: a ring of land round a lagoon, with two low causeways to the peak in the middle."""

import numpy as np
from numpy.typing import NDArray

from game.api import Geometry, Mod, Random

RING_RADIUS, RING_WIDTH, ISLET_RADIUS, CAUSEWAY_WIDTH = 0.72, 0.2, 0.27, 0.08
"""As shares of half the board."""


def atoll(geometry: Geometry, peak: int, random: Random) -> NDArray[np.float64]:
    x, y = (geometry.xs - peak) / peak, (geometry.ys - peak) / peak
    radius = np.sqrt(x * x + y * y)
    wobbly = radius + 0.09 * swell(geometry, random)
    ring = (1 - ((wobbly - RING_RADIUS) / RING_WIDTH) ** 2) * (0.55 + 0.25 * swell(geometry, random))
    islet = 1 - (radius + wobbly * radius) / (1.3 * ISLET_RADIUS)
    across = np.abs(x + (2 * random.fraction() - 1) * y + 0.06 * swell(geometry, random))
    causeways = np.where(radius < RING_RADIUS, 0.55 * (1 - (across / CAUSEWAY_WIDTH) ** 2), 0)
    return np.asarray(peak * np.maximum(np.maximum(ring, islet), causeways))


def swell(geometry: Geometry, random: Random) -> NDArray[np.float64]:
    """Smooth noise from -1 to 1, blended from a coarse lattice of random numbers."""
    knots = random.fractions(81).reshape(9, 9) * 2 - 1
    column, right = np.divmod(geometry.xs * 8 / geometry.width, 1)
    row, down = np.divmod(geometry.ys * 8 / geometry.height, 1)
    i, j = row.astype(int), column.astype(int)
    upper = knots[i, j] * (1 - right) + knots[i, j + 1] * right
    lower = knots[i + 1, j] * (1 - right) + knots[i + 1, j + 1] * right
    return np.asarray(upper * (1 - down) + lower * down)


def setup(mod: Mod) -> None:
    mod.add_shape("atoll", atoll)
