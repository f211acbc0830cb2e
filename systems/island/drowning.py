"""A team loses when the cell of one of its players is flooded, and they are not swimming."""

from components.core.events import Burst
from components.core.world import Player, Position
from components.island.drowning import Drowned
from components.island.ground import Ground
from components.island.movement import Swimming
from components.island.rescue import Aboard
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.teams import is_playing
from systems.core.world import World
from systems.island.names import name_of
from systems.island.ways import is_awash


class Drowning(System):
    def process(self, world: World) -> None:
        players = world.query(Player, Position)
        if not players and world.single(Ground).flooded.all():
            world.lose("Nobody is left.")
        for entity, _, position in players:
            if not is_awash(world, position.cell) or not is_playing(world, entity):
                continue
            if world.has(entity, Aboard) or not world.has(entity, Swimming):
                world.emit(Drowned(entity))
                world.emit(Burst(position.cell, "splash"))
                world.lose(f"The sea took {name_of(world, entity)}.", entity)


def setup(mod: Mod) -> None:
    mod.add_system(Drowning, name="drowning", phase="results")
    mod.add_sound(Drowned, "drown")


FEATURE = Feature("drowning", setup, order=70)
