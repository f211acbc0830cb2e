"""One round of a landslide, worked out in one of two ways that agree."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Ints
from components.island.ground import FOOT
from systems.core.geometry import Geometry

STEEPEST = 4 * FOOT
"""The greatest drop that holds, and also what a steeper cell loses in a round."""
FEW = 8000
"""Suspects. Beyond this many, it is quicker to go over whole rows than to look up each one's neighbours."""


class _Slopes(NamedTuple):
    """Between each cell of a band and the cell that is one jump further on."""

    near: slice
    far: slice
    touch: Bools
    drops: Ints  # from near to far
    onward: Bools  # they touch, and the far one is lower
    back: Bools


def shed(geometry: Geometry, heights: Ints, suspects: Ints, *, evenly: bool) -> tuple[Ints, Ints]:
    """The steep suspects and their neighbours, in order, and their new heights.

    Nothing proves that even shares ever settle. The others do: each round lowers the sum of squared heights.
    """
    return (_cell_by_cell if len(suspects) <= FEW else _by_rows)(geometry, heights, suspects, evenly)


def _cell_by_cell(geometry: Geometry, heights: Ints, suspects: Ints, evenly: bool) -> tuple[Ints, Ints]:
    neighbours = geometry.by_direction.take(suspects, axis=1)
    drops = heights.take(suspects) - heights.take(neighbours)
    (steep,) = (drops.max(axis=0, initial=0) > STEEPEST).nonzero()
    if not steep.size:
        return steep, steep
    sources, neighbours, drops = (
        suspects.take(steep),
        neighbours.take(steep, axis=1),
        drops.take(steep, axis=1),
    )
    if evenly:
        lower = drops > 0
        shares = lower * (STEEPEST // lower.sum(axis=0, dtype=drops.dtype))
    else:
        shares = np.maximum(drops, 0) // (len(drops) + 1)
    after, nearby = heights.copy(), np.zeros(len(heights), np.bool_)
    after[sources] -= shares.sum(axis=0, dtype=after.dtype)
    np.add.at(after, neighbours.ravel(), shares.ravel())
    nearby[sources] = nearby[neighbours] = True
    (touched,) = nearby.nonzero()
    return touched, after.take(touched)


def _by_rows(geometry: Geometry, heights: Ints, suspects: Ints, evenly: bool) -> tuple[Ints, Ints]:
    """A neighbour's number is a fixed jump from a cell's, so a band is compared with itself, shifted."""
    pairs = _pairs_of(geometry)
    margin = max(pairs)
    first, end = max(int(suspects.min()) - margin, 0), int(suspects.max()) + margin + 1
    band = _narrowed(heights[first:end])
    slopes = []
    for jump, touching in pairs.items():
        near, far = slice(-jump), slice(jump, None)
        touch, drops = touching[first:end][near], band[near] - band[far]
        slopes.append(_Slopes(near, far, touch, drops, (drops > 0) & touch, (drops < 0) & touch))

    steep, suspected = np.zeros((2, len(band)), np.bool_)
    for it in slopes:
        steep[it.near] |= (it.drops > STEEPEST) & it.touch
        steep[it.far] |= (it.drops < -STEEPEST) & it.touch
    suspected[suspects - np.intp(first)] = True
    steep &= suspected

    flows = _even_flows(slopes, steep) if evenly else _settling_flows(slopes, steep, len(geometry.directions))
    after, nearby = band.copy(), steep.copy()
    for (near, far, touch, *_), flow in zip(slopes, flows, strict=True):
        after[near] -= flow
        after[far] += flow
        nearby[near] |= steep[far] & touch
        nearby[far] |= steep[near] & touch
    (touched,) = nearby.nonzero()
    return touched + first, after.take(touched)


def _even_flows(slopes: Sequence[_Slopes], steep: Bools) -> list[Ints]:
    """From near to far. Masks are viewed as bytes, since numpy is slow to mix types."""
    lower = np.zeros(len(steep), np.uint8)
    for it in slopes:
        lower[it.near] += it.onward.view(np.uint8)
        lower[it.far] += it.back.view(np.uint8)
    lower *= steep.view(np.uint8)
    shares = np.zeros_like(lower)
    for count in range(1, int(lower.max()) + 1):  # numpy would divide the cells one by one
        shares += (lower == count).view(np.uint8) * (STEEPEST // count)
    return [
        (it.onward.view(np.uint8) * shares[it.near]).astype(np.int16)
        - (it.back.view(np.uint8) * shares[it.far])
        for it in slopes
    ]


def _settling_flows(slopes: Sequence[_Slopes], steep: Bools, directions: int) -> list[Ints]:
    signs = ((steep[it.near] & it.onward).view(np.int8) - (steep[it.far] & it.back) for it in slopes)
    return [np.abs(it.drops) // (directions + 1) * sign for it, sign in zip(slopes, signs, strict=True)]


def _narrowed(heights: Ints) -> Ints:
    """Half the bytes take half the time."""
    return heights.astype(np.int16) if heights.max() < np.iinfo(np.int16).max - 6 * STEEPEST else heights


@lru_cache(maxsize=4)
def _pairs_of(geometry: Geometry) -> dict[int, Bools]:
    """For each jump forwards, the cells that have a neighbour there."""
    jumps = geometry.by_direction - np.arange(geometry.cells)
    distinct = np.unique(jumps[:, : 2 * geometry.width])  # an even row and an odd one have them all
    return {int(jump): (jumps == jump).any(axis=0) for jump in distinct if jump > 0}
