# /// mod
# version = "1.0"
#
# [settings]
# pairs = { default = 2, label = "Pairs of portals", low = 1, high = 4 }
# ///
"""Step into a portal, and out of its twin. Both close when the sea reaches either."""

from dataclasses import dataclass

from game.api import Burst, Flooded, Ground, Link, Look, Mod, Position, Stepped, World
from game.api import free_land, pieces_left

COLOURS = [(215, 130, 255), (90, 240, 255), (255, 130, 170), (255, 235, 110)]


@dataclass
class Portal:
    pass


@dataclass(frozen=True)
class Warped:
    player: int


def put(world: World, cell: int) -> None:
    world.spawn(Portal(), Position(cell))


def scatter(world: World) -> None:
    """Near the pieces, where they are of use, and on open ground, where they bar no road."""
    ground, geometry = world.single(Ground), world.geometry
    is_open = ~ground.flooded[geometry.neighbours].any(axis=1)
    pieces = pieces_left(world) or [geometry.centre]
    for number in range(2 * world.setting("pairs")):
        across = number % 2 * (len(pieces) + 1) // 2  # they come in reading order, so this one is far off
        away = geometry.distances(pieces[(number // 2 + across) % len(pieces)])
        put(world, world.random.cell(free_land(world, is_open & (away >= 2) & (away <= 4))))


def pair_up(world: World) -> None:
    if not world.is_drawn:  # a level places its own
        scatter(world)
    portals = [entity for entity, _ in world.query(Portal)]
    for number, pair in enumerate(zip(portals[::2], portals[1::2], strict=False)):
        for portal, twin in (pair, pair[::-1]):
            world.add(portal, Link(world.cell_of(portal), world.cell_of(twin)))
            world.add(portal, Look("portal", 1.1, COLOURS[number % len(COLOURS)]))


def close(world: World, event: Flooded) -> None:
    for portal, _, link in world.query(Portal, Link):
        if link.a in event.cells or link.b in event.cells:
            world.emit(Burst(link.a, "sparkle"))
            world.despawn(portal)


def sparkle(world: World, event: Stepped) -> None:
    if world.geometry.distance(event.origin, event.cell) > 1:
        world.emit(Warped(event.player))
        world.emit(Burst(event.cell, "sparkle"))


def setup(mod: Mod) -> None:
    mod.add_component(Portal)
    mod.add_thing("portal", put)
    mod.on_start(pair_up)
    mod.on(Flooded, close)
    mod.on(Stepped, sparkle)
    mod.add_sound(Warped, notes=[523, 784, 1175])
    mod.add_tip("Portals", "Step into one, and out of the other of its colour.", "portal")
