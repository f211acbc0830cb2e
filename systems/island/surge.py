"""Runs a level's tide, and its rockfalls, faster than its table says."""

from components.island.rockfalls import Rockfall
from components.island.tide_table import TideTable
from systems.core.declarations import Option
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

USUAL, FASTEST = 100, 1000


def _hasten(world: World) -> None:
    percent, table = world.setting("percent"), world.single(TideTable)
    table.turns = [(frame * USUAL // percent, level) for frame, level in table.turns]
    for _, fall in world.query(Rockfall):
        fall.frame = fall.frame * USUAL // percent


def setup(mod: Mod) -> None:
    mod.add_setting("percent", USUAL, low=USUAL, high=FASTEST)
    mod.on_start(_hasten)


FEATURE = Feature(
    "expedition:surge",
    setup,
    order=300,
    options={"tide": Option(USUAL, "Tide", USUAL, FASTEST, sets="percent")},
    on_request=True,
    needs=("wild:tide_table",),
)
