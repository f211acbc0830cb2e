"""The tide: raises the water at a steady pace."""

from components.island.water_rise import Tide, WaterRose
from systems.core.feature import Feature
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
    mod.add_component(Tide)
    mod.add_system(WaterRise, name="water_rise", phase="ground")
    mod.add_setting("frames_per_tick", 18, low=1, high=3600)
    mod.add_sound(WaterRose, "rise")


FEATURE = Feature(
    "water_rise", setup, order=20, presets={"frames_per_tick": {"relaxed": 30, "normal": 18, "hard": 14}}
)
