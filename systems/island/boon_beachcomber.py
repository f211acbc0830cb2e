"""A boon of the Expedition: no piece begins under water."""

from components.core.world import Look, Player, Position
from components.island.ground import Ground
from components.island.sunken_pieces import Sunken
from systems.core.world import World
from systems.island.boons import boon
from systems.island.ground import free_land

REACH = 2


def _wash_up(world: World) -> None:
    heights, landing = world.single(Ground).heights, world.query(Player, Position)[0][2].cell
    for piece, _, place in world.query(Sunken, Position):
        land = free_land(world, world.geometry.distances(landing) <= REACH)
        world.remove(piece, Sunken)
        world.remove(world.cell_entity(place.cell), Look)  # its bubbles
        place.cell = int(land[abs(heights[land] - heights[landing]).argmin()])


FEATURE = boon(
    "beachcomber",
    "Beachcomber",
    "A piece that would lie under water washes up at your feet.",
    order=319,
    on_start=_wash_up,
)
