"""A boon of the Expedition: the tide sets out late."""

from components.island.tide_table import TideTable
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import FRAMES_PER_SECOND, World

SECONDS = 3
RANKS = 99


def _hold_back(world: World) -> None:
    if delay := world.setting("rank") * SECONDS * FRAMES_PER_SECOND:
        table = world.single(TideTable)
        table.turns = [table.turns[0], *((frame + delay, level) for frame, level in table.turns)]


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_hold_back)


FEATURE = Feature(
    "boon:head_start",
    setup,
    order=318,
    tip=Tip(
        "icon_boon_head_start", "Head start", f"The sea stands still for {SECONDS} seconds after you set out."
    ),
    options={"head_start": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
