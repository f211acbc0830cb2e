"""A board's tiles, and what a move does to them."""

from dataclasses import dataclass, field

from components.core.arrays import Bools, Bytes
from components.core.world import SharedRows


@dataclass(eq=False)
class Tiles:
    """One row for each tile."""

    SAVED_AS = "Tiles"

    colours: Bytes
    region: Bools
    moves: int = 0


@dataclass(slots=True, eq=False)
class Tile:
    """A handle on one row of the tiles."""

    index: int
    _rows: SharedRows[Tiles] = field(repr=False)

    @property
    def colour(self) -> int:
        return int(self._rows.current.colours[self.index])

    @property
    def flooded(self) -> bool:
        return bool(self._rows.current.region[self.index])


@dataclass(frozen=True)
class Absorbed:
    """A move was made: the region took `colour` and gained `cells`."""

    colour: int
    cells: list[int]
