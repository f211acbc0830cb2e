"""A toy feature: it becomes systems/island/kite.py."""

from components.island.kite import Kite
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.system import System


class Flying(System):
    def process(self, world):
        world.single(Kite).height += 2 if world.setting("wind") == "gale" else 1


def setup(mod):
    mod.add_component(Kite)
    mod.on_start(lambda world: world.spawn(Kite()))
    mod.add_system(Flying, name="flying", phase="moves")
    mod.add_setting("wind", "breeze", choices=("breeze", "gale"))


FEATURE = Feature(
    "kite",
    setup,
    switch=Option(False, "Kite", help="A kite climbs as you play."),
    tip=Tip("flag", "Fly a kite", "It needs no help."),
    options={"wind": Option("breeze", "Wind", choices=("breeze", "gale"), sets="wind")},
)
