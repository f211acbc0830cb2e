"""Terrain by subdivision: of rectangles on the square grid, and of triangles on hexagons.

All the rectangles of one depth share their rows and columns, so a whole depth is split at once. Seen
along its two straight axes a hexagonal grid is square too, with each rectangle cut into two triangles;
halving their edges differs only in the middle point, which lies on the cut.
"""

from collections.abc import Callable

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from systems.core.geometry import Geometry, HexGeometry
from systems.core.random import Random

TUNED_SIZE = 64
FEET_PER_AREA = 0.12
LEAST_RANGE, GREATEST_RANGE = 2.0, 14.0  # feet either way, at the tuned size


def terrain(geometry: Geometry, peak: int, random: Random) -> Floats:
    if isinstance(geometry, HexGeometry):
        return _from_triangles(geometry, peak, random)
    side = geometry.width
    rim = np.ones((side, side), np.bool_)
    rim[1:-1, 1:-1] = False
    anchors = [[0, 1, 0], [1, peak, 1], [0, 1, 0]]
    return _subdivide(anchors, rim, peak, random, lambda nw, ne, sw, se: (nw + ne + sw + se) / 4).ravel()


def _from_triangles(geometry: HexGeometry, peak: int, random: Random) -> Floats:
    """Six triangles meet at the peak. The two left over, beyond the hexagon, are sea."""
    offsets = np.arange(-peak, peak + 1)
    reach = np.maximum(
        np.maximum(np.abs(offsets), np.abs(offsets[:, None])), np.abs(offsets + offsets[:, None])
    )
    deep = -peak // 4  # corners at sea level would draw the coast out into a six-pointed star
    anchors = [[deep] * 3, [deep, peak, deep], [deep] * 3]
    heights = _subdivide(anchors, reach >= peak, peak, random, lambda nw, ne, sw, se: (ne + sw) / 2)
    inside = geometry.distances(geometry.centre) <= peak
    across, down = geometry.axial(geometry.xy(geometry.centre), geometry.xs[inside], geometry.ys[inside])
    result = np.zeros(geometry.cells)
    result[inside] = heights[down + peak, across + peak]
    return result


def _subdivide(
    anchors: list[list[int]],
    rim: Bools,
    peak: int,
    random: Random,
    middle_of: Callable[[Floats, Floats, Floats, Floats], Floats],
) -> Floats:
    side = len(rim)
    scale = 2 * peak / TUNED_SIZE
    heights = np.zeros((side, side))
    lines: Ints = np.array([0, peak, side - 1])
    heights[np.ix_(lines, lines)] = anchors

    def at(rows: Ints, columns: Ints) -> Floats:
        return np.asarray(heights[np.ix_(rows, columns)])

    def place(rows: Ints, columns: Ints, means: Floats, areas: Ints) -> None:
        # On a large island the least range shrinks with the rectangles, or its slopes would be all cliffs.
        least = LEAST_RANGE * np.minimum(scale, np.sqrt(np.sqrt(areas) / 4))
        span = np.clip(FEET_PER_AREA * areas / scale, least, GREATEST_RANGE * scale)
        nudges = (2 * random.fractions(means.size).reshape(means.shape) - 1) * span
        nudges = np.where(rim[np.ix_(rows, columns)], -np.abs(nudges) - span / 2, nudges)
        heights[np.ix_(rows, columns)] = np.minimum(means + nudges, peak)

    while len(lines) < side:
        wide = np.diff(lines) > 1
        low, high = lines[:-1][wide], lines[1:][wide]
        middles, lengths = (low + high) // 2, high - low
        place(lines, middles, (at(lines, low) + at(lines, high)) / 2, lengths[None, :] ** 2)
        place(middles, lines, (at(low, lines) + at(high, lines)) / 2, lengths[:, None] ** 2)
        means = middle_of(at(low, low), at(low, high), at(high, low), at(high, high))
        place(middles, middles, means, lengths[:, None] * lengths)
        lines = np.union1d(lines, middles)
    return heights
