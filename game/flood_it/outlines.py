"""The shapes that a generated board can take."""

from collections.abc import Callable, Mapping

import numpy as np

from components.core.arrays import Bools, Ints
from systems.core.geometry import Geometry, HexGeometry

RADIUS = 1000
"""Places run from minus this to this, in whole numbers, so that every machine cuts the same shape."""


def _within(xs: Ints, ys: Ints, radius: int) -> Bools:
    return np.asarray(xs * xs + ys * ys <= radius * radius)


OUTLINES: Mapping[str, Callable[[Ints, Ints], Bools]] = {
    "pond": lambda xs, ys: _within(xs, ys, 1020),
    "ring": lambda xs, ys: _within(xs, ys, 1040) & ~_within(xs, ys, 400),
    "diamond": lambda xs, ys: abs(xs) + abs(ys) <= 1180,
    "cross": lambda xs, ys: np.minimum(abs(xs), abs(ys)) <= 480,
    "hourglass": lambda xs, ys: abs(xs) <= abs(ys) + 260,
    "harbour": lambda xs, ys: (abs(xs) > 300) | (ys > 200),
    "crescent": lambda xs, ys: _within(xs, ys, 1060) & ~_within(xs - 560, ys + 240, 580),
    "meander": lambda xs, ys: ~(((abs(ys + 360) < 130) & (xs < 350)) | ((abs(ys - 360) < 130) & (xs > -350))),
}
"""Each says which places are inside it. Seeds pick from these by their order."""


def inside(outline: str, geometry: Geometry) -> Bools:
    """By cell."""
    half_cells, span = 2 * geometry.xs + 1, 2 * geometry.width
    if isinstance(geometry, HexGeometry):
        half_cells, span = half_cells + geometry.ys % 2, span + 1
    # Rounding toward the middle keeps the shapes symmetrical.
    across, down = 2 * half_cells - span, 2 * geometry.ys + 1 - geometry.height
    xs = np.sign(across) * (abs(across) * RADIUS // span)
    ys = np.sign(down) * (abs(down) * RADIUS // geometry.height)
    return OUTLINES[outline](xs, ys)
