"""Making and changing the ground."""

import zlib

import numpy as np
from numpy.typing import ArrayLike

from components.core.arrays import Bools, Ints
from components.core.events import Refused
from components.core.world import Position
from components.island.ground import Ground, GroundChanged
from components.island.landmarks import Landmark
from systems.core.arguments import cells_in, numbers_in, paired
from systems.core.blame import warn
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

HIGHEST = 2**31 - 1


def ground_from(heights: Ints) -> Ground:
    """The one step from plain heights to cells: whatever is at 0 or lower is ocean."""
    ocean = heights <= 0
    return Ground(np.maximum(heights, 0).astype(np.int32), flooded=ocean.copy(), ocean=ocean)


def reshape(world: World, cells: ArrayLike, heights: ArrayLike) -> None:
    """Give cells new heights, in sixtieths of a foot. Flooding applies the water rule to them."""
    rows = cells_in(world, cells)
    if not rows.size:
        return
    rows, heights = paired(rows, numbers_in(heights, "a height is a number"), "height")
    if not (highest := heights.max()) <= HIGHEST:
        warn(world, f"a height is a number of sixtieths of a foot, up to {HIGHEST:,}; not {highest}")
    ground, changed = world.single(Ground), rows.astype(np.int32)
    new = np.maximum(heights, 0, out=np.empty_like(changed), casting="unsafe")
    ground.heights[rows] = new
    ground.ocean[rows[ground.ocean.take(rows) & (new > 0)]] = False
    ground.moved.append(changed)
    ground.revision = zlib.crc32(new.tobytes(), zlib.crc32(changed.tobytes(), ground.revision))
    world.emit(GroundChanged(changed))


def free_land(world: World, where: Bools | None = None) -> Ints:
    """The dry cells that nothing stands on: those that `where` marks, or all if it marks none of them."""
    free = ~world.single(Ground).flooded
    if where is not None and np.shape(where) not in ((), (1,), free.shape):
        raise ValueError(
            f"`where` needs a boolean for each of the {free.size} cells, not {np.size(where)} values"
        )
    for _, position in world.query(Position):
        free[position.cell] = False
    return np.flatnonzero(free & where if where is not None and (free & where).any() else free)


def setup(mod: Mod) -> None:
    mod.add_component(Ground, Landmark)
    mod.add_sound(Refused, "refuse")


FEATURE = Feature("island", setup, order=10)
