"""The gear that players bring with them from the last island."""

from components.core.world import Player
from components.island.hand_tools import Tool
from systems.core.declarations import Option
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World
from systems.island.hand_tools import uses_tools
from systems.island.suit import full_suit, wears_suits

MOST_USES = 3
OPTIONS = {
    "tool": Option("kit", "Tool", choices=("kit", "spade"), sets="tool"),
    "uses": Option(0, "Uses", 0, MOST_USES, sets="uses"),
    "suit": Option(False, "Suit", sets="suit"),
}


def _unpack(world: World) -> None:
    for player, _ in world.query(Player):
        if (uses := world.setting("uses")) and uses_tools(world, player):
            world.add(player, Tool(world.setting("tool"), uses))
        if world.setting("suit") and wears_suits(world, player):
            # Refilled, as its wearer would walk past the island's own.
            world.add(player, full_suit(world))


def setup(mod: Mod) -> None:
    for name, it in OPTIONS.items():
        mod.add_setting(name, it.default, low=it.low, high=it.high, choices=it.choices)
    mod.on_start(_unpack)


FEATURE = Feature(
    "expedition:baggage",
    setup,
    order=301,
    options=OPTIONS,
    on_request=True,
    needs=("wild:kit", "wild:spade", "wild:suit"),
)
