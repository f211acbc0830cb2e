"""Boarding the repaired helicopter, which leaves when everyone is aboard."""

from components.core import Player, Position
from components.events import Boarded, Won
from components.island import Aboard, Ground, Helicopter
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.pickup import pieces_left


class Rescue(System):
    def process(self, world: World) -> None:
        pad = helicopter_cell(world)
        players = world.query(Player, Position)
        arrived = [entity for entity, _, position in players if position.cell == pad]
        if (
            not arrived
            or world.status != "playing"
            or pieces_left(world)
            or world.single(Ground).flooded[pad]
        ):
            return
        for entity in arrived:
            if not world.has(entity, Aboard):
                world.add(entity, Aboard())
                world.emit(Boarded(entity))
        if len(arrived) == len(players):
            world.win()


def helicopter_cell(world: World) -> int:
    return world.query(Helicopter, Position)[0][2].cell


def setup(mod: Mod) -> None:
    mod.add_system(Rescue)
    mod.add_sound(Boarded, "board")
    mod.add_sound(Won, "takeoff")
