"""In place of drowning at once: whoever is caught by the water has a moment to step onto dry land."""

from components.core.events import Burst
from components.core.teams import Absent
from components.core.world import Player, Position
from components.island.drowning import Drowned
from components.island.floundering import Caught, Floundering
from components.island.movement import Swimming
from components.island.rescue import Aboard
from components.island.washing_ashore import Buoyant
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.names import name_of
from systems.island.ways import is_awash


class Struggling(System):
    def process(self, world: World) -> None:
        for player, _, position in world.query(Player, Position):
            can_swim = world.has(player, Swimming) and not world.has(player, Aboard)
            if is_awash(world, position.cell) and not can_swim:
                if world.status == "playing" and not world.has(player, Absent):
                    _struggle(world, player, position.cell)
            elif world.has(player, Floundering):
                world.remove(player, Floundering)


def _struggle(world: World, player: int, cell: int) -> None:
    struggle = world.find(player, Floundering)
    if not struggle:
        world.add(player, Floundering(world.setting("frames")))
        world.emit(Caught(player))
        world.emit(Burst(cell, "splash"))
        return
    struggle.frames_left -= 1
    if struggle.frames_left <= 0:
        world.remove(player, Floundering)
        world.emit(Drowned(player))
        world.emit(Burst(cell, "splash"))
        if not world.has(player, Buoyant):
            world.lose(f"The sea took {name_of(world, player)}.", player)


def setup(mod: Mod) -> None:
    mod.add_component(Floundering)
    mod.replace_system("drowning", Struggling)
    mod.add_setting("frames", 90, low=1, high=3600)
    mod.add_sound(Caught, "flounder")


FEATURE = Feature(
    "wild:floundering",
    setup,
    order=250,
    on_request=True,
    tip=Tip(
        "pilot0_swim",
        "Caught by the water",
        "You flounder for a second and a half. A step onto land saves you.",
    ),
)
