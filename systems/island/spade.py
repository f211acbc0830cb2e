"""The spade: cuts the ground ahead to below the water, to let the sea in."""

from itertools import takewhile

from components.core.world import Look, Position
from components.island.ground import FOOT
from components.island.hand_tools import Change, Tool, ToolUsed, Worksite
from components.island.spade import Dug
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

SPADE = "spade"


def _trench(site: Worksite) -> Change | None:
    bed = max(site.level - 1, 0) * FOOT + 1
    land = takewhile(lambda cell: not site.flooded[cell], site.ahead)
    cells = [cell for cell in land if site.heights[cell] > bed]
    return Change(cells, [bed] * len(cells))


def _put(world: World, cell: int) -> None:
    world.spawn(Tool(SPADE, world.setting("uses")), Position(cell), Look(SPADE))


def _announce(world: World, event: ToolUsed) -> None:
    if event.kind == SPADE:
        world.emit(Dug(event.player, event.cells[0]))


def setup(mod: Mod) -> None:
    mod.add_tool(SPADE, _trench)
    mod.add_thing(SPADE, _put)
    mod.on(ToolUsed, _announce)
    mod.add_setting("uses", 1, low=1, high=9)
    mod.add_sound(Dug, "dig")


FEATURE = Feature(
    "wild:spade",
    setup,
    order=212,
    on_request=True,
    needs=("wild:hand_tools",),
    tip=Tip(
        SPADE, "The spade", "It cuts four cells ahead to below the water. Open a valley to float its raft."
    ),
)
