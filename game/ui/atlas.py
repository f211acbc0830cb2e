"""Many small images on one texture, so that one call draws them all."""

from collections.abc import Container, Hashable
from typing import NamedTuple, TypeAlias

import numpy as np
from arcade.gl import Texture2D

from components.core.arrays import Bytes
from game.ui.gpu import Gpu

SIDE = 2048
SHELF_STEP = 8
LARGEST_SHARED = 320
"""A larger image has a texture to itself."""
MOST_LARGE_PIXELS = 16 << 20

Key: TypeAlias = tuple[Hashable, ...]
"""A name, then whatever tells its images apart."""


class Region(NamedTuple):
    texture: Texture2D
    place: tuple[float, float, float, float]
    """Left, top, width and height, as shares of the texture."""
    width: int
    height: int
    offset: tuple[int, int]
    """For a letter: from the pen to its top-left corner."""


class Atlas:
    """When it is full it starts afresh on a new texture. A region that is still held stays good."""

    def __init__(self, gpu: Gpu) -> None:
        self.renewals = 0
        self._gpu = gpu
        self._sheet: Texture2D | None = None
        self._shared: dict[Key, Region] = {}
        self._large: dict[Key, Region] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        """For each height of shelf, the corner at which its next image goes."""
        self._floor = 0

    def get(self, key: Key) -> Region | None:
        if key in self._large:
            self._large[key] = self._large.pop(key)  # the least lately used stays first
            return self._large[key]
        return self._shared.get(key)

    def add(self, key: Key, pixels: Bytes, offset: tuple[int, int] = (0, 0)) -> Region:
        """Every image has the same channels: one, or four with the colours multiplied by the alpha."""
        height, width, channels = pixels.shape
        if max(width, height) > LARGEST_SHARED:
            return self._add_large(key, pixels, offset)
        border = int(channels > 1)  # or smoothing would blend in a neighbour
        if border:
            pixels = np.concatenate((pixels[:1], pixels, pixels[-1:]))
            pixels = np.concatenate((pixels[:, :1], pixels, pixels[:, -1:]), axis=1)
        x, y = self._room_for(width + 2 * border, height + 2 * border)
        if self._sheet is None:
            self._sheet = self._gpu.new_sheet((SIDE, SIDE), channels)
        self._sheet.write(pixels.tobytes(), viewport=(x, y, pixels.shape[1], pixels.shape[0]))
        place = (x + border) / SIDE, (y + border) / SIDE, width / SIDE, height / SIDE
        region = self._shared[key] = Region(self._sheet, place, width, height, offset)
        return region

    def forget(self, names: Container[Hashable]) -> None:
        self._shared = {key: region for key, region in self._shared.items() if key[0] not in names}
        self._large = {key: region for key, region in self._large.items() if key[0] not in names}

    def _add_large(self, key: Key, pixels: Bytes, offset: tuple[int, int]) -> Region:
        height, width, channels = pixels.shape
        texture = self._gpu.upload(pixels, self._gpu.new_sheet((width, height), channels))
        region = self._large[key] = Region(texture, (0, 0, 1, 1), width, height, offset)
        while sum(it.width * it.height for it in self._large.values()) > MOST_LARGE_PIXELS:
            del self._large[next(iter(self._large))]
            self.renewals += 1
        return region

    def _room_for(self, width: int, height: int) -> tuple[int, int]:
        height += -height % SHELF_STEP
        x, y = self._shelves.get(height, (SIDE, 0))
        if x + width > SIDE:
            if self._floor + height > SIDE:
                self._sheet, self._shared, self._shelves, self._floor = None, {}, {}, 0
                self.renewals += 1
            x, y, self._floor = 0, self._floor, self._floor + height
        self._shelves[height] = x + width, y
        return x, y
