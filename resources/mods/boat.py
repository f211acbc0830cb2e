# /// mod
# version = "1.0"
#
# [settings]
# count = { default = 3, label = "Boats", low = 1, high = 6 }
# ///
"""Boats lie on the slopes until the sea lifts them. Step aboard, and sail across the bays."""

from game.api import Ground, Look, Mod, Position, Vessel, World, free_land, pieces_left


def put(world: World, cell: int) -> None:
    world.spawn(Vessel(), Position(cell), Look("sailboat", 1.3))


def scatter(world: World) -> None:
    """Each is a little below one of the lowest pieces, so that it floats at about the time you are there."""
    heights = world.single(Ground).heights
    pieces = [] if world.is_drawn else sorted(pieces_left(world), key=heights.item)  # a level places its own
    for piece in pieces[: world.setting("count")]:
        near = free_land(world, world.geometry.distances(piece) <= 4)
        put(world, int(near[abs(heights[near] - (heights[piece] - heights.max() // 5)).argmin()]))


def setup(mod: Mod) -> None:
    mod.add_thing("boat", put)
    mod.on_start(scatter)
    mod.add_tip("Boats", "One floats when the sea reaches it. Step on to sail.", "sailboat")
