"""Locks and keys: a locked tile holds until the water has every key of its metal."""

from functools import partial

from components.flood_it.terrain import METALS, Key, Lock
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World


def _attach(mark: Key | Lock, world: World, cell: int) -> None:
    world.add(world.cell_entity(cell), mark)


def setup(mod: Mod) -> None:
    for metal in METALS:
        mod.add_thing(f"{metal}_key", partial(_attach, Key(metal)))
        mod.add_thing(f"{metal}_lock", partial(_attach, Lock(metal)))


FEATURE = Feature(
    "locks",
    setup,
    order=130,
    shares_its_name=True,
    switch=Option(False, "Locks", help="Locked tiles hold until the water has reached their key."),
    tip=Tip("key_gold", "Locks and keys", "A locked tile holds until the water has every key of its metal."),
)
