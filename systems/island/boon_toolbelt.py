"""A boon of the Expedition: the tools that lie on an island last longer."""

from components.core.world import Player
from components.island.hand_tools import Tool
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

RANKS = 2


def _sharpen(world: World) -> None:
    for entity, tool in world.query(Tool):
        tool.uses += 0 if world.has(entity, Player) else world.setting("rank")


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_sharpen)


FEATURE = Feature(
    "boon:toolbelt",
    setup,
    order=314,
    tip=Tip("icon_boon_toolbelt", "Tool belt", "Every kit and spade that you find has one more use."),
    options={"toolbelt": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
