"""When a volcano's vent erupts, and how far its lava runs."""

from components.island.ground import Ground
from components.island.volcano import Vent
from systems.core.world import FRAMES_PER_SECOND, World

FLOW_FRAMES = 10
"""Lava runs a cell in so many frames: no faster than a player can."""


def is_alight(world: World, vent: Vent) -> bool:
    return not world.single(Ground).flooded[vent.channel[0]]


def period_of(world: World) -> int:
    return int(world.setting("seconds")) * FRAMES_PER_SECOND


def reach_of(world: World, vent: Vent, eruption: int) -> int:
    return min(vent.on_land + eruption * int(world.setting("growth")), len(vent.channel))


def frames_to_eruption(world: World) -> int:
    return period_of(world) - world.frame % period_of(world)
