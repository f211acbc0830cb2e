"""How a race stands, by the players' indices."""

from components.core.world import Player
from components.island.carrying import Carrier
from systems.core.world import World


def delivered(world: World) -> list[int]:
    return [len(hands.delivered) for _, _, hands in world.query(Player, Carrier)]
