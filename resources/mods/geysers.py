# /// mod
# version = "1.0"
#
# [settings]
# count = { default = 12, label = "Geysers", low = 1, high = 30 }
# seconds = { default = 4, label = "Seconds between spouts", low = 3, high = 12 }
# ///
"""Geysers scald all round them, each on its own beat. Time your dash, or go round."""

from dataclasses import dataclass

from game.api import FRAMES_PER_SECOND, Burst, Deadly, Ground, Look, Mod, Position, System, World, free_land

SPOUT_FRAMES = 80
SCALD = Deadly("A geyser boiled you like an egg.")


@dataclass
class Geyser:
    next_spout: int


@dataclass
class Steam:
    clears_at: int


class Spouting(System):
    def process(self, world: World) -> None:
        for entity, geyser, place in world.query(Geyser, Position):
            if world.single(Ground).flooded[place.cell]:
                world.despawn(entity)
            elif world.frame == geyser.next_spout:
                geyser.next_spout += world.setting("seconds") * FRAMES_PER_SECOND
                spout(world, place.cell)
        for entity, steam in world.query(Steam):
            if world.frame == steam.clears_at:
                world.despawn(entity)


def spout(world: World, cell: int) -> None:
    world.spawn(Steam(world.frame + SPOUT_FRAMES), Position(cell), Look("geyser_spout", 1.6))
    for scalded in world.geometry.block(cell, 1).tolist():
        world.spawn(Steam(world.frame + SPOUT_FRAMES), Position(scalded), SCALD)
    world.emit(Burst(cell, "splash"))


def put(world: World, cell: int) -> None:
    first = FRAMES_PER_SECOND + world.random.integer(0, world.setting("seconds") * FRAMES_PER_SECOND)
    world.spawn(Geyser(first), Position(cell), Look("geyser", 0.8))


def scatter(world: World) -> None:
    is_clear = ~world.single(Ground).flooded
    for _ in range(0 if world.is_drawn else world.setting("count")):  # a level places its own
        is_clear[world.geometry.within([place.cell for _, place in world.query(Position)], 3)] = False
        if is_clear.any():
            put(world, world.random.cell(free_land(world, is_clear)))


def setup(mod: Mod) -> None:
    mod.add_component(Geyser, Steam)
    mod.add_thing("geyser", put)
    mod.on_start(scatter)
    mod.add_system(Spouting)
    mod.add_tip("Geysers", "Yellow cells are about to be scalded, and red ones kill.", "geyser_spout")
