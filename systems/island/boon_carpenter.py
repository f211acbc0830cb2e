"""A boon of the Expedition: a builder's kit from the first step."""

from components.core.world import Look, Player, Position
from components.island.hand_tools import Tool
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World
from systems.island.hand_tools import uses_tools

KIT = "kit"
RANKS = 1


def _hand_out(world: World) -> None:
    if not world.setting("rank"):
        return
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


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_hand_out)


FEATURE = Feature(
    "boon:carpenter",
    setup,
    order=315,
    tip=Tip(
        "icon_boon_carpenter", "Carpenter", "You land on every island with one more use of a builder's kit."
    ),
    options={"carpenter": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
