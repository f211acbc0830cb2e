"""The ground, and its cells."""

from dataclasses import dataclass, field

from components.core.arrays import Bools, Ints
from components.core.world import SharedRows

FOOT = 60
"""Heights are whole sixtieths of a foot, so that a landslide's 4 feet divide among up to six cells."""


@dataclass(eq=False)
class Ground:
    """One row for each cell. Change heights with `reshape`, which keeps the water rule true."""

    SAVED_AS = "Ground"

    heights: Ints
    flooded: Bools
    ocean: Bools
    moved: list[Ints] = field(default_factory=list)  # reshaped since the water rule last ran
    water_mark: int = 0  # the level at which it last ran
    revision: int = 0  # a checksum of every reshaping, to tell when a forecast is out of date


@dataclass(slots=True, eq=False)
class Cell:
    """A handle on one row of the ground."""

    index: int
    _rows: SharedRows[Ground] = field(repr=False)

    @property
    def position(self) -> tuple[int, int]:
        return self.index % self._rows.width, self.index // self._rows.width

    @property
    def height(self) -> float:
        """In feet."""
        return int(self._rows.current.heights[self.index]) / FOOT

    @property
    def flooded(self) -> bool:
        return bool(self._rows.current.flooded[self.index])

    @property
    def ocean(self) -> bool:
        return bool(self._rows.current.ocean[self.index])

    @property
    def neighbours(self) -> list[int]:
        return list(self._rows.neighbours[self.index].tolist())


@dataclass(frozen=True, eq=False)
class GroundChanged:
    cells: Ints
