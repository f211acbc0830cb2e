"""A team loses when the cell of one of its players is flooded, and they are not swimming."""

from components.core.events import Burst
from components.core.world import Player, Position
from components.island.drowning import Drowned
from components.island.ground import Ground
from components.island.movement import Swimming
from components.island.rescue import Aboard
from components.island.roles import Role
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.teams import is_playing
from systems.core.world import World
from systems.island.ways import deck_at


class Drowning(System):
    def process(self, world: World) -> None:
        flooded = world.single(Ground).flooded
        players = world.query(Player, Position)
        if not players and flooded.all():
            world.lose("Nobody is left.")
        for entity, player, position in players:
            if (
                not flooded.item(position.cell)
                or deck_at(world, position.cell)
                or not is_playing(world, entity)
            ):
                continue
            if world.has(entity, Aboard) or not world.has(entity, Swimming):
                world.emit(Drowned(entity))
                world.emit(Burst(position.cell, "splash"))
                who = "you" if world.start.players == 1 else f"player {player.index + 1}"
                who = f"the {role.name}" if (role := world.find(entity, Role)) else who
                world.lose(f"The sea took {who}.", entity)


def setup(mod: Mod) -> None:
    mod.add_system(Drowning, name="drowning", phase="results")
    mod.add_sound(Drowned, "drown")


FEATURE = Feature("drowning", setup, order=70)
