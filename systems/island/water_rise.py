"""The tide: raises the water at a steady pace."""

from components.events import WaterRose
from components.island import Tide
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World

TICKS_PER_FOOT = 10


class WaterRise(System):
    def process(self, world: World) -> None:
        tide = world.single(Tide)
        if world.every(TICKS_PER_FOOT * tide.frames_per_tick):
            tide.level += 1
            world.emit(WaterRose(tide.level))


def setup(mod: Mod) -> None:
    mod.add_system(WaterRise)
    mod.add_setting("frames_per_tick", 18, low=1)
    mod.add_sound(WaterRose, "rise")
