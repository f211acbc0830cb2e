"""Wild tiles: they match whatever colour is poured."""

from components.flood_it.terrain import WILD, Wild
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod


def setup(mod: Mod) -> None:
    mod.add_thing(WILD, lambda world, cell: world.add(world.cell_entity(cell), Wild()))


FEATURE = Feature(
    "wild_tiles",
    setup,
    order=120,
    shares_its_name=True,
    switch=Option(False, "Wild tiles", help="Some tiles match every colour, and let the water run on."),
    tip=Tip(
        "tile_wild",
        "Wild tiles",
        "They match every colour. Touch one, and the water runs through to its colour beyond.",
    ),
)
