"""A Flood It player with no plan: it takes the most tiles that it can see a way to."""

from collections.abc import Iterable

from components.core.arrays import Bytes
from systems.core.bitboard import Spreader, to_bits
from systems.flood_it.terrain import Terrain


class Grabber:
    """It shares no code with the solver. Sets of cells are bits."""

    def __init__(self, tiles: Bytes, terrain: Terrain) -> None:
        self._spread, self._all = Spreader(terrain.neighbours), to_bits(terrain.is_tile)
        wild = _bits(terrain.wild)
        self._takes = {it: (to_bits(tiles == it) | wild) & self._all for it in range(int(tiles.max()) + 1)}
        self._locks = [
            (_bits(keys), _bits(cell for cell, its in terrain.locks.items() if its == keys))
            for keys in set(terrain.locks.values())
        ]
        self._start = self._after(1 << terrain.spring, int(tiles[terrain.spring]))

    def moves_taken(self, sight: int) -> int:
        return len(self.line(sight))

    def line(self, sight: int) -> list[int]:
        """Looking this many moves ahead. Of equal ends, it prefers the greater gain on the way."""
        region, colours = self._start, []
        while region != self._all:
            colour, region = max(self._next(region), key=lambda move: self._outlook(move[1], sight - 1))
            colours.append(colour)
        return colours

    def _outlook(self, region: int, sight: int) -> tuple[int, ...]:
        """The tiles held after each move of the best line, the last first."""
        held = region.bit_count()
        if not sight or region == self._all:
            return (held,) * (sight + 1)
        return (*max(self._outlook(it, sight - 1) for _, it in self._next(region)), held)

    def _next(self, region: int) -> list[tuple[int, int]]:
        """Each colour that takes a tile, with the region after it."""
        return [(it, after) for it in self._takes if (after := self._after(region, it)) != region]

    def _after(self, region: int, colour: int) -> int:
        while True:
            shut = sum(cells for keys, cells in self._locks if keys & ~region)
            grown = region | (self._spread(region) & self._takes[colour] & ~shut)
            if grown == region:
                return region
            region = grown


def _bits(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)
