"""What the rules call a player in the middle of a sentence."""

from components.core.world import Player
from components.island.rivals import Racer
from components.island.roles import Role
from systems.core.world import World


def name_of(world: World, player: int) -> str:
    if role := world.find(player, Role):
        return f"the {role.name}"
    if racer := world.find(player, Racer):
        return racer.name
    return "you" if world.start.players == 1 else f"player {world.get(player, Player).index + 1}"
