"""The region and each colour are one long integer, and the whole edge advances in a few shifts."""

import numpy as np

from components.core.arrays import Bytes
from systems.core.bitboard import to_bits, to_mask
from systems.core.geometry import Geometry
from systems.flood_it.floods.base import ORIGIN, Flood


class BitboardFlood(Flood):
    def __init__(self, tiles: Bytes, geometry: Geometry) -> None:
        self._geometry = geometry
        self._cells_of = {colour: to_bits(tiles == colour) for colour in range(int(tiles.max()) + 1)}
        self._region = 1 << ORIGIN
        self.flood(int(tiles[ORIGIN]))

    def flood(self, colour: int) -> list[int]:
        before = self._region
        passable = before | self._cells_of.get(colour, 0)
        while (grown := self._geometry.spread(self._region) & passable) != self._region:
            self._region = grown
        return self._listed(self._region ^ before)

    def region(self) -> list[int]:
        return self._listed(self._region)

    @property
    def fully_flooded(self) -> bool:
        return self._region.bit_count() == self._geometry.cells

    def _listed(self, bits: int) -> list[int]:
        cells: list[int] = np.nonzero(to_mask(bits, self._geometry.cells))[0].tolist()
        return cells
