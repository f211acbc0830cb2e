"""A boon of the Expedition: a slower tide."""

from components.island.tide_table import TideTable
from systems.core.world import World
from systems.island.boons import ENDLESS, boon

PERCENT = 8


def _slow(world: World) -> None:
    table, percent = world.single(TideTable), 100 + PERCENT * world.setting("rank")
    table.turns = [(frame * percent // 100, level) for frame, level in table.turns]


FEATURE = boon(
    "moon",
    "Neap moon",
    f"Every rise and ebb of the tide takes {PERCENT}% longer.",
    order=317,
    ranks=ENDLESS,
    on_start=_slow,
)
