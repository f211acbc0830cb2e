"""Marks the cells that are deadly now or very soon, if a mod has a rule. Built-in perils show their own."""

import numpy as np

from game.island.almanac import Almanac
from game.island.threats import hazards_near
from game.island.views.labels import Labels
from game.ui import theme
from systems.core.geometry import HexGeometry
from systems.core.world import World

TILE = 1.25  # cells: the sprite has a margin
DEADLY, COMING = (236, 40, 44), (255, 196, 40)


def draw_hazards(labels: Labels, world: World, almanac: Almanac | None) -> None:
    """A cross as well as red, for those who do not see the colour."""
    near = hazards_near(world, almanac) if world.rules.rule_mods else {}
    if not (waits := {cell: frames for cell, frames in near.items() if labels.lighting.is_lit(cell)}):
        return
    camera = labels.camera
    (xs, ys), rect = camera.places(world.geometry, np.array([*waits])), camera.rect.inset(-camera.zoom)
    in_view = (xs > rect.x) & (xs < rect.right) & (ys > rect.y) & (ys < rect.bottom)
    is_now = np.array([*waits.values()]) == 0
    tile = "tile_hex" if isinstance(world.geometry, HexGeometry) else "tile_square"
    for sprite, size, paint, shown in (
        (tile, TILE, theme.faded(COMING, 0.6), in_view & ~is_now),
        (tile, TILE, theme.faded(DEADLY, 0.8), in_view & is_now),
        ("cross", 0.5, theme.WHITE, in_view & is_now),
    ):
        labels.canvas.sprites(sprite, xs[shown], ys[shown], size * camera.zoom, paint)
