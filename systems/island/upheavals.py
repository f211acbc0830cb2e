"""At a known time a quake lifts, or drops, all the cells that a level marks as its fault."""

from components.core.events import Burst, Shake
from components.core.world import Position
from components.island.earthquake import Quaked, Rumbled
from components.island.ground import FOOT, Ground
from components.island.upheavals import Upheaval
from systems.core.brushes import Brush
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.patches import middle_of
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.ground import reshape

RUMBLE_SECONDS = 2
MOST_DUST = 12
LIFTING, DROPPING = (255, 214, 108), (255, 110, 96)
INK = (72, 44, 36)


class Heaving(System):
    def process(self, world: World) -> None:
        for entity, quake, place in world.query(Upheaval, Position):
            frames_left = quake.frame - world.frame
            if frames_left == RUMBLE_SECONDS * FRAMES_PER_SECOND:
                world.emit(Rumbled(place.cell))
                world.emit(Shake(RUMBLE_SECONDS, 0.2))
            elif frames_left <= 0:
                world.despawn(entity)
                reshape(world, quake.cells, world.single(Ground).heights[quake.cells] + quake.feet * FOOT)
                world.emit(Quaked(place.cell))
                world.emit(Shake(1.0))
                for cell in quake.cells[:: len(quake.cells) // MOST_DUST + 1]:
                    world.emit(Burst(cell, "dust"))


def _put(world: World, cell: int) -> None:
    if not world.query(Upheaval):
        quake = Upheaval(world.setting("second") * FRAMES_PER_SECOND, world.setting("feet"))
        world.spawn(quake, Position(cell))
    _, quake, place = world.query(Upheaval, Position)[0]
    quake.cells.append(cell)
    place.cell = middle_of(world.geometry, quake.cells)  # for its label


def _show_fault(world: World, brush: Brush) -> None:
    """Arrows tell which way it will move, to those who cannot tell the colours apart."""
    for _, quake in world.query(Upheaval):
        tint, angle = (LIFTING, -90) if quake.feet > 0 else (DROPPING, 90)
        brush.sprite("disc", quake.cells, 0.95, tint=tint, opacity=0.6)
        brush.scatter("arrow", *brush.places(quake.cells), 0.6 * brush.cell_width, tint=INK, angle=angle)


def setup(mod: Mod) -> None:
    mod.add_component(Upheaval)
    mod.add_thing("fault", _put)
    mod.add_system(Heaving, name="peril:heaving", before="landslide")
    mod.add_setting("second", 15, label="The fault's second", low=1, high=3600)
    mod.add_setting("feet", 6, label="The fault's rise", low=-60, high=60)
    mod.add_layer("fault", _show_fault, kind="overlay")
    mod.add_sound(Rumbled, "rumble")
    mod.add_sound(Quaked, "quake")


FEATURE = Feature(
    "peril:upheavals",
    setup,
    order=330,
    on_request=True,
    tip=Tip(
        "icon_earthquakes",
        "Faults",
        "At the time that they show, a quake lifts or drops the cells with arrows.",
    ),
)
