"""A boon of the Expedition: more air in every suit, worn or lying."""

from components.island.suit import SwimGear
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import FRAMES_PER_SECOND, World

SECONDS = 2
RANKS = 99


def _fill(world: World) -> None:
    for _, suit in world.query(SwimGear):
        suit.frames += world.setting("rank") * SECONDS * FRAMES_PER_SECOND


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_fill)


FEATURE = Feature(
    "boon:lungs",
    setup,
    order=313,
    tip=Tip("icon_boon_lungs", "Deep lungs", f"Every suit has {SECONDS} seconds more air."),
    options={"lungs": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
