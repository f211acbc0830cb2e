"""A shark swims up and down a straight beat, and bites whatever is beside it, in the water or just above.

It takes no notice of the players, so the forecast knows where it will be.
"""

from components.core.world import Look, Position
from components.island.ground import FOOT, Ground
from components.island.hazards import Deadly
from components.island.sharks import Patrol
from components.island.water_rise import Tide
from components.island.ways import Unsafe
from systems.core.brushes import Brush
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World

OUT_OF_REACH = 3 * FOOT
"""Above the water. What the builder's kit builds is higher."""
BITE = Deadly("A shark got there first.")
BEAT_PAINT, JAWS_PAINT = (12, 30, 60), (255, 70, 60)


class Patrolling(System):
    def process(self, world: World) -> None:
        if world.every(world.setting("frames")):
            _swim(world)


def _swim(world: World) -> None:
    strokes, sharks = world.frame // world.setting("frames"), world.query(Patrol, Position)
    before = {cell for _, patrol, _ in sharks for cell in patrol.jaws}
    for _, patrol, place in sharks:
        last = len(patrol.beat) - 1
        along = (patrol.first + strokes) % max(2 * last, 1)
        place.cell = patrol.beat[min(along, 2 * last - along)]
        patrol.jaws = _within_reach(world, place.cell)
    now = {cell for _, patrol, _ in sharks for cell in patrol.jaws}
    for entity in map(world.cell_entity, sorted(before - now)):
        world.remove(entity, Deadly)
        world.remove(entity, Unsafe)
    for entity in map(world.cell_entity, sorted(now - before)):
        world.add(entity, BITE)
        world.add(entity, Unsafe())


def _within_reach(world: World, cell: int) -> list[int]:
    heights, reach = world.single(Ground).heights, world.single(Tide).level * FOOT + OUT_OF_REACH
    return [it for it in (cell, *world.geometry.around(cell)) if heights[it] < reach]


def _lay_beats(world: World) -> None:
    """Each takes the longest straight stretch of water through its cell."""
    directions = world.geometry.directions
    half = len(directions) // 2
    for _, patrol, place in world.query(Patrol, Position):
        rays = [_water_ahead(world, place.cell, direction) for direction in directions]
        back, on = max(zip(rays[:half], rays[half:], strict=True), key=lambda it: len(it[0]) + len(it[1]))
        patrol.beat, patrol.first = [*reversed(back), place.cell, *on], len(back)
    _swim(world)


def _water_ahead(world: World, cell: int, direction: str) -> list[int]:
    flooded, ray = world.single(Ground).flooded, [cell]
    while len(ray) <= world.setting("range"):
        onward = world.geometry.step(ray[-1], direction)
        if onward == ray[-1] or not flooded[onward]:
            break
        ray.append(onward)
    return ray[1:]


def _show_beats(world: World, brush: Brush) -> None:
    for _, patrol in world.query(Patrol):
        brush.sprite("disc", patrol.beat, 0.24, tint=BEAT_PAINT, opacity=0.55)
        brush.sprite("disc", patrol.jaws, 1.0, tint=JAWS_PAINT, opacity=0.5)


def setup(mod: Mod) -> None:
    mod.add_component(Patrol)
    mod.add_thing("shark", lambda world, cell: world.spawn(Patrol(), Position(cell), Look("shark")))
    mod.on_start(_lay_beats)
    mod.add_system(Patrolling, name="peril:patrolling", after="flooding")
    mod.add_setting("range", 4, label="Shark's range", low=0, high=40)
    mod.add_setting("frames", 20, label="Shark's frames a cell", low=8, high=120)
    mod.add_layer("shark_beats", _show_beats, kind="overlay")


FEATURE = Feature(
    "peril:sharks",
    setup,
    order=310,
    on_request=True,
    needs=("peril:hazards",),
    tip=Tip(
        "shark", "Sharks", "Each keeps to its dotted beat, and bites on the red cells. High ground is safe."
    ),
)
