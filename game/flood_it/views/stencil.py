"""Shapes on one tile's picture, as how much of each pixel they cover."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from components.core.arrays import Floats
from game.flood_it.views.lattice import Lattice
from systems.core.geometry import HEX_ROW


class Stencil(NamedTuple):
    """Lengths are in tiles. A square runs from 0 to 1 both ways, and a hexagon has the same middle."""

    width: int
    height: int
    pitch: int
    is_hex: bool

    @classmethod
    def of(cls, lattice: Lattice) -> "Stencil":
        return cls(lattice.tile, lattice.tile_height, lattice.pitch, lattice.is_hex)

    @property
    def across(self) -> Floats:
        return (np.arange(self.width, dtype=np.float32) + 0.5) / self.width

    @property
    def down(self) -> Floats:
        return (np.arange(self.height, dtype=np.float32)[:, None] + (1 - self.height) / 2) / self.width + 0.5

    def outline(self, side: float, top: float, bottom: float, radius: float = 0.21) -> Floats:
        """The tile's own shape with round corners, between its edges."""
        return _outline(self, side, top, bottom, radius)

    def disc(self, x: float, y: float, radius: float) -> Floats:
        return _cover(self, np.hypot(self.across - x, self.down - y) - radius)

    def mark(self, shape: Image.Image, share: float, x: float = 0.5, y: float = 0.5) -> Floats:
        """A picture of one channel, so wide and with its middle here."""
        size = max(self.width - 2 * int(self.width * (1 - share) / 2 + 0.25), 1)
        sheet = Image.new("L", (self.width, self.height))
        corner = round(self.width * x - size / 2), round(self.height / 2 + self.width * (y - 0.5) - size / 2)
        sheet.paste(shape.resize((size, size), Image.Resampling.HAMMING), corner)
        return np.asarray(sheet, np.float32) / 255


@lru_cache(maxsize=24)
def _outline(stencil: Stencil, side: float, top: float, bottom: float, radius: float) -> Floats:
    across = np.abs(stencil.across - 0.5)
    down = np.abs(stencil.down - (top + bottom) / 2) + (top + 1 - bottom) / 2 - side
    if not stencil.is_hex:
        across, down = (np.maximum(way - (0.5 - side - radius), 0) for way in (across, down))
        return _cover(stencil, np.hypot(across, down) - radius)
    down, inner = down * HEX_ROW * stencil.width / stencil.pitch, 0.5 - side - radius * 0.7
    # Mirrored about the line to a corner, the slanted edge lies on the upright one.
    past = np.maximum(down * HEX_ROW - across / 2, 0)
    across, down = across + past, np.abs(down - past * 2 * HEX_ROW)
    outside = np.hypot(np.maximum(across - inner, 0), np.maximum(down - inner / (2 * HEX_ROW), 0))
    return _cover(stencil, outside - radius * 0.7)


def _cover(stencil: Stencil, outside: Floats) -> Floats:
    return np.asarray(np.clip(0.5 - outside * stencil.width, 0, 1))
