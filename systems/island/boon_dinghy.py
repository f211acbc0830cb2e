"""A boon of the Expedition: a raft of one's own."""

import numpy as np

from components.core.world import Player, Position
from components.island.ground import Ground
from systems.core.world import World
from systems.island.boons import boon
from systems.island.rafts import put_raft


def _launch(world: World) -> None:
    for _, _, landing in world.query(Player, Position):
        water = world.single(Ground).flooded.copy()
        water[[place.cell for _, place in world.query(Position)]] = False
        if (cells := np.flatnonzero(water)).size:
            nearest = cells[world.geometry.distances(landing.cell)[cells].argmin()]
            put_raft(world, int(nearest))


FEATURE = boon(
    "dinghy", "Dinghy", "A raft waits in the water nearest to where you land.", order=316, on_start=_launch
)
