"""A castaway comes along with whoever reaches them before the water does. The helicopter does not wait."""

from components.core.events import Burst, Notice
from components.core.world import Look, Position
from components.island.castaways import Castaway, Joined, Rescued
from components.island.flooding import Flooded
from components.island.pickup import Collected, Target
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

CASTAWAY = "castaway"


def _put(world: World, cell: int) -> None:
    world.spawn(Castaway(), Target(CASTAWAY, required=False), Position(cell), Look(CASTAWAY, 1.1))


def _join(world: World, event: Collected) -> None:
    if event.kind == CASTAWAY:
        so_far = world.find(event.player, Rescued) or Rescued()
        world.add(event.player, Rescued(so_far.count + 1))
        world.emit(Joined(event.player))
        world.emit(Notice("The castaway is coming with you"))


def _wash_away(world: World, event: Flooded) -> None:
    for castaway, _, place in world.query(Castaway, Position):
        if place.cell in event.cells:
            world.despawn(castaway)
            world.emit(Burst(place.cell, "splash"))
            world.emit(Notice("The castaway has drifted off on a plank"))


def setup(mod: Mod) -> None:
    mod.add_component(Castaway, Rescued)
    mod.add_thing(CASTAWAY, _put)
    mod.on(Collected, _join)
    mod.on(Flooded, _wash_away)
    mod.add_sound(Joined, "castaway")


FEATURE = Feature(
    "wild:castaways",
    setup,
    order=260,
    on_request=True,
    tip=Tip(
        CASTAWAY, "The castaway", "You can leave without them. There is time to fetch them, if you are quick."
    ),
)
