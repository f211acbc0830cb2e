"""The paint bucket: every move walks the whole region again from the corner."""

from components.core.arrays import Bytes
from systems.core.geometry import Geometry
from systems.flood_it.floods.base import ORIGIN, Flood


class RescanFlood(Flood):
    def __init__(self, tiles: Bytes, geometry: Geometry) -> None:
        self._colours: list[int] = tiles.tolist()
        self._neighbours: list[list[int]] = geometry.neighbours.tolist()
        self._region = self._connected_to_origin()

    def flood(self, colour: int) -> list[int]:
        before = self._region
        for cell in before:
            self._colours[cell] = colour
        self._region = self._connected_to_origin()
        return list(self._region - before)

    def region(self) -> list[int]:
        return sorted(self._region)

    @property
    def fully_flooded(self) -> bool:
        return len(self._region) == len(self._colours)

    def _connected_to_origin(self) -> set[int]:
        colours, colour = self._colours, self._colours[ORIGIN]
        found, waiting = {ORIGIN}, [ORIGIN]
        while waiting:
            for other in self._neighbours[waiting.pop()]:
                if colours[other] == colour and other not in found:
                    found.add(other)
                    waiting.append(other)
        return found
