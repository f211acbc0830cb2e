"""Works out where the sea lies in heights that do not say, and what is only noise or a gap."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.core.arrays import Floats

SAMPLED_SIDE = 512
SEA_OF_EDGE, SEA_OF_MAP = 0.1, 0.02
"""So much of either, at zero or below, is a sea."""
FLAT_OF_EDGE, FLAT_OF_MAP, FEWEST_FLAT_CELLS = 0.2, 0.05, 8
FULL_SCALES = (1, 255, 65535)
"""Heights that end on one of these have been stretched to fit."""
SHORTEST_RIM, STRAY_SHARE = 32, 0.001
LOW_RIM = 0.2
"""Of the range of heights. An edge that stays so low all round is a sea bed."""
LOUDEST_NOISE = 24  # shades of grey
SPECKS_TO_COAST = 0.08


class Sea(NamedTuple):
    level: float
    doubt: str = ""
    """Why that level was taken, if it had to be guessed."""


def guess_sea(values: Floats, *, is_measured: bool = False) -> Sea:
    """Zero means the sea in heights that were measured, but in a picture it may be only the lowest point."""
    edge, sample = edge_of(values), sample_of(values)
    share_at_zero = np.mean(~(sample > 0))
    if np.mean(~(edge > 0)) >= SEA_OF_EDGE or share_at_zero >= SEA_OF_MAP:
        return Sea(0)
    edge, low, high = edge[edge > 0], np.nanmin(sample), np.nanmax(values)
    levels, counts = np.unique(edge, return_counts=True)
    flat = levels[counts.argmax()]
    if (
        counts.max() >= max(FLAT_OF_EDGE * len(edge), FEWEST_FLAT_CELLS)
        and np.mean(sample < flat) <= FLAT_OF_MAP <= np.mean(sample == flat)
        and flat < high
    ):
        return Sea(shortest(flat), "where the map is flat out to its edge")
    if is_measured and share_at_zero and high not in FULL_SCALES:
        return Sea(0)
    is_rim_low = len(edge) >= SHORTEST_RIM and levels[-1] - low < LOW_RIM * (high - low)
    if is_rim_low and share_at_zero < STRAY_SHARE:
        return Sea(shortest(levels[-1]), "which covers the low ground all round its edge")
    return Sea(0, f"as no sea could be found: {'nearly ' if share_at_zero else ''}all of it is land")


def without_noise(shades: Floats) -> tuple[Floats, Sea]:
    """A lossy picture's sea is speckled near the coast. Its level is raised until few specks stand out."""
    sea = guess_sea(shades)
    grey = np.ceil(np.nan_to_num(shades)).astype(np.uint8)
    inland = over_3_by_3(np.minimum, grey)
    solid = over_3_by_3(np.maximum, inland)  # less all that is under three pixels wide
    above, above_solid, above_inland = (_counts_above(layer) for layer in (grey, solid, inland))
    specks, coast = above - above_solid, above_solid - above_inland  # for a sea at each shade
    is_clean = specks <= SPECKS_TO_COAST * coast
    # Noise may also come in whole blocks, which make the next shade up far commoner than those above it.
    next_shade, four_after = above[:-5] - above[1:-4], above[1:-4] - above[5:]
    is_clean[:-5] &= next_shade <= four_after / 2 + coast[:-5] / 4
    floor = int(np.ceil(sea.level))
    levels = range(floor, min(floor + LOUDEST_NOISE, 255))
    level = next((it for it in levels if is_clean[it] and above_solid[it]), floor)
    if level == floor:
        return shades, sea
    cleaned: Floats = np.where(solid > level, shades, np.minimum(shades, level))
    return cleaned, Sea(level, "just above the noise that compression left in the sea")


def fill_voids(values: Floats) -> int:
    """Bridges gaps along their rows, unless it is the sea that is missing. Returns how many cells."""
    if np.isnan(edge_of(values)).mean() >= SEA_OF_EDGE:
        return 0
    voids = int(np.isnan(values).sum())
    for lines in (values, values.T):  # by columns too, for a row that is missing whole
        for number in np.flatnonzero(np.isnan(lines).any(axis=1)):
            if not (gaps := np.isnan(line := lines[number])).all():
                line[gaps] = np.interp(np.flatnonzero(gaps), np.flatnonzero(~gaps), line[~gaps])
    return voids


def edge_of(layer: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([layer[0], layer[-1], layer[1:-1, 0], layer[1:-1, -1]])


def sample_of(layer: NDArray[Any], side: int = SAMPLED_SIDE) -> NDArray[Any]:
    step = math.ceil(max(layer.shape[:2]) / side)
    return layer[::step, ::step]


def over_3_by_3(combine: Callable[..., NDArray[Any]], layer: NDArray[Any]) -> NDArray[Any]:
    """Each cell combined with the eight around it. The edge goes on as it is."""
    padded = np.pad(layer, 1, "edge")
    rows = combine(combine(padded[:-2], padded[1:-1]), padded[2:])
    return combine(combine(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])


def shortest(value: np.floating[Any]) -> float:
    """With no more digits than its own precision needs, so that what is printed can be typed again."""
    return float(str(value))


def _counts_above(grey: NDArray[np.uint8]) -> NDArray[Any]:
    counts = sum((np.bincount(row, minlength=256) for row in grey), np.zeros(256, int))
    return grey.size - np.cumsum(counts)
