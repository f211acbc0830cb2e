"""A boon of the Expedition: a line from each landing place to a piece."""

import numpy as np

from components.core.world import Look, Player, Position
from components.island.ground import Ground
from components.island.ways import Link
from systems.core.brushes import Brush
from systems.core.world import World
from systems.island.boons import boon
from systems.island.ground import free_land
from systems.island.pickup import pieces_left

SHORTEST = 8
"""Steps. A piece that is nearer is not worth the line."""
POST, ROPE, SHADE = "icon_boon_zip_line", (255, 240, 200), (19, 32, 61)
POST_STEPS, BEADS = 3, 40


def _rig(world: World) -> None:
    for _, _, landing in world.query(Player, Position):
        _rig_from(world, landing.cell)


def _rig_from(world: World, landing: int) -> None:
    ground, away = world.single(Ground), world.geometry.distances(landing)
    pieces = pieces_left(world)
    ends = [(away[cell], cell) for cell in pieces if away[cell] >= SHORTEST and not ground.flooded[cell]]
    if ends:
        # Not right beside the player, who would hide it, and might set off by accident.
        land = free_land(world, away == POST_STEPS)
        post = int(land[abs(ground.heights[land] - ground.heights[landing]).argmin()])
        world.spawn(Link(post, min(ends)[1]), Position(post), Look(POST, 1.1))


def _draw_line(world: World, brush: Brush) -> None:
    for _, link, look in world.query(Link, Look):
        if look.sprite == POST:
            xs, ys = (np.linspace(first, last, BEADS) for first, last in brush.places([link.a, link.b]))
            brush.scatter("disc", xs, ys, brush.cell_width * 0.36, tint=SHADE, opacity=0.6)
            brush.scatter("disc", xs, ys, brush.cell_width * 0.22, tint=ROPE)


FEATURE = boon(
    "zip_line",
    "Zip line",
    "Step on the post near your landing, and fly straight to a piece.",
    order=321,
    on_start=_rig,
    setup=lambda mod: mod.add_layer("zip_line", _draw_line, kind="overlay"),
)
