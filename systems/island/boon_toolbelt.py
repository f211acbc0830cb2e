"""A boon of the Expedition: the tools that lie on an island last longer."""

from components.core.world import Player
from components.island.hand_tools import Tool
from systems.core.world import World
from systems.island.boons import boon


def _sharpen(world: World) -> None:
    for entity, tool in world.query(Tool):
        tool.uses += 0 if world.has(entity, Player) else world.setting("rank")


FEATURE = boon(
    "toolbelt",
    "Tool belt",
    "Every kit and spade that you find has one more use.",
    order=314,
    ranks=2,
    on_start=_sharpen,
)
