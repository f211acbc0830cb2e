"""A board with an outline: the cells outside it are gaps."""

from components.flood_it.terrain import GAP, Gap
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod


def setup(mod: Mod) -> None:
    mod.add_thing(GAP, lambda world, cell: world.add(world.cell_entity(cell), Gap()))


FEATURE = Feature(
    "outline",
    setup,
    order=100,
    shares_its_name=True,
    switch=Option(False, "Outline", help="The pool takes a shape: a ring, a cross, a lagoon."),
    tip=Tip("icon_outline", "Outlines", "A board can have any shape. The water goes round, never across."),
)
