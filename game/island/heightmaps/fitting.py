"""Fits a heightmap of any size and units onto the board."""

import math

import numpy as np

from components.core.arrays import Floats
from systems.core.errors import InputError

HEX_ROW_PITCH = math.sqrt(3) / 2
HEX_ROW_SHIFT = 0.5
LOWEST_LAND = 1 / 60  # feet
REACH = 0.75  # cells that a sample blends when shrinking: enough to miss no pixel


def fit_heightmap(values: Floats, size: int, hexagons: bool) -> Floats:
    """Heights in feet, [y, x]: the land centred, in proportion, ringed by sea and `size // 2` high."""
    ground = _cropped(values)
    pitch, shift = (HEX_ROW_PITCH, HEX_ROW_SHIFT) if hexagons else (1, 0)
    rows, columns = ground.shape
    pixels_per_cell = max(columns / (size - 1 - shift), rows / ((size - 1) * pitch))
    reach = max(1, REACH * pixels_per_cell)
    from_centre = np.arange(1, size) - size / 2
    ys = (rows - 1) / 2 + from_centre * pitch * pixels_per_cell
    even_xs, odd_xs = (
        (columns - 1) / 2 + (from_centre + side * shift / 2) * pixels_per_cell for side in (-1, 1)
    )

    def resampled(layer: Floats) -> Floats:
        lines = _sample_rows(layer, ys, reach)
        board = np.zeros((size + 1, size + 1))
        board[1:size:2, 1:size] = _sample_rows(lines[0::2].T, odd_xs, reach).T
        board[2:size:2, 1:size] = _sample_rows(lines[1::2].T, even_xs, reach).T
        return board

    # The coast comes from the share of land alone, so high ground does not smear into the sea.
    land_share, height_sum = resampled(np.sign(ground)), resampled(ground)
    land = (land_share >= land_share.max() / 2) & (land_share > 0)
    heights = np.divide(height_sum, land_share, out=np.zeros_like(height_sum), where=land)
    return np.where(land, np.maximum(heights / heights.max() * (size // 2), LOWEST_LAND), 0)


def _cropped(values: Floats) -> Floats:
    """The smallest rectangle that holds all the land, with sea at 0 and the peak at 1."""
    land = values > 0
    ys, xs = np.flatnonzero(land.any(axis=1)), np.flatnonzero(land.any(axis=0))
    if not len(ys):
        raise InputError("the heightmap has no land")
    window = np.s_[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1]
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
