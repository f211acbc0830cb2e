"""A boon of the Expedition: the tide sets out late."""

from components.island.tide_table import TideTable
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.boons import ENDLESS, boon

SECONDS = 3


def _hold_back(world: World) -> None:
    table, delay = world.single(TideTable), world.setting("rank") * SECONDS * FRAMES_PER_SECOND
    table.turns = [table.turns[0], *((frame + delay, level) for frame, level in table.turns)]


FEATURE = boon(
    "head_start",
    "Head start",
    f"The sea stands still for {SECONDS} seconds after you set out.",
    order=318,
    ranks=ENDLESS,
    on_start=_hold_back,
)
