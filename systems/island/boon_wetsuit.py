"""A boon of the Expedition: a suit from the first step."""

from components.core.world import Player
from systems.core.world import World
from systems.island.boons import boon
from systems.island.suit import full_suit, wears_suits


def _dress(world: World) -> None:
    """It is as good as the island's own, which its wearer would walk past."""
    for player, _ in world.query(Player):
        if wears_suits(world, player):
            world.add(player, full_suit(world))


FEATURE = boon(
    "wetsuit", "Own wetsuit", "You land on every island in a suit: one more swim.", order=312, on_start=_dress
)
