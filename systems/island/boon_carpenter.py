"""A boon of the Expedition: a builder's kit from the first step."""

from components.core.world import Look, Player, Position
from components.island.hand_tools import Tool
from systems.core.world import World
from systems.island.boons import boon
from systems.island.hand_tools import uses_tools
from systems.island.kit import KIT


def _hand_out(world: World) -> None:
    for player, _, place in world.query(Player, Position):
        if not uses_tools(world, player):
            continue
        held = world.find(player, Tool)
        if held and held.kind == KIT:
            held.uses += 1
            continue
        if held:
            world.spawn(held, Position(place.cell), Look(held.kind))
        world.add(player, Tool(KIT, 1))


FEATURE = boon(
    "carpenter",
    "Carpenter",
    "You land on every island with one more use of a builder's kit.",
    order=315,
    on_start=_hand_out,
)
