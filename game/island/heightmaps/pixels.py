"""A picture's pixels, and the heights that its brightness or a map tile's colours stand for."""

from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats, Ints
from game.island.heightmaps.raster import precision_for
from game.island.heightmaps.sea import sample_of

LUMA_PER_MILLE = (299, 587, 114)
LOSSY_TINT = 12
"""Compression can set the channels of a grey this far apart."""
TERRARIUM_REDS = range(84, 164)  # from the deepest trench to the highest summit
TERRARIUM_SHORE = 128
TERRAIN_RGB_REDS = range(3)
FEWEST_TILE_COLOURS = 16
CARRIED_GREEN = 40
SAMPLED_PAIRS = 500_000


class Pixels(NamedTuple):
    colours: Ints
    """As [y, x, channel], with one channel or three, of 8 or 16 bits."""
    alpha: Ints | None

    @classmethod
    def of(cls, channels: Ints) -> "Pixels":
        channels = np.atleast_3d(channels)
        return (
            cls(channels[..., :-1], channels[..., -1]) if channels.shape[2] in (2, 4) else cls(channels, None)
        )

    @property
    def could_be_tile(self) -> bool:
        return self.colours.shape[2] == 3 and self.colours.dtype == np.uint8

    def is_grey(self, is_lossy: bool) -> bool:
        return not (np.ptp(self._sample(), axis=1) > LOSSY_TINT * is_lossy).any()

    def is_terrain_rgb(self) -> bool:
        """Nobody paints with so little red, and yet some."""
        reds = self._sample()[:, 0]
        return bool(len(reds) and reds.max() in TERRAIN_RGB_REDS and reds.astype(bool).mean() > 0.1)

    def has_terrarium_reds(self) -> bool:
        reds = self._sample()[:, 0]
        return bool(len(reds) and np.isin(reds, TERRARIUM_REDS).mean() > 0.99)

    def is_terrarium(self) -> bool:
        """Its green counts metres, so it jumps wherever it carries into red. A painting's does not."""
        if (
            not self.has_terrarium_reds()
            or len(np.unique(self._sample() @ (0, 256, 1))) < FEWEST_TILE_COLOURS
        ):
            return False
        rows = self.colours[:: self.colours[..., 0].size // SAMPLED_PAIRS + 1]
        red, green = (np.diff(rows[..., channel].astype(int)) for channel in (0, 1))
        carries = np.abs(red) == 1
        if not carries.any():
            reds = self._sample()[:, 0]
            return bool(reds.min() == reds.max() >= TERRARIUM_SHORE)
        return bool(np.mean(red[carries] * green[carries]) < -CARRIED_GREEN)

    def brightness(self) -> Floats:
        if self.colours.shape[2] == 1:
            return self._masked(self.colours[..., 0].astype(np.float32))
        heights = np.empty(self.colours.shape[:2], np.float32)
        for y, row in enumerate(self.colours):  # by rows, to spare memory
            heights[y] = row @ LUMA_PER_MILLE / 1000
        return self._masked(heights)

    def terrarium(self) -> Floats:
        return self._unpacked(zero=32768 * 256, in_a_metre=256)

    def terrain_rgb(self) -> Floats:
        return self._unpacked(zero=100_000, in_a_metre=10)

    def _sample(self) -> Ints:
        """A list of some of its colours, less black and what is transparent."""
        colours = sample_of(self.colours)
        is_shown = colours.any(axis=2) & (True if self.alpha is None else sample_of(self.alpha) > 0)
        return np.asarray(colours[is_shown])

    def _unpacked(self, zero: int, in_a_metre: int) -> Floats:
        """Red, green and blue are one number's digits. Black is how tiles say that they have no height."""
        heights = np.empty(self.colours.shape[:2], precision_for(self.colours[..., 0].size))
        for y, row in enumerate(self.colours):
            number = row @ (65536, 256, 1)
            heights[y] = np.where(number, (number - zero) / in_a_metre, np.nan)
        return self._masked(heights)

    def _masked(self, heights: Floats) -> Floats:
        if self.alpha is not None:
            heights[self.alpha == 0] = np.nan
        return heights
