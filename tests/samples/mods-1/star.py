# /// mod
# games = ["flood_it"]
# ///
"""Absorb the star, and the tiles around it join you too."""

from dataclasses import dataclass

from game.api import Absorbed, Burst, Look, Mod, World, recolour


@dataclass
class Star:
    pass


def hide_star(world: World) -> None:
    tile = world.cell_entity(world.geometry.centre)
    world.add(tile, Star())
    world.add(tile, Look("star"))


def explode(world: World, event: Absorbed) -> None:
    for tile, _ in world.query(Star):
        if (cell := world.cell_of(tile)) in event.cells:
            recolour(world, world.geometry.block(cell, 1), event.colour)
            world.remove(tile, Star)
            world.remove(tile, Look)
            world.emit(Burst(cell, "fire"))


def setup(mod: Mod) -> None:
    mod.add_component(Star)
    mod.on_start(hide_star)
    mod.on(Absorbed, explode)
