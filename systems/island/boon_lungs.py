"""A boon of the Expedition: more air in every suit, worn or lying."""

from components.island.suit import SwimGear
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.boons import ENDLESS, boon

SECONDS = 2


def _fill(world: World) -> None:
    for _, suit in world.query(SwimGear):
        suit.frames += world.setting("rank") * SECONDS * FRAMES_PER_SECOND


FEATURE = boon(
    "lungs",
    "Deep lungs",
    f"Every suit has {SECONDS} seconds more air.",
    order=313,
    ranks=ENDLESS,
    on_start=_fill,
)
