"""Picking up targets by walking over them."""

from components.core import Look, Player, Position
from components.events import Burst, Collected, Notice, Repaired
from components.island import Helicopter, Target
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World


class Pickup(System):
    def process(self, world: World) -> None:
        standing = {position.cell: entity for entity, _, position in world.query(Player, Position)}
        for entity, target, position in world.query(Target, Position):
            if position.cell in standing and world.status == "playing":
                look = world.find(entity, Look)
                world.despawn(entity)
                world.emit(Collected(standing[position.cell], position.cell, target.kind))
                world.emit(Burst(position.cell, "sparkle"))
                if target.required:
                    _fit(world, look.sprite if look else "piece0")


def pieces_left(world: World) -> list[int]:
    """The cells of the targets that must still be collected."""
    return [position.cell for _, target, position in world.query(Target, Position) if target.required]


def _fit(world: World, sprite: str) -> None:
    world.single(Helicopter).fitted.append(sprite)
    if not pieces_left(world):
        world.emit(Repaired())
        world.emit(Notice("That is every piece. Get to the helicopter!"))


def setup(mod: Mod) -> None:
    mod.add_system(Pickup)
    mod.add_sound(Collected, "pickup")
    mod.add_sound(Repaired, "repaired")
