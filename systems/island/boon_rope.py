"""A boon of the Expedition: higher cliffs can be climbed."""

from components.island.ways import Climber
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

FEET = 6
RANKS = 1


def _rope_up(world: World) -> None:
    if not world.setting("rank"):
        return
    for player, _ in world.query(Climber):
        world.add(player, Climber(FEET))


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_rope_up)


FEATURE = Feature(
    "boon:rope",
    setup,
    order=311,
    tip=Tip("icon_boon_rope", "Grappling hook", f"You climb cliffs of {FEET} feet, where others stop at 4."),
    options={"rope": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
