"""The run is lost when anyone's cell is flooded and they are not swimming."""

from components.core import Player, Position
from components.events import Burst, Drowned
from components.island import Aboard, Ground, Swimming
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World


class Drowning(System):
    def process(self, world: World) -> None:
        flooded = world.single(Ground).flooded
        players = world.query(Player, Position)
        for entity, player, position in players:
            if not flooded[position.cell] or world.status != "playing":
                continue
            if world.has(entity, Aboard) or not world.has(entity, Swimming):
                world.emit(Drowned(entity))
                world.emit(Burst(position.cell, "splash"))
                world.lose(f"The sea took {'you' if len(players) == 1 else f'player {player.index + 1}'}.")


def setup(mod: Mod) -> None:
    mod.add_system(Drowning)
    mod.add_sound(Drowned, "drown")
