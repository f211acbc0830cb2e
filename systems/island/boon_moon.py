"""A boon of the Expedition: a slower tide."""

from components.island.tide_table import TideTable
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

PERCENT = 8
RANKS = 99


def _slow(world: World) -> None:
    table, percent = world.single(TideTable), 100 + PERCENT * world.setting("rank")
    table.turns = [(frame * percent // 100, level) for frame, level in table.turns]


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_slow)


FEATURE = Feature(
    "boon:moon",
    setup,
    order=317,
    tip=Tip(
        "icon_boon_moon",
        "Neap moon",
        f"Every rise and ebb of the tide takes {PERCENT}% longer.",
    ),
    options={"moon": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
