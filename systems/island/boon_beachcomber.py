"""A boon of the Expedition: no piece begins under water."""

from components.core.world import Look, Player, Position
from components.island.ground import Ground
from components.island.sunken_pieces import Sunken
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World
from systems.island.ground import free_land

REACH = 2
RANKS = 1


def _wash_up(world: World) -> None:
    if not world.setting("rank"):
        return
    heights, landing = world.single(Ground).heights, world.query(Player, Position)[0][2].cell
    for piece, _, place in world.query(Sunken, Position):
        land = free_land(world, world.geometry.distances(landing) <= REACH)
        world.remove(piece, Sunken)
        world.remove(world.cell_entity(place.cell), Look)  # its bubbles
        place.cell = int(land[abs(heights[land] - heights[landing]).argmin()])


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_wash_up)


FEATURE = Feature(
    "boon:beachcomber",
    setup,
    order=319,
    tip=Tip(
        "icon_boon_beachcomber", "Beachcomber", "A piece that would lie under water washes up at your feet."
    ),
    options={"beachcomber": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
