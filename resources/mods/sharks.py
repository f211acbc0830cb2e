# /// mod
# version = "2.0"
#
# [settings]
# count = { default = 4, label = "Sharks", low = 1, high = 12 }
# speed = { default = 5, label = "Cells a second", low = 1, high = 10 }
# ///
"""Sharks haunt the shore below the pieces, and lunge at it. Swim with care, and watch the water's edge."""

from dataclasses import dataclass

from game.api import FRAMES_PER_SECOND, Burst, Deadly, Ground, Look, Mod, Perished, Position, System, World
from game.api import pieces_left

LUNGE_FRAMES, BITE_FRAMES = 50, 20
BITE, WARNING = Deadly("A shark got there first."), Look("warning", 0.6, (255, 196, 40))


@dataclass
class Shark:
    pass


@dataclass
class Haunt:
    cell: int  # not where a player is: what follows a player cannot be foreseen


@dataclass
class Lunge:
    frame: int  # in which the shore cell that it is on is bitten


@dataclass(frozen=True)
class Bitten:
    cell: int


class Hunting(System):
    def process(self, world: World) -> None:
        if not world.every(FRAMES_PER_SECOND // world.setting("speed")):
            return
        flooded, geometry, random = world.single(Ground).flooded, world.geometry, world.random
        for entity, _, shark in world.query(Shark, Position):
            if not world.has(entity, Haunt):
                world.add(entity, Haunt(random.choice(pieces_left(world) or [geometry.centre])))
                world.add(entity, BITE)
            haunt, beside = world.get(entity, Haunt).cell, geometry.around(shark.cell)
            # Wandering gets it out of bays.
            ahead = min(beside, key=lambda cell: geometry.distance(cell, haunt) + random.integer(0, 3))
            if flooded[ahead]:
                shark.cell = ahead
            elif random.chance(0.3):
                world.spawn(Lunge(world.frame + LUNGE_FRAMES), Position(ahead), WARNING)


class Biting(System):
    def process(self, world: World) -> None:
        for entity, lunge, place in world.query(Lunge, Position):
            if world.frame == lunge.frame:
                world.add(entity, BITE)
                world.emit(Burst(place.cell, "splash"))
            elif world.frame >= lunge.frame + BITE_FRAMES:
                world.despawn(entity)


def release_sharks(world: World) -> None:
    sea = world.single(Ground).ocean.nonzero()[0]
    for _ in range(world.setting("count") if len(sea) else 0):
        world.spawn(Shark(), Position(world.random.cell(sea)), Look("shark"))


def snap(world: World, event: Perished) -> None:
    if event.hazard == BITE:
        world.emit(Bitten(world.cell_of(event.player)))


def setup(mod: Mod) -> None:
    mod.add_component(Shark, Haunt, Lunge)
    mod.on_start(release_sharks)
    mod.add_system(Hunting, before="flooding")
    mod.add_system(Biting, before="flooding")
    mod.on(Perished, snap)
    mod.add_sound(Bitten, "bite")
    mod.add_tip("Sharks", "Step away from a warning on the shore. Red cells kill.", "shark")
