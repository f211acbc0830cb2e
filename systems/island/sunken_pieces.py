"""A piece under water can be dived for, or picked up when an ebb bares it, but not fished from a raft."""

from components.core.world import Look, Position
from components.island.ground import Ground
from components.island.pickup import Collected, Target
from components.island.sunken_pieces import Sank, Sunken
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World

BUBBLES = Look("bubbles", 1.5, flat=True)


class Sinking(System):
    def process(self, world: World) -> None:
        _mark_the_sunken(world)


def _mark_the_sunken(world: World) -> None:
    flooded = world.single(Ground).flooded
    for piece, target, place in world.query(Target, Position):
        is_under = flooded.item(place.cell)
        if not target.required or is_under == world.has(piece, Sunken):
            continue
        if is_under:
            world.add(piece, Sunken())
            world.add(world.cell_entity(place.cell), BUBBLES)
            if world.frame:
                world.emit(Sank(place.cell))
        else:
            world.remove(piece, Sunken)
            _still_the_water(world, place.cell)


def _still_the_water(world: World, cell: int) -> None:
    if world.find(world.cell_entity(cell), Look) == BUBBLES:
        world.remove(world.cell_entity(cell), Look)


def setup(mod: Mod) -> None:
    mod.add_component(Sunken)
    mod.add_system(Sinking, name="wild:sinking", before="pickup")
    mod.on_start(_mark_the_sunken)
    mod.on(Collected, lambda world, event: _still_the_water(world, event.cell))
    mod.add_sound(Sank, "sunk")


FEATURE = Feature(
    "wild:sunken_pieces",
    setup,
    order=230,
    on_request=True,
    tip=Tip(
        "bubbles", "Sunken pieces", "Dive for one in the suit, or wait for an ebb. A raft passes over it."
    ),
)
