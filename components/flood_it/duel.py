"""Two waters on one board."""

from dataclasses import dataclass

from components.core.arrays import Ints

NOBODY = -1


@dataclass(eq=False)
class Waters:
    """Whose each flooded tile is. `Tiles.region` is the two together."""

    SAVED_AS = "Waters"

    owners: Ints  # by cell: a player's index, or NOBODY
    idle_moves: int = 0  # the latest in a row that took no tile
