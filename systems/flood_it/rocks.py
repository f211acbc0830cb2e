"""Rocks: the water goes round them."""

from components.flood_it.terrain import ROCK, Rock
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod


def setup(mod: Mod) -> None:
    mod.add_thing(ROCK, lambda world, cell: world.add(world.cell_entity(cell), Rock()))


FEATURE = Feature(
    "rocks",
    setup,
    order=110,
    shares_its_name=True,
    switch=Option(False, "Rocks", help="Rocks stand in the way. They need not be flooded."),
    tip=Tip("tile_rock", "Rocks", "The water goes round them. They need not be flooded."),
)
