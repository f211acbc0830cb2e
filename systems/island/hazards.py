"""A team loses when one of its players is on a deadly cell."""

from components.core.events import Burst
from components.core.teams import Absent
from components.core.world import Player, Position
from components.island.ground import Cell
from components.island.hazards import Deadly, Perished
from components.island.rescue import Aboard
from components.island.ways import Unsafe
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World


class Perishing(System):
    def process(self, world: World) -> None:
        hazards = deadly_cells(world)
        for player, _, place in world.query(Player, Position):
            hazard = hazards.get(place.cell)
            if not hazard or world.has(player, Aboard) or world.has(player, Absent):
                continue
            if world.status == "playing":
                world.emit(Perished(player, hazard))
                world.emit(Burst(place.cell, hazard.burst))
                world.lose(hazard.reason, player)


def deadly_cells(world: World) -> dict[int, Deadly]:
    """Those that are deadly themselves, and those that a deadly thing is on."""
    hazards = world.query(Deadly)
    if world.caches.get("deadly cells", [None])[0] is not hazards:  # a mod may have thousands
        fixed = {world.cell_of(entity): it for entity, it in hazards if world.has(entity, Cell)}
        world.caches["deadly cells"] = hazards, fixed
    known: dict[int, Deadly] = world.caches["deadly cells"][1]
    things = world.query(Deadly, Position)
    return known | {int(place.cell): it for _, it, place in things}


def move_hazard(world: World, hazard: Deadly, before: set[int], now: set[int]) -> None:
    """Pass all of a feature's cells at once, so that one shark or flow never clears another's."""
    if not isinstance(hazard, Deadly):
        raise TypeError(f'a hazard is a component such as Deadly("Burnt."), not {hazard!r}')
    before, now = set(before), set(now)
    for entity in map(world.cell_entity, sorted(before - now)):
        world.remove(entity, Deadly)
        world.remove(entity, Unsafe)
    for entity in map(world.cell_entity, sorted(now - before)):
        world.add(entity, hazard)
        world.add(entity, Unsafe())


def setup(mod: Mod) -> None:
    mod.add_component(Deadly, stacks=True)
    mod.add_system(Perishing, name="peril:perishing", before="rescue")


FEATURE = Feature("peril:hazards", setup, order=300, on_request=True, comes_with_mods=True)
