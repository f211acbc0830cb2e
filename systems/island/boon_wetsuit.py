"""A boon of the Expedition: a suit from the first step."""

from components.core.world import Player
from components.island.suit import SwimGear
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.suit import wears_suits

RANKS = 1


def _dress(world: World) -> None:
    """It is as good as the island's own, which its wearer would walk past."""
    if not world.setting("rank"):
        return
    for player, _ in world.query(Player):
        if wears_suits(world, player):
            world.add(player, SwimGear(world.setting("seconds", "wild:suit") * FRAMES_PER_SECOND))


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_dress)


FEATURE = Feature(
    "boon:wetsuit",
    setup,
    order=312,
    tip=Tip("icon_boon_wetsuit", "Own wetsuit", "You land on every island in a suit: one more swim."),
    options={"wetsuit": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
