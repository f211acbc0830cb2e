"""A boon of the Expedition: the marked roads and bars stand higher, and so close later."""

import numpy as np

from components.core.world import Position
from components.island.crossings import Crossing
from components.island.ground import FOOT, Ground
from systems.core.world import World
from systems.island.boons import boon
from systems.island.ground import reshape

FEET, REACH = 3, 3


def _bank_up(world: World) -> None:
    """Only the crest and what is as high, so that the water beside it stays water."""
    before = world.single(Ground).heights
    after = before.copy()
    for _, crossing, place in world.query(Crossing, Position):
        if crossing.name != "gap":
            crest = before[place.cell]
            near = (world.geometry.distances(place.cell) <= REACH) & (before >= crest)
            after[near] = np.maximum(after[near], crest + FEET * FOOT)
    cells = np.flatnonzero(after != before)
    reshape(world, cells, after[cells])


FEATURE = boon(
    "sandbags",
    "Sandbags",
    f"Every road and bar stands {FEET} feet higher, and closes later.",
    order=322,
    on_start=_bank_up,
)
