"""Lets a level mark its roads, its sandbars and the gaps in its rims, so that each shows its times."""

from functools import partial

from components.core.world import Position
from components.island.crossings import Crossing
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

NAMES = ("road", "bar", "gap")


def _put(name: str, world: World, cell: int) -> None:
    world.spawn(Crossing(name), Position(cell))


def setup(mod: Mod) -> None:
    mod.add_component(Crossing)
    for name in NAMES:
        mod.add_thing(name, partial(_put, name))


FEATURE = Feature(
    "wild:crossings",
    setup,
    order=190,
    on_request=True,
    tip=Tip(
        "crossing",
        "Roads close",
        "Each shows its time. A piece on a high hill may be the first to be cut off.",
    ),
)
