"""The cells that touch the region wait in one list a colour, so a whole game visits each cell once."""

from collections import defaultdict

from components.core.arrays import Bytes
from systems.core.geometry import Geometry
from systems.flood_it.floods.base import ORIGIN, Flood


class FrontierFlood(Flood):
    def __init__(self, tiles: Bytes, geometry: Geometry) -> None:
        self._colours: list[int] = tiles.tolist()
        self._neighbours: list[list[int]] = geometry.neighbours.tolist()
        self._region: list[int] = []
        self._unseen = [True] * geometry.cells
        self._unseen[ORIGIN] = False
        self._waiting: defaultdict[int, list[int]] = defaultdict(list, {self._colours[ORIGIN]: [ORIGIN]})
        self.flood(self._colours[ORIGIN])

    def flood(self, colour: int) -> list[int]:
        colours, neighbours, unseen, waiting = self._colours, self._neighbours, self._unseen, self._waiting
        # This list grows as it is walked: a newly seen cell of the played colour joins its end.
        for cell in waiting[colour]:
            for other in neighbours[cell]:
                if unseen[other]:
                    unseen[other] = False
                    waiting[colours[other]].append(other)
        absorbed = waiting.pop(colour)
        self._region += absorbed
        return absorbed

    def region(self) -> list[int]:
        return sorted(self._region)

    @property
    def fully_flooded(self) -> bool:
        return len(self._region) == len(self._colours)
