"""What a screen tells the picture about the water on a board."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from components.core.arrays import Bools
from components.flood_it.painting import Tiles
from systems.core.world import World
from systems.flood_it.terrain import terrain_of


class Water(NamedTuple):
    """Its colour is that of the tile at its spring."""

    spring: int
    region: Bools
    player: int | None = None
    """Whose badge its spring bears."""


WatersOf: TypeAlias = Callable[[World], Sequence[Water]]
"""Gives one water or two, which share no tile. It is asked in every frame."""


def one_water(world: World) -> list[Water]:
    return [Water(terrain_of(world).spring, world.single(Tiles).region)]


def no_water(world: World) -> list[Water]:
    """Every tile is a block, and the spring is only marked."""
    return [Water(terrain_of(world).spring, np.zeros(world.geometry.cells, np.bool_))]
