"""The cells that touch the region wait in one list a colour, so a whole game visits each cell once."""

from collections import defaultdict

from components.core.arrays import Bytes
from systems.core.geometry import Geometry
from systems.flood_it.floods.base import Flood
from systems.flood_it.terrain import Terrain

WILD, LOCKED = -1, -2
"""In place of a cell's colour, to give it a list of its own."""


class FrontierFlood(Flood):
    """The only one of the four that knows of terrain."""

    def __init__(self, tiles: Bytes, geometry: Geometry, terrain: Terrain | None = None) -> None:
        terrain = terrain or Terrain(geometry.neighbours)
        self._tiles: list[int] = tiles.tolist()
        self._colours = self._tiles.copy()
        for cell in terrain.wild:
            self._colours[cell] = WILD
        for cell in terrain.locks:
            self._colours[cell] = LOCKED
        self._terrain = terrain
        self._neighbours: list[list[int]] = terrain.open_neighbours.tolist()
        self._region: list[int] = []
        self._keys_wanted = {key for keys in set(terrain.locks.values()) for key in keys}
        self._unseen = [True] * len(tiles)
        self._unseen[terrain.spring] = False
        colour = self._colours[terrain.spring]
        self._waiting: defaultdict[int, list[int]] = defaultdict(list, {colour: [terrain.spring]})
        self.flood(colour)

    def flood(self, colour: int) -> list[int]:
        colours, neighbours, unseen, waiting = self._colours, self._neighbours, self._unseen, self._waiting
        # This list grows as it is walked: a newly seen cell of the played colour, or a wild one, joins it.
        waiting[WILD] = waiting[colour]
        for cell in waiting[colour]:
            for other in neighbours[cell]:
                if unseen[other]:
                    unseen[other] = False
                    waiting[colours[other]].append(other)
        absorbed = waiting.pop(colour)
        self._region += absorbed
        if self._keys_wanted and not self._keys_wanted.isdisjoint(absorbed):
            self._keys_wanted.difference_update(absorbed)
            self._open_locks()
            return absorbed + self.flood(colour)
        return absorbed

    def region(self) -> list[int]:
        return sorted(self._region)

    @property
    def fully_flooded(self) -> bool:
        return len(self._region) == self._terrain.tile_count

    def _open_locks(self) -> None:
        for cell, keys in self._terrain.locks.items():
            if self._keys_wanted.isdisjoint(keys):
                self._colours[cell] = self._tiles[cell]
        for cell in self._waiting.pop(LOCKED, []):
            self._waiting[self._colours[cell]].append(cell)
