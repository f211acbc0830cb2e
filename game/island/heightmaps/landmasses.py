"""Tells an imported map's islands apart, and picks those that a game could be played on."""

from collections.abc import Iterator

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from components.island.ground import FOOT
from systems.core.geometry import Geometry

ISLET_SHARE = 0.1
"""Land with less than this share of the largest island's cells is an islet."""
LOWEST_SUMMIT = 0.5
"""As a share of the map's peak. The tide is timed by that, and would cover a lower island too soon."""


def regions(inside: Bools, geometry: Geometry) -> Ints:
    """For each cell that is inside, the first cell of all those joined to it. Any other stands alone."""
    cells, ways = np.nonzero(inside[:, None] & inside[geometry.neighbours])
    others, first = geometry.neighbours[cells, ways], np.arange(geometry.cells)
    while (apart := first[cells] > first[others]).any():
        np.minimum.at(first, first[cells[apart]], first[others[apart]])
        while (first != (onward := first[first])).any():
            first = onward
    return first


def playable_grounds(feet: Floats, geometry: Geometry) -> Iterator[tuple[Floats, Bools]]:
    """The heights to play on, and the island that has the helicopter, with the likeliest first.

    That is the one with the summit, unless it is an islet. The rest follow by size.
    """
    feet = np.maximum(feet.ravel(), 0)
    ground = np.rint(feet * FOOT)
    islands = regions(ground > 0, geometry)
    sizes = np.bincount(islands[ground > 0], minlength=geometry.cells)
    highest = int(islands[summit_of(ground, geometry)])
    order = [it for it in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)] if it != highest]
    order.insert(0 if sizes[highest] >= ISLET_SHARE * sizes.max() else 1, highest)
    for island in order:
        mainland = islands == island
        top, peak = feet[mainland].max(), feet.max()
        yield np.minimum(feet * (peak / top), peak) if top < LOWEST_SUMMIT * peak else feet, mainland


def summit_of(heights: Ints | Floats, geometry: Geometry) -> int:
    """Of the highest cells, the one nearest to the centre."""
    highest = np.flatnonzero(heights == heights.max())
    return int(highest[np.argmin(geometry.distances(geometry.centre)[highest])])
