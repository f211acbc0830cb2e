"""The state and events of a Flood It board."""

from dataclasses import dataclass, field

from components.arrays import Bools, Bytes


@dataclass(eq=False)
class Tiles:
    """One row for each tile."""

    colours: Bytes
    region: Bools
    moves: int = 0


@dataclass(slots=True, eq=False)
class Tile:
    """A handle on one row of the tiles."""

    index: int
    _tiles: Tiles = field(repr=False)

    @property
    def colour(self) -> int:
        return int(self._tiles.colours[self.index])

    @property
    def flooded(self) -> bool:
        return bool(self._tiles.region[self.index])


@dataclass(frozen=True)
class Absorbed:
    """A move was made: the region took `colour` and gained `cells`."""

    colour: int
    cells: list[int]
