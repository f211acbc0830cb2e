"""What every flood algorithm offers."""

from abc import ABC, abstractmethod

from components.core.arrays import Bytes
from systems.core.geometry import Geometry

ORIGIN = 0


class Flood(ABC):
    """The flooded region of one game. It reads `tiles` once, at the start, and never writes to them."""

    @abstractmethod
    def __init__(self, tiles: Bytes, geometry: Geometry) -> None: ...

    @abstractmethod
    def flood(self, colour: int) -> list[int]:
        """Play a colour, and return the cells that it absorbs, in no set order."""

    @abstractmethod
    def region(self) -> list[int]:
        """The flooded cells, in ascending order."""

    @property
    @abstractmethod
    def fully_flooded(self) -> bool: ...
