"""A quake at a marked place and a known time, which brings a cliff down into a ramp."""

from components.core.events import Burst, Shake
from components.core.world import Look, Position
from components.island.earthquake import Quaked, Rumbled
from components.island.rockfalls import Rockfall
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.landslide import start_slide

RUMBLE_SECONDS = 2
REACH = 1


class Rockfalls(System):
    def process(self, world: World) -> None:
        for entity, fall, place in world.query(Rockfall, Position):
            frames_left = fall.frame - world.frame
            if frames_left == RUMBLE_SECONDS * FRAMES_PER_SECOND:
                world.emit(Rumbled(place.cell))
                world.emit(Shake(RUMBLE_SECONDS, 0.2))
            elif frames_left <= 0:
                world.despawn(entity)
                start_slide(world, world.geometry.block(place.cell, REACH))
                world.emit(Quaked(place.cell))
                world.emit(Shake(0.8))
                world.emit(Burst(place.cell, "dust"))


def _put(world: World, cell: int) -> None:
    second = world.setting("second") + len(world.query(Rockfall)) * world.setting("apart")
    fall = Rockfall(second * FRAMES_PER_SECOND)
    world.spawn(fall, Position(cell), Look("crack", 1.8, flat=True))


def setup(mod: Mod) -> None:
    mod.add_component(Rockfall)
    mod.add_thing("rockfall", _put)
    mod.add_system(Rockfalls, name="wild:rockfalls", before="landslide")
    mod.add_setting("second", 20, label="First rockfall's second", low=1, high=3600)
    mod.add_setting("apart", 0, label="Seconds between rockfalls", low=0, high=3600)
    mod.add_sound(Rumbled, "rumble")
    mod.add_sound(Quaked, "quake")


FEATURE = Feature(
    "wild:rockfalls",
    setup,
    order=270,
    on_request=True,
    tip=Tip("crack", "Rockfalls", "A cracked cliff falls at the time that it shows, and leaves a ramp."),
)
