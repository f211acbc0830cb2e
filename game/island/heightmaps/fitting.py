"""Fits a heightmap of any size and units onto the board."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Floats
from systems.core.errors import InputError
from systems.core.geometry import HEX_ROW

HEX_ROW_SHIFT = 0.5
LOWEST_LAND = 1 / 60  # feet
REACH = 0.75  # cells that a sample blends when shrinking: enough to miss no pixel


class Board(NamedTuple):
    """What `fit_heightmap` fits to."""

    size: int | tuple[int, int]
    """A Classic island's size, which makes one cell more each way; or a width and a height in cells."""
    hexagons: bool = False
    peak: float | None = None
    """In feet. If left out, half of the longer side."""


def fit_heightmap(
    values: Floats, size: int | tuple[int, int], hexagons: bool = False, peak: float | None = None
) -> Floats:
    """Heights in feet, [y, x], on a `Board`: the land centred, in proportion and ringed by sea."""
    across, down = (size[0] - 1, size[1] - 1) if isinstance(size, tuple) else (size, size)
    if min(across, down) < 3:
        raise InputError("a board for a heightmap needs at least 4 cells each way")
    ground = _cropped(values)
    pitch, shift = (HEX_ROW, HEX_ROW_SHIFT) if hexagons else (1, 0)
    rows, columns = ground.shape
    pixels_per_cell = max(columns / (across - 1 - shift), rows / ((down - 1) * pitch))
    reach = max(1, REACH * pixels_per_cell)
    ys = (rows - 1) / 2 + (np.arange(1, down) - down / 2) * pitch * pixels_per_cell
    from_centre = np.arange(1, across) - across / 2
    even_xs, odd_xs = (
        (columns - 1) / 2 + (from_centre + side * shift / 2) * pixels_per_cell for side in (-1, 1)
    )

    def resampled(layer: Floats) -> Floats:
        lines = _sample_rows(layer, ys, reach)
        board = np.zeros((down + 1, across + 1))
        board[1:down:2, 1:across] = _sample_rows(lines[0::2].T, odd_xs, reach).T
        board[2:down:2, 1:across] = _sample_rows(lines[1::2].T, even_xs, reach).T
        return board

    land_share, height_sum = resampled(np.sign(ground)), resampled(ground)
    heights = _mean_of_land(height_sum, land_share)
    peak = max(across, down) // 2 if peak is None else peak
    return np.where(heights > 0, np.maximum(heights / heights.max() * peak, LOWEST_LAND), 0)


def with_square_cells(ground: Floats, aspect: float) -> Floats:
    """From cells `aspect` times as wide as they are tall, by merging along the finer way. Sea is 0."""
    if aspect < 1:
        return with_square_cells(ground.T, 1 / aspect).T
    rows = max(round(len(ground) / aspect), 1)
    if rows == len(ground):
        return ground
    merged, land_share = np.empty((2, rows, ground.shape[1]), ground.dtype)
    for row, (top, bottom) in enumerate(pairwise(np.arange(rows + 1) * len(ground) / rows)):
        near = np.arange(math.floor(top), math.ceil(bottom))
        weights = (np.minimum(near + 1, bottom) - np.maximum(near, top))[:, None] / (bottom - top)
        band = ground[near]
        merged[row], land_share[row] = (band * weights).sum(axis=0), ((band > 0) * weights).sum(axis=0)
    return _mean_of_land(merged, land_share)


def land_window(land: Bools) -> tuple[slice, slice]:
    """The smallest rectangle that holds all the land."""
    ys, xs = np.flatnonzero(land.any(axis=1)), np.flatnonzero(land.any(axis=0))
    if not len(ys):
        raise InputError("the heightmap has no land")
    return slice(ys[0], ys[-1] + 1), slice(xs[0], xs[-1] + 1)


def _mean_of_land(height_sum: Floats, land_share: Floats) -> Floats:
    """The coast comes from the share of land alone, so high ground does not smear into the sea."""
    land = (land_share >= land_share.max() / 2) & (land_share > 0)
    heights: Floats = np.divide(height_sum, land_share, out=np.zeros_like(height_sum), where=land)
    return heights


def _cropped(values: Floats) -> Floats:
    """To its land, with sea at 0 and the peak at 1."""
    land = values > 0
    window = land_window(land)
    ground: Floats = np.fmax(values[window], 0.0)
    ground /= ground.max()
    # Land must not underflow to sea beside a vastly higher peak.
    np.maximum(ground, 1e-20, out=ground, where=land[window])
    return ground


def _sample_rows(layer: Floats, positions: Floats, reach: float) -> Floats:
    """Tent-weighted blends of rows, with sea beyond the ends. No BLAS, whose rounding varies by machine."""
    blends = np.zeros((len(positions), layer.shape[1]))
    for index, position in enumerate(positions):
        near = np.arange(math.ceil(position - reach), math.floor(position + reach) + 1)
        weights = 1 - np.abs(near - position) / reach
        inside = (near >= 0) & (near < len(layer))
        blends[index] = (layer[near[inside]] * weights[inside, None]).sum(axis=0) / weights.sum()
    return blends
