"""Where a shark is on its beat, and what it can reach from there."""

from functools import lru_cache

from components.island.ground import FOOT, Ground
from components.island.sharks import Patrol
from components.island.water_rise import Tide
from systems.core.geometry import Geometry
from systems.core.world import World

OUT_OF_REACH = 3
"""Feet above the water. What the builder's kit builds is higher."""


def cell_after(world: World, patrol: Patrol, strokes: int) -> int:
    last = len(patrol.beat) - 1
    along: int = (patrol.first + world.frame // world.setting("frames") + strokes) % max(2 * last, 1)
    return patrol.beat[min(along, 2 * last - along)]


def cells_beside(world: World, cell: int) -> list[int]:
    """With the corners, on squares: jaws only one cell long on a road could be stepped through."""
    return _patch(world.geometry, cell)


@lru_cache(maxsize=4096)
def _patch(geometry: Geometry, cell: int) -> list[int]:
    return [int(it) for it in geometry.block(cell, 1)]


def within_reach(world: World, cells: list[int]) -> list[int]:
    heights, reach = world.single(Ground).heights, (world.single(Tide).level + OUT_OF_REACH) * FOOT
    return [it for it in cells if heights.item(it) < reach]
