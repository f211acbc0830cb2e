"""A team loses when one of its players is on a deadly cell."""

from components.core.events import Burst
from components.core.world import Player, Position
from components.island.hazards import Deadly
from components.island.rescue import Aboard
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World


class Perishing(System):
    def process(self, world: World) -> None:
        for player, _, place in world.query(Player, Position):
            hazard = world.find(world.cell_entity(place.cell), Deadly)
            if hazard and world.status == "playing" and not world.has(player, Aboard):
                world.emit(Burst(place.cell, hazard.burst))
                world.lose(hazard.reason, player)


def setup(mod: Mod) -> None:
    mod.add_component(Deadly, stacks=True)
    mod.add_system(Perishing, name="peril:perishing", before="rescue")


FEATURE = Feature("peril:hazards", setup, order=300, on_request=True)
