"""The builder's kit: a bridge over the water ahead, or else a mound underfoot, as a step or a dam."""

from itertools import takewhile

from components.core.world import Look, Position
from components.island.engineer import Built
from components.island.ground import FOOT
from components.island.hand_tools import Change, Tool, ToolUsed, Worksite
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

KIT = "kit"
RISE = 4 * FOOT
"""No more than can be climbed, so that what is built can be stepped onto from the lowest shore."""


def _raised(site: Worksite) -> Change | None:
    if site.flooded[site.cell]:
        return None
    underfoot = int(site.heights[site.cell])
    water = list(takewhile(lambda cell: site.flooded[cell], site.ahead))
    top = max(underfoot, site.level * FOOT + RISE) if water else underfoot + RISE
    cells = [site.cell, *water] if underfoot < top else water
    return Change(cells, [top] * len(cells))


def _put(world: World, cell: int) -> None:
    world.spawn(Tool(KIT, world.setting("uses")), Position(cell), Look(KIT))


def _announce(world: World, event: ToolUsed) -> None:
    if event.kind == KIT:
        world.emit(Built(event.player, world.cell_of(event.player)))


def setup(mod: Mod) -> None:
    mod.add_tool(KIT, _raised)
    mod.add_thing(KIT, _put)
    mod.on(ToolUsed, _announce)
    mod.add_setting("uses", 1, low=1, high=9)
    mod.add_sound(Built, "build")


FEATURE = Feature(
    "wild:kit",
    setup,
    order=211,
    on_request=True,
    needs=("wild:hand_tools",),
    tip=Tip(
        KIT,
        "The builder's kit",
        "Facing water, it bridges four cells. Elsewhere it raises your own: a step, or a dam in a rim's gap.",
    ),
)
