"""A boon of the Expedition: higher cliffs can be climbed."""

from components.island.ways import Climber
from systems.core.world import World
from systems.island.boons import boon
from systems.island.cliffs import HIGHEST_STEP

FEET = 6


def _rope_up(world: World) -> None:
    for player, _ in world.query(Climber):
        world.add(player, Climber(FEET))


FEATURE = boon(
    "rope",
    "Grappling hook",
    f"You climb cliffs of {FEET} feet, where others stop at {HIGHEST_STEP}.",
    order=311,
    on_start=_rope_up,
)
