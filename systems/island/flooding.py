"""The water rule: water spreads from the coastline over every cell strictly below its level."""

import numpy as np

from components.core.arrays import Ints
from components.island.flooding import Flooded
from components.island.ground import FOOT, Ground
from components.island.water_rise import Tide
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World


class Flooding(System):
    def process(self, world: World) -> None:
        ground = world.single(Ground)
        if ground.moved or world.single(Tide).level != ground.water_mark:
            _apply_water_rule(world)


def _apply_water_rule(world: World) -> None:
    ground, level = world.single(Ground), world.single(Tide).level
    # Only a cell that is wet above the water, or dry below it, can change.
    amiss = (ground.heights < level * FOOT) != ground.flooded
    if level != ground.water_mark:
        suspects = np.flatnonzero(amiss & ~ground.ocean)
    else:
        suspects = (moved := np.concatenate(ground.moved))[amiss.take(moved)]
    ground.water_mark, ground.moved = level, []
    is_wet = ground.flooded.take(suspects)
    high, low = suspects[is_wet], suspects[~is_wet]
    ground.flooded[high] = ground.ocean[high]
    neighbours = world.geometry.by_direction
    coastline = low[ground.flooded.take(neighbours.take(low, axis=1)).any(axis=0)]
    if coastline.size:
        world.emit(Flooded(_spread(ground, neighbours, _distinct(coastline), level * FOOT)))


def _flood_at_start(world: World) -> None:
    """A level may begin with the tide already up."""
    if world.single(Tide).level:
        _apply_water_rule(world)


def _spread(ground: Ground, neighbours: Ints, frontier: Ints, water: int) -> Ints:
    """Flood the frontier and all that it lets the water into. Returns the cells, in the order reached."""
    reached = []
    while frontier.size:
        ground.flooded[frontier] = True
        reached.append(frontier)
        beside = neighbours.take(frontier, axis=1).ravel()
        frontier = _distinct(beside[~ground.flooded.take(beside) & (ground.heights.take(beside) < water)])
    return np.concatenate(reached)


def _distinct(cells: Ints) -> Ints:
    """As np.unique, which takes several times as long over a few cells."""
    cells = np.sort(cells)
    return np.concatenate((cells[:1], cells[1:][cells[1:] != cells[:-1]]))


def setup(mod: Mod) -> None:
    mod.add_system(Flooding, name="flooding", phase="water")
    mod.on_start(_flood_at_start)


FEATURE = Feature("flooding", setup, order=30)
